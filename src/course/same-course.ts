import { at, count } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { fold } from "../core/text.ts";
import type { Time } from "../core/time.ts";
import { DAY } from "../core/time.ts";
import { isInLogs } from "../sources/courses.ts";
import type { Sources } from "../sources/kinds.ts";
import { parseFileName } from "../sources/moodle/file-name.ts";
import type { LogFile } from "../sources/moodle/log/builder.ts";
import { Kind } from "../sources/moodle/log/events.ts";
import type { QuizReport } from "../sources/moodle/quiz-report.ts";
import type { CourseRecord } from "../sources/record.ts";

export function otherCourse(file: string, log: string, evidence: string): ClassheatError {
  return new ClassheatError(
    `${file} and ${log} are from different courses: ${evidence}. Keep each course's downloads in a folder of its own.`,
  );
}

/** Refuses logs and participants lists that name different courses. */
export function checkCourseIds({ logs, participants }: Sources): void {
  const withIds = [
    ...logs,
    ...participants.map(({ file }) => ({ file, courseId: parseFileName(file).courseId })),
  ].filter(({ courseId }) => courseId !== null);
  const stray = withIds.find(({ courseId }) => courseId !== withIds[0]!.courseId);
  if (stray)
    throw otherCourse(
      stray.file,
      withIds[0]!.file,
      `their course ids are ${stray.courseId} and ${withIds[0]!.courseId}`,
    );
  const named = logs.filter(({ courseName }) => courseName);
  const renamed = named.find((log) => log.courseName !== named[0]!.courseName && !(log.courseId && named[0]!.courseId));
  if (renamed)
    throw otherCourse(
      renamed.file,
      named[0]!.file,
      `one is "${renamed.courseName}" and the other "${named[0]!.courseName}"`,
    );
}

/** The course's short name, from the newest log that kept Moodle's file name. */
export function shortNameOf(logs: readonly LogFile[]): string | null {
  return (
    logs
      .toSorted((a, b) => b.spans[0]!.to - a.spans[0]!.to)
      .map(({ file }) => parseFileName(file).title)
      .find(Boolean) ?? null
  );
}

/** Refuses a score file that matches nothing in the log and that Moodle named after another course. */
export function checkShortName(file: string, logs: readonly LogFile[]): void {
  const { title } = parseFileName(file);
  const shortNames = logs.flatMap((log) => parseFileName(log.file).title ?? []);
  if (title && shortNames.length && !shortNames.some((shortName) => fold(title).startsWith(fold(shortName)))) {
    throw otherCourse(file, logs[0]!.file, "their names start differently, and the log has none of its activities");
  }
}

/** So many attempts that a log should show are not missing by chance. */
const MANY_ATTEMPTS = 5;

/** Whether logs with events of this kind run through the times of many of some hand-ins, and so should show them. */
function shouldShow(times: (Time | null | undefined)[], kind: Kind, logs: readonly LogFile[]): boolean {
  const spans = logs.filter(({ events }) => events.kind.includes(kind)).flatMap((log) => log.spans);
  const covered = count(times, (time) => spans.some(({ from, to }) => !!time && time > from + DAY && time < to - DAY));
  return covered >= Math.max(MANY_ATTEMPTS, times.length / 2);
}

/** Refuses the worksheet of an assignment whose id the log should have, and lacks. */
export function checkUnloggedWork({ file, activities }: CourseRecord, logs: readonly LogFile[]): void {
  const { moduleId } = parseFileName(file);
  const ids = logs.flatMap(({ modules }) => modules.flatMap(({ id }) => id ?? []));
  if (!moduleId || !ids.length || ids.includes(moduleId)) return;
  const times = activities.flatMap(({ work = [] }) => work.flatMap(({ modified }) => modified ?? []));
  if (shouldShow(times, Kind.workSubmitted, logs))
    throw otherCourse(file, at(logs, 0).file, "the log has neither that assignment nor its submissions");
}

/** Refuses the report of a quiz that the log lacks, if it is named after another course or the log should have it. */
export function checkUnloggedQuiz({ file, attempts }: QuizReport, logs: readonly LogFile[]): void {
  checkShortName(file, logs);
  const times = attempts.map(({ finished }) => finished);
  const isLogged = logs.some((log) => isInLogs({ attempts }, [log]));
  if (shouldShow(times, Kind.attemptSubmitted, logs) && !isLogged)
    throw otherCourse(file, at(logs, 0).file, "the log has neither that quiz nor its attempts");
}
