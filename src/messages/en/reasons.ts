import type { Caveat } from "../../analysis/contacts/caveats.ts";
import type { Grounds } from "../../analysis/contacts/rules.ts";
import type { ScoreFigures } from "../../analysis/contacts/scores.ts";
import { listed, percent, plural } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";

type ReasonSentences = { [One in Grounds as One["code"]]: (figures: One["figures"]) => string };
type CaveatSentences = { [Code in Caveat["code"]]: (caveat: Caveat & { code: Code }) => string };

export const checkEnrolment = (edited: string | null): string =>
  edited ? ` Their enrolment was edited on ${shortDate(edited)}: check that they are not suspended.` : "";

export const inQuotes = (titles: string[]): string => listed(titles.map((title) => `“${title}”`));

const named = (titles?: string[]): string => (titles ? ` (${inQuotes(titles)})` : "");

function against({ scores, assignments, tests, notLatest, mean, classMean, restsOn }: ScoreFigures): string {
  const [one, many] = assignments ? ["assignment", "assignments"] : tests ? ["test", "tests"] : ["quiz", "quizzes"];
  const where = scores === 1 ? `in their latest ${one}` : `over their last ${scores} ${many}`;
  const which = notLatest ? `${scores > 1 ? "on average " : ""}in ${inQuotes(restsOn ?? [])}` : where + named(restsOn);
  return `${percent(mean)} ${which}, against the class's ${percent(classMean)}`;
}

export const leftUnfinished = (titles: string[], begun: number): string =>
  `Has no finished attempt at ${inQuotes(titles)}, though they began ${begun === titles.length ? "each" : `${begun} of them`}.`;

export const reasons: ReasonSentences = {
  "never-seen": ({ since, sinceEnrolling, classShare, enrolmentEdited }) =>
    `Never seen: no activity since ${sinceEnrolling ? "enrolling" : "the log began"} on ${shortDate(since)}, while ${percent(classShare)} of the rest of the class has been in.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, until, longAgo, classShare, enrolmentEdited }) => {
    const date = longAgo ? longDate : shortDate;
    if (atLeast)
      return `Silent since at least ${date(lastSeen)}: no log covers the days before.${checkEnrolment(enrolmentEdited)}`;
    return `Silent for ${days} days${until ? ` up to ${date(until)}` : ""}: last seen on ${date(lastSeen)}, and ${percent(classShare)} of the class has been in since.${checkEnrolment(enrolmentEdited)}`;
  },
  "not-handed-in": ({ titles, due, turnout, owed, set }) => {
    const inAll = owed > titles.length ? ` In all, ${owed} of ${set} assignments are missing.` : "";
    if (titles.length > 1) return `Has not handed in ${inQuotes(titles)}.${inAll}`;
    return `Has not handed in ${inQuotes(titles)}${due ? `, due on ${shortDate(due)}` : ""}, though ${percent(turnout)} of the class has.${inAll}`;
  },
  "draft-only": ({ titles, due }) =>
    titles.length > 1
      ? `Has left ${inQuotes(titles)} as drafts, and still has to press Submit.`
      : `Has left ${inQuotes(titles)}${due ? `, due on ${shortDate(due)},` : ""} as a draft, and still has to press Submit.`,
  absent: ({ run, absent, ofLast, lastPresent, skipsExcused }) => {
    const aside = skipsExcused ? " Excused absences are left out." : "";
    if (!lastPresent) return `Absent from all ${run} classes in the register.${aside}`;
    const which = run >= absent ? `the last ${run}` : `${absent} of the last ${ofLast}`;
    return `Absent from ${which} classes, and last came on ${shortDate(lastPresent)}.${aside}`;
  },
  "below-pass": ({ titles, latest }) =>
    latest
      ? `Below the pass mark in ${inQuotes(titles)}: ${percent(latest.score)}${titles.length > 1 ? " in the latest" : ""}, where ${percent(latest.pass)} passes.`
      : `Did not pass ${inQuotes(titles)}.`,
  "often-late": ({ titles, ofLast, days }) =>
    `Late with ${titles.length === ofLast ? "" : `${titles.length} of `}their last ${ofLast} assignments (${inQuotes(titles)}), the latest by ${plural(days, "day")}.`,
  "rarely-in": ({ days, usualDays }) =>
    `Rarely in: on Moodle on ${plural(days, "day")} in the last four weeks of class, against ${usualDays} for the middle of the class.`,
  "missed-quizzes": ({ titles, ofLast, turnout, missed, due, typed, isPartial, begun }) => {
    if (begun) return leftUnfinished(titles, begun);
    const names = inQuotes(titles);
    const inAll = missed > titles.length ? `, and ${missed} of ${due} in all` : "";
    if (titles.length === 1) return `Missed ${names}, which ${percent(turnout)} of the class took${inAll}.`;
    if (missed === due && !typed && !isPartial) return `Missed ${due === 2 ? "both" : `all ${due}`} quizzes so far.`;
    return `Missed ${titles.length === ofLast ? "the" : `${titles.length} of the`} last ${ofLast} ${typed ? "tests" : "quizzes"} (${names})${inAll}.`;
  },
  "low-scores": (figures) =>
    figures.overall
      ? `Low scores: ${percent(figures.mean)} over ${plural(figures.scores, "assessment")}${named(figures.restsOn)}, against the class's ${percent(figures.classMean)}.`
      : `Low scores: ${against(figures)}.`,
  "reading-low-scores": (figures) => `Opens more material than most, but scores low: ${against(figures)}.`,
  "falling-scores": (figures) =>
    `Falling scores: from ${percent(figures.earlierMean)} earlier in the term to ${against(figures)}.`,
  "qiii-run": ({ scores, mean, classMean, besideLowScores, tests, restsOn }) => {
    const means = besideLowScores ? "" : `, averaging ${percent(mean)} against the class's ${percent(classMean)}`;
    return `Below the class in both clicks and score in the last ${scores} ${tests ? "tests" : "quizzes"} they sat${named(restsOn)}${means}.`;
  },
};

export const caveats: CaveatSentences = {
  "no-scores": () =>
    "The evidence is thin: there are no scores yet, and activity alone is a weak guide to who will struggle.",
  "few-quizzes": ({ quizzes }) =>
    `The evidence is thin: only ${plural(quizzes, "quiz or assignment has", "quizzes or assignments have")} marks, and one bad day moves a student far.`,
  "undated-scores": () =>
    "Some scores have no dates, so they show no trend, and a student listed for them may be marked new each week.",
  "short-log": () => "The log covers less than two weeks.",
  "small-class": () => "The class is small, so comparisons with it are rough.",
  "term-ended": ({ on }) => `Term ended on ${longDate(on)}, and silence since then is not counted.`,
  "class-away": ({ since }) =>
    `Most of the class has been away since ${longDate(since)}, as in a holiday or after term, so silence since then is not counted.`,
  holiday: ({ from, to }) =>
    `The class was mostly away from ${shortDate(from)} to ${shortDate(to)}, as in a holiday, so those days do not count as silence.`,
};
