import type { Plural } from "../page-words.ts";

const matches: Plural = { one: "{count} student matches.", other: "{count} students match." };
const oldLog: Plural = { other: "The log runs from {from} to {to}, which was {count} days ago." };

/** What the page's script writes. It travels in the page as data, so figures go in the place of `{names}`. */
export const browser = {
  showMore: "Show {step} more of {left}",
  showRest: "Show the other {left}",
  noMatch: "Nobody here matches.",
  matches,
  /** Shown and printed while the page is narrowed. */
  onlyGroup: "This page is narrowed to {group}.",
  onlySearch: "This page is narrowed to the search “{search}”.",
  stillWholeClass: "The headline, charts and class figures are not narrowed.",
  oldLog,
  scatter: "{quiz}: clicks against score. The table of deviations below has the same figures.",
  deviations: "Deviations",
  clicksDeviation: "Clicks deviation",
  scoreDeviation: "Score deviation",
  t2Both: "T² both",
  outOf: "Out of",
  close: "Close",
  classCentre: { mean: "Class mean", median: "Class median" },
  clicksByWeek: "Clicks by week: {clicks}",
  againstClass: "Scores against the class",
};
