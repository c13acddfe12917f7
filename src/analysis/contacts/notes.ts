import { at, countUpTo } from "../../core/collections.ts";
import { DAY, endOfDay, isoDate, isoTime, startOfDay, type Time, WEEK } from "../../core/time.ts";
import type { Note } from "../../course/course.ts";
import { notesSoFar } from "../../course/snapshot/duty.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { ContactNote, Listed, Stage } from "../result.ts";
import { CONTACT_LASTS_DAYS } from "./thresholds.ts";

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

/** A visit on the day of a note with no time may have come before it. */
const latestMomentOf = (date: Time): Time => (date === startOfDay(date) ? endOfDay(date) : date);

function firstVisitAfter(date: Time, { course, asOf }: Snapshot, student: number): string | null {
  const visits = at(course.index.visits, student);
  const next = visits[countUpTo(visits, latestMomentOf(date))];
  return next !== undefined && next <= asOf ? isoTime(next) : null;
}

/** The latest entry about a student in the teacher's record, with their excuse unless an earlier entry's has ended. */
function latestNote(snapshot: Snapshot, student: number): ContactNote | null {
  const { asOf, course } = snapshot;
  const notes = notesSoFar(snapshot, student);
  const latest = notes.at(-1);
  if (!latest) return null;
  const { date } = latest;
  const stillMatter = notes.filter((note) => note === latest || (note.excusedUntil ?? 0) >= asOf);
  return {
    date: date === null ? null : isoDate(date),
    // A bare tick or excuse does not hide what was noted on the same day.
    text: notes.findLast((note) => note.date === date && note.text)?.text ?? "",
    ...excuseOn(asOf, stillMatter),
    cameBack: date === null ? null : firstVisitAfter(date, snapshot, student),
    tooRecent: date !== null && latestMomentOf(date) >= Math.min(asOf, course.span.to),
  };
}

const NO_NOTE = { date: null, text: "", excusedFrom: null, excusedUntil: null, cameBack: null, tooRecent: false };

/** What the teacher has written of a student. Remarks in sheets and registers are given only if they are listed. */
export function noteOf(snapshot: Snapshot, student: number, isListed: boolean): ContactNote | null {
  const note = latestNote(snapshot, student);
  const remarks = isListed ? at(snapshot.course.students, student).remarks : undefined;
  return remarks ? { ...(note ?? NO_NOTE), remarks: [...new Set(remarks.flatMap(({ text }) => text || []))] } : note;
}

/** Where a listed student stands. A contact counts only while it can have been about what lists them now. */
export function stageOf(
  snapshot: Snapshot,
  student: number,
  { reasons, change }: Pick<Listed, "reasons" | "change">,
): Stage {
  const contacted = notesSoFar(snapshot, student).findLast(({ date }) => date !== null)?.date ?? null;
  if (contacted === null) return "to-write";
  const age = startOfDay(snapshot.asOf) - startOfDay(contacted);
  const isBack = firstVisitAfter(contacted, snapshot, student) !== null;
  const hasLapsed = age > CONTACT_LASTS_DAYS * DAY;
  const wasBeforeListing = change === "new" && age >= WEEK;
  const isSilentAgain = isBack && reasons.some(({ code }) => code === "silent");
  if (hasLapsed || wasBeforeListing || isSilentAgain) return "to-write";
  return isBack ? "back" : "written";
}

export function isExcused(snapshot: Snapshot, student: number): boolean {
  const { excusedFrom, excusedUntil } = excuseOn(snapshot.asOf, notesSoFar(snapshot, student));
  return !excusedFrom && !!excusedUntil && excusedUntil >= isoDate(snapshot.asOf);
}
