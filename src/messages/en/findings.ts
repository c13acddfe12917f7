import type { Gap, LeftOut, Unusual } from "../../analysis/result.ts";
import type { SkipCode } from "../../sources/kind.ts";
import { notingTopScore } from "../top-score.ts";
import { digestNotices } from "./digest.ts";
import { explanation } from "./explanation.ts";
import { attendanceNotices } from "./notices/attendance.ts";
import { courseNotices } from "./notices/course.ts";
import { fileNotices } from "./notices/files.ts";
import { markNotices } from "./notices/marks.ts";
import { outputNotices } from "./notices/output.ts";
import { peopleNotices } from "./notices/people.ts";
import { sheetNotices } from "./notices/sheets.ts";
import { caveats, reasons } from "./reasons.ts";
import { classWithheld, reasonsAlone } from "./reasons-alone.ts";

const OF_TOP_SCORE = " (Here 100% is the top score.)";

const gaps: Record<Gap, string> = {
  nobody: "Nobody has both a score and known clicks, so there are no quadrants.",
  "one-student":
    "With one student there is no class to compare with, so the quadrant means nothing, and T² and the correlation are not applicable.",
  "too-few": "T² and the correlation are not applicable: they need at least three students.",
  "same-scores":
    "Everyone has the same score, so all count as above, and T² for scores and the correlation are not applicable.",
  "same-clicks": "Everyone has the same number of clicks, so T² for clicks and the correlation are not applicable.",
  "too-few-for-joint": "Joint T² is not applicable: it needs at least four students.",
  collinear: "Joint T² is not applicable: scores follow clicks exactly.",
};

const leftOut: Record<LeftOut, string> = {
  unreadable: "unreadable",
  repeated: "also in another download",
  "before-from": "before --from",
  "after-as-of": "after --as-of",
  system: "by the system or a guest",
  staff: "by staff, or done for a student",
  "logged-in-as": "by someone logged in as a student",
  excluded: "by people left out in the settings",
  others: "by people in no score file, or not linked to one",
  "book-opening": "a Book's opening, which its chapter row counts",
  "other-events": "by students, but not opening a material",
};

const skipped: Record<SkipCode, string> = {
  "completion-report": "a completion report, which adds nothing to the log",
  empty: "empty",
  "empty-log": "a log with no rows",
  "filtered-log": "a log of only some people or activities",
  folder: "a folder inside the folder; name it too, to have it read",
  ignored: "ignored in the settings",
  "no-rows": "empty: Moodle had no rows to report",
  "not-a-table": "not a table",
  "other-course": "from another course",
  "other-people": "names nobody in this course",
  outcomes: "outcomes, which only backtest reads",
  "own-output": "classheat's own output",
  "unfinished-download": "an unfinished download",
  "unknown-header":
    "its header is not that of a Moodle export, or of a sheet with a column of students and one of scores",
  "unread-forum": "a forum export that cannot be read",
  "untaken-quiz": "a quiz that nobody has taken, so there is nothing to compute for it",
  unreadable: "cannot be read",
  "web-page": "a web page",
  zip: "a zip file; unpack it to have it read",
};

function directions({ clicks, score, in: tests }: Unusual): string[] {
  const words = {
    clicks: `${clicks} clicks`,
    score: `${score} score`,
    joint: `${clicks} clicks with a ${score} score`,
  };
  return tests.map((test) => words[test]);
}

const notices = {
  ...attendanceNotices,
  ...digestNotices,
  ...fileNotices,
  ...markNotices,
  ...sheetNotices,
  ...peopleNotices,
  ...courseNotices,
  ...outputNotices,
};

/** The sentence for each code that reading and analysis give. */
export const findings = {
  explanation,
  reasonsAlone: notingTopScore(reasonsAlone, OF_TOP_SCORE),
  classWithheld,
  reasons: notingTopScore(reasons, OF_TOP_SCORE),
  caveats,
  notices,
  gaps,
  leftOut,
  skipped,
  directions,
};
