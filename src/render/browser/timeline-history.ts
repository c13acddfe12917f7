import type { PageData } from "../report/page-data.ts";
import { byId } from "./elements.ts";
import { openTimeline } from "./timeline.ts";

// An open timeline is a step in the browser's history, so Back closes it, and Forward and reload bring it back.
// The step holds the student's label, since after a reload the page may be a newer report in another order.

const labelInHistory = (): string | undefined => history.state?.timeline;

export function visitTimeline(data: PageData, student: number): void {
  history.pushState({ timeline: data.students[student]?.label }, "");
  openTimeline(data, student);
}

/** Opens a timeline from any name, and keeps it in step with the history. */
export function startTimelines(data: PageData): void {
  const dialog = byId("timeline") as HTMLDialogElement;
  const followHistory = (): void => {
    const student = data.students.findIndex(({ label }) => label === labelInHistory());
    if (student < 0) dialog.close();
    else openTimeline(data, student);
  };
  addEventListener("popstate", followHistory);
  dialog.addEventListener("click", ({ target }) => {
    const isBackdrop = target === dialog;
    if (isBackdrop) dialog.close();
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open && labelInHistory() !== undefined) history.back();
  });
  document.addEventListener("click", ({ target }) => {
    const student = (target as Element).closest<HTMLElement>("[data-open]")?.dataset.open;
    if (student) visitTimeline(data, Number(student));
  });
  followHistory();
}
