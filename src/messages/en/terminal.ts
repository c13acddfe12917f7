import type { Material } from "../../analysis/result.ts";
import { listed, percent, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import type { Column } from "../worded.ts";
import { correlationText } from "./heat-map.ts";
import { type ColumnKind, NOUNS } from "./terms.ts";

/** The summary that `classheat report` prints. */
export const terminal = {
  asOf: (asOf: string): string => `As of ${longDate(asOf)}.`,
  new: "new",
  notOpened: (page: string): string => `No browser could be opened. Open ${page} yourself.`,
  open: (page: string): string => `Open ${page} in a browser. The tables are beside it.`,
  /** Starts each warning's line. */
  warning: "warning:",
  more: (count: number): string =>
    `${count} more ${count === 1 ? "has" : "have"} a reason too: see the page, or raise --top.`,
  recovered: (names: string[]): string => `Recovered: ${listed(names)}.`,
  excused: (names: string[]): string => `Excused: ${listed(names)}.`,
  openQuiz(quiz: string, finished: number, notStarted: string[]): string {
    const names = notStarted.length ? ` (${listed(notStarted, 5)})` : "";
    return `${quiz} is open: ${finished} finished, and ${notStarted.length} not started${names}.`;
  },
  /** What a grid had no room for. One of the two may be 0. */
  onlyOnPage(students: number, columns: number): string {
    const parts = [students && plural(students, "more student"), columns && plural(columns, "earlier column")];
    return `The page has ${listed(parts.filter((part) => typeof part === "string"))}.`;
  },
  heatMap: (count: number, kind: ColumnKind): string =>
    `Heat map: ${plural(count, NOUNS[kind].one, NOUNS[kind].many)}, most red or missed first`,
  termAlone: "Heat map: the term as a whole",
  /** Heads the last column, in four characters or fewer. */
  term: "Term",
  blank: (kind: ColumnKind): string => `A blank is a missed ${NOUNS[kind].one}.`,
  correlation: (correlation: Column["correlation"]): string =>
    `Clicks against scores over the term: ${correlationText(correlation)}.`,
  weeks: "Clicks by week, least active first",
  needScores: "Quadrants need scores: add the gradebook or quiz reports.",
  noScoresYet: "Clicks will be set against scores once a quiz or assignment has marks.",
  skipped: "Materials that most of the class skipped",
  skippedMaterial: ({ name, reach }: Pick<Material, "name" | "reach">): string =>
    `${name} (opened by ${percent(reach)})`,
};
