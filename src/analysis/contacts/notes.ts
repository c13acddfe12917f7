import { at, countUpTo, groupBy } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { endOfDay, isoDate, isoTime, startOfDay, type Time } from "../../core/time.ts";
import type { Note } from "../../course/course.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { ContactNote } from "../result.ts";

/** The entries about a student so far. One with no date, or written after the log was downloaded, counts too. */
function notesSoFar({ course, asOf }: Snapshot, student: number): Note[] {
  return at(course.students, student).notes.filter(({ date }) => (date ?? 0) <= asOf || asOf >= course.span.to);
}

/** The longest excuse in force, or else the next to start, or else the last to have ended. */
function excuseOn(asOf: Time, notes: Note[]): Pick<ContactNote, "excusedFrom" | "excusedUntil"> {
  const excuses = notes.flatMap(({ excusedFrom, excusedUntil }) =>
    excusedUntil === null ? [] : [{ from: excusedFrom ?? 0, to: excusedUntil }],
  );
  const end = Math.max(0, ...excuses.filter(({ from }) => from <= asOf).map(({ to }) => to));
  const [next] = excuses.filter(({ from }) => from > asOf).sort((a, b) => a.from - b.from);
  if (next && end < asOf) return { excusedFrom: isoDate(next.from), excusedUntil: isoDate(next.to) };
  return { excusedFrom: null, excusedUntil: end ? isoDate(end) : null };
}

function firstVisitAfter(date: Time, { course, asOf }: Snapshot, student: number): string | null {
  const visits = at(course.index.visits, student);
  // A visit on the day of a note with no time may have come before it.
  const next = visits[countUpTo(visits, date === startOfDay(date) ? endOfDay(date) : date)];
  return next !== undefined && next <= asOf ? isoTime(next) : null;
}

/** The latest entry about a student in the teacher's record, with their excuse. */
export function noteOf(snapshot: Snapshot, student: number): ContactNote | null {
  const notes = notesSoFar(snapshot, student);
  const note = notes.at(-1);
  if (!note) return null;
  const { date, text } = note;
  return {
    date: date === null ? null : isoDate(date),
    text,
    ...excuseOn(snapshot.asOf, notes),
    cameBack: date === null ? null : firstVisitAfter(date, snapshot, student),
  };
}

export function isExcused(snapshot: Snapshot, student: number): boolean {
  const { excusedFrom, excusedUntil } = excuseOn(snapshot.asOf, notesSoFar(snapshot, student));
  return !excusedFrom && !!excusedUntil && excusedUntil >= isoDate(snapshot.asOf);
}

/** Warns of notes that may have been meant to excuse someone who is `listed`. */
export function warnOfHints(snapshot: Snapshot, listed: { student: string }[], notices: Notices): void {
  const keys = new Set(listed.map(({ student }) => student));
  const hints = snapshot.course.students.flatMap(({ key }, student) =>
    keys.has(key) ? notesSoFar(snapshot, student).flatMap(({ hint }) => hint ?? []) : [],
  );
  for (const [file, inFile] of groupBy(hints, (hint) => hint.file))
    notices.warn("date-in-note", { file, lines: inFile.map(({ line }) => line).sort((a, b) => a - b) });
}
