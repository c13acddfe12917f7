import { at, groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold } from "../../core/text.ts";
import { startOfMinute, type Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { DateColumn } from "../../read/date-column.ts";
import { numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import type { Row } from "../../read/table.ts";
import { bodyOf, isOverfull, type Line, OVERFULL, type Table } from "../../read/table.ts";
import { rowCounts, scoreOf } from "../accounts.ts";
import type { InputKind, Offered } from "../kind.ts";
import { identityOf, type PersonRef, personOf } from "../people.ts";
import type { QuestionName } from "../record.ts";
import type { ReadContext, RowCounts } from "./context.ts";
import { monthsFor } from "./dates.ts";
import { parseFileName } from "./file-name.ts";
import type { Layout } from "./header.ts";
import type { LogFile } from "./log/builder.ts";
import { Kind } from "./log/events.ts";
import { type QuestionColumn, questionColumns, questionsAsked, sharesIn } from "./question-columns.ts";
import { hasAny, layoutByEmail, namesPeople, withRowsAbove } from "./recognise.ts";
import { isWord } from "./vocabulary.ts";
import { type ActivityName, activityOf, loggedActivities } from "./worksheet-activity.ts";

/** One row of a report. Times are to the minute. */
export interface Attempt {
  person: PersonRef;
  /** "none" is the row of a student with no attempt, which one of the report's options adds. */
  state: "finished" | "unfinished" | "none";
  started: Time | null;
  finished: Time | null;
  /** Null until the attempt is finished and marked. */
  grade: number | null;
  /** For a finished attempt in a Grades report, the share of each question's marks. Null where there is no mark. */
  shares?: (number | null)[];
}

export interface QuizReport extends RowCounts {
  file: string;
  maximum: number | null;
  attempts: Attempt[];
  /** The questions that it has marks for, and those that it has the wording of. Either may be empty. */
  questions: QuestionColumn[];
  asked: QuestionName[];
  /** For a quiz with no grade, which is for practice: which one it is, where the logs tell. */
  practice?: ActivityName;
}

/** The column headed like "Grade/10.00", in any spelling that a spreadsheet, R or JSON leaves. -1 if there is none. */
export function gradeColumn({ header, columns }: Layout): number {
  const hasTimes = columns.started !== undefined || columns.completed !== undefined;
  const isGrade = (cell: string): boolean => isWord(fold(cell).replace(/\d+$/, ""), "grade");
  if (!hasTimes) return header.findIndex((cell) => isGrade(cell) && /^[^/]+\/\d+[.,]\d\d$/.test(cell.trim()));
  const named = header.findIndex(isGrade);
  return named >= 0
    ? named
    : header.findIndex((cell, column) => column > (columns.completed ?? 0) && /^\D+\/\d/.test(cell));
}

function maximumOf(header: string, table: Table, grades: string[]): number | null {
  const [, whole, fraction = "0"] = /(\d+)(?:[.,_](\d+))?\W*$/.exec(header) ?? [];
  if (!whole) return null;
  // A JSON key drops the decimal mark, and has as many decimals as the grades.
  const decimals =
    table.format === "json" ? (grades.map((grade) => /[.,](\d+)$/.exec(grade)?.[1]).find(Boolean)?.length ?? 0) : 0;
  return Number(`${whole}.${fraction}`) / 10 ** decimals || null;
}

/** Reads a quiz's Grades or Responses report. `submitted` says whether the log has a submission in a given minute. */
async function readQuizReport(
  table: Table,
  layout: Layout,
  context: ReadContext,
  submitted: (minute: Time) => boolean,
): Promise<QuizReport> {
  const { columns, header } = layout;
  const gradeAt = gradeColumn(layout);
  const cell = ({ cells }: Line, column?: number): string => (column === undefined ? "" : (cells[column] ?? ""));
  const isFooter = (line: Line): boolean =>
    isBlank(cell(line, columns.email)) &&
    isBlank(cell(line, columns.started)) &&
    (line.cells.slice(0, gradeAt).some((text) => isWord(text, "average")) ||
      (columns.started !== undefined && columns.email !== undefined && isBlank(cell(line, columns.firstName))) ||
      // A student with no attempt has dashes in these columns, and a note that someone added has nothing.
      (columns.state !== undefined &&
        [columns.state, columns.started, columns.completed].every((at) => !cell(line, at).trim())));
  const headed = gradeAt < 0 ? (columns.state ?? 0) : gradeAt;
  const lines = (await bodyOf(table, layout.index, header.length)).filter(
    (line) => !isFooter(line) && cell(line, headed) !== header[headed],
  );

  const problems = new Problems(table.name);
  const grades = lines.map((line) => cell(line, gradeAt));
  const maximum = maximumOf(header[gradeAt] ?? "", table, grades);
  const readNumber = numberReader(grades);
  const readMark = (text: string): number | null => {
    const mark = readNumber(text);
    // Moodle prints no thousands mark here, so a comma is always the decimal one.
    return Number.isNaN(mark) ? Number(text.replace(",", ".")) : mark;
  };
  const questions = questionColumns(header, gradeAt, (text, column) =>
    maximumOf(
      text,
      table,
      lines.map((line) => cell(line, column)),
    ),
  );
  const dates = new DateColumn(true);
  const provisional = (line: Line, column?: number): number => {
    const text = cell(line, column);
    const value = isBlank(text) ? null : dates.add(text, line.line);
    if (value === -1)
      problems.add({ line: line.line, value: text, expected: "a date and time", remedy: "Download the report again." });
    return value ?? -1;
  };
  const stamps = lines.map(
    (line) => [provisional(line, columns.started), provisional(line, columns.completed)] as const,
  );
  const timeOf = dates.settle({
    file: table.name,
    given: context.dateOrder,
    confirms: (time) => submitted(startOfMinute(time)),
    months: monthsFor(layout.language),
    problems,
    notices: context.notices,
  });
  const minute = (stamp: number): Time | null => {
    const time = stamp < 0 ? null : timeOf(stamp);
    return time === null ? null : startOfMinute(time);
  };

  const attempts = lines.flatMap((line, index): Attempt[] => {
    const person = personOf(line.cells, columns);
    const text = cleanText(grades[index]);
    let grade = readMark(text);
    const overfull = isOverfull(table, line.cells, header);
    const unreadable = overfull || (grade === null ? /\d/.test(text) : maximum !== null && grade > 2 * maximum);
    if (!person || unreadable) {
      const expected = person
        ? `a grade${maximum ? ` out of ${maximum}` : ""}`
        : "a student's attempt, since it names nobody";
      problems.add({
        line: line.line,
        value: person ? text : line.cells.join(" "),
        expected,
        remedy: overfull ? OVERFULL : "Correct it, or download the report again.",
      });
      grade = null;
    }
    if (!person) return [];
    const state = cell(line, columns.state);
    if (isWord(state, "notStarted")) return [{ person, state: "none", started: null, finished: null, grade: null }];
    const finished =
      !isWord(state, "unfinished") &&
      (isWord(state, "finished") || !isBlank(cell(line, columns.completed)) || !isBlank(text));
    const begun = !isBlank(cell(line, columns.started)) || isWord(state, "unfinished");
    return [
      {
        person,
        state: finished ? "finished" : begun ? "unfinished" : "none",
        started: minute(stamps[index]![0]),
        finished: finished ? minute(stamps[index]![1]) : null,
        grade: finished ? grade : null,
        shares: finished && questions.length && !unreadable ? sharesIn(line.cells, questions, readMark) : undefined,
      },
    ];
  });
  problems.settle(lines.length, context.notices);
  return {
    file: table.name,
    maximum,
    attempts,
    questions,
    asked: questionsAsked(
      header,
      gradeAt,
      lines.map(({ cells }) => cells),
    ),
    rows: lines.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

/** In an unknown language, the four columns before the grade are its state and times. */
function layoutByPosition(head: Row[]): Layout | null {
  const found = layoutByEmail(head);
  if (!found) return null;
  const { layout, email } = found;
  const grade = layout.header.findIndex((cell) => /^\p{L}[^/]*\/\d+([.,]\d+)?$/u.test(cell));
  const hasTimes = head.slice(layout.index + 1).some((row) => /\d:\d\d/.test(row[grade - 3] ?? ""));
  if (grade < email + 5 || !hasTimes) return null;
  const times = { state: grade - 4, started: grade - 3, completed: grade - 2, duration: grade - 1 };
  return { ...layout, columns: { email, lastName: 0, firstName: 1, ...times } };
}

export function quizLayout({ table: { head }, layout }: Offered): Layout | null {
  if (!namesPeople(layout)) return layoutByPosition(head);
  if (gradeColumn(layout) >= 0) return withRowsAbove(head, layout);
  if (hasAny(layout, "started") && hasAny(layout, "completed") && hasAny(layout, "state")) {
    return withRowsAbove(head, layout);
  }
  return layoutByPosition(head);
}

/** Makes the test of whether any log has a quiz handed in during a given minute. */
function submittedIn(logs: readonly LogFile[]): (minute: Time) => boolean {
  const minutesOf = ({ events }: LogFile): Time[] => [
    ...events.time.filter((_, row) => events.kind[row] === Kind.attemptSubmitted).map(startOfMinute),
  ];
  let minutes: Set<Time> | undefined;
  return (minute) => {
    minutes ??= new Set(logs.flatMap(minutesOf));
    return minutes.has(minute);
  };
}

export const quizKind: InputKind<QuizReport> = {
  async read(offered, context) {
    const layout = quizLayout(offered);
    if (!layout) return null;
    // A quiz whose maximum is 0 has neither a grade nor marks for its questions.
    const hasMarks = layout.header.some((cell) => /\/\s*\d/.test(cell));
    if (gradeColumn(layout) < 0 && namesPeople(offered.layout) && hasMarks)
      throw new ClassheatError(
        `${offered.table.name}: this quiz report has no Grade column. Download it again from the quiz's Results > Grades.`,
      );
    const report = await readQuizReport(offered.table, layout, context, submittedIn(context.logs));
    if (!report.rows) return "untaken-quiz";
    if (gradeColumn(layout) >= 0 || !namesPeople(offered.layout)) return report;
    const handIns = report.attempts.flatMap(({ finished }) => finished ?? []);
    return { ...report, practice: activityOf(report.file, handIns, loggedActivities(context.logs, "quiz")) };
  },
  record: ({ file, practice }) =>
    practice && { file, madeAt: null, unix: false, activities: [{ ...practice, maximum: 0 }] },
  account(report) {
    const scores = [...groupBy(report.attempts, ({ person }) => identityOf(person)).values()].map((attempts) => {
      const grades = attempts.flatMap(({ grade }) => grade ?? []);
      return scoreOf(at(attempts, 0).person, grades.length ? Math.max(...grades) : null);
    });
    const { title, stem } = parseFileName(report.file);
    const items = [{ name: title ?? stem, scores }];
    return { name: report.file, kind: "quiz", ...rowCounts(report), people: scores.length, items };
  },
  people: ({ attempts }) => attempts.map(({ person }) => person),
};
