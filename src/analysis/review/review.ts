import { isoDate } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { thinned } from "../replay.ts";
import { followUpOf } from "./follow-up.ts";
import type { ReviewData } from "./result.ts";
import { termOf, weeksOf } from "./weeks.ts";

/** The term so far, exactly and by student. It is compared with nothing yet. */
export function reviewOf(course: Course): ReviewData {
  const term = termOf(course);
  const replayed = weeksOf(course, term, thinned(term.sundays));
  const enrolled = new Set(replayed.flatMap(({ active }) => active));
  const { contacts, followUp } = followUpOf(course, replayed);
  const contacted = new Set(contacts.map(({ student }) => student));
  return {
    schemaVersion: 1,
    course: course.name,
    asOf: isoDate(term.now),
    from: isoDate(term.from),
    length: term.sundays.length,
    students: course.students
      .filter(({ key }, student) => enrolled.has(student) || contacted.has(key))
      .map(({ key, label }) => ({ key, name: label })),
    weeks: replayed.map(({ week }) => week),
    contacts,
    followUp,
    against: null,
  };
}
