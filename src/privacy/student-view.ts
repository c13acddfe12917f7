import type { ReportData } from "../analysis/result.ts";
import { at, count, pick } from "../core/collections.ts";
import type { Status } from "../course/snapshot/marks.ts";

/** The fewest people behind any class figure that a student is shown. */
const FEWEST = 5;

/** All that a student's own page holds. A class figure is null where too few people are behind it. */
export interface OwnResult {
  name: string;
  course: { name: string; asOf: string };
  quizzes: { name: string; status: Status; score: number | null; maximum: number | null; classMean: number | null }[];
  /** Empty for a student whose clicks are unknown. */
  weeks: { monday: string; clicks: number; classMedian: number | null }[];
}

/** Makes the view that the student at an index may see: their own figures, with no rank, risk or classmate. */
export function studentViews({ course, activity, quizzes, students }: ReportData): (index: number) => OwnResult {
  const classIsLarge = count(students, ({ linked }) => linked) >= FEWEST;
  const medians = activity.medianClicks.map((median, week) =>
    classIsLarge && at(activity.studentsSeen, week) >= FEWEST ? median : null,
  );
  return (index) => {
    const { name, weeklyClicks } = at(students, index);
    return {
      name,
      course: pick(course, "name", "asOf"),
      quizzes: quizzes.map((quiz) => ({
        ...pick(quiz, "name", "maximum"),
        ...pick(at(quiz.cells, index), "status", "score"),
        classMean: quiz.placed >= FEWEST ? quiz.score.mean : null,
      })),
      weeks: (weeklyClicks ?? []).map((clicks, week) => ({
        monday: at(activity.weeks, week),
        clicks,
        classMedian: at(medians, week),
      })),
    };
  };
}
