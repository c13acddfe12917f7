import type { Column, Result, StudentResult } from "../../analysis/result.ts";
import { ClassheatError } from "../../core/error.ts";
import { compareText, plural, slug } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";
import { distinct } from "../data-table.ts";
import { documentOf } from "../document.ts";
import { number, STATUS_TEXT } from "../format.ts";
import { html } from "../html.ts";
import { bar, section, table } from "../html-parts.ts";
import { reportPage } from "./page.ts";
import { View } from "./view.ts";

/** The fewest people behind any class figure that a student is shown. */
const FEWEST = 5;

const fileNames = (folder: string, names: string[]): string[] =>
  distinct(names.map(slug)).map((name) => `${folder}/${name.replace(/ \((\d+)\)$/, "--$1")}.html`);

/** The result with one group's students alone. Class-wide means stay, and all that could name anyone else goes, the words of the teacher's notes included. */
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
  const groups = [...new Set(view.result.students.flatMap((student) => student.groups))].sort(compareText);
  if (!groups.length)
    throw new ClassheatError(
      "--per-group: no student is in a group. Add the participants list, which has a Groups column.",
    );
  return fileNames("groups", groups).map((name, index) => [
    name,
    reportPage(new View(ofGroup(view, groups[index]!)), groups[index]),
  ]);
}

function studentPage({ result }: View, student: StudentResult, index: number, classIsLarge: boolean): string {
  const { course, activity, quizzes } = result;
  const quizRows = quizzes.map(({ name, maximum, placed, score, cells }) => {
    const own = cells[index]!;
    return {
      cells: [
        name,
        own.score === null ? STATUS_TEXT[own.status] : number(own.score, 2),
        number(maximum, 2),
        number(placed >= FEWEST ? score.mean : null),
      ],
    };
  });
  const own = student.weeklyClicks ?? [];
  const usual = activity.medianClicks.map((median, week) =>
    classIsLarge && activity.studentsSeen[week]! >= FEWEST ? median : null,
  );
  const top = Math.max(1, ...own, ...usual.map(Number));
  const weekRows = own.map((clicks, week) => ({
    cells: [
      shortDate(activity.weeks[week]!),
      bar(clicks / top, String(clicks)),
      usual[week] === null ? number(null) : bar(usual[week]! / top, number(usual[week])),
    ],
  }));
  const taken = quizzes.filter(({ cells }) => cells[index]!.score !== null).length;
  return documentOf({
    title: student.name,
    kicker: `${course.name} · ${longDate(course.asOf)}`,
    standfirst: quizzes.length
      ? `You have a score in ${taken} of ${plural(quizzes.length, "quiz", "quizzes")} so far.`
      : "Your use of the course materials so far.",
    scripted: false,
    body: html`${quizzes.length > 0 && section("quizzes", "Your quizzes", null, table("Your quizzes", [{ label: "Quiz" }, ...["Your score", "Out of", "Class mean"].map((label) => ({ label, numeric: true }))], quizRows))}
${own.length > 0 && section("weeks", "Materials you opened", "This counts clicks on Moodle, which are not effort: it cannot see what you read offline.", table("Materials opened", [{ label: "Week of" }, { label: "You" }, { label: "Middle of the class" }], weekRows))}`,
  });
}

/** A page to show each active student, with no rank, risk or classmate in it. */
export function studentPages(view: View): [string, string][] {
  const { students } = view.result;
  const active = [...students.keys()].filter((index) => students[index]!.active);
  const classIsLarge = students.filter(({ linked }) => linked).length >= FEWEST;
  return fileNames(
    "students",
    active.map((index) => students[index]!.label),
  ).map((name, place) => [name, studentPage(view, students[active[place]!]!, active[place]!, classIsLarge)]);
}
