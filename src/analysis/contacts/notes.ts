import { at, countUpTo } from "../../core/collections.ts";
import { endOfDay, isoDate, isoTime, startOfDay } from "../../core/time.ts";
import type { Note } from "../../course/course.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { ContactNote } from "../result.ts";

/** An excuse that was given no date of contact holds from the start. */
const isUndated = ({ date, excusedUntil }: Note): boolean => date === excusedUntil;

/** The latest entry about a student in the teacher's record, with their longest excuse. One written after the log was downloaded still counts. */
export function noteOf({ course, asOf }: Snapshot, student: number): ContactNote | null {
  const notes = at(course.students, student).notes.filter(
    (one) => one.date <= asOf || asOf >= course.span.to || isUndated(one),
  );
  const note = notes.at(-1);
  if (!note) return null;
  const visits = at(course.index.visits, student);
  // A visit on the day of a note with no time may have come before it.
  const next = visits[countUpTo(visits, note.date === startOfDay(note.date) ? endOfDay(note.date) : note.date)];
  const excusedUntil = Math.max(...notes.map((one) => one.excusedUntil ?? 0));
  return {
    date: isoDate(isUndated(note) ? Math.min(note.date, asOf) : note.date),
    text: note.text,
    excusedUntil: excusedUntil ? isoDate(excusedUntil) : null,
    cameBack: next !== undefined && next <= asOf ? isoTime(next) : null,
  };
}

export function isExcused(snapshot: Snapshot, student: number): boolean {
  const until = noteOf(snapshot, student)?.excusedUntil;
  return !!until && until >= isoDate(snapshot.asOf);
}
