import { entry, leaders, only, range, tally } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { DAY, HOUR, MINUTE, startOfMinute, type Time } from "../../core/time.ts";
import { activityNamesIn, parseFileName } from "../../sources/moodle/file-name.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import type { Attempt, QuizReport } from "../../sources/moodle/quiz-report.ts";
import { exactKey } from "../people/names.ts";
import { inMinute, type Logged, type Submissions } from "../submissions.ts";
import { finderOf } from "./match-names.ts";

/** Which of the log's quizzes a report is about. */
export interface ReportMatch {
  module: number | null;
  /** Seconds to add to the report's times to get the log's. */
  shift: number;
  /** A time, on the log's clock, at which that shift holds. */
  at: Time | null;
}

const SAMPLE = 60;
const QUARTER = 15 * MINUTE;
const QUARTERS_A_DAY = DAY / QUARTER;
/** Every difference between two time zones: whole quarter hours, under a day either way. */
const SHIFTS = range(2 * QUARTERS_A_DAY - 1).map((step) => (step + 1 - QUARTERS_A_DAY) * QUARTER);
/** Between fits that confirm as many attempts, the quiz in the file's name comes first, and then no shift. */
const [NAMED_BONUS, UNSHIFTED_BONUS] = [0.5, 0.25];

/** Makes a matcher of quiz reports to the log's quizzes, by who finished in which minute, or else by file name. */
export function reportMatcher(log: Log, submissions: Submissions): (report: QuizReport) => ReportMatch {
  const byMinute = new Map<Time, { module: number; account: number; logged: Logged }[]>();
  for (const [module, accounts] of submissions) {
    if (log.modules[module]!.type !== "quiz") continue;
    for (const [account, logged] of accounts) {
      for (const finish of logged.finishes)
        entry(byMinute, startOfMinute(finish), () => []).push({ module, account, logged });
    }
  }
  const nameKeys = log.accounts.map(({ names }) => exactKey(names[0] ?? ""));
  const knownNames = new Set(nameKeys);
  const quizzes = range(log.modules.length).filter((index) => log.modules[index]!.type === "quiz");
  const quizzesCalled = finderOf(quizzes, (index) => log.modules[index]!.names.map(fold));

  /** For each quiz, how many of the attempts the log confirms. */
  const agreement = (sample: { attempt: Attempt; names: string[] }[], shift: number): Map<number, number> => {
    const counts = new Map<number, number>();
    for (const { attempt, names } of sample) {
      const confirming = byMinute.get(attempt.finished! + shift)?.filter(({ account, logged }) => {
        if (names.length) return names.includes(nameKeys[account]!);
        return (
          attempt.started === null || !logged.starts.length || logged.starts.some(inMinute(attempt.started + shift))
        );
      });
      for (const module of new Set(confirming?.map((found) => found.module))) tally(counts, module);
    }
    return counts;
  };

  return (report) => {
    const named = quizzesCalled(activityNamesIn(parseFileName(report.file)));
    const covered = report.attempts.filter(
      ({ finished }) =>
        finished !== null &&
        log.spans.some(({ from, to }) => finished >= from - 24 * HOUR && finished <= to + 24 * HOUR),
    );
    const step = Math.ceil(covered.length / SAMPLE);
    const sample = covered
      .filter((_, index) => index % step === 0)
      .map((attempt) => ({
        attempt,
        names: [attempt.person.name, attempt.person.reversed]
          .map((name) => exactKey(name ?? ""))
          .filter((key) => key && knownNames.has(key)),
      }));
    const fits = (shifts: number[]): { module: number; shift: number; agreed: number }[] =>
      shifts.flatMap((shift) => [...agreement(sample, shift)].map(([module, agreed]) => ({ module, shift, agreed })));

    const unshifted = fits([0]);
    const all = unshifted.some(({ agreed }) => agreed >= 0.9 * sample.length) ? unshifted : fits(SHIFTS);
    const enough = all.filter(({ agreed, shift }) => agreed > sample.length / 2 && (shift === 0 || agreed >= 3));
    const best = only(
      leaders(
        enough,
        ({ agreed, module, shift }) =>
          agreed + (named.includes(module) ? NAMED_BONUS : 0) + (shift ? 0 : UNSHIFTED_BONUS),
      ),
    );
    if (best) {
      const at = sample.find((one) => agreement([one], best.shift).has(best.module))!.attempt.finished! + best.shift;
      return { module: best.module, shift: best.shift, at };
    }
    const module = only(leaders(named, (index) => log.modules[index]!.names[0]!.length)) ?? null;
    return { module, shift: 0, at: null };
  };
}
