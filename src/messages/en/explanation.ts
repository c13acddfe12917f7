import type { Allowance, Explanation, OwnFact } from "../../analysis/contacts/explanation.ts";
import type { Ranking, Signals } from "../../analysis/contacts/risk.ts";
import { MOST_LATENESS } from "../../analysis/contacts/thresholds.ts";
import { at } from "../../core/collections.ts";
import { listed, percent, plural } from "../../core/text.ts";
import { DAY, longDate, shortDate } from "../../core/time.ts";
import type { FactSource } from "../../course/facts/fact.ts";
import type { Excuse } from "../../course/snapshot/marks.ts";

const verdicts: Record<Exclude<Explanation["verdict"], "listed">, string> = {
  excused: "They are excused in the record of contacts.",
  "ranking-disagrees":
    "There is just one mild sign of trouble. That lists a student only if they are also in the fifth of the class " +
    "at most risk.",
  "no-reason": "Nothing in their visits, work, marks or attendance is enough to be a reason for contact.",
  left: "They are no longer active in the course.",
};

const sources: Record<Exclude<FactSource, "inferred">, string> = {
  setting: "from your settings",
  moodle: "from Moodle's record",
  sheet: "from your sheet",
  log: "from the log",
};

const whyNotSilent = {
  "too-short": "less than a week of that counts, once holidays and other breaks are left out",
  "class-quiet": "much of the class has not been in since either",
  "doing-well": "their recent marks are good, so it counts only after two weeks of teaching",
  completed: "Moodle shows that they have completed the course",
};

const whyNotMissed: Record<Excuse, string> = {
  "not-enrolled": "they were not enrolled in time for it",
  "excused-then": "they were excused at the time",
  "not-theirs": "it does not seem to have been set for them",
  "not-due": "it is not due for them yet",
  "due-after-files": "it fell due after the files were downloaded",
  "outside-log": "it may have been handed in on a day that no log covers",
  "enrolment-unknown": "they may have enrolled after it was due",
  "more-time": "they were given more time, and no file says how much",
  "team-unknown": "a team-mate may have handed it in",
  "class-still-working": "its deadline is not known, and the class is still working on it",
};

const allowances: { [One in Allowance as One["code"]]: (figures: One["figures"]) => string } = {
  quiet: ({ days, codes }) => `Not seen for ${days} days, but ${whyNotSilent[codes.why]}.`,
  "not-seen-yet": () => "Not seen in the log, but that is not a reason for contact so far.",
  "gaps-too-few": ({ titles }) =>
    `They have not done ${listed(titles.map((title) => `“${title}”`))}, but that is too little, or too long ago, ` +
    "to be a reason.",
  unfinished: ({ title }) => `They began “${title}” and never submitted it, which does not count as missing it.`,
  "latest-score-good": () => "Their recent scores are low, but the latest is at or above the class's mean.",
  "not-missed": ({ title, due, codes }) =>
    `“${title}” does not count as missed: ${due ? `their deadline is ${shortDate(due)}` : whyNotMissed[codes.why]}.`,
  "few-handed-in": ({ title }) =>
    `“${title}” is not handed in, but so many others have not handed it in either that it may be optional.`,
};

function fact({ code, title, time, source }: OwnFact): string {
  if (time === null) return "No file says when they enrolled, so they are taken to have been there from the start.";
  const date = longDate(time);
  if (code === "class-deadline" && source === "inferred")
    return `No file gives a deadline for “${title}”. Going by the class's work on it, ${date} stands in.`;
  const what = {
    enrolled: `Enrolled on ${date}`,
    left:
      source === "inferred"
        ? `They are missing from the newest gradebook, so they are taken to have left by ${date}`
        : `Left or suspended on ${date}`,
    deadline: `Their own deadline for “${title}” is ${date}`,
    "more-time": `On ${date} they were given more time for “${title}”`,
    "class-deadline": `“${title}” was due on ${date}`,
  };
  return source === "inferred" ? `${what[code]}.` : `${what[code]} (${sources[source]}).`;
}

// Ranks are told in fifths. A percentage would be untrue of students who tie, and would tell a tutor about other groups.
const fifthOf = (share: number): number => Math.min(4, Math.floor(share * 5));

const OVERALL = [
  "Overall they are in the fifth of the class at most risk.",
  "Overall they are at more risk than most of the class, but not in the fifth at most risk.",
  "Overall they are around the middle of the class.",
  "Overall they are at less risk than most of the class.",
  "Overall they are in the fifth of the class at least risk.",
];
const HIGHER = [
  "among the lowest in",
  "lower than most of",
  "around the middle of",
  "higher than most of",
  "among the highest in",
];
const SOONER = [
  "among the latest in",
  "later than most of",
  "around the middle of",
  "sooner than most of",
  "among the promptest in",
];

function lateness(days: number): string {
  const most = MOST_LATENESS / DAY;
  if (days === 0) return "Their work comes in no later than the typical student's";
  if (days === most) return `None of their own work has come in within ${most} days of the typical student's`;
  const average = days < 1 ? "under a day" : plural(Math.round(days), "day");
  return `Their work is on average ${average} behind the typical student's, if early work counts as 0 days and work not done as ${most}`;
}

const visits = (days: number): string =>
  days
    ? `They have lately come to Moodle on about ${plural(Math.round(days), "day")} in 28`
    : "They have not come to Moodle lately";

function ranking({ place, signals, ranks }: Ranking): string[] {
  const line = (signal: keyof Signals, say: (value: number) => string, fifths = HIGHER): string[] => {
    const [value, rank] = [signals[signal], ranks[signal]];
    return value === null || rank === null ? [] : [`${say(value)}: ${at(fifths, fifthOf(rank))} the class.`];
  };
  const lines = [
    ...line("meanScore", (score) => `Their mean score is ${percent(score)}, if work not done counts as 0`),
    ...line(
      "latestScore",
      (score) => `Their latest score is ${percent(score)}${score ? "" : ", or that work was not done"}`,
    ),
    ...line("activeDays", visits),
    ...line("lateness", lateness, SOONER),
  ];
  return lines.length ? [at(OVERALL, fifthOf(place)), ...lines] : [];
}

/** Why a student is or is not on the list. */
export const explanation = {
  verdicts,
  setAside: (reason: string): string => `Noted, but it does not list them: ${reason}`,
  allowances,
  fact,
  ranking,
  withoutTeamMarks: "Marks for team work are left out of these scores, since they are not the student's own.",
};
