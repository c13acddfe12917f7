import type { KnownFacts, Tally } from "../../analysis/result.ts";
import { plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";

const kinds = {
  log: "course log",
  quiz: "quiz report",
  statistics: "quiz statistics",
  scores: "score sheet",
  participants: "participants list",
  contacted: "record of contacts",
  attendance: "register of attendance",
  forum: "forum export",
  gradebook: "gradebook",
  backup: "course backup",
  facts: "facts saved by pull",
  extensions: "list of extensions",
  remarks: "list of remarks",
  tutors: "table of tutors",
  completion: "completion report",
};

type Stated = KnownFacts["facts"][number];

const moment = (value: Stated["value"]): string => `${longDate(String(value))}, ${String(value).slice(11, 16)}`;
const METHODS: Record<string, string> = { average: "the mean of the attempts counts" };

const statements: Record<Stated["name"], (value: Stated["value"]) => string> = {
  maximum: (value) => `out of ${value}`,
  deadline: (value) => `due ${moment(value)}`,
  windowStart: (value) => `clicks count from ${moment(value)}`,
  windowEnd: (value) => `clicks count until ${moment(value)}`,
  selfPaced: () => "self-paced",
  pass: (value) => `pass mark ${value}`,
  method: (value) => METHODS[String(value)] ?? `the ${value} attempt counts`,
  hidden: () => "hidden from students",
  team: () => "handed in by teams",
  optional: () => "not everyone need hand it in on Moodle",
};

const sources: Record<Stated["source"], string> = {
  setting: "from the settings",
  moodle: "from Moodle",
  sheet: "from your sheet",
  log: "from the log",
  inferred: "inferred",
};

/** The account of the files: what each was taken for, and what became of its rows. */
export const account = {
  title: "What was read",
  summary: (files: number): string => `${plural(files, "file")}, every row accounted for, and what was inferred`,
  kinds,
  files: "Files",
  filesRead: "Files read",
  file: "File",
  takenFor: "Taken for",
  rows: "Rows",
  people: "People",
  notes: "Notes",
  skipped: "Skipped",
  inferred: "Inferred",
  known: "What is known of the graded work",
  stated: ({ name, value, source }: Stated): string => `${statements[name](value)} (${sources[source]})`,
  ownDeadlines: (count: number): string => `${plural(count, "student has", "students have")} their own deadline`,
  moreTime: (count: number): string => `${plural(count, "student has", "students have")} more time, with no date given`,
  rowsAndPeople: "Rows and people",
  logRows: "Rows of the log",
  count: "Count",
  read: "Read",
  counted: "Counted as clicks",
  leftOut: (reason: string): string => `Left out: ${reason}`,
  /** Facts about one file, on one line. */
  facts: (facts: string[]): string => facts.join("; "),
  rowCount: (count: number): string => plural(count, "row"),
  peopleCount: (count: number): string => plural(count, "person", "people"),
  span: (first: string, last: string): string => `${longDate(first)} to ${longDate(last)}`,
  materialViews: (count: number): string => plural(count, "material view"),
  gradedColumns: (count: number): string => plural(count, "graded column"),
  unreadable: (count: number, lines: number[]): string =>
    `${plural(count, "unreadable row")} (lines ${lines.join(", ")})`,
  matching: ({ students, matched, neverSeen, unmatched, staff, others }: Tally["people"]): string =>
    `${plural(students, "student")}: ${matched} matched to the log, ${neverSeen} with no row in it, and ` +
    `${unmatched} unmatched. The log also has ${staff} staff and ${plural(others, "other person", "other people")}.`,
};
