import { countUpTo } from "../../core/collections.ts";
import { plural } from "../../core/text.ts";
import { endOfDay, isoDate, isoTime, longDate, shortDate, startOfDay, WEEK } from "../../core/time.ts";
import { snapshot as snapshotAt } from "../../course/snapshot/snapshot.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { hasScores } from "../heat-map.ts";
import type { Contact, ContactNote, Reason, Result } from "../result.ts";
import { Attendance } from "./attendance.ts";
import { Results } from "./results.ts";
import { risksOf } from "./risk.ts";

export const DEFAULT_TOP = 10;

/** Every active student's risk, and those with a reason for contact, most urgent first. */
export interface Concerns {
  attendance: Attendance;
  results: Results;
  risks: Map<number, number>;
  listed: { student: number; reasons: Reason[] }[];
}

export function concernsOf(snapshot: Snapshot): Concerns {
  const attendance = new Attendance(snapshot);
  const results = new Results(snapshot);
  const risks = new Map(risksOf(snapshot, attendance).map((risk, index) => [snapshot.active[index]!, risk]));
  const reasonsOf = (student: number): Reason[] => {
    let absence = attendance.reason(student);
    // Few clicks with good scores is no trouble, until the silence has lasted two weeks.
    if (
      absence?.code === "silent" &&
      attendance.inSessionSince(attendance.lastVisit(student)!) < 2 * WEEK &&
      results.isDoingWell(student)
    )
      absence = null;
    const scores = results.scores(student);
    return [absence, results.missed(student, absence !== null || scores.length > 0), ...scores].filter(
      (reason) => reason !== null,
    );
  };
  const listed = snapshot.active
    .map((student) => ({ student, reasons: reasonsOf(student) }))
    .filter(({ reasons }) => reasons.length);
  const lastVisit = (student: number): number => attendance.lastVisit(student) ?? 0;
  listed.sort((a, b) => risks.get(b.student)! - risks.get(a.student)! || lastVisit(a.student) - lastVisit(b.student));
  return { attendance, results, risks, listed };
}

/** The latest entry about a student in the teacher's record. One written after the log was downloaded still counts. */
export function noteOf({ course, asOf }: Snapshot, student: number): ContactNote | null {
  const notes = course.students[student]!.notes.filter(({ date }) => date <= asOf || asOf >= course.span.to);
  const note = notes.at(-1);
  if (!note) return null;
  const visits = course.index.visits[student]!;
  // A visit on the day of a note with no time may have come before it.
  const next = visits[countUpTo(visits, note.date === startOfDay(note.date) ? endOfDay(note.date) : note.date)];
  const excusedUntil = notes.findLast((one) => one.excusedUntil !== null)?.excusedUntil;
  return {
    date: isoDate(note.date),
    text: note.text,
    excusedUntil: excusedUntil ? isoDate(excusedUntil) : null,
    cameBack: next !== undefined && next <= asOf ? isoTime(next) : null,
  };
}

function isExcused(snapshot: Snapshot, student: number): boolean {
  return (noteOf(snapshot, student)?.excusedUntil ?? "") >= isoDate(snapshot.asOf);
}

/** A reason can lapse with no help from the student, so recovery needs a visit, and better results if those were the reason. */
function hasRecovered(
  { course, asOf }: Snapshot,
  { attendance, results }: Concerns,
  student: number,
  reasons: Reason[],
): boolean {
  const cameBack = !course.students[student]!.linked || (attendance.lastVisit(student) ?? 0) > asOf - WEEK;
  const wasAway = reasons.some(({ code }) => code === "silent" || code === "never-seen");
  const scoredLow = reasons.some(({ code }) => !["silent", "never-seen", "missed-quizzes"].includes(code));
  return cameBack && (scoredLow ? results.hasCaughtUp(student) : wasAway || results.satLatest(student));
}

function caveatsOf(snapshot: Snapshot, { quietSince, now, lulls }: Attendance): string[] {
  const { course, ended, undated, active } = snapshot;
  const scored = [...ended, ...undated].filter(hasScores).length;
  const termEnd = course.settings.term?.to ?? Infinity;
  const lull = lulls.findLast(({ to }) => to > now - WEEK);
  return [
    !scored &&
      "The evidence is thin: there are no scores yet, and activity alone is a weak guide to who will struggle.",
    scored > 0 &&
      scored < 3 &&
      `The evidence is thin: only ${plural(scored, "quiz has", "quizzes have")} ended, and one bad day moves a student far.`,
    undated.some(hasScores) &&
      "Some scores have no dates, so they show no trend, and a student listed for them may be marked new each week.",
    now - course.span.from < 2 * WEEK && "The log covers less than two weeks.",
    active.length < 8 && "The class is small, so comparisons with it are rough.",
    termEnd < now && `Term ended on ${longDate(termEnd)}, and silence since then is not counted.`,
    termEnd >= now &&
      quietSince !== null &&
      `Most of the class has been away since ${longDate(quietSince)}, as in a holiday or after term, so silence since then is not counted.`,
    termEnd >= now &&
      quietSince === null &&
      lull &&
      `The class was mostly away from ${shortDate(lull.from)} to ${shortDate(lull.to - 1)}, as in a holiday, so those days do not count as silence.`,
  ].filter((caveat) => typeof caveat === "string");
}

/** The contact list, and how it differs from the one that the same files give for a week earlier. */
export function contactList(
  snapshot: Snapshot,
  concerns: Concerns,
): Pick<Result, "contacts" | "moreContacts" | "recovered" | "excused" | "caveats"> {
  const { course, asOf } = snapshot;
  const keyOf = (student: number): string => course.students[student]!.key;
  const earlier = snapshotAt(course, asOf - WEEK);
  const before = new Map(concernsOf(earlier).listed.map(({ student, reasons }) => [student, reasons]));
  const now = new Set(concerns.listed.map(({ student }) => student));
  const all = concerns.listed
    .filter(({ student }) => !isExcused(snapshot, student))
    .map(
      ({ student, reasons }): Contact => ({
        student: keyOf(student),
        reasons,
        change: before.has(student) && !isExcused(earlier, student) ? "continuing" : "new",
      }),
    );
  const top = course.settings.top ?? DEFAULT_TOP;
  return {
    contacts: all.slice(0, top),
    moreContacts: all.slice(top),
    recovered: snapshot.active
      .filter(
        (student) =>
          before.has(student) && !now.has(student) && hasRecovered(snapshot, concerns, student, before.get(student)!),
      )
      .map(keyOf),
    excused: snapshot.active.filter((student) => isExcused(snapshot, student)).map(keyOf),
    caveats: caveatsOf(snapshot, concerns.attendance),
  };
}
