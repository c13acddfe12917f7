import { at, count } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import type { Time } from "../core/time.ts";
import { DAY, isoTime } from "../core/time.ts";
import type { Assessment, Course } from "../course/course.ts";
import type { Mark } from "../course/snapshot/marks.ts";
import type { Ended, Snapshot, Standing } from "../course/snapshot/standing.ts";
import { hasScores } from "../course/snapshot/standing.ts";
import { LEAST_COVERAGE } from "../course/snapshot/thresholds.ts";

/** A quiz is reported as short of scores if more than this many students, and this share of the class, lack one. */
const [FEW_UNMARKED, FEW_UNMARKED_SHARE] = [2, 1 / 5];

const titlesOf = (quizzes: Standing[]): { titles: string[] } => ({
  titles: quizzes.map(({ assessment }) => assessment.name),
});

const isOnPaper = ({ origin, module }: Assessment): boolean => origin === "sheet" && module === null;

/** The latest moment that any of Moodle's score files speaks of. */
function scoresTo({ assessments, newestDownload }: Course): Time {
  return assessments
    .filter(({ chosen }) => chosen)
    .filter((one) => !isOnPaper(one))
    .flatMap(({ work }) => work.map((one) => one?.tries.at(-1)?.finished ?? 0))
    .reduce((most, time) => Math.max(most, time), newestDownload - DAY);
}

/** A log that stops before the other files, or before the date asked for, says nothing of the days between. */
function noteStaleLog({ course, asOf }: Snapshot, notices: Notices): void {
  const logTo = isoTime(course.span.to);
  const isAfterLog = (time: Time): boolean => time > course.span.to + DAY;
  if (isAfterLog(asOf)) notices.warn("stale-log/before-report", { logTo });
  if (course.settings.asOf !== undefined) return;
  const latest = scoresTo(course);
  if (isAfterLog(latest)) notices.warn("stale-log/before-scores", { logTo, scoresTo: isoTime(latest) });
  for (const { name, files, facts, work } of course.assessments.filter((one) => one.chosen && isOnPaper(one))) {
    const resits = work.map((one) => one?.tries.at(-1)?.finished ?? 0);
    const date = Math.max(facts.deadline?.value ?? 0, ...resits);
    // A test whose placeholder zeros were set aside has no file.
    if (isAfterLog(date) && files.length)
      notices.warn("dated-ahead", { file: at(files, 0), date: isoTime(date), asOf: isoTime(asOf), personal: [name] });
  }
}

const isMany = (students: number, active: number[]): boolean =>
  students > Math.max(FEW_UNMARKED, FEW_UNMARKED_SHARE * active.length);

/** Whether many have no score because they took the quiz after the gradebook was downloaded. */
function isNewerThanGradebook({ course, active }: Snapshot, { marks, assessment }: Ended): boolean {
  if (assessment.type !== "quiz" || course.newestDownload >= course.span.to - DAY) return false;
  const isLater = ({ status, finishes: [first = 0] }: Mark): boolean =>
    status === "unmarked" && first > course.newestDownload;
  return isMany(
    count(active, (student) => isLater(at(marks, student))),
    active,
  );
}

function noteEnded(snapshot: Snapshot, quiz: Ended, notices: Notices): void {
  const { active } = snapshot;
  const { name: title, files, facts } = quiz.assessment;
  const inferred = {
    end: facts.windowEnd ? null : isoTime(quiz.end),
    selfPaced: quiz.selfPaced && !facts.selfPaced,
    maximum: quiz.maximum?.source === "inferred" ? quiz.maximum.value : null,
  };
  if (Object.values(inferred).some(Boolean)) notices.infer("quiz", { title, files, ...inferred });
  const { coverage } = quiz;
  if (!files.length) return;
  if (coverage < 1 && hasScores(quiz))
    notices.warn("window-not-covered", { title, coverage, clicksKnown: coverage >= LEAST_COVERAGE });
  const unmarked = count(active, (student) => at(quiz.marks, student).status === "unmarked");
  if (isMany(unmarked, active) && !isNewerThanGradebook(snapshot, quiz))
    notices.warn("scores-missing", { title, count: unmarked });
}

/** Says what was inferred about each quiz, and warns where its files fall short. */
export function noteQuizzes(snapshot: Snapshot, notices: Notices): void {
  const { ended, open, undated } = snapshot;
  noteStaleLog(snapshot, notices);
  for (const quiz of ended) noteEnded(snapshot, quiz, notices);
  const inferredMaxima = undated.filter(({ maximum }) => maximum?.source === "inferred");
  if (inferredMaxima.length) notices.infer("quiz/maxima", titlesOf(inferredMaxima));
  if (undated.length) notices.infer("undated", titlesOf(undated));
  if (open.length) notices.infer("open", titlesOf(open));
  const later = ended.filter((quiz) => isNewerThanGradebook(snapshot, quiz));
  if (later.length)
    notices.warn("stale-gradebook", { downloaded: isoTime(snapshot.course.newestDownload), ...titlesOf(later) });
  const unreported = ended.filter((quiz) => !quiz.assessment.files.length && !later.includes(quiz));
  const hasScoreFiles = snapshot.course.assessments.some(
    ({ files, chosen, origin }) => files.length && (chosen || origin === "moodle"),
  );
  if (unreported.length && hasScoreFiles) notices.warn("no-scores", titlesOf(unreported));
}
