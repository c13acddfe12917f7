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

/** Refuses the report of a quiz that the log lacks, if it is named after another course or the log should have it. */
export function checkUnloggedQuiz({ file, attempts }: QuizReport, logs: readonly LogFile[]): void {
  checkShortName(file, logs);
  const withAttempts = logs.filter(({ events }) => events.kind.includes(Kind.attemptSubmitted));
  const isCovered = (time: Time): boolean =>
    withAttempts.some(({ spans }) => spans.some(({ from, to }) => time > from + DAY && time < to - DAY));
  const covered = count(attempts, ({ finished }) => finished !== null && isCovered(finished));
  const isLogged = logs.some((log) => isInLogs({ attempts }, [log]));
  if (covered >= Math.max(MANY_ATTEMPTS, attempts.length / 2) && !isLogged)
    throw otherCourse(file, at(logs, 0).file, "the log has neither that quiz nor its attempts");
}
