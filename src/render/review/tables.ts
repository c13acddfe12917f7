import type { ReasonCode } from "../../analysis/contacts/rules.ts";
import { CONCERNS, type ConcernKind } from "../../analysis/review/result.ts";
import { ascending } from "../../core/collections.ts";
import { longDate } from "../../core/time.ts";
import { DASH } from "../../messages/figures.ts";
import type { Figure, ReviewFigures, ShownGroup, ShownWeek } from "../../privacy/review-figures.ts";
import { type CsvTable, type Field, field, type Value } from "../data-table.ts";

export const REASON_LABELS: Record<ReasonCode, string> = {
  "never-seen": "Never seen",
  silent: "Silent",
  "rarely-in": "Rarely in",
  absent: "Absent from class",
  "not-handed-in": "Work not handed in",
  "draft-only": "Work left as a draft",
  "missed-quizzes": "Missed quizzes",
  "often-late": "Often late",
  "low-scores": "Low scores",
  "reading-low-scores": "Reads much, scores low",
  "falling-scores": "Falling scores",
  "qiii-run": "Below the class in clicks and scores",
  "below-pass": "Below the pass mark",
};

const KIND_LABELS: Record<ConcernKind, string> = { away: "For absence", work: "For work", scores: "For scores" };

export interface Measure {
  of: Exclude<keyof ShownWeek, "week" | "asOf">;
  key: string;
  label: string;
  about: string;
}

export const SHARE_LISTED: Measure = {
  of: "listedPercent",
  key: "listed_percent",
  label: "Listed (%)",
  about: "The share of enrolled students on that Sunday's list.",
};

/** What two runs are compared by. */
export const MEASURES: Measure[] = [
  {
    of: "seenPercent",
    key: "seen_percent",
    label: "Seen (%)",
    about: "The share of students who did anything in the Moodle course that week.",
  },
  {
    of: "activeDays",
    key: "active_days",
    label: "Days in",
    about: "The mean number of days of that week on which a student did so.",
  },
  {
    of: "workPercent",
    key: "work_percent",
    label: "Work in (%)",
    about: "The share of the quizzes and assignments due so far that had been done.",
  },
  {
    of: "scorePercent",
    key: "score_percent",
    label: "Mean score (%)",
    about: "The mean of each student's scores so far. Missed work is not counted as 0.",
  },
  SHARE_LISTED,
];

/** A number, or a range in words, which no spreadsheet takes for a date. */
export function cellOf(figure: Figure | undefined): Value {
  if (!figure) return null;
  return figure.least === figure.most ? figure.least : `${figure.least} to ${figure.most}`;
}

export const textOf = (figure: Figure): string => String(cellOf(figure) ?? DASH);

/** A cell as a page or the terminal shows it. */
export function shown(value: Value, { kind }: Field): string {
  if (value === null) return DASH;
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (kind === "decimal" && typeof value === "number") return value.toFixed(1);
  return kind === "date" ? longDate(String(value)) : String(value);
}

const WEEK = field("week_key", "Week");
const kindOf = ({ of }: Measure): Field["kind"] => (of === "activeDays" ? "decimal" : "number");

export function weeksTable({ weeks }: ReviewFigures): CsvTable {
  return {
    key: "weeks",
    fields: [
      WEEK,
      field("ending", "Ending", "date"),
      field("students", "Enrolled", "number"),
      field("listed", "Listed", "number"),
      ...CONCERNS.map((kind) => field(`listed_for_${kind}`, KIND_LABELS[kind], "number")),
    ],
    rows: weeks.map(({ week, asOf, students, listedCount, kinds }) => [
      week,
      asOf,
      ...[students, listedCount, ...CONCERNS.map((kind) => kinds[kind])].map(cellOf),
    ]),
  };
}

export function reasonsTable({ reasons }: ReviewFigures): CsvTable {
  return {
    key: "reasons",
    fields: [field("reason_key", "Reason"), field("students", "Students ever listed for it", "number")],
    rows: reasons.map(({ code, students }) => [REASON_LABELS[code], cellOf(students)]),
  };
}

const OUTCOMES: [keyof ShownGroup, string][] = [
  ["students", "Students"],
  ["daysBefore", "Mean days in, the fortnight before"],
  ["daysAfter", "Mean days in, the fortnight after"],
  ["cameIn", "Came in during the fortnight after"],
  ["handedIn", "Finished a quiz or handed in work in it"],
  ["offList", "Enrolled and not listed at its end"],
];

export function followUpTable({ followUp }: ReviewFigures): CsvTable {
  const groups = [followUp.contacted, followUp.notContacted, followUp.contactedUnlisted];
  return {
    key: "follow-up",
    fields: [
      field("measure_key", "Measure"),
      field("listed_contacted", "Listed, contacted", "number"),
      field("listed_not_contacted", "Listed, not contacted", "number"),
      field("contacted_not_listed", "Contacted, not listed", "number"),
    ],
    rows: OUTCOMES.map(([outcome, label]) => [label, ...groups.map((group) => cellOf(group[outcome]))]),
  };
}

/** Some measures by week of term, each beside the other run's if there is one. */
export function measuresTable({ weeks, against }: ReviewFigures, measures = MEASURES): CsvTable {
  const runs = [weeks, ...(against ? [against.weeks] : [])].map(
    (own) => new Map<number, ShownWeek>(own.map((week) => [week.week, week])),
  );
  const numbers = ascending([...new Set(runs.flatMap((run) => [...run.keys()]))]);
  const fieldsOf = (measure: Measure): Field[] =>
    against
      ? [field(measure.key, "This run", kindOf(measure)), field(`other_${measure.key}`, "Other run", kindOf(measure))]
      : [field(measure.key, measure.label, kindOf(measure))];
  return {
    key: "measures",
    fields: [WEEK, ...measures.flatMap(fieldsOf)],
    rows: numbers.map((week) => [
      week,
      ...measures.flatMap(({ of }) => runs.map((run) => cellOf(run.get(week)?.[of]))),
    ]),
  };
}

export function figureTables(figures: ReviewFigures): CsvTable[] {
  const followUp = figures.hasContacts ? [followUpTable(figures)] : [];
  return [weeksTable(figures), reasonsTable(figures), ...followUp, measuresTable(figures)];
}
