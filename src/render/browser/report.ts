import { ageInDays, isOldLog } from "../../core/log-age.ts";
import type { PageData, PageStudent } from "../report/page-data.ts";
import { byId, chosen, setText } from "./elements.ts";
import { pinHeadings } from "./headings.ts";
import { rememberControls } from "./memory.ts";
import { narrowing, showNarrowing } from "./narrowing.ts";
import { showDeviations, showQuiz } from "./quiz.ts";
import { byText, select } from "./rows.ts";
import { startTimelines } from "./timeline-history.ts";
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

/** Puts a draft, as it now reads, into its mail link. */
function linkDraft(draft: HTMLTextAreaElement): void {
  const link = draft.closest(".draft")?.querySelector<HTMLAnchorElement>("a[href^='mailto:']");
  if (!link) return;
  link.href = `${link.href.split("&body=")[0]}&body=${encodeURIComponent(draft.value.replaceAll("\n", "\r\n"))}`;
}

function startDrafts(): void {
  for (const draft of document.querySelectorAll<HTMLTextAreaElement>(".draft textarea")) {
    draft.addEventListener("input", () => linkDraft(draft));
    if (draft.value !== draft.defaultValue) linkDraft(draft);
  }
}

function startControls(data: PageData): void {
  const wantedNow = narrowing(data.students);
  const applyControls = (): void => {
    const wanted = wantedNow();
    select({ includes: wanted, compare: comparison(data, chosen("sort")) });
    showNarrowing(data.students, wanted);
    showQuiz(data, wanted);
  };
  document.querySelector(".controls")?.addEventListener("input", applyControls);
  byId("quiz")?.addEventListener("change", () => {
    showQuiz(data, wantedNow());
    showDeviations(data);
  });
  byId("deviations")
    ?.closest("details")
    ?.addEventListener("toggle", () => showDeviations(data));
  applyControls();
}

/** Brings the report's controls to life. */
export function startReport(data: PageData): void {
  rememberControls();
  startControls(data);
  startDrafts();
  startTimelines(data);
  pinHeadings();
  showAge(data);
  showLatest();
}
