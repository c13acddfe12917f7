import { noteQuizzes } from "../analysis/quiz-notices.ts";
import { reportSnapshot } from "../analysis/report.ts";
import { noteTimetable, timetableOf } from "../analysis/timetable.ts";
import type { Notice } from "../core/notices.ts";
import type { Account } from "../messages/worded.ts";
import { wordedAccount } from "../messages/worded.ts";
import { readingThrough } from "../privacy/report-view.ts";
import type { CourseOptions } from "../settings/options.ts";
import { GET_THE_LOG } from "../sources/moodle/log/kind.ts";
import { deliver } from "./deliver.ts";
import { audienceOf, courseOf, lacking, load, readingOf } from "./load.ts";

export interface Inspection extends Account {
  schemaVersion: 1;
  warnings: Notice[];
}

/** Says what each file is and what became of every row. It writes nothing, and needs no log. */
export async function inspect(paths: string[], options: CourseOptions = {}): Promise<Inspection> {
  const loaded = await load(paths, options);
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
