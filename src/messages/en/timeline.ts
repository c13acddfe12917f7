import type { StudyTime } from "../../analysis/study-time.ts";
import { LONGEST_PAUSE } from "../../analysis/study-time.ts";
import { plural } from "../../core/text.ts";
import { MINUTE } from "../../core/time.ts";

function timeIn({ minutes, sittings }: StudyTime): string {
  const time = minutes < 120 ? plural(minutes, "minute") : plural(Math.round(minutes / 60), "hour");
  return `about ${time} in ${plural(sittings, "sitting")}`;
}

/** What is said of one student, in their timeline and by `inspect --student`. */
export const timeline = {
  studyTime: "Study time, estimated",
  studiedSoFar: (time: StudyTime): string => `So far: ${timeIn(time)}.`,
  studiedLately: (time: StudyTime): string =>
    time.sittings ? `In the last 28 days: ${timeIn(time)}.` : "In the last 28 days: none.",
  studyTimeMeans:
    `A sitting runs from its first action in the course to its last, and a pause of over ${LONGEST_PAUSE / MINUTE} ` +
    "minutes ends it. Work away from Moodle is not seen, so this is never a reason for contact.",
};
