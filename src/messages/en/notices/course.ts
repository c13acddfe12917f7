import type { CourseNotices } from "../../../core/notices/course.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { didYouMean, grouped, listed, percent, plural, rounded } from "../../../core/text.ts";
import { longDate } from "../../../core/time.ts";
import { slotText } from "../../../settings/slots.ts";
import { naming } from "./parts.ts";

const DOWNLOAD_AGAIN = 'Download it again with "All participants" and "All days" chosen.';

export const courseNotices: Sentences<CourseNotices> = {
  "older-copy": ({ file, newer }) => `${file} is not used: ${newer} is a newer copy (setting: ignore).`,
  "older-copy/quiz": ({ file, newer }) =>
    `${file} is not used: the quiz's attempts are taken from ${newer} (setting: ignore).`,
  "older-copy/questions": ({ file, newer }) =>
    `${file} is used only for the quiz's questions. Its attempts are taken from ${newer} (setting: ignore).`,
  "unused-statistics": ({ file }) =>
    `${file} is not used: no quiz's Grades report here fits it. Download that from the quiz's Results > Grades.`,
  "older-copy/in-part": ({ file, newer }) =>
    `${file} is used only for the items that ${newer}, a newer copy, leaves out (setting: ignore).`,
  practice: ({ titles }) =>
    `Optional or for practice, going by the title, so never a reason for contact: ${listed(titles, 6)} (setting: quizzes).`,
  "copies/resit": ({ titles: [resit, test] }) =>
    `${resit} is taken for another sitting of ${test}, and the better mark stands (setting: quizzes).`,
  copies: ({ titles }) => `${listed(titles)} are taken for copies of one task, since different students took each.`,
  "materials/taught-in": ({ titles }) =>
    `Students open ${listed(titles)} more than files and pages, so those count as clicks too (setting: materials).`,
  "old-record": ({ file, madeAt, logTo }) =>
    `${file} is from ${longDate(madeAt)}, and the log runs to ${longDate(logTo)}. If you have moved a deadline or added work since, download it again.`,
  "timezone/deadlines": ({ file, hours }) =>
    `${file}: the files leave its deadlines in doubt by up to ${plural(rounded(hours), "hour")}, and the latest is taken (setting: timezone).`,

  "all-zero": ({ titles }) => `Everyone has 0 in ${listed(titles, 6)}, which is taken to mean not marked yet.`,
  "stale-gradebook": ({ downloaded, titles }) =>
    `The gradebook of ${longDate(downloaded)} lacks the latest scores of ${listed(titles, 6)}, so the list does not reflect them. Export the gradebook again.`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file}: ${plural(count, "score")} for ${title} ${count === 1 ? "differs" : "differ"} from those in ${newer}, which is used. Correct it, or remove it if it is an old copy.`,
  "two-marks": ({ file, other, title, count }) =>
    `${file} and ${other} give ${plural(count, "student")} different marks for ${title}. The higher is used. If that is wrong, correct the sheet.`,
  "unused-setting/assessments": ({ kind }) =>
    `--assessments: these files have no ${kind}. Add the gradebook or the score sheet.`,
  "unused-setting/quizzes": ({ personal }) =>
    `An entry under quizzes or assignments matches nothing graded${personal ? `: "${personal.typed}".${didYouMean(personal.nearest)}` : "."}`,
  assessments: ({ titles }) => `Used for the list, but not in the heat map: ${listed(titles)} (setting: assessments).`,
  "final-not-ended": ({ title }) =>
    `${title} has not ended or has no scores yet, so the term column uses the mean of the quizzes.`,
  "no-scores": ({ titles }) =>
    `The log shows quizzes that no file has scores for: ${listed(titles, 6)}. Add their Grades reports, or a new gradebook.`,
  open: ({ titles }) =>
    `Still open, since under half of the class has finished: ${listed(titles, 6)} (setting: quizzes).`,
  quiz: ({ title, files, end, selfPaced, maximum }) => {
    const inferred = [
      end !== null && `ended at ${end.replace("T", " ")}`,
      selfPaced && "is self-paced",
      maximum !== null && `is taken to be out of ${rounded(maximum)}, its highest score`,
    ].filter((part) => part !== false);
    return `${title} ${listed(inferred)}${files.length ? `; scores from ${listed(files)}` : ""} (setting: quizzes).`;
  },
  "quiz/maxima": ({ titles }) =>
    `The highest score is taken as the maximum of ${listed(titles, 6)} (setting: quizzes).`,
  "scores-missing": ({ title, count }) =>
    `${title}: ${plural(count, "student")} ${count === 1 ? "has" : "have"} no score yet. Mark it, or if it is marked, add its scores again for all participants.`,
  "scores-missing/blanks": ({ titles, personal }) =>
    `Some students lack marks in ${listed(titles, 6)}. No file says whether they did that work, so they are not listed for it. Check, or type 0 for work not done.${naming("Who", personal)}`,
  undated: ({ titles }) =>
    `With no dates, these count in the term column only: ${listed(titles, 6)} (setting: quizzes).`,
  "window-not-covered": ({ title, coverage, clicksKnown }) =>
    `${title}: the log covers ${percent(coverage)} of its window, so its clicks are ${clicksKnown ? "too few" : "unknown"}. Download the log with "All days" chosen.`,
  "shrunken-log": ({ events, before }) =>
    `The log has ${grouped(events)} events, but the last report's had ${grouped(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-last-report": ({ logTo, before }) =>
    `The log ends on ${longDate(logTo)}, but the last report's ran to ${longDate(before)}. ${DOWNLOAD_AGAIN}`,
  "stale-log/before-report": ({ logTo }) =>
    `The log ends on ${longDate(logTo)}, before the report's date. Nobody is counted as silent for the days between. Download it again.`,
  "stale-log/before-scores": ({ logTo, scoresTo }) =>
    `The log ends on ${longDate(logTo)}, but the scores are as late as ${longDate(scoresTo)}. The report has the log's date, and leaves out later quizzes. Download the log again.`,
  "stale-log/unchanged": ({ logTo }) =>
    `The log still ends on ${longDate(logTo)}, as it did for the last report. ${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `Class seems to meet on ${listed(slots.map(slotText))}, going by bursts in the log (setting: timetable).`,
  "copies/alternative": ({ titles: [other, usual] }) =>
    `Those who did ${other} and lack ${usual} are taken to have done the one in place of the other.`,
  "stale-gradebook/marked-since": ({ downloaded, personal }) =>
    `The gradebook is from ${longDate(downloaded)}, and some work was retaken or marked after that. Its marks count for nothing until you export the gradebook again.${naming("Who", personal)}`,
  "old-record/edited": ({ file, titles }) =>
    `The settings of ${listed(titles, 6)} were changed after ${file} was made, so its deadline may have moved and is not used. Download that file again.`,
  "old-record/passed": ({ titles }) =>
    `Nearly everyone who did ${listed(titles, 6)} did so after Moodle's deadline, so that date is taken to be out of date and is not used. Correct it in Moodle and download again, or give "due" in classheat.yaml.`,
  "stale-gradebook/typed-since": ({ downloaded, personal }) =>
    `The gradebook is from ${longDate(downloaded)}, and the log shows marks entered after that. The list goes by older ones. Export the gradebook again.${naming("Who", personal)}`,
  "stale-log/before-work": ({ logTo, personal }) =>
    `The log, and so the report, ends on ${longDate(logTo)}. Other files show that some who are listed have handed in work or come to class since. Download the log again before you write to them.${naming("Who", personal)}`,
  "undated/missed": ({ titles, personal }) =>
    `Some students missed ${listed(titles, 6)}, and are not listed for it: with no dates, that may be long ago. Type each date in its header, as in "Test 1 (2026-10-07)".${naming("Who", personal)}`,
};
