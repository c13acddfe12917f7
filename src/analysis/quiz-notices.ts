import { count } from "../core/collections.ts";
import { listed, percent, plural, rounded } from "../core/text.ts";
import { DAY, isoTime, longDate } from "../core/time.ts";
import type { Snapshot, Standing } from "../course/snapshot/standing.ts";
import { hasScores } from "./heat-map.ts";

const names = (quizzes: Standing[]): string =>
  listed(
    quizzes.map(({ assessment }) => assessment.name),
    6,
  );

/** A log that stops before the other files, or before the date asked for, says nothing of the days between. */
function noteStaleLog({ course, asOf }: Snapshot): void {
  const { span, assessments, notices, settings } = course;
  const latest = assessments
    .flatMap(({ work, settings: own, module, chosen }) =>
      chosen ? [...work.map((one) => one?.tries.at(-1)?.finished ?? 0), module === null ? (own.end ?? 0) : 0] : [],
    )
    .reduce((most, time) => Math.max(most, time), course.newestDownload - DAY);
  if (asOf > span.to + DAY) {
    notices.warn(
      "stale-log",
      `The log ends on ${longDate(span.to)}, before the report's date. Nobody is counted as silent for the days between. Download it again.`,
    );
  } else if (settings.asOf === undefined && latest > span.to + DAY) {
    notices.warn(
      "stale-log",
      `The log ends on ${longDate(span.to)}, but the scores are as late as ${longDate(latest)}. The report stops where the log does: download it again.`,
    );
  }
}

/** Says what was inferred about each quiz, and warns where its files fall short. */
export function noteQuizzes(snapshot: Snapshot): void {
  const { course, ended, open, undated, active } = snapshot;
  const { notices } = course;
  noteStaleLog(snapshot);
  for (const quiz of ended) {
    const { name, files, settings, maximum } = quiz.assessment;
    const facts = [
      settings.end === undefined && `ended at ${isoTime(quiz.end).replace("T", " ")}`,
      quiz.selfPaced && settings.selfPaced === undefined && "is self-paced",
      maximum === null && quiz.maximum !== null && `is taken to be out of ${rounded(quiz.maximum)}, its highest score`,
    ].filter((fact) => typeof fact === "string");
    if (facts.length)
      notices.infer(
        "quiz",
        `${name} ${listed(facts)}${files.length ? `; scores from ${listed(files)}` : ""} (setting: quizzes).`,
      );
    if (quiz.coverage < 1 && hasScores(quiz)) {
      notices.warn(
        "window-not-covered",
        `${name}: the log covers ${percent(quiz.coverage)} of its window, so its clicks are ${quiz.coverage < 0.5 ? "unknown" : "too few"}. Download the log with "All days" chosen.`,
      );
    }
    const unscored = count(active, (student) => quiz.marks[student]!.status === "unmarked");
    if (hasScores(quiz) && unscored > Math.max(2, active.length / 5)) {
      notices.warn(
        "scores-missing",
        `${name}: ${plural(unscored, "student")} finished it but ${unscored === 1 ? "has" : "have"} no score. Mark it, or download its scores again for all participants.`,
      );
    }
  }
  const inferredMaxima = undated.filter(({ assessment, maximum }) => assessment.maximum === null && maximum !== null);
  if (inferredMaxima.length)
    notices.infer("quiz", `The highest score is taken as the maximum of ${names(inferredMaxima)} (setting: quizzes).`);
  if (undated.length)
    notices.infer(
      "undated",
      `With no dates, these count in the term column only: ${names(undated)} (setting: quizzes).`,
    );
  if (open.length)
    notices.infer("open", `Still open, since under half of the class has finished: ${names(open)} (setting: quizzes).`);
  const unreported = ended.filter(({ assessment }) => !assessment.files.length);
  if (unreported.length && unreported.length < ended.length) {
    notices.warn(
      "no-scores",
      `The log shows quizzes that no file has scores for: ${names(unreported)}. Add their Grades reports, or a new gradebook.`,
    );
  }
}
