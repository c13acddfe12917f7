import { SMALLEST_P } from "../figures.ts";
import type { Column, Result } from "../worded.ts";
import { format } from "./format.ts";
import { type ColumnKind, NOUNS } from "./terms.ts";

type Centre = Result["course"]["centre"];
type Correlation = Column["correlation"];

export function correlationText(correlation: Correlation): string {
  if (!correlation) return "correlation not applicable";
  const { r, p } = correlation;
  return `r = ${format.fixed(r)}, p ${p < SMALLEST_P ? `< ${SMALLEST_P}` : `= ${format.pValue(p)}`}`;
}

const NOT_EFFORT = "A student may download everything once, study from a book or work with a friend.";

/** The heat map, and the weekly grid that stands in for it when there are no scores. */
export const heatMap = {
  title: (kind: ColumnKind): string => `The term, ${NOUNS[kind].one} by ${NOUNS[kind].one}`,
  label: "Heat map",
  lead: (centre: Centre, kind: ColumnKind): string =>
    `Each cell sets a student's clicks before ${NOUNS[kind].a}, and their score in it, against the class ${centre}: ` +
    "look for rows that turn red or blank and stay so.",
  legend: {
    missed: "missed",
    near: "one answer or click from another quadrant",
    unknown: "not sat or marked yet, or not known",
    exempt: "not enrolled, or excused",
  },
  left: "Left",
  signs: "Warning signs",
  selfPaced: "Self-paced: each student's clicks are those of the 7 days before their own attempt.",
  gaps: "What could not be computed",
  notEffort: "Clicks are not effort.",
  caveat: `${NOT_EFFORT} About a quarter of any class is red in any week, however well it is doing.`,
  methodTitle: "Method",
  method: (materials: string[], againstFinal: boolean, kind: ColumnKind): string =>
    `A click is a student opening a material (${materials.join(", ")}). Each ${NOUNS[kind].one}'s clicks are those since the one ` +
    "before. The last column sets all clicks against " +
    `${againstFinal ? "the final's score" : "the mean percentage of the student's scores"}. The warning signs are ` +
    "those of Dobashi, Ho, Fulford and Lin (2019): never above the class in both clicks and score; not so in the " +
    `last three ${NOUNS[kind].many}; below the class's score in the last three; and a quarter of them missed.`,
  weekly: {
    title: "The term, week by week",
    label: "Clicks by week",
    lead:
      "Each cell is a student's clicks on materials in the week from that Monday: " +
      "look for rows that fade while the rest carry on.",
    caveat: `${NOT_EFFORT} Add the gradebook or quiz reports to set clicks against scores.`,
    caveatBeforeScores: `${NOT_EFFORT} Clicks will be set against scores once a quiz or assignment has marks.`,
  },
};

export const quiz = {
  title: (kind: ColumnKind): string => `One ${NOUNS[kind].one} up close`,
  lead: (centre: Centre): string =>
    `Each mark is a student, and the dashed lines are the class ${centre}s; ` +
    "those who stand far from the rest are named.",
  scatter: "Clicks against score",
  deviations: "Each student's deviations",
  summaries: (kind: ColumnKind): string => `Means, correlations and quadrant counts of every ${NOUNS[kind].one}`,
  summariesLabel: "Summaries",
  students: "Students",
  meanClicks: "Mean clicks",
  meanScore: "Mean score",
  sd: "SD",
  spread: ({ clicks, score, maximum }: Pick<Column, "clicks" | "score" | "maximum">): string =>
    `Clicks: mean ${format.number(clicks.mean, 2)}, SD ${format.number(clicks.sd, 2)}. ` +
    `Score: mean ${format.number(score.mean, 2)}, SD ${format.number(score.sd, 2)}, ` +
    `out of ${format.number(maximum, 2)}.`,
  spreadWithNoMaximum: ({ clicks, score }: Pick<Column, "clicks" | "score">): string =>
    `Clicks: mean ${format.number(clicks.mean, 2)}, SD ${format.number(clicks.sd, 2)}. ` +
    `Score: mean ${format.number(score.mean, 2)}, SD ${format.number(score.sd, 2)}.`,
  correlation: (correlation: Correlation): string => `Clicks against score: ${correlationText(correlation)}.`,
};

export const outliers = {
  title: "Who stands out over the term",
  label: "Outliers",
  lead: (correlation: Correlation): string =>
    "First those far from the rest, in either direction, then those who were never above the class in both clicks " +
    "and score, and end below it in both. Neither is in " +
    `itself a reason for contact. Across the class, clicks against scores give ${correlationText(correlation)}.`,
  standsOutFor: "Stands out for",
  missed: "Missed",
  tests: { clicks: "T² clicks (p)", score: "T² score (p)", joint: "T² both (p)" },
  nobody: "Nobody stands out.",
  methodTitle: "What T² and p mean",
  method: (alpha: number): string =>
    "Hotelling's T² measures how far a student is from the middle of the class, in units of the class's own " +
    `spread. The p beside it is the chance of being so far out in an ordinary class; below ${alpha} counts as ` +
    "unusual. The correlation r runs from −1 to 1, and near 0 clicks say little about scores.",
};
