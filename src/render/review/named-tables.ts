import type { Grounds } from "../../analysis/contacts/rules.ts";
import type { FollowedContact, NoSequel, ReviewData } from "../../analysis/review/result.ts";
import { at, entry } from "../../core/collections.ts";
import { en } from "../../messages/catalogue.ts";
import { type CsvTable, field, type Value } from "../data-table.ts";
import { REASON_LABELS } from "./tables.ts";

const NO_SEQUEL: Record<NoSequel, string> = {
  undated: "no date in the record",
  "too-early": "before the first list",
  "too-recent": "too late to follow",
  excused: "excused",
  "not-in-log": "not covered by the log",
};

const STUDENT = [field("student_key", "Key"), field("name", "Student")];

function namer({ students }: ReviewData): (key: string) => string {
  const names = new Map(students.map(({ key, name }) => [key, name]));
  return (key) => names.get(key) ?? key;
}

const sentenceOf = ({ code, figures }: Grounds): string => en.findings.reasons[code](figures as never);

/** A row for each reason of each student in each week. */
export function listedTable(review: ReviewData): CsvTable {
  const nameOf = namer(review);
  return {
    key: "listed",
    fields: [
      ...STUDENT,
      field("week", "Week"),
      field("ending", "Ending", "date"),
      field("reason", "Reason"),
      field("text", "Why"),
    ],
    rows: review.weeks.flatMap(({ week, asOf, listed, reasons }) =>
      listed.flatMap((key, place) =>
        at(reasons, place).map((one) => [key, nameOf(key), week, asOf, one.code, sentenceOf(one)]),
      ),
    ),
  };
}

/** Such as "3–5, 9". */
function stretchesOf(weeks: number[]): string {
  const lasts = weeks.filter((week) => !weeks.includes(week + 1));
  const firsts = weeks.filter((week) => !weeks.includes(week - 1));
  return firsts.map((first, place) => (first === lasts[place] ? first : `${first}–${lasts[place]}`)).join(", ");
}

/** A row for each student who was ever listed, the most often first. */
export function historyTable(review: ReviewData): CsvTable {
  const nameOf = namer(review);
  const histories = new Map<string, { weeks: number[]; byReason: Map<string, number[]> }>();
  for (const { week, listed, reasons } of review.weeks) {
    for (const [place, key] of listed.entries()) {
      const { weeks, byReason } = entry(histories, key, () => ({ weeks: [], byReason: new Map() }));
      weeks.push(week);
      for (const { code } of at(reasons, place)) entry(byReason, REASON_LABELS[code], () => []).push(week);
    }
  }
  return {
    key: "history",
    fields: [...STUDENT, field("times", "Times listed", "number"), field("why", "Why, and in which weeks")],
    rows: [...histories]
      .sort(([, a], [, b]) => b.weeks.length - a.weeks.length)
      .map(([key, { weeks, byReason }]) => {
        const why = [...byReason].map(([label, own]) => `${label}: ${stretchesOf(own)}`);
        return [key, nameOf(key), weeks.length, why.join(". ")];
      }),
  };
}

function sequelCells({ sequel, others }: FollowedContact): Value[] {
  if (typeof sequel === "string") return [NO_SEQUEL[sequel], null, null, null, null, null];
  const { standing, daysBefore, daysAfter, handedIn } = sequel;
  return [standing, daysBefore, daysAfter, handedIn, others?.students ?? null, others?.offList ?? null];
}

export function contactsTable(review: ReviewData): CsvTable {
  const nameOf = namer(review);
  return {
    key: "after-contacts",
    fields: [
      ...STUDENT,
      field("date", "Contacted", "date"),
      field("was_listed", "Listed then"),
      field("standing", "A fortnight on"),
      field("days_before", "Days in before", "number"),
      field("days_after", "Days in after", "number"),
      field("handed_in", "Work in after"),
      field("others", "Others listed, not contacted", "number"),
      field("others_off_list", "Of them, off the list", "number"),
    ],
    rows: review.contacts.map((one) => [
      one.student,
      nameOf(one.student),
      one.date,
      one.date === null ? null : one.wasListed,
      ...sequelCells(one),
    ]),
  };
}
