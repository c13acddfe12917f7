import { basename, resolve } from "node:path";
import { type Outcomes, outcomesOfFinal } from "../analysis/backtest/outcomes.ts";
import { type Backtest, backtest as replay } from "../analysis/backtest/replay.ts";
import { only, pick } from "../core/collections.ts";
import { ClassheatError, usageError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { quoted } from "../core/text.ts";
import { assessmentNamed } from "../course/assessments/choose.ts";
import type { Course, Student } from "../course/course.ts";
import { Directory } from "../course/people/names.ts";
import { matchRows } from "../course/people/notes.ts";
import type { Lens } from "../privacy/lens.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import type { Passing } from "../sources/sheets/outcome-column.ts";
import { isLetterGrade } from "../sources/sheets/outcome-words.ts";
import { namesPeople, type Outcome, readOutcomes } from "../sources/sheets/outcomes.ts";
import { deliver } from "./deliver.ts";
import { audienceOf, courseOf, load } from "./load.ts";
import { tableIn } from "./table-in.ts";

export interface BacktestOptions extends CourseOptions, Passing {
  /** A table of students and how their term ended. */
  outcomes?: string;
}

/** Gives a row that has only a last name the whole name of the one student whose name ends in it. */
function withWholeNames(rows: Outcome[], students: readonly Student[]): Outcome[] {
  const endings = (name: string): string[] => name.split(" ").map((_, first, words) => words.slice(first).join(" "));
  const directory = new Directory(students, (student) => ({ ...student, names: endings(student.name) }));
  return rows.map((row) => {
    const name = only(directory.byName(row.person.name))?.name ?? row.person.name;
    return { ...row, person: { ...row.person, name } };
  });
}

function matchesNobody(file: string, rows: Outcome[]): ClassheatError {
  if (!rows.length) return new ClassheatError(`${file}: no student has a result yet.`);
  const remedy = rows.some(({ person }) => person.name)
    ? "Check that it is this course's sheet, and that its names are as Moodle has them."
    : "A log has no emails or ID numbers, so add the gradebook to the downloads, or a column of names to the sheet.";
  return new ClassheatError(`${file}: none of its rows matches a student of this course. ${remedy}`);
}

async function outcomesInFile(
  { students }: Course,
  path: string,
  passing: Passing,
  notices: Notices,
): Promise<Outcomes> {
  const table = await tableIn(path, undefined, (one) => !one.hidden && namesPeople(one));
  const { column, marks, lastNamesOnly, outcomes } = await readOutcomes(table, passing, notices);
  const rows = lastNamesOnly ? withWholeNames(outcomes, students) : outcomes;
  const found = new Map<Student, Outcome>();
  for (const [student, row] of matchRows(students, table.name, rows, notices)) {
    const earlier = found.get(student);
    if (earlier && earlier.failed !== row.failed) {
      throw new ClassheatError(
        `${table.name}:${row.line}: this student has another result on line ${earlier.line}. Keep the one that stands.`,
      );
    }
    found.set(student, row);
  }
  if (!found.size) throw matchesNobody(table.name, rows);
  const failed = new Map([...found].map(([student, row]) => [student, row.failed]));
  return { title: column, failed, marks, decided: null };
}

/** Replays the course without its final, which the list must not see. */
function againstFinal(course: Course, passMark: number | undefined): Omit<Backtest, "warnings"> {
  const { final: name } = course.settings;
  if (name === undefined)
    throw usageError("Say how the term ended: give --outcomes <file>, or --final <quiz> with --pass-mark <score>.");
  if (passMark === undefined) throw usageError(`Give the lowest passing score of ${quoted(name)} with --pass-mark.`);
  const final = assessmentNamed(name, course.assessments, "--final");
  const assessments = course.assessments.filter((one) => one !== final);
  return replay({ ...course, assessments }, outcomesOfFinal(course, final, passMark));
}

function backtestThrough(result: Omit<Backtest, "warnings">, lens: Lens): Omit<Backtest, "warnings"> {
  return {
    ...pick(result, "schemaVersion", "students", "failed", "withoutOutcome", "until", "weeks", "meanAuc"),
    outcome: lens.title(result.outcome),
    course: lens.title(result.course),
  };
}

/** Replays a finished term against its outcomes, to show how well the list would have done. */
export async function backtest(paths: string[], given: BacktestOptions = {}): Promise<Backtest> {
  const { outcomes: file, passMark, passGrade, column, ...options } = checkOptions(given, "backtest");
  if (passGrade !== undefined && !isLetterGrade(passGrade))
    throw usageError(`--pass-grade: ${quoted(passGrade)} is not a letter grade from A to F, such as C or D-.`);
  const inputs = paths.filter((path) => !file || resolve(path) !== resolve(file));
  const loaded = await load(inputs, options, file ? [basename(file)] : []);
  const course = courseOf(loaded, { withLeavers: true });
  const result = file
    ? replay(course, await outcomesInFile(course, file, { passMark, passGrade, column }, loaded.notices))
    : againstFinal(course, passMark);
  return deliver(result, backtestThrough, loaded.notices.warnings, audienceOf(loaded, course));
}
