import { at, count, mapKnown, pick } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import { assessmentNamed } from "../course/assessments/choose.ts";
import { isMissed, type Status } from "../course/snapshot/marks.ts";
import { clicksFor, endOf, standingOf } from "../course/snapshot/snapshot.ts";
import type { Ended, Snapshot, Standing } from "../course/snapshot/standing.ts";
import { hasScores, shareOf } from "../course/snapshot/standing.ts";
import { meanOf } from "../stats/summary.ts";
import { type ColumnSpec, columnOf, noQuadrants, type Point } from "./column.ts";
import type { Cell, QuizColumn, ReportData, Sign, StandingOut, StudentResult, Three, Unusual } from "./result.ts";

/** The mean of a student's scores in ended and undated quizzes, from 0 to 100. */
export function meanPercent({ ended, undated }: Snapshot, student: number): number | null {
  const mean = meanOf(mapKnown([...ended, ...undated], (quiz) => shareOf(quiz, student)));
  return mean === null ? null : 100 * mean;
}

export function quizPoints(snapshot: Snapshot, quiz: Ended): Point[] {
  return snapshot.known.map((student) => {
    const { status, score } = quiz.marks[student]!;
    return {
      student: snapshot.course.students[student]!.key,
      status,
      clicks: clicksFor(snapshot, quiz, student),
      score,
    };
  });
}

/** What may stand for a whole term with no score. Any doubt comes before absence. */
const WHY_NO_SCORE: Status[] = ["unmarked", "unknown", "absent", "unfinished", "pending", "excused", "not enrolled"];

function termStatus({ ended, undated }: Snapshot, student: number): Status {
  const statuses = [...ended, ...undated].filter(hasScores).map(({ marks }) => at(marks, student).status);
  return WHY_NO_SCORE.find((status) => statuses.includes(status)) ?? "unknown";
}

function termSpec(snapshot: Snapshot, final: Standing | null): ColumnSpec | null {
  const { course, asOf, known } = snapshot;
  const scored = snapshot.ended.filter(hasScores);
  if (!final && !scored.length && !snapshot.undated.some(hasScores)) return null;
  const end = (final ? endOf(final, asOf) : scored.at(-1)?.end) ?? Math.min(asOf, course.span.to);
  const points = known.map((student): Point => {
    const { key, linked } = course.students[student]!;
    const score = final ? final.marks[student]!.score : meanPercent(snapshot, student);
    const status = final?.marks[student]?.status ?? (score === null ? termStatus(snapshot, student) : "scored");
    return {
      student: key,
      status,
      score,
      clicks: linked && end >= course.span.from ? course.index.count(student, 0, Math.min(end, asOf)) : null,
    };
  });
  return {
    name: final?.assessment.name ?? "Term",
    kind: final ? "final" : "term",
    start: null,
    end,
    selfPaced: false,
    maximum: final ? (final.maximum?.value ?? null) : 100,
    maximumInferred: final?.maximum?.source === "inferred",
    points,
  };
}

/** The quiz that `--final` names, once it has scores and is no longer open. */
function finalOf(snapshot: Snapshot, notices: Notices): Standing | null {
  const { course, asOf } = snapshot;
  if (course.settings.final === undefined) return null;
  const assessment = assessmentNamed(course.settings.final, course.assessments, "--final");
  const standing = assessment.chosen
    ? [...snapshot.ended, ...snapshot.undated].find((quiz) => quiz.assessment === assessment)
    : standingOf(assessment, asOf);
  if (standing && hasScores(standing)) return standing;
  notices.warn("final-not-ended", { title: assessment.name });
  return null;
}

/** The columns of the paper's Figure 4. */
export function heatMap(snapshot: Snapshot, notices: Notices): Pick<ReportData, "quizzes" | "term"> {
  const { centre } = snapshot.course.settings;
  const final = finalOf(snapshot, notices);
  const term = termSpec(snapshot, final);
  const specOf = (quiz: Ended): ColumnSpec => ({
    ...pick(quiz, "start", "end", "selfPaced"),
    name: quiz.assessment.name,
    kind: "quiz",
    maximum: quiz.maximum?.value ?? null,
    maximumInferred: quiz.maximum?.source === "inferred",
    points: quizPoints(snapshot, quiz),
  });
  const quizzes = snapshot.ended
    .filter((quiz) => hasScores(quiz) && quiz !== final)
    .map((quiz) => columnOf(specOf(quiz), centre));
  return { quizzes, term: term && columnOf(term, centre) };
}

/** One student's row of the heat map, counted, with the paper's warning signs. */
export function rowSummary(cells: Cell[]): Pick<StudentResult, "quadrants" | "absences" | "signs"> {
  const row = mapKnown(cells, ({ quadrant }) => quadrant);
  const quadrants = noQuadrants();
  for (const quadrant of row) quadrants[quadrant]++;
  const absences = count(cells, isMissed);
  const lastThree = row.length >= 3 ? row.slice(-3) : null;
  const signs: [Sign, boolean | undefined][] = [
    ["never-qi", row.length >= 3 && !quadrants.QI],
    ["left-qi", quadrants.QI > 0 && lastThree?.every((quadrant) => quadrant !== "QI")],
    ["low-run", lastThree?.every((quadrant) => quadrant === "QIII" || quadrant === "QIV")],
    ["many-absences", absences >= Math.max(2, cells.length / 4)],
  ];
  return { quadrants, absences, signs: signs.filter(([, shown]) => shown).map(([sign]) => sign) };
}

/** Most quizzes missed or in QIII first, then most missed, most QIV and fewest QI. With no quadrants at all, the highest risk. */
export function heatMapOrder(students: StudentResult[]): string[] {
  const setbacks = ({ quadrants, absences }: StudentResult): number => quadrants.QIII + absences;
  const order = (a: StudentResult, b: StudentResult): number =>
    setbacks(b) - setbacks(a) ||
    b.absences - a.absences ||
    b.quadrants.QIV - a.quadrants.QIV ||
    a.quadrants.QI - b.quadrants.QI ||
    (b.risk ?? -1) - (a.risk ?? -1);
  return students.toSorted(order).map(({ key }) => key);
}

/** In which ways a cell is unusual at level `alpha`. */
function unusualOf({ p, clicks, score }: Cell, column: QuizColumn, alpha: number): Unusual | null {
  const isUnusual = (test: keyof Three): boolean => (p?.[test] ?? 1) < alpha;
  const alone = (["clicks", "score"] as const).filter(isUnusual);
  if (!alone.length && !isUnusual("joint")) return null;
  return {
    clicks: Number(clicks) > Number(column.clicks.mean) ? "many" : "few",
    score: Number(score) > Number(column.score.mean) ? "high" : "low",
    in: alone.length ? alone : ["joint"],
  };
}

/** The paper's Table I: the term's outliers, and those whom its own rule picks out. */
export function outliersOf(term: QuizColumn | null, students: StudentResult[], alpha: number): StandingOut[] {
  if (!term) return [];
  const rows = term.cells.map((cell, index) => ({
    cell,
    unusual: unusualOf(cell, term, alpha),
    neverQiAndLow: cell.quadrant === "QIII" && at(students, index).signs.includes("never-qi"),
  }));
  const distance = ({ t2 }: Cell): number => t2?.joint ?? 0;
  return rows
    .filter(({ unusual, neverQiAndLow }) => unusual || neverQiAndLow)
    .sort((a, b) => Number(!a.unusual) - Number(!b.unusual) || distance(b.cell) - distance(a.cell))
    .map(({ cell, ...rest }) => ({ student: cell.student, ...rest }));
}
