import { rankedOn } from "../analysis/contacts/risk.ts";
import type { Cell, OpenQuiz, QuizColumn, ReportData, Spread } from "../analysis/result.ts";
import { QUADRANTS } from "../analysis/result.ts";
import { count, pick } from "../core/collections.ts";
import { FEWEST, type Lens } from "./lens.ts";
import { groupLens } from "./lenses.ts";
import { reportThrough } from "./report-view.ts";
import type { Scrub } from "./scrub.ts";

// A tutor can take their own students' figures from the class's. What is left belongs to the others, so a class
// figure is shown only if enough others are behind it.

export interface GroupView {
  report: ReportData;
  /** Whether the class's activity is withheld, and whether any of its figures are. */
  withheld: { activity: boolean; any: boolean };
}

const NO_SPREAD: Spread = { mean: null, median: null, sd: null, centre: null };
/** Colours for weekly clicks that do not come from the class's own counts. */
const FIXED_THRESHOLDS = [2, 4, 8, 16];

const areFew = (people: number): boolean => people > 0 && people < FEWEST;

/** Whether a mean would give away the scores of those who are not shown, because they are few or all have the same. */
function givesAway(cells: Cell[], lens: Lens): boolean {
  const scores = new Set<Cell["score"]>();
  let placed = 0;
  for (const { student, quadrant, score } of cells) {
    if (quadrant === null || lens.shows(student)) continue;
    scores.add(score);
    if (++placed >= FEWEST && scores.size > 1) return false;
  }
  return placed > 0;
}

function columnAlone(column: QuizColumn): QuizColumn {
  const cells = column.cells.map((cell) => ({
    ...pick(cell, "student", "status", "clicks", "score", "quadrant"),
    ...{ clicksDeviation: null, scoreDeviation: null, nearBoundary: false, t2: null, p: null },
  }));
  const counts = QUADRANTS.map((one) => [one, count(cells, ({ quadrant }) => quadrant === one)]);
  return {
    ...pick(column, "name", "kind", "windowStart", "windowEnd", "selfPaced", "maximumInferred"),
    // The maximum may be the highest score seen, and a gap may say that everyone has the same score.
    ...{ maximum: null, gaps: [], clicks: NO_SPREAD, score: NO_SPREAD, correlation: null },
    placed: count(cells, ({ quadrant }) => quadrant !== null),
    quadrants: Object.fromEntries(counts),
    cells,
  };
}

/** A risk is a rank in the class, and the gaps between ranks are the others. So the group is ranked by itself. */
function risksAlone(students: ReportData["students"]): ReportData["students"] {
  const ranked = students.flatMap(({ explanation }) => explanation.ranking?.signals ?? []);
  const risks = new Map(rankedOn(ranked).map(({ signals, risk }) => [signals, risk]));
  return students.map((one) => ({
    ...one,
    risk: one.explanation.ranking && Number(risks.get(one.explanation.ranking.signals)),
    explanation: { ...one.explanation, ranking: null },
  }));
}

function activityAlone({ activity, students, openQuizzes }: ReportData): Partial<ReportData> {
  const active = count(students, (student) => student.active);
  const quizAlone = (quiz: OpenQuiz): OpenQuiz => ({
    ...quiz,
    finished: active - quiz.inProgress.length - quiz.notStarted.length,
  });
  return {
    materials: [],
    openQuizzes: openQuizzes.map(quizAlone),
    activity: {
      ...pick(activity, "weeks", "timetable"),
      medianClicks: activity.weeks.map(() => null),
      ...{ studentsSeen: [], thresholds: FIXED_THRESHOLDS, days: [], byHour: [], otherViews: [] },
    },
  };
}

/**
 * A question's counts often show that everyone else got it right, or wrong, so a tutor has only its findings. Those go
 * too unless enough of its answers must be from other groups.
 */
function questionsAlone({ questions, students }: ReportData): ReportData["questions"] {
  return questions
    .filter(({ counts }) => (counts?.marked ?? 0) - students.length >= FEWEST)
    .map((question) => ({ ...question, facility: null, discrimination: null, counts: null }));
}

/** What a tutor may see: the class's list and quadrants, for their groups alone. `scrub` blanks all names. */
export function groupView(whole: ReportData, groups: string | string[], scrub: Scrub): GroupView {
  const lens = groupLens(whole.students, [groups].flat(), scrub);
  const others = whole.students.filter(({ key }) => !lens.shows(key));
  const shown = reportThrough(whole, lens);
  const own = others.length ? { ...shown, questions: questionsAlone(shown) } : shown;
  const activity = others.length > 0 && count(others, ({ active, clicks }) => active && Boolean(clicks)) < FEWEST;
  const isTelling = (column: QuizColumn | null | undefined): boolean =>
    Boolean(column && (activity || givesAway(column.cells, lens)));
  const telling = whole.quizzes.map(isTelling);
  // The term's mean, less those of the other quizzes, would give back one that is withheld.
  const anyTelling = telling.includes(true) || isTelling(whole.term);
  const any = activity || anyTelling || areFew(count(others, ({ meanPercent }) => meanPercent !== null));
  if (!any) return { report: own, withheld: { activity, any } };
  const report: ReportData = {
    ...own,
    students: risksAlone(own.students),
    quizzes: own.quizzes.map((column, place) => (telling[place] ? columnAlone(column) : column)),
    term: own.term && columnAlone(own.term),
    materials: own.materials.map((one) => ({ ...one, reachBeforeQuiz: null, openedMean: null, notOpenedMean: null })),
    ...(activity && activityAlone(own)),
  };
  return { report, withheld: { activity, any } };
}
