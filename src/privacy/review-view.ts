import type { ReviewData } from "../analysis/review/result.ts";
import { pick } from "../core/collections.ts";
import { compareText } from "../core/text.ts";
import { figuresThrough, type Lens, rosterThrough } from "./lens.ts";

/** A review with its students under pseudonyms. */
export function reviewThrough(review: ReviewData, lens: Lens): ReviewData {
  const { students, weeks, contacts, against } = review;
  return {
    ...pick(review, "schemaVersion", "asOf", "from", "length", "followUp"),
    course: lens.title(review.course),
    students: rosterThrough(students, ({ key }) => key, lens).map(({ key, name }) => ({
      key: lens.key(key),
      name: lens.name(key, name),
    })),
    weeks: weeks.map((week) => ({
      ...pick(week, "week", "asOf", "students", "activity", "work", "scores"),
      listed: week.listed.map((key) => lens.key(key)),
      reasons: week.reasons.map((own) =>
        own.map((one) => Object.assign({}, one, { figures: figuresThrough(one.figures, lens) })),
      ),
    })),
    contacts: rosterThrough(contacts, ({ student }) => student, lens)
      .map((one) => ({ ...pick(one, "date", "wasListed", "sequel", "others"), student: lens.key(one.student) }))
      .sort((a, b) => compareText(a.date ?? "", b.date ?? "")),
    against: against && { ...pick(against, "from", "length", "weeks"), course: lens.title(against.course) },
  };
}
