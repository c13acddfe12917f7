import { type Batch, type BatchCourse, type Enrolment, type Person, timesListed } from "../../analysis/batch.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { type CsvTable, type DataTable, type Field, field, type Value } from "../data-table.ts";

type CourseStatus = BatchCourse["status"] | "left out";

/** A column, and how a row's subject gives its value. */
type Column<Subject> = [Field, (subject: Subject) => Value];

const statusOf = ({ leftOut }: Batch, { folder, status }: BatchCourse): CourseStatus =>
  leftOut.includes(folder) ? "left out" : status;

const fieldsOf = <Subject>(columns: Column<Subject>[]): Field[] => columns.map(([one]) => one);
const rowOf = <Subject>(columns: Column<Subject>[], subject?: Subject): Value[] =>
  columns.map(([, value]) => (subject === undefined ? null : value(subject)));

function personColumns(batch: Batch, { tables: { labels }, people: words }: Messages, none: Value): Column<Person>[] {
  const names = new Map(batch.advisers?.map(({ key, name }) => [key, name]));
  const advisersOf = ({ advisers }: Person): Value =>
    advisers.map((key) => names.get(key)).join("; ") || (batch.advisers && none);
  return [
    [field("student_key", labels.student_key), ({ key }) => key],
    [field("student", labels.student), ({ name }) => name],
    [field("email", labels.email), ({ email }) => email],
    [field("moodle_id", labels.moodle_id), ({ ids }) => (batch.anonymised ? null : ids.moodleId)],
    [field("adviser", words.adviser), advisersOf],
    [field("courses_listed", words.coursesListed, "integer"), timesListed],
  ];
}

function courseColumns(messages: Messages, statusText: (course: BatchCourse) => string): Column<BatchCourse>[] {
  const words = messages.batch;
  return [
    [field("course_key", messages.people.folder), ({ folder }) => folder],
    [field("course", words.course), ({ figures }) => figures?.name ?? null],
    [field("course_status", words.status), statusText],
    [field("log_to", words.logEnds, "time"), ({ figures }) => figures?.logTo ?? null],
  ];
}

function enrolmentColumns({ tables: { labels }, batch, format }: Messages): Column<Enrolment>[] {
  return [
    [field("active", labels.active), ({ active }) => active],
    [field("is_excused", labels.times_excused), ({ excused }) => excused],
    [field("listed", batch.flagged), ({ listed }) => listed],
    [field("newly_listed", batch.newlyFlagged), ({ change }) => change === "new"],
    [
      field("reasons", labels.reasons, "prose"),
      ({ reasons }) => format.sentences(reasons.map(({ text }) => text)) || null,
    ],
    [field("last_seen", labels.last_seen, "time"), ({ lastSeen }) => lastSeen],
    [field("last_contact", labels.last_contact, "date"), ({ lastContact }) => lastContact?.slice(0, 10) ?? null],
  ];
}

/** A row for each student in each course, and one with no student for each course that failed or is left out. */
function tidy(batch: Batch, who: Column<Person>[], where: Column<BatchCourse>[], messages: Messages): CsvTable {
  const how = enrolmentColumns(messages);
  const courses = new Map(batch.courses.map((course) => [course.folder, rowOf(where, course)]));
  const rows = batch.people.flatMap((person) => {
    const start = rowOf(who, person);
    return person.courses.map((one) => [...start, ...(courses.get(one.folder) ?? []), ...rowOf(how, one)]);
  });
  const missing = batch.courses
    .filter((course) => ["failed", "left out"].includes(statusOf(batch, course)))
    .map((course) => [...rowOf(who), ...rowOf(where, course), ...rowOf(how)]);
  return {
    key: "people",
    fields: [...fieldsOf(who), ...fieldsOf(where), ...fieldsOf(how)],
    rows: [...rows, ...missing],
  };
}

/** For scripts, so a status is its code and a student with no adviser has a blank. */
export function peopleCsv(batch: Batch, messages: Messages): CsvTable {
  const where = courseColumns(messages, (course) => statusOf(batch, course));
  return tidy(batch, personColumns(batch, messages, null), where, messages);
}

export function peopleSheets(batch: Batch, messages: Messages): DataTable[] {
  const { people: words, batch: index, format } = messages;
  const statuses = { ...index.statuses, "left out": words.leftOut };
  const who = personColumns(batch, messages, words.noAdviser);
  const where = courseColumns(messages, (course) => statuses[statusOf(batch, course)]);
  const namesOf = (courses: Enrolment[]): Value =>
    format.series(courses.map(({ course, stale }) => (stale ? `${course} (${statuses.stale})` : course))) || null;
  const summary: Column<Person>[] = [
    ...who,
    [field("listed_in", index.flagged, "prose"), ({ courses }) => namesOf(courses.filter(({ listed }) => listed))],
    [field("courses", index.courses, "prose"), ({ courses }) => namesOf(courses)],
  ];
  return [
    {
      key: "students",
      name: index.students,
      about: words.sheets.students,
      fields: fieldsOf(summary),
      rows: batch.people.map((person) => rowOf(summary, person)),
    },
    { ...tidy(batch, who, where, messages), name: messages.tables.labels.reasons, about: words.sheets.reasons },
    {
      key: "courses",
      name: index.courses,
      about: format.sentences([words.staleMeans, ...(batch.leftOut.length ? [words.leftOutMeans] : [])]),
      fields: fieldsOf(where),
      rows: batch.courses.map((course) => rowOf(where, course)),
    },
  ];
}
