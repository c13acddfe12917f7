import { hasInferredDeadline } from "../../analysis/own-deadline.ts";
import type { Cell, Quadrant, Status } from "../../analysis/result.ts";
import { statedMaximum } from "../../analysis/stated-maximum.ts";
import { at } from "../../core/collections.ts";
import { rounded } from "../../core/text.ts";
import type { ColumnKind } from "../../messages/en/terms.ts";
import type { Column, Result } from "../../messages/worded.ts";
import { smallestP } from "../charts/scatter.ts";
import type { StripClass } from "../work-style.ts";
import { stripOf } from "./attendance-section.ts";
import { type Passage, storyOf } from "./student-story.ts";
import type { View } from "./view.ts";
import { type WorkRow, workRow } from "./work-rows.ts";

/** A cell as a list, which keeps the page of a large class small. */
export type PageCell =
  | [status: Status, clicks: number | null, score: number | null]
  | [
      status: Status,
      clicks: number,
      score: number,
      quadrant: Quadrant,
      clicksDeviation: number | null,
      scoreDeviation: number | null,
      t2: number | null,
      p: number | null,
      smallestP: number,
    ];

export interface PageStudent {
  label: string;
  email: string | null;
  groups: string[];
  /** Sentences for the top of their timeline. */
  story: Passage[];
  weekly: number[] | null;
  work: WorkRow[];
  classes: StripClass[];
  /** What each choice of the Sort menu compares, lowest first. */
  ranks: { concern: number; qiii: number; seen: string; clicks: number; score: number };
}

export interface PageColumn {
  name: string;
  maximum: number | null;
  clicks: number | null;
  score: number | null;
  summary: string;
  cells: PageCell[];
}

/** What the report's script needs, and no more. */
export interface PageData {
  centre: Result["course"]["centre"];
  alpha: number;
  logTo: string;
  /** The log's first and last days, in words. */
  logDates: { from: string; to: string };
  weeks: string[];
  medianClicks: (number | null)[];
  students: PageStudent[];
  kind: ColumnKind;
  columns: PageColumn[];
}

const brief = (value: number | null | undefined, digits: number): number | null =>
  value === null || value === undefined ? null : rounded(value, digits);

function summaryOf({ messages: { quiz, heatMap, format } }: View, column: Column): string {
  const spread = statedMaximum(column) === null ? quiz.spreadWithNoMaximum : quiz.spread;
  const sentences = [
    column.score.mean !== null && spread(column),
    column.correlation && quiz.correlation(column.correlation),
    column.selfPaced && heatMap.selfPaced,
    ...column.notApplicable,
  ];
  return format.sentences(sentences.filter((sentence) => typeof sentence === "string"));
}

function pageCell(cell: Cell): PageCell {
  const { status, clicks, score, quadrant } = cell;
  if (!quadrant || clicks === null || score === null) return [status, clicks, brief(score, 2)];
  return [
    status,
    clicks,
    rounded(score, 2),
    quadrant,
    brief(cell.clicksDeviation, 1),
    brief(cell.scoreDeviation, 2),
    brief(cell.t2?.joint, 2),
    brief(cell.p?.joint, 4),
    rounded(smallestP(cell), 5),
  ];
}

export function pageData(view: View): PageData {
  const { course, activity, students, coursework } = view.result;
  const { longDate } = view.messages.format;
  const reasons = new Map(view.listed.map((contact) => [contact.student, contact.reasons]));
  const places = new Map(view.order.map((student, place) => [student, place]));
  return {
    centre: course.centre,
    alpha: course.alpha,
    logTo: course.logTo,
    logDates: { from: longDate(course.logFrom), to: longDate(course.logTo) },
    weeks: activity.weeks,
    medianClicks: activity.medianClicks,
    students: students.map((student, index) => ({
      label: student.label,
      email: student.email,
      groups: student.groups,
      story: storyOf(view, student, reasons.get(student.key) ?? []),
      weekly: student.weeklyClicks,
      work: coursework.map((one) =>
        workRow(one, at(one.cells, index), hasInferredDeadline(at(one.cells, index), one), view.messages),
      ),
      classes: stripOf(student.classes, view.messages),
      ranks: {
        concern: -rounded(student.risk ?? -1, 4),
        qiii: places.get(index) ?? students.length,
        seen: student.lastSeen ?? "",
        clicks: student.clicks ?? 1e9,
        score: brief(student.meanPercent, 1) ?? -1,
      },
    })),
    kind: view.kind,
    columns: view.columns.map((column) => ({
      name: column.name,
      maximum: statedMaximum(column),
      clicks: brief(column.clicks.centre, 2),
      score: brief(column.score.centre, 2),
      summary: summaryOf(view, column),
      cells: column.cells.map(pageCell),
    })),
  };
}
