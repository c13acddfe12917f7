import { hasInferredDeadline } from "../analysis/own-deadline.ts";
import type { QuestionResult } from "../analysis/questions.ts";
import type { Cell, QuizColumn, ReportData, StudentResult, WorkCell } from "../analysis/result.ts";
import { statedMaximum } from "../analysis/stated-maximum.ts";
import { at, count, entry, pick, tally } from "../core/collections.ts";
import type { Status } from "../course/snapshot/marks.ts";
import { FEWEST } from "./lens.ts";
import type { Scrub } from "./scrub.ts";
import { sparing } from "./scrub.ts";

/** All that a student's own page holds. A class figure is null where too few people are behind it. */
export interface OwnResult {
  name: string;
  course: { name: string; asOf: string };
  quizzes: { name: string; status: Status; score: number | null; maximum: number | null; classMean: number | null }[];
  coursework: ({ name: string; maximum: number | null; dueInferred: boolean } & Omit<WorkCell, "student">)[];
  /** The questions that they got wrong. */
  missed: Pick<QuestionResult, "quiz" | "label" | "name" | "random">[];
  attendance: StudentResult["attendance"];
  classes: StudentResult["classes"];
  /** Empty for a student whose clicks are unknown. */
  weeks: { monday: string; clicks: number; classMedian: number | null }[];
}

/** Makes the function that gives a student the class's mean, unless their classmates are few or all scored the same. */
function meanFor({ cells, score }: QuizColumn): (own: Cell) => number | null {
  const placed = cells.filter(({ quadrant }) => quadrant !== null);
  const takers = new Map<number | null, number>();
  for (const cell of placed) tally(takers, cell.score);
  return (own) => {
    const isPlaced = own.quadrant !== null;
    const classmates = placed.length - Number(isPlaced);
    const differentScores = takers.size - Number(isPlaced && takers.get(own.score) === 1);
    return classmates >= FEWEST && differentScores > 1 ? score.mean : null;
  };
}

/** Makes the view that the student at an index may see: their own figures, with no rank, risk or classmate. */
export function studentViews(report: ReportData, scrub: Scrub): (index: number) => OwnResult {
  const { course, activity, quizzes, students, coursework } = report;
  const means = quizzes.map(meanFor);
  // One of those behind a weekly figure may be the student.
  const classIsLarge = count(students, ({ linked }) => linked) > FEWEST;
  const medians = activity.medianClicks.map((median, week) =>
    classIsLarge && at(activity.studentsSeen, week) > FEWEST ? median : null,
  );
  const missed = new Map<string, QuestionResult[]>();
  for (const question of report.questions)
    for (const key of question.missedBy) entry(missed, key, () => []).push(question);
  return (index) => {
    const { key, name, label, weeklyClicks, attendance, classes } = at(students, index);
    const title = sparing([label], scrub);
    return {
      name,
      course: { name: title(course.name), asOf: course.asOf },
      quizzes: quizzes.map((quiz, place) => ({
        name: title(quiz.name),
        maximum: statedMaximum(quiz),
        ...pick(at(quiz.cells, index), "status", "score"),
        classMean: at(means, place)(at(quiz.cells, index)),
      })),
      coursework: coursework.map((assignment) => ({
        name: title(assignment.name),
        maximum: assignment.maximum,
        dueInferred: hasInferredDeadline(at(assignment.cells, index), assignment),
        ...pick(at(assignment.cells, index), "state", "done", "due", "moreTime", "handedIn", "begun", "score"),
      })),
      missed: (missed.get(key) ?? []).map((question) => ({
        quiz: title(question.quiz),
        label: title(question.label),
        name: question.name && title(question.name),
        random: question.random,
      })),
      attendance,
      classes,
      weeks: (weeklyClicks ?? []).map((clicks, week) => ({
        monday: at(activity.weeks, week),
        clicks,
        classMedian: at(medians, week),
      })),
    };
  };
}
