import type { Quadrant, Status } from "../../analysis/result.ts";
import { rounded } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { smallestP } from "../charts/quadrants.ts";
import { correlationText, number, SIGN_TEXT } from "../format.ts";
import { noteText } from "./drafts.ts";
import type { View } from "./view.ts";

/** A cell as a list, which keeps the page of a large class small. */
export type PageCell =
  | [status: Status, clicks: number | null, score: number | null]
  | [
      status: Status,
      clicks: number,
      score: number,
      quadrant: Quadrant,
      clicksDeviation: number,
      scoreDeviation: number,
      t2: number | null,
      p: number | null,
      smallestP: number,
    ];

export interface PageStudent {
  label: string;
  email: string | null;
  groups: string[];
  /** Sentences for the top of their timeline. */
  facts: string[];
  weekly: number[] | null;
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
  centre: string;
  alpha: number;
  logTo: string;
  weeks: string[];
  medianClicks: (number | null)[];
  students: PageStudent[];
  columns: PageColumn[];
}

const brief = (value: number | null | undefined, digits: number): number | null =>
  value === null || value === undefined ? null : rounded(value, digits);

export function pageData(view: View): PageData {
  const { course, activity, students } = view.result;
  const reasons = new Map(view.listed.map((contact) => [contact.student, contact.reasons.map(({ text }) => text)]));
  const places = new Map(view.order.map((student, place) => [student, place]));
  return {
    centre: course.centre,
    alpha: course.alpha,
    logTo: course.logTo,
    weeks: activity.weeks,
    medianClicks: activity.medianClicks,
    students: students.map((student, index) => ({
      label: student.label,
      email: student.email,
      groups: student.groups,
      facts: [
        !student.active && "No longer active in the course.",
        student.linked
          ? student.lastSeen &&
            `Last seen on ${longDate(student.lastSeen)}, and active on ${student.activeDays} of the last 28 days.`
          : "Could not be tied to one person in the log, so their clicks are unknown.",
        ...(reasons.get(student.key) ?? []),
        student.signs.length > 0 &&
          `Signs in the heat map: ${student.signs.map((sign) => SIGN_TEXT[sign]).join(", ")}.`,
        student.note && noteText(student.note, student.linked),
      ].filter((fact) => typeof fact === "string"),
      weekly: student.weeklyClicks,
      ranks: {
        concern: -rounded(student.risk ?? -1, 4),
        qiii: places.get(index)!,
        seen: student.lastSeen ?? "",
        clicks: student.clicks ?? 1e9,
        score: brief(student.meanPercent, 1) ?? -1,
      },
    })),
    columns: view.columns.map((column) => ({
      name: column.name,
      maximum: column.maximum,
      clicks: column.clicks.centre,
      score: column.score.centre,
      summary: [
        column.placed > 0 &&
          `Clicks: mean ${number(column.clicks.mean, 2)}, SD ${number(column.clicks.sd, 2)}. Score: mean ${number(column.score.mean, 2)}, SD ${number(column.score.sd, 2)}, out of ${number(column.maximum, 2)}.`,
        column.correlation && `Clicks against score: ${correlationText(column)}.`,
        column.selfPaced && "Self-paced: each student's clicks are those of the 7 days before their own attempt.",
        ...column.notApplicable,
      ]
        .filter(Boolean)
        .join(" "),
      cells: column.cells.map((cell): PageCell => {
        const { status, clicks, score, quadrant } = cell;
        if (!quadrant) return [status, clicks, brief(score, 2)];
        return [
          status,
          clicks!,
          brief(score, 2)!,
          quadrant,
          brief(cell.clicksDeviation, 1)!,
          brief(cell.scoreDeviation, 2)!,
          brief(cell.t2?.joint, 2),
          brief(cell.p?.joint, 4),
          brief(smallestP(cell), 5)!,
        ];
      }),
    })),
  };
}
