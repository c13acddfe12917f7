import type { DateEvidence, FileNotices } from "../../../core/notices/files.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { plural, rounded } from "../../../core/text.ts";
import { longDate } from "../../../core/time.ts";
import { detail, lineList } from "./parts.ts";

const ORDERS = { dmy: "day first", mdy: "month first", ymd: "year first" };
const DATE_EVIDENCE: Record<DateEvidence, string> = {
  setting: "--date-order",
  values: "its values",
  name: "the date in its name",
  log: "the log",
  rows: "the order of its rows",
  language: "its language",
};

const FILTERS = {
  person: "one person",
  group: "one group",
  activity: "one activity",
  events: "some actions, sources or events",
};

const UNFILTERED =
  'Download it again with every filter at "All": groups, participants, days, activities, actions, sources and events.';

export const fileNotices: Sentences<FileNotices> = {
  "date-order": ({ file, codes }) =>
    `${file}: dates are ${ORDERS[codes.order]}, going by ${DATE_EVIDENCE[codes.evidence]} (setting: dateOrder).`,
  "date-order/swapped": ({ file }) =>
    `${file}: a spreadsheet had swapped day and month in the dates that it converted. They were swapped back.`,
  "date-order/year-first": ({ file }) =>
    `${file}: a spreadsheet had taken each day for the year, as in 2019/10/26 for 19/10/26. They were put back.`,
  "date-order/no-year": ({ file }) =>
    `${file}: its dates have no year, so they are taken to lead up to the date in its name.`,
  "course-title": ({ title }) =>
    `The logs are of one course, which they do not call "${title}", so that is only its title (setting: course).`,
  "other-course": ({ file, course }) =>
    `${file} has this course's students but is named after another course, so it was not used. If it is this course's, start its name with "${course}" as Moodle does. If not, name it under ignore in classheat.yaml.`,
  "other-course/only-gradebook": ({ file }) =>
    `${file} is another course's gradebook, and there is no other, so the list goes without it. Export this course's.`,
  "other-course/year": ({ file }) =>
    `${file} is named after an earlier year, so it was not used. If it is this year's, rename it. If not, name it under ignore in classheat.yaml.`,
  "filtered-log": ({ file }) =>
    `${file} seems filtered to some students, activities or events, so it was not used, and the report ends where the other logs do. ${UNFILTERED}`,
  "filtered-log/only": ({ file, codes }) =>
    `${file} seems filtered to ${FILTERS[codes.filter]}, so it cannot show who is silent or behind. ${UNFILTERED}`,
  "filtered-log/no-staff": ({ file }) =>
    `${file} has nothing done by a teacher, as when it is filtered to one group or to "Participating" events. So it cannot show who is staff, who joined or left, or who was given more time. ${UNFILTERED}`,
  "unread-file": ({ file, personal }) =>
    `${file} cannot be read, and was not used. If it is not about this course, name it under ignore in classheat.yaml.${detail(personal)}`,
  "unread-file/zip": ({ file }) =>
    `${file} holds downloads that were not read. Unpack it into this folder, then remove it.`,
  "unread-file/unfinished": ({ file }) =>
    `${file} is a download that did not finish, and was not used. Download it again, or remove it.`,
  "unmatched-ignore": ({ file }) =>
    `No file is named ${file}, which is under ignore in the settings. Correct it or remove it.`,
  "not-utf8": ({ file }) =>
    `${file} is not UTF-8, so some of its names are damaged. Save it as UTF-8 ("CSV UTF-8" in Excel), or use the download as it came.`,
  "unread-forum": ({ file, personal }) => `${file} is a forum export that cannot be read.${detail(personal)}`,
  "unreadable-rows": ({ file, count, lines, personal }) =>
    `${file}: ${plural(count, "row")} could not be read (${lineList(lines, 20)}${count > lines.length ? " among them" : ""}).${detail(personal)}`,
  "late-log": ({ from }) =>
    `The log begins on ${longDate(from)}, but the scores show work from before then. Earlier visits, hand-ins and enrolments are unknown, so the list may lack students. Download it with "All days" chosen, and do not save it from Excel. If the site has deleted older rows, add an earlier download.`,
  "log-gap": ({ from, to }) =>
    `No log covers ${longDate(from)} to ${longDate(to)}. Download the log again with "All days" chosen.`,
  "shifted-report": ({ file, hoursBehind }) =>
    `${file}: its times are ${rounded(Math.abs(hoursBehind))} ${Math.abs(hoursBehind) === 1 ? "hour" : "hours"} ${hoursBehind > 0 ? "behind" : "ahead of"} the log's, as if from another time zone. They were moved to match.`,
  "timezone/proved": ({ file, codes }) =>
    `${file}: the quiz reports' attempt times show that local time runs as in ${codes.zone} (setting: timezone).`,
  "timezone/utc": ({ file }) => `${file}: Unix times are shown as UTC (setting: timezone).`,
  "other-course/perhaps": ({ file, course }) =>
    `A student is listed for marks in ${file}, whose name or tab has a word that is nowhere in this course. If it is another course's, name it under ignore in classheat.yaml. If it is this one's, put ${course} in that name.`,
};
