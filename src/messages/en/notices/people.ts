import type { Sentences } from "../../../core/notices/parts.ts";
import type { PeopleNotices } from "../../../core/notices/people.ts";
import { plural } from "../../../core/text.ts";
import { longDate } from "../../../core/time.ts";
import { entryOf, lineList, naming } from "./parts.ts";

const notInScores = (count: number): string =>
  `${plural(count, "person", "people")} in the log ${count === 1 ? "is" : "are"} in no score file, and so not in the report.`;

const MORE_TIME =
  'For more time on one piece of work, keep a list with the columns Student, Assignment and New deadline, where any decision is "yes".';

export const peopleNotices: Sentences<PeopleNotices> = {
  "partial-gradebook": ({ file, count, personal }) =>
    `${file} lacks ${plural(count, "student")} of the class, so it is taken for one group's. They are in the report, without its marks. Download it for all participants, or name them under exclude in classheat.yaml.${naming("Who", personal)}`,
  "partial-log": ({ file, count }) =>
    `${file} seems to be one group's log, so the clicks of ${plural(count, "student")} are unknown, and they are not listed as silent or never seen. Download it with "All groups" and "All days" chosen, or ask someone who sees every group.`,
  "partial-log/attempts": ({ file, count, personal }) =>
    `${file} lacks quiz attempts of ${plural(count, "student")}, as if it left out the Moodle app, so their clicks are unknown. Download it with "All sources" chosen.${naming("Who", personal)}`,
  "partial-log/marks": ({ personal }) =>
    `A student who is listed as silent has a mark in a later quiz, with no attempt in the log. It is taken to be for a quiz on paper. If they use the Moodle app, download the log again with "All sources" chosen.${naming("Who", personal)}`,
  "enrolled-since": ({ file, count }) =>
    `${plural(count, "student")} joined after ${file} was downloaded, and ${count === 1 ? "is" : "are"} in the report without its marks.`,
  "earlier-run": ({ from, count }) =>
    `The course was used before, by ${plural(count, "person who has", "people who have")} not come back. Rows before ${longDate(from)} are left out (setting: from).`,
  "changed-email": ({ count, personal }) =>
    `${plural(count, "student has", "students have")} another email in older files. The newest is used.${naming("Who", personal)}`,
  "date-in-note": ({ file, lines, personal }) =>
    `${file}: a note speaks of an absence or a last day (${lineList(lines)}), but a note excuses nobody, so the student is still listed. Under "excused until", put the last day of the excuse as YYYY-MM-DD, or "no". ${MORE_TIME}${naming("Who", personal)}`,
  "date-in-note/remark": ({ file, lines, personal }) =>
    `${file}: a remark or a struck-out row may mean an excuse, more time or a withdrawal (${lineList(lines)}), but does not plainly cover what the student is listed for. To excuse them, add a row to contacted.csv with the days under "excused from" and "excused until". If they have left, name them under exclude in classheat.yaml. ${MORE_TIME}${naming("Who", personal)}`,
  "odd-excuse/no-start": ({ days, personal }) =>
    `An excuse has no first day, so it covers only its last ${days} days, and the student is listed. If it began earlier, put that day under "excused from" in contacted.csv.${naming("Who", personal)}`,
  "odd-excuse/long": ({ personal }) =>
    `An excuse runs for over half a year, or long past the end of the term, and keeps the student off the list until then. Check its last day, and above all the year.${naming("Who", personal)}`,
  "other-courses-rows": ({ file, lines }) =>
    `${file}: rows that fit nobody here are taken to be for other courses (${lineList(lines)}).`,
  "other-courses-rows/named": ({ file, lines }) =>
    `${file}: rows that name another course are not used (${lineList(lines, 10)}).`,
  "unmatched-rows/batch": ({ file, lines }) =>
    `${file}: rows that fit nobody in any course reported on are not used (${lineList(lines)}). Give the name or email as Moodle has it, or remove the row.`,
  "unrelated-sheet": ({ file }) =>
    `${file} looks like a score sheet, but few or none of its people are in this course, so it is not used. If it is this course's, give full names, or for emails add the gradebook or participants list.`,
  "ambiguous-rows": ({ file, count, personal }) =>
    `${file}: ${plural(count, "row")} left out, since the name is on several rows or fits several people. Add an email column.${naming("Names", personal, 10)}`,
  inactive: ({ count, personal }) =>
    `${plural(count, "student is", "students are")} suspended in or missing from the latest list of the class, and taken to have left.${naming("Who", personal, 10)}`,
  "inactive/unexplained": ({ file, count, personal }) =>
    `${file} lacks ${plural(count, "person", "people")} who had been in the class, and no file shows them leaving. They are taken to have left, and are never listed. If they are still in the class, export the gradebook again for all participants. If not, name them under exclude in classheat.yaml.${naming("Who", personal, 10)}`,
  "not-in-scores/no-gradebook": ({ count, personal }) =>
    `${notInScores(count)} Add the gradebook, which lists every student, or name them under students in classheat.yaml.${naming("Who", personal)}`,
  "not-in-scores/suspended": ({ count, personal }) =>
    `${notInScores(count)} They may have been suspended (setting: students).${naming("Who", personal)}`,
  "only-in-sheet": ({ count, personal }) =>
    `${plural(count, "name is", "names are")} in a score sheet but nowhere in Moodle's files, so their clicks are unknown. For a nickname or a slip, correct it or add links to classheat.yaml. For a student who has never come, add the gradebook.${naming("Who", personal)}`,
  staff: ({ count, personal }) =>
    `${plural(count, "person is", "people are")} left out as staff (settings: staff, students).${naming("Who", personal)}`,
  "student-role": ({ role, bySubmissions }) =>
    `Role ${role} is taken for the student role: most ${bySubmissions ? "who hand in work" : "people"} hold it (setting: studentRole).`,
  "unlinked/by-marks": ({ personal }) =>
    `Some students share a name, and are told apart only by the quizzes in which each has a mark. To make sure, add a quiz's Grades report.${naming("Who", personal)}`,
  unlinked: ({ count, personal }) =>
    `For ${plural(count, "student")}, the files do not show which name in the log is theirs, so their clicks are unknown. Quiz reports tell namesakes apart by their attempt times; otherwise add links to classheat.yaml.${naming("Who", personal)}`,
  "unmatched-rows/record": ({ file, count, personal }) => {
    const rows = personal?.map(
      ({ who, line, several }) => `${who} (line ${line}${several ? ", several students" : ""})`,
    );
    return `${file}: ${plural(count, "row does", "rows do")} not match one student. Check the spelling, or use an email.${naming("Unmatched", rows)}`;
  },
  "unmatched-rows/sheet": ({ file, count, personal }) =>
    `${file}: ${plural(count, "row")} left out, matching nobody in the gradebook or the log. Check the spelling, or add links to classheat.yaml.${naming("Unmatched", personal)}`,
  "unused-setting/links": ({ personal }) =>
    `An entry under links matches nobody in the score files, or more than one person${entryOf(personal)}`,
  "unused-setting/people": ({ codes, personal }) =>
    `An entry under ${codes.setting} matches nobody${entryOf(personal)}`,
  "inactive/second-account": ({ personal }) =>
    `An account is taken to be no longer in use, and is not listed, since another of the same name has taken over from it. If they are two people, name it under students in classheat.yaml, by email. If not, name it under exclude.${naming("Who", personal)}`,
  "unmatched-rows/long-ago": ({ file, lines }) =>
    `${file}: contacts dated over half a year before the log begins are not used (${lineList(lines)}). Correct the year, or remove the row.`,
  "date-in-note/colour": ({ file }) =>
    `${file} has a key that excuses by colour, but colours are not read. Type "excused" or "withdrawn" in those cells, and remove that line.`,
  "odd-excuse/no-later": ({ file, lines, personal }) =>
    `${file}: an extension's date is no later than the class's deadline (${lineList(lines)}), so that work is not called missing. Give the new deadline, or remove the row.${naming("Who", personal)}`,
  "odd-excuse/no-end": ({ file, lines }) =>
    `${file}: an absence has no last day (${lineList(lines)}), so the student is excused to the end of the log. Once they are back, give that day.`,
};
