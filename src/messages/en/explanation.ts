import type { Allowance, Explanation, OwnFact } from "../../analysis/contacts/explanation.ts";
import type { Ranking, Signals } from "../../analysis/contacts/risk.ts";
import { percent, rounded } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";
import type { FactSource } from "../../course/facts/fact.ts";
import type { Excuse } from "../../course/snapshot/marks.ts";

const verdicts: Record<Explanation["verdict"], string> = {
  listed: "On the list.",
  excused: "Not on the list, because you have excused them.",
  "ranking-disagrees":
    "Not on the list: there is only one weak reason, and they are not in the fifth of the class at most risk.",
  "no-reason": "Not on the list: no rule gives a reason for contact.",
  left: "Not on the list, because they have left the course.",
};

const sources: Record<FactSource, string> = {
  setting: "from your settings",
  moodle: "from Moodle's record",
  sheet: "from your sheet",
  log: "from the log",
  inferred: "inferred",
};

const whyNotSilent = {
  "too-short": "under a week of that was time when the class was in session",
  "class-quiet": "much of the class has not been in since either",
  "doing-well": "their marks are good, so it counts only after two weeks",
};

const whyNotMissed: Record<Excuse, string> = {
  "not-enrolled": "they were not enrolled in time for it",
  "not-theirs": "it is meant for another group",
  "not-due": "it is not due for them yet",
  "due-after-files": "it fell due after the files were downloaded",
  "more-time": "they were given more time, and no file says how much",
  "team-unknown": "a team-mate may have handed it in",
  "class-still-working": "its deadline is not known, and the class is still working on it",
};

const allowances: { [One in Allowance as One["code"]]: (figures: One["figures"]) => string } = {
  quiet: ({ days, codes }) => `Not seen for ${days} days, but ${whyNotSilent[codes.why]}.`,
  "latest-score-good": () => "Their recent scores are low, but the latest is at or above the class's mean.",
  "not-missed": ({ title, due, codes }) =>
    `“${title}” is not missed: ${due ? `their deadline is ${shortDate(due)}` : whyNotMissed[codes.why]}.`,
  "few-handed-in": ({ title }) => `“${title}” is not handed in, but too few have handed it in for that to count.`,
};

function fact({ code, title, time, source }: OwnFact): string {
  const what = {
    enrolled: `Enrolled on ${longDate(time)}`,
    left: `Left on ${longDate(time)}`,
    deadline: `Their own deadline for “${title}” is ${longDate(time)}`,
    "more-time": `Given more time for “${title}” on ${longDate(time)}`,
  };
  return `${what[code]} (${sources[source]}).`;
}

function ranking({ place, signals, ranks }: Ranking): string[] {
  const line = (signal: keyof Signals, say: (value: number) => string): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)}, ahead of ${percent(rank)} of the class.`];
  };
  return [
    `${percent(place)} of the class is at more risk, going by these.`,
    ...line("meanScore", (score) => `Mean score, with work not done as 0: ${percent(score)}`),
    ...line("latestScore", (score) => `Latest score: ${percent(score)}`),
    ...line("activeDays", (days) => `Days on Moodle lately, per four weeks of class: ${Math.round(days)}`),
    ...line("lateness", (days) => `Days after the middle of the class that work comes in: ${rounded(days, 1)}`),
  ];
}

/** Why a student is or is not on the list. */
export const explanation = {
  verdicts,
  setAside: (reason: string): string => `Set aside: ${reason}`,
  allowances,
  fact,
  ranking,
};
