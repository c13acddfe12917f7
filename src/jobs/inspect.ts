import { noteQuizzes } from "../analysis/quiz-notices.ts";
import { reportSnapshot } from "../analysis/report.ts";
import { noteTimetable, timetableOf } from "../analysis/timetable.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import { longDate } from "../core/time.ts";
import { en } from "../messages/catalogue.ts";
import type { Account } from "../messages/worded.ts";
import { wordedAccount } from "../messages/worded.ts";
import { readingThrough } from "../privacy/report-view.ts";
import { View } from "../render/report/view.ts";
import { type StudentRecord, studentRecord } from "../render/student-record.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import { GET_THE_LOG } from "../sources/moodle/log/kind.ts";
import { deliver } from "./deliver.ts";
import { audienceOf, courseOf, type Loaded, lacking, load, readingOf } from "./load.ts";
import { studentNamed } from "./student-named.ts";

export interface Inspection extends Account {
  schemaVersion: 1;
  /** The student asked for. With one, `files` holds nobody's scores. */
  student?: StudentRecord;
  warnings: Notice[];
}

export interface InspectOptions extends CourseOptions {
  /** The name, email or Moodle id of one student to explain. */
  student?: string;
}

async function inspectStudent(loaded: Loaded, typed: string): Promise<Inspection> {
  const { reportOf, resultOf } = await import("./report.ts");
  const course = courseOf(loaded);
  const student = studentNamed(course, typed);
  const whole = reportOf(loaded, reportSnapshot(course));
  if (!whole.students.some(({ key }) => key === student.key)) {
    throw new ClassheatError(
      `--student: "${typed}" had not enrolled by ${longDate(whole.course.asOf)}. Give a later date with --as-of.`,
    );
  }
  const audience = audienceOf(loaded, course);
  const result = resultOf(whole, audience, en);
  const record = studentRecord(new View(result, en), audience.lens?.key(student.key) ?? student.key);
  return { schemaVersion: 1, ...result.account, student: record, warnings: result.warnings };
}

/** Says what each file is and what became of every row, which needs no log, or explains one student. It writes nothing. */
export async function inspect(paths: string[], given: InspectOptions = {}): Promise<Inspection> {
  const { student, ...options } = checkOptions(given, "inspect");
  const loaded = await load(paths, options);
  if (student !== undefined) return inspectStudent(loaded, student);
  if (!loaded.files.length) throw lacking(loaded, "nothing here can be used", GET_THE_LOG);
  const { notices } = loaded;
  const course = loaded.sources.logs.length ? courseOf(loaded, { mayBeEmpty: true }) : null;
  if (course) {
    const snapshot = reportSnapshot(course);
    noteQuizzes(snapshot, notices);
    noteTimetable(timetableOf(course, snapshot.asOf), notices);
  }
  const shown = deliver(readingOf(loaded, course), readingThrough, notices.warnings, audienceOf(loaded, course));
  return { schemaVersion: 1, ...wordedAccount(shown), warnings: shown.warnings };
}
