import { at, count, mapKnown, only } from "../../core/collections.ts";
import { isoTime, MINUTE, type Time } from "../../core/time.ts";
import { Kind, rowsOfKind } from "../../sources/moodle/log/events.ts";
import { meanOf } from "../../stats/summary.ts";
import { isAssignment, NotStudent } from "../course.ts";
import { ZONE_DOUBT } from "../people/departures.ts";
import { inMinute } from "../submissions.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import { isDone, markIn } from "./work.ts";

/** Whether something happened after the gradebook was downloaded, and by the report's date. */
type IsSince = (time: Time | null) => boolean;

/** Work is marked once this share of its hand-ins are. */
const MANY = 1 / 2;

/** Gives the students who have been marked since. A 0 that was given before the work last came in is simply no mark. */
function clearMarkedAgain(
  { module, work, files }: Candidate,
  isSince: IsSince,
  asOf: Time,
  context: JoinContext,
): number[] {
  const logged = [...(context.submissions.get(module ?? -1) ?? [])];
  if (!files.length || !logged.some(([, { marked }]) => marked !== null)) return [];
  return mapKnown(logged, ([account, { finishes, lastMarked = 0 }]) => {
    const student = at(context.studentOf, account);
    const own = work[student];
    if (!own) return null;
    const isNewer = isSince(lastMarked) && lastMarked > (own.recordedBy ?? 0);
    if (isNewer && (typeof own.recorded === "number" || !finishes.length)) own.recorded = "unmarked";
    if (isNewer) return student;
    const cameIn = finishes.findLast((finish) => finish <= asOf) ?? finishes[0] ?? 0;
    if (own.recorded === 0 && lastMarked < cameIn) own.recorded = "blank";
    return null;
  });
}

/** Gives the students who have taken a quiz again. A score that was good enough stays, since the best usually counts. */
function clearRetaken({ work }: Candidate, isSince: IsSince): number[] {
  const mean = meanOf(mapKnown(work, markIn)) ?? 0;
  return mapKnown([...work.entries()], ([student, own]) => {
    if (typeof own?.recorded !== "number" || own.recorded >= mean) return null;
    if (!own.tries.some(({ finished }) => isSince(finished))) return null;
    own.recorded = "unmarked";
    return student;
  });
}

/** Lets a quiz report's higher marks stand, after a regrade. Gives whether it had any, and so is newer than the gradebook. */
function followReport({ work }: Candidate): boolean {
  const raised = work.filter(
    (own) => typeof own?.recorded === "number" && Number(only(own.tries)?.grade) > own.recorded,
  );
  for (const own of raised) if (own) own.recorded = null;
  return raised.length > 0;
}

/** Takes the mark from each attempt that was deleted by `asOf`, and from a gradebook that still had it. */
function clearDeleted(quizzes: Candidate[], isSince: IsSince, asOf: Time, { log, studentOf }: JoinContext): void {
  const { time, module, account, object } = log.events;
  const deletions = rowsOfKind(log.events, Kind.attemptDeleted).filter((row) => at(time, row) <= asOf);
  if (!deletions.length) return;
  const deletedAt = new Map(deletions.map((row) => [object[row], at(time, row)]));
  for (const row of rowsOfKind(log.events, Kind.attemptSubmitted)) {
    const when = deletedAt.get(object[row]);
    const own = when && quizzes.find((quiz) => quiz.module === module[row])?.work[studentOf[at(account, row)] ?? -1];
    if (!own) continue;
    for (const one of own.tries) if (inMinute(Number(one.finished))(at(time, row))) one.grade = null;
    if (isSince(when) && typeof own.recorded === "number") own.recorded = "unmarked";
  }
}

/** The students for whom staff have since typed a mark into the gradebook itself. Marking in an activity logs a row of its own too. */
function typedSince(isSince: IsSince, { log: { events }, studentOf, students }: JoinContext): string[] {
  const minuteOf = (row: number): number => Math.round(at(events.time, row) / MINUTE);
  const rows: number[] = [];
  for (let row = events.time.length - 1; row >= 0; row--)
    if (isSince(at(events.time, row)) && studentOf[at(events.account, row)] === NotStudent.staff) rows.push(row);
  const busy = new Set(
    [...rowsOfKind(events, Kind.workMarked), ...rows.filter((row) => at(events.module, row) >= 0)].map(minuteOf),
  );
  const isTyped = (row: number): boolean =>
    events.kind[row] === Kind.graded && ![-1, 0, 1].some((step) => busy.has(minuteOf(row) + step));
  const ids = new Set<number | null>(rows.filter(isTyped).map((row) => at(events.object, row)));
  return students.flatMap(({ moodleId, label }) => (ids.has(moodleId) ? label : []));
}

/** The assignments that no file has, though the log shows them marked for many by `asOf`. */
function markedUnseen(all: Candidate[], asOf: Time): Candidate[] {
  return all.filter(
    ({ type, files, work, deletedAt }) =>
      type === "assign" &&
      !files.length &&
      !deletedAt &&
      count(work, (own) => (own?.marked ?? Infinity) < asOf) >= MANY * count(work, isDone) &&
      work.some((own) => own?.marked),
  );
}

/** Sets aside the marks that the log shows to be out of date by `asOf`, in a gradebook that was `downloaded` before. */
export function clearStaleMarks(all: Candidate[], downloaded: Time, asOf: Time, context: JoinContext): void {
  const { students, notices, log } = context;
  const { time, module } = log.events;
  const isLogged = rowsOfKind(log.events, Kind.gradesExported).some(
    (row) => Math.abs(at(time, row) - downloaded) <= MINUTE,
  );
  const isSince: IsSince = (when) =>
    Number(when) > downloaded + (isLogged ? MINUTE : ZONE_DOUBT) && Number(when) <= asOf;
  const quizzes = all.filter(({ type }) => type === "quiz");
  clearDeleted(quizzes, isSince, asOf, context);
  const cleared = new Set([
    ...all.filter(isAssignment).flatMap((one) => clearMarkedAgain(one, isSince, asOf, context)),
    ...quizzes.flatMap((quiz) => clearRetaken(quiz, isSince)),
  ]);
  const personal = [...cleared].map((student) => at(students, student).label).sort();
  if (personal.length) notices.warn("stale-gradebook/marked-since", { downloaded: isoTime(downloaded), personal });

  const regrades = rowsOfKind(log.events, Kind.regraded).filter((row) => isSince(at(time, row)));
  const regraded = new Set(regrades.map((row) => at(module, row)));
  const titles = quizzes
    .filter((quiz) => regraded.has(quiz.module ?? Number.NaN) && !followReport(quiz))
    .map(({ name }) => name);
  if (!Number.isFinite(downloaded)) return;
  titles.push(...markedUnseen(all, asOf).map(({ name }) => name));
  if (titles.length) notices.warn("stale-gradebook", { downloaded: isoTime(downloaded), titles });
  const typed = titles.length || personal.length ? [] : typedSince(isSince, context);
  if (typed.length) notices.warn("stale-gradebook/typed-since", { downloaded: isoTime(downloaded), personal: typed });
}
