import type { DateEvidence, NoticeFigures } from "../../core/notice-figures.ts";
import { didYouMean, grouped, listed, percent, plural, quoted, rounded } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { slotText } from "../../settings/slots.ts";

type Sentences<Figures> = { [Id in keyof Figures]: (figures: Figures[Id]) => string };

const ORDERS = { dmy: "day first", mdy: "month first", ymd: "year first" };
const DATE_EVIDENCE: Record<DateEvidence, string> = {
  setting: "--date-order",
  values: "its values",
  name: "the date in its name",
  log: "the log",
  rows: "the order of its rows",
  language: "its language",
};
const DOWNLOAD_AGAIN = 'Download it again with "All participants" and "All days" chosen.';

/** " Who: a and b.", or nothing where the names are withheld. */
const naming = (label: string, personal: string[] | undefined, most = 20): string =>
  personal ? ` ${label}: ${listed(personal, most)}.` : "";
const detail = (personal: string[] | undefined): string => (personal ? ` ${personal.join(" ")}` : "");
const entryOf = (personal: string[] | undefined): string => (personal ? `:${detail(personal)}` : ".");
const lineList = (lines: number[], most?: number): string =>
  `${lines.length === 1 ? "line" : "lines"} ${listed(lines.map(String), most)}`;
const notInScores = (count: number): string =>
  `${plural(count, "person", "people")} in the log ${count === 1 ? "is" : "are"} in no score file, and so not in the report.`;

export const notices: Sentences<NoticeFigures> = {
  "date-order": ({ file, codes }) =>
    `${file}: dates are ${ORDERS[codes.order]}, going by ${DATE_EVIDENCE[codes.evidence]} (setting: dateOrder).`,
  "date-order/swapped": ({ file }) =>
    `${file}: a spreadsheet had swapped day and month in the dates that it converted. They were swapped back.`,
  "not-a-student": ({ file, lines }) =>
    `${file}: ${plural(lines.length, "row")} taken for notes or totals (${lineList(lines)}).`,
  "not-utf8": ({ file }) =>
    `${file} is not UTF-8, so some of its names are damaged. Save it as UTF-8 ("CSV UTF-8" in Excel), or use the download as it came.`,
  "odd-score/above-maximum": ({ file, line, score, maximum, personal }) =>
    `${file}:${line}: a score of ${score} is above its maximum of ${maximum}. It is used as typed, so check it.${naming("Test", personal)}`,
  "odd-score/far-above": ({ file, line, score, next, personal }) =>
    `${file}:${line}: a score of ${score} is far above the next highest, ${next}. It is used as typed, so check it.${naming("Test", personal)}`,
  "rows-above-header": ({ file, count }) =>
    `${file}: ${count} rows above the header hold scores, and are not read. If they are students, move the header to the top.`,
  "unread-column": ({ file, personal }) =>
    `${file}: a dated column is not used unless it holds numbers. Type its scores as numbers.${naming("Not used", personal?.map(quoted), 10)}`,
  "unread-forum": ({ file, personal }) => `${file} is a forum export that cannot be read.${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file}: ${plural(count, "row")} could not be read (${lineList(lines, 20)}${count > lines.length ? " among them" : ""}).${detail(personal)}`,
  "unused-sheet": ({ file }) =>
    `${file} has several rows for each person, so it is not used. If it holds scores, give it one row for each student and one column for each test.`,

  "log-gap": ({ from, to }) =>
    `No log covers ${longDate(from)} to ${longDate(to)}. Download the log again with "All days" chosen.`,
  "older-copy": ({ file, newer }) => `${file} is not used: ${newer} is a newer copy (setting: ignore).`,
  "older-copy/differs": ({ file, newer, title, count }) =>
    `${file}: ${plural(count, "score")} for ${title} differ from those in ${newer}, which is used. Remove the older file.`,
  "partial-gradebook": ({ file, count }) =>
    `${file} lacks ${plural(count, "student")} of the quiz reports, so it is taken for one group's. Export it for all participants.`,
  "shifted-report": ({ file, hoursBehind }) =>
    `${file}: its times are ${rounded(Math.abs(hoursBehind))} hours ${hoursBehind > 0 ? "behind" : "ahead of"} the log's, as if from another time zone. They were moved to match.`,
  "timezone/proved": ({ file, codes }) =>
    `${file}: the quiz reports' attempt times show that local time runs as in ${codes.zone} (setting: timezone).`,
  "timezone/utc": ({ file }) => `${file}: Unix times are shown as UTC (setting: timezone).`,
  "unrelated-sheet": ({ file }) =>
    `${file} looks like a score sheet, but nobody in it is in this course, so it is not used. If it is this course's, give full names, or for emails add the gradebook or participants list.`,

  "ambiguous-rows": ({ file, count, personal }) =>
    `${file}: ${plural(count, "row")} left out, since the name is on several rows or fits several people. Add an email column.${naming("Names", personal, 10)}`,
  inactive: ({ count, personal }) =>
    `${plural(count, "student is", "students are")} suspended in or missing from the latest gradebook, and taken to have left.${naming("Who", personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)} Add the gradebook, which lists every student, or name them under students in classheat.yaml.${naming("Who", personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)} They may have been suspended (setting: students).${naming("Who", personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `${plural(count, "name is", "names are")} in a score sheet but nowhere in Moodle's files, and so taken as never seen. Check the spelling, or add the gradebook.${naming("Who", personal)}`,
  staff: ({ count, personal }) =>
    `${plural(count, "person is", "people are")} left out as staff (settings: staff, students).${naming("Who", personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `Role ${role} is taken for the student role: most ${bySubmissions ? "who hand in work" : "people"} hold it (setting: studentRole).`,
  unlinked: ({ count, personal }) =>
    `${plural(count, "student")} could not be tied to one person in the log, so their clicks are unknown. Quiz reports tell namesakes apart by their attempt times; otherwise add links to classheat.yaml.${naming("Who", personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const rows = personal?.map(
      ({ who, line, several }) => `${who} (line ${line}${several ? ", several students" : ""})`,
    );
    return `${file}: ${plural(count, "row does", "rows do")} not match one student. Check the spelling, or use an email.${naming("Unmatched", rows)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file}: ${plural(count, "row")} left out, matching nobody in the gradebook or the log. Check the spelling, or add links to classheat.yaml.${naming("Unmatched", personal)}`,

  "unused-setting/assessments": ({ kind }) =>
    `--assessments: these files have no ${kind}. Add the gradebook or the score sheet.`,
  "unused-setting/links": ({ personal }) =>
    `An entry under links matches nobody in the score files, or more than one person${entryOf(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `An entry under ${codes.setting} matches nobody${entryOf(personal)}`,
  "unused-setting/quizzes": ({ personal }) =>
    `An entry under quizzes matches nothing graded${personal ? `: "${personal.typed}".${didYouMean(personal.nearest)}` : "."}`,

  assessments: ({ titles }) => `Not counted as quizzes: ${listed(titles)} (setting: assessments).`,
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
    `${title}: ${plural(count, "student")} finished it but ${count === 1 ? "has" : "have"} no score. Mark it, or download its scores again for all participants.`,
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
    `The log ends on ${longDate(logTo)}, but the scores are as late as ${longDate(scoresTo)}. The report stops where the log does: download it again.`,
  "stale-log/unchanged": ({ logTo }) =>
    `The log still ends on ${longDate(logTo)}, as it did for the last report. ${DOWNLOAD_AGAIN}`,
  timetable: ({ slots }) =>
    `Class seems to meet on ${listed(slots.map(slotText))}, going by bursts in the log (setting: timetable).`,
};
