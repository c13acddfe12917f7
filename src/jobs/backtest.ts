import { basename, resolve } from "node:path";
import { type Backtest, type Outcomes, outcomesOfFinal, backtest as replay } from "../analysis/backtest.ts";
import { usageError } from "../core/error.ts";
import type { Course } from "../course/course.ts";
import { matchRows } from "../course/people/notes.ts";
import type { CourseOptions } from "../settings/options.ts";
import { findLayout } from "../sources/moodle/header.ts";
import { readOutcomes } from "../sources/sheets/outcomes.ts";
import { tableIn } from "../sources/tables.ts";
import { Loaded } from "./load.ts";

export interface BacktestOptions extends CourseOptions {
  /** A table of students and how their term ended. */
  outcomes?: string;
  /** The lowest passing score, on the scale of the final or of the outcomes file. */
  passMark?: number;
}

async function outcomesInFile(course: Course, path: string, passMark?: number): Promise<Outcomes> {
  const table = await tableIn(path);
  const rows = await readOutcomes(table, findLayout(table.head), passMark, course.notices);
  const matched = matchRows(course.students, table.name, rows, course.notices);
  return { failed: new Map(matched.map(([student, { failed }]) => [student, failed])), until: course.span.to };
}

/** Replays a finished term against its outcomes, to show how well the list would have done. */
export async function backtest(
  paths: string[],
  { outcomes: file, passMark, ...options }: BacktestOptions = {},
): Promise<Backtest> {
  const inputs = paths.filter((path) => !file || resolve(path) !== resolve(file));
  const loaded = await Loaded.from(inputs, options, { withLeavers: true, unread: file ? [basename(file)] : [] });
  const course = loaded.course();
  const { final } = course.settings;
  if (!file && (final === undefined || passMark === undefined))
    throw usageError("Say how the term ended: give --outcomes <file>, or --final <quiz> with --pass-mark <score>.");
  const outcomes = file ? await outcomesInFile(course, file, passMark) : outcomesOfFinal(course, final!, passMark!);
  await loaded.conceal(course);
  return { ...replay(course, outcomes), warnings: loaded.warnings() };
}
