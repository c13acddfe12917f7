import type { Column, Result } from "../../analysis/result.ts";
import { ClassheatError } from "../../core/error.ts";
import { slug } from "../../core/text.ts";
import { distinct } from "../data-table.ts";
import { reportPage } from "./page.ts";
import { type OwnResult, studentPage } from "./student-page.ts";
import { View } from "./view.ts";

/** The fewest people behind any class figure that a student is shown. */
const FEWEST = 5;

const fileNames = (folder: string, names: string[]): string[] =>
  distinct(names.map(slug)).map((name) => `${folder}/${name.replace(/ \((\d+)\)$/, "--$1")}.html`);

/**
 * The result with one group's students alone. Class-wide means stay, and all that could name anyone else goes,
 * the words of the teacher's notes included.
 */
function ofGroup(view: View, group: string): Result {
  const { result } = view;
  const isMember = (key: string): boolean => view.student(key).groups.includes(group);
  const members = <T extends { student: string }>(list: T[]): T[] => list.filter(({ student }) => isMember(student));
  const narrowed = (column: Column): Column => ({ ...column, cells: members(column.cells) });
  const listed = members(view.listed);
  return {
    ...result,
    students: result.students
      .filter(({ key }) => isMember(key))
      .map((student) => ({ ...student, groups: [group], note: student.note && { ...student.note, text: "" } })),
    heatMapOrder: result.heatMapOrder.filter(isMember),
    quizzes: result.quizzes.map(narrowed),
    term: result.term && narrowed(result.term),
    openQuizzes: result.openQuizzes.map((quiz) => ({
      ...quiz,
      inProgress: quiz.inProgress.filter(isMember),
      notStarted: quiz.notStarted.filter(isMember),
      scores: members(quiz.scores),
    })),
    outliers: members(result.outliers),
    contacts: listed.slice(0, result.course.top),
    moreContacts: listed.slice(result.course.top),
    recovered: result.recovered.filter(isMember),
    excused: result.excused.filter(isMember),
    account: { files: [], skipped: [], tally: null, inferences: [] },
    warnings: [],
  };
}

/** A report for each group's tutor. */
export function groupPages(view: View): [string, string][] {
  const { groups } = view;
  if (!groups.length)
    throw new ClassheatError(
      "--per-group: no student is in a group. Add the participants list, which has a Groups column.",
    );
  return fileNames("groups", groups).map((name, index) => [
    name,
    reportPage(new View(ofGroup(view, groups[index]!), view.messages), groups[index]),
  ]);
}

/** What a student may see: their own figures, and the class's where enough people are behind them. */
function ofStudent(view: View, index: number, classIsLarge: boolean): OwnResult {
  const { course, activity, quizzes } = view.result;
  const { name, weeklyClicks } = view.studentAt(index);
  return {
    name,
    course: { name: course.name, asOf: course.asOf },
    quizzes: quizzes.map((quiz) => {
      const { status, score } = view.cell(quiz, index);
      const classMean = quiz.placed >= FEWEST ? quiz.score.mean : null;
      return { name: quiz.name, status, score, maximum: quiz.maximum, classMean };
    }),
    weeks: (weeklyClicks ?? []).map((clicks, week) => ({
      monday: activity.weeks[week]!,
      clicks,
      classMedian: classIsLarge && activity.studentsSeen[week]! >= FEWEST ? activity.medianClicks[week]! : null,
    })),
  };
}

/** A page to show each active student, with no rank, risk or classmate in it. */
export function studentPages(view: View): [string, string][] {
  const { students } = view.result;
  const active = [...students.keys()].filter((index) => view.studentAt(index).active);
  const classIsLarge = students.filter(({ linked }) => linked).length >= FEWEST;
  return fileNames(
    "students",
    active.map((index) => view.studentAt(index).label),
  ).map((name, place) => [name, studentPage(ofStudent(view, active[place]!, classIsLarge), view.messages)]);
}
