import { basename, resolve } from "node:path";
import {
  type Backtest,
  type Outcomes,
  outcomesOfFinal,
  backtest as replay,
  withoutFinal,
} from "../analysis/backtest.ts";
import { pick } from "../core/collections.ts";
import { usageError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import type { Course } from "../course/course.ts";
import { matchRows } from "../course/people/notes.ts";
import type { Lens } from "../privacy/lens.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import { findLayout } from "../sources/moodle/header.ts";
import { readOutcomes } from "../sources/sheets/outcomes.ts";
import { deliver } from "./deliver.ts";
import { audienceOf, courseOf, load } from "./load.ts";
import { tableIn } from "./table-in.ts";

export interface BacktestOptions extends CourseOptions {
  /** A table of students and how their term ended. */
  outcomes?: string;
  /** The lowest passing score, on the scale of the final or of the outcomes file. */
  passMark?: number;
}

async function outcomesInFile(course: Course, path: string, notices: Notices, passMark?: number): Promise<Outcomes> {
  const table = await tableIn(path);
  const rows = await readOutcomes(table, findLayout(table.head), passMark, notices);
  const matched = matchRows(course.students, table.name, rows, notices);
  return { failed: new Map(matched.map(([student, { failed }]) => [student, failed])), until: course.span.to };
}

function backtestThrough(result: Omit<Backtest, "warnings">, lens: Lens): Omit<Backtest, "warnings"> {
  return {
    ...pick(result, "schemaVersion", "students", "failed", "weeks", "meanAuc"),
    course: lens.title(result.course),
  };
}

/** Replays a finished term against its outcomes, to show how well the list would have done. */
export async function backtest(paths: string[], given: BacktestOptions = {}): Promise<Backtest> {
  const { outcomes: file, passMark, ...options } = checkOptions(given, "backtest");
  const inputs = paths.filter((path) => !file || resolve(path) !== resolve(file));
  const loaded = await load(inputs, options, file ? [basename(file)] : []);
  const course = courseOf(loaded, { withLeavers: true });
  const { final } = course.settings;
  const replayed = async (): Promise<Omit<Backtest, "warnings">> => {
    if (file) return replay(course, await outcomesInFile(course, file, loaded.notices, passMark));
    if (final !== undefined && passMark !== undefined)
      return replay(withoutFinal(course, final), outcomesOfFinal(course, final, passMark));
    throw usageError("Say how the term ended: give --outcomes <file>, or --final <quiz> with --pass-mark <score>.");
  };
  return deliver(await replayed(), backtestThrough, loaded.notices.warnings, audienceOf(loaded, course));
}
