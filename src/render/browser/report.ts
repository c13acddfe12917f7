import { ageInDays, isOldLog } from "../../core/log-age.ts";
import { fold } from "../../core/text.ts";
import type { PageData, PageStudent } from "../report/page-data.ts";
import { byId, chosen, setText } from "./elements.ts";
import { showDeviations, showQuiz } from "./quiz.ts";
import { byText, select } from "./rows.ts";
import { openTimeline } from "./timeline.ts";
import { counted, words } from "./words.ts";

function comparison({ students }: PageData, key: string): ((a: number, b: number) => number) | null {
  if (!key) return null;
  if (key === "name") return (a, b) => byText(students[a]!.label, students[b]!.label);
  const rank = (student: number): number | string => students[student]!.ranks[key as keyof PageStudent["ranks"]];
  return (a, b) => (rank(a) < rank(b) ? -1 : rank(a) > rank(b) ? 1 : 0);
}

function showAge({ logTo, logDates }: PageData): void {
  if (isOldLog(logTo)) setText("age", counted(words.browser.oldLog, ageInDays(logTo), logDates));
}

/** On a narrow screen, the heat map starts at its latest column. */
function showLatest(): void {
  const region = document.querySelector("#heat-map .scroll")!;
  const latest = [...region.querySelectorAll("thead th:not(.signs)")].at(-1)!;
  region.scrollLeft = latest.getBoundingClientRect().right - region.getBoundingClientRect().right;
}

/** Brings the report's controls to life. */
export function startReport(data: PageData): void {
  const searchable = data.students.map(({ label, email }) => fold(`${label} ${email ?? ""}`));
  let wanted = (_: number): boolean => true;
  const applyControls = (): void => {
    const typed = chosen("search").split(/\s+/).map(fold).filter(Boolean);
    const group = chosen("group");
    wanted = (student) =>
      typed.every((word) => searchable[student]?.includes(word)) &&
      (!group || data.students[student]?.groups.includes(group) === true);
    select({ includes: wanted, compare: comparison(data, chosen("sort")) });
    // Someone searched for may be just past the end of the short list.
    if (typed.length || group)
      document.querySelector("details.rest:has(.contact:not([hidden]))")?.setAttribute("open", "");
    setText("matches", counted(words.browser.matches, [...data.students.keys()].filter(wanted).length));
    showQuiz(data, wanted);
  };
  document.querySelector(".controls")?.addEventListener("input", applyControls);
  byId("quiz")?.addEventListener("change", () => {
    showQuiz(data, wanted);
    showDeviations(data);
  });
  byId("deviations")
    ?.closest("details")
    ?.addEventListener("toggle", () => showDeviations(data));

  document.addEventListener("click", ({ target }) => {
    const student = (target as Element).closest<HTMLElement>("[data-open]")?.dataset.open;
    if (student) openTimeline(data, Number(student));
  });
  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement)) return;
    const link = target.nextElementSibling as HTMLAnchorElement;
    link.href = `${link.href.split("&body=")[0]}&body=${encodeURIComponent(target.value.replaceAll("\n", "\r\n"))}`;
  });
  showAge(data);
  showLatest();
  showQuiz(data, wanted);
}
