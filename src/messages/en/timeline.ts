import type { Listed, Participation } from "../../analysis/result.ts";
import type { StudyTime } from "../../analysis/study-time.ts";
import { LONGEST_PAUSE } from "../../analysis/study-time.ts";
import { plural, rounded } from "../../core/text.ts";
import { longDate, MINUTE } from "../../core/time.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time = minutes < 120 ? plural(minutes, "minute") : plural(Math.round(minutes / 60), "hour");
  return `about ${time} in ${plural(sittings, "sitting")}`;
}

/** What is said of one student, in their timeline and by `inspect --student`. */
export const timeline = {
  listed: "Why they are on the list",
  notListed: "Why they are not on the list",
  recovered: "They were on it a week ago, and have recovered.",
  allowances: "Not counted as a reason",
  ranking: "Where they stand in the class",
  known: "Known from your files",
  inferred: "Inferred",
  activity: "On Moodle",
  studyTime: "Study time, estimated",
  studiedSoFar: (time: StudyTime): string => `So far: ${timeIn(time)}.`,
  studiedLately: (time: StudyTime): string =>
    time.sittings ? `In the last 28 days: ${timeIn(time)}.` : "In the last 28 days: none.",
  studyTimeMeans:
    `A sitting runs from its first action in the course to its last, and a pause of over ${LONGEST_PAUSE / MINUTE} ` +
    "minutes ends it. Work away from Moodle is not seen, so this is never a reason for contact.",
  dateline: ({ name, asOf }: { name: string; asOf: string }): string => `${name}, as of ${longDate(asOf)}.`,
  place: ({ place, change }: { place: number; change: Listed["change"] }): string =>
    `Number ${place} on the list, and ${change === "new" ? "new this week" : "on it a week ago too"}.`,
  weeks: "Clicks by week",
  outOf: "Out of",
  other: "Also in the report",
  openQuiz({ name, state, score }: { name: string; state: string; score: number | null }): string {
    if (score !== null) return `“${name}” is still open, and they have scored ${rounded(score, 2)}.`;
    return `“${name}” is still open, and they have ${state === "begun" ? "begun it" : "not started it"}.`;
  },
  dueSoon: ({ name, state }: { name: string; state: string }): string =>
    `“${name}” is due within a week, and they have ${state === "begun" ? "begun it" : "not started it"}.`,
  participation: ({ written, read }: Participation): string =>
    `In wikis and forums they have made ${plural(written, "edit or post", "edits or posts")} and ${plural(read, "view")}.`,
  outlier: (directions: string[]): string => `They stand out from the class over the term: ${directions.join(", ")}.`,
};
