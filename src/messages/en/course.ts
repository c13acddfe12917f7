import type { Activity } from "../../analysis/result.ts";
import { grouped, listed, percent } from "../../core/text.ts";
import { format } from "./format.ts";
import { type ColumnKind, NOUNS } from "./terms.ts";

// The sections about the course as a whole. Text between backticks is shown as something to type.

export const materials = {
  title: "Is it the course?",
  skipped: (skipped: number, all: number): string =>
    `Most of the class skipped ${skipped} of the ${all} materials, ` +
    "which may say more about the material than about any student.",
  noneSkipped: "No material was skipped by most of the class.",
  fewest: "Leaving aside the newest, these reached the fewest students.",
  noneOpened: "The log shows no student opening a material.",
  leastOpened: "Least opened materials",
  all: (count: number): string => `All ${count} materials`,
  allLabel: "All materials",
  material: "Material",
  openedBy: "Opened by",
  itsQuiz: (kind: ColumnKind): string => `Its ${NOUNS[kind].one}`,
  openedBefore: "Opened before it",
  scoreIfOpened: "Score if opened",
  scoreIfNot: "Score if not",
  /** From 0 to 100. */
  meanScore: (score: number): string => `${format.number(score, 0)}%`,
  association:
    "A gap between the two scores is an association, not an effect: students who open more also differ in other " +
    "ways. Scores are shown only where both sides have five students.",
  alsoUsed: (others: Activity["otherViews"]): string =>
    `Students also use ${listed(others.map(({ label, views }) => `${label} (${grouped(views)} views)`))}.`,
  howToCount: (type: string): string => `To count such views as clicks, add \`--materials default,${type}\`.`,
};

export const activity = {
  title: "When the class works",
  inClass: (share: number, timetable: Activity["timetable"]): string =>
    `${percent(share)} of clicks come in class (${listed(timetable.map(format.slot))}), ` +
    "and the rest from study at other times.",
  byStudent: "Each student's clicks by week",
};

export const participation = {
  title: "Who takes part",
  wroteMost: "Wrote most",
  neither: "Neither wrote nor read",
  network: "`classheat network` on the same folder shows who reaches whom, and who might bring in the isolated.",
};
