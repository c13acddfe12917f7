import { noteQuizzes } from "../analysis/quiz-notices.ts";
import { reportSnapshot } from "../analysis/report.ts";
import type { Account } from "../analysis/result.ts";
import { timetableOf } from "../analysis/timetable.ts";
import type { Notice } from "../core/notices.ts";
import type { CourseOptions } from "../settings/options.ts";
import { GET_THE_LOG } from "../sources/moodle/recognise.ts";
import { Loaded } from "./load.ts";

export interface Inspection extends Account {
  schemaVersion: 1;
  warnings: Notice[];
}

/** Says what each file is and what became of every row. It writes nothing, and needs no log. */
export async function inspect(paths: string[], options: CourseOptions = {}): Promise<Inspection> {
  const loaded = await Loaded.from(paths, options);
  if (!loaded.gathered.files.length) throw loaded.lacking("nothing here can be used", GET_THE_LOG);
  const course = loaded.gathered.sources.logs.length ? loaded.course(true) : null;
  await loaded.conceal(course);
  if (course) {
    const snapshot = reportSnapshot(course);
    noteQuizzes(snapshot);
    timetableOf(course, snapshot.asOf);
  }
  return { schemaVersion: 1, ...loaded.account(course, true), warnings: loaded.warnings() };
}
