import { ClassheatError } from "../core/error.ts";
import { commented, type Inferred, optional, quote, type Setting, withDefault } from "./setting.ts";
import { slotText } from "./slots.ts";
import type { QuizSettings } from "./values.ts";
import * as values from "./values.ts";

const addUp = (weaker: string[], stronger: string[]): string[] => [...new Set([...weaker, ...stronger])];

type Quizzes = Record<string, QuizSettings>;

function addQuizzes(weaker: Quizzes, stronger: Quizzes): Quizzes {
  const both = Object.entries(stronger).map(([name, own]) => {
    const quiz = { ...weaker[name], ...own };
    if (!values.isInOrder(quiz.from, quiz.end))
      throw new ClassheatError(`quizzes: ${name} ${values.OUT_OF_ORDER} Give its from and end in the same place.`);
    return [name, quiz];
  });
  return { ...weaker, ...Object.fromEntries(both) };
}

type Recipients = Record<string, values.RecipientSettings>;

/** A stronger row replaces a weaker one's role and groups together, but need not repeat its language. */
function addRecipients(weaker: Recipients, stronger: Recipients): Recipients {
  const both = Object.entries(stronger).map(([address, own]) => {
    const kept = own.role || own.groups ? { lang: weaker[address]?.lang } : weaker[address];
    return [address, { ...kept, ...own }];
  });
  return { ...weaker, ...Object.fromEntries(both) };
}

const quizLines = ({ name, end, maximum, selfPaced }: Inferred["quizzes"][number]): string[] => [
  `  ${quote(name)}:`,
  ...(end ? [`    end: ${end}`] : []),
  ...(maximum ? [`    maximum: ${maximum}`] : []),
  ...(selfPaced === null ? [] : [`    selfPaced: ${selfPaced}`]),
];

/** Every setting, in the order that `init` writes them. A new setting is one entry here, and a row in docs/settings.md. */
export const SCHEMA = {
  /** The course's name. In a folder with several courses' downloads, it also says which to read. */
  course: optional({
    value: values.text,
    flag: { group: "reading", takes: "name", help: "which course to read, where a folder holds several" },
    init: { example: ({ course }) => quote(course) },
  }),
  /** Hide all that came later. */
  asOf: optional({
    value: values.endDate,
    flag: { group: "reading", takes: "date", help: "hide all that came after this date (default: the end of the log)" },
  }),
  /** Activity types whose views are clicks. */
  materials: optional({
    value: values.selection,
    flag: { group: "reading", takes: "types", help: "what counts as a click, such as default,h5p" },
    init: {
      about: "Activity types whose views count as clicks.",
      example: ({ materials }) => `[${materials.join(", ")}]`,
    },
  }),
  /** Names or kinds of the graded items that count. */
  assessments: optional({
    value: values.selection,
    flag: {
      group: "reading",
      takes: "names",
      help: "graded items to use: names, or quizzes, assignments, manual, sheets, all",
    },
    init: {
      about: "Graded items that count: names, or the kinds quizzes, assignments, sheets, manual, all.",
      example: "[quizzes, sheets]",
    },
  }),
  /** The quiz that the term column uses. */
  final: optional({
    value: values.text,
    flag: { group: "ranking", takes: "quiz", help: "set the whole term's clicks against this quiz" },
    init: { about: "The quiz that the term column uses.", example: '"Final exam"' },
  }),
  /** What divides the quadrants. */
  centre: withDefault("mean", {
    value: values.choice("mean", "median"),
    flag: { group: "ranking", takes: "centre", help: "what divides the quadrants" },
    init: {
      about:
        "What divides the quadrants (mean or median), the p-value for an outlier, and the length of the contact list.",
    },
  }),
  /** The p-value below which a student is an outlier. */
  alpha: withDefault(0.05, {
    value: values.number("a number between 0 and 1", (alpha) => alpha > 0 && alpha < 1),
    flag: { group: "report", takes: "p", help: "the p-value that makes an outlier" },
    init: {},
  }),
  /** How many students to list for contact. */
  top: withDefault(10, {
    value: values.wholeNumber(0),
    flag: { group: "ranking", takes: "number", help: "how many to list for contact" },
    init: {},
  }),
  /** The order of day, month and year, where the files leave it in doubt. */
  dateOrder: optional({
    value: values.choice("dmy", "mdy", "ymd"),
    flag: { group: "reading", takes: "order", help: "where the files leave it in doubt" },
    init: { about: "Only where the files leave them in doubt.", example: "dmy" },
  }),
  /** An IANA zone, for logs with Unix times. */
  timezone: optional({
    value: values.timeZone,
    flag: { group: "reading", takes: "zone", help: "for logs with Unix times, such as Europe/Madrid" },
    init: { example: "Europe/Madrid" },
  }),
  /** Cut rows from before this, such as an earlier run of the course. */
  from: optional({
    value: values.startDate,
    flag: {
      group: "reading",
      takes: "date",
      help: "cut rows from before this date, such as an earlier run of the course",
    },
    init: { about: "Cut rows from an earlier run of the course.", example: ({ term }) => term.start },
  }),
  /** Days outside it do not count as silence. */
  term: optional({
    value: values.term,
    init: {
      about: "Silence is not counted outside term, or in a break.",
      lines: ({ term }) => commented(["term:", `  start: ${term.start}`, `  end: ${term.end}`]),
    },
  }),
  /** Days that do not count as silence, both ends included. */
  breaks: optional({
    value: values.spans,
    init: { lines: ({ term }) => commented(["breaks:", `  - { from: ${term.end}, to: ${term.end} }`]) },
  }),
  /** Weekly meetings, such as "Wed 10:00-11:30". */
  timetable: optional({
    value: values.slots,
    flag: {
      group: "report",
      takes: "slots",
      help: 'weekly class meetings, such as "Wed 10:00-11:30" (default: inferred)',
    },
    init: {
      about: "Weekly class meetings.",
      example: ({ timetable }) => quote(timetable.length ? timetable.map(slotText) : ["Wed 10:00-11:30"]),
    },
  }),
  /** People whose rows do not count, by name, email or Moodle id. */
  staff: optional({
    value: values.texts,
    combine: addUp,
    init: {
      about: "People to leave out as staff, by name, email or Moodle id.",
      lines: ({ staff }) => commented(["staff:", ...staff.map(({ id, name }) => `  - ${quote(id)} # ${name}`)]),
    },
  }),
  /** People who are students whatever the log suggests. */
  students: optional({
    value: values.texts,
    combine: addUp,
    init: { about: "People who are students whatever the log suggests, and students to leave out.", example: "[]" },
  }),
  /** Students to leave out. */
  exclude: optional({ value: values.texts, combine: addUp, init: { example: "[]" } }),
  /** The id of the site's student role. */
  studentRole: optional({ value: values.number() }),
  /** A person in the score files, to their name or Moodle id in the log. */
  links: optional({
    value: values.links,
    combine: (weaker, stronger) => ({ ...weaker, ...stronger }),
    init: {
      about: "Someone in the score files, and their Moodle id or name in the log.",
      lines: ({ unlinked }) =>
        commented(["links:", ...(unlinked.length ? unlinked : ["ana@example.org"]).map((who) => `  ${quote(who)}: 0`)]),
    },
  }),
  /** Each graded item's window, maximum and pacing, by its name. */
  quizzes: optional({
    value: values.quizzes,
    combine: addQuizzes,
    init: {
      about: "Each quiz's end, maximum and pacing. Add from: to set where its window starts.",
      lines: ({ quizzes }) => commented(["quizzes:", ...quizzes.flatMap(quizLines)]),
    },
  }),
  /** Grades in words or letters, or numbers of which the smallest is best, each from the lowest to the highest. */
  scales: optional({
    value: values.scales,
    combine: (weaker, stronger) => [...stronger, ...weaker],
    init: { about: "Grades that are not points, lowest first.", example: "[[F, D, C, B, A]]" },
  }),
  /** The same as `quizzes`, for assignments: deadlines, extensions and pass marks. */
  assignments: optional({
    value: values.quizzes,
    combine: addQuizzes,
    init: {
      about: "Each assignment's deadline and pass mark, and who has more time or need not do it.",
      lines: ({ term }) =>
        commented([
          "assignments:",
          '  "Essay":',
          `    due: ${term.end} 17:00`,
          `    extensions: { ana@example.org: ${term.end} }`,
        ]),
    },
  }),
  /** The pass mark, in percent, of all graded work that has none of its own. */
  pass: optional({
    value: values.number("a percentage from 1 to 100", (pass) => pass >= 1 && pass <= 100),
    init: { about: "The pass mark in percent, where Moodle has none.", example: "40" },
  }),
  /** Names of files to leave unread. */
  ignore: optional({
    value: values.texts,
    combine: addUp,
    init: { about: "Files in this folder to leave unread, and the CSV style (comma or semicolon).", example: "[]" },
  }),
  /** The style of CSV files. Semicolon also writes decimal commas. */
  csv: withDefault("comma", {
    value: values.choice("comma", "semicolon"),
    flag: { group: "report", takes: "style", help: "semicolon also writes decimal commas" },
    init: {},
  }),
  /** The report's language. By default, `CLASSHEAT_LANG`, or else that of the log. */
  lang: optional({
    value: values.language,
    flag: { group: "report", takes: "language", help: "the report's language, if not that of the downloads" },
    init: { about: "The report's language, if not that of the downloads: en, es, pt, fr, de or ja.", example: "en" },
  }),
  /** The language of the draft messages. By default, that of the teacher's own drafts, or else the report's. */
  draftsLang: optional({
    value: values.language,
    init: { about: "The language of the draft messages, if not the report's.", example: "en" },
  }),
  /** Write a mail file for each teacher, tutor and adviser, with this address as its sender. */
  digestsFrom: optional({
    value: values.address,
    flag: { group: "report", takes: "address", help: "also write mail for teachers and tutors, from this sender" },
  }),
  /** By address: whose students someone's digest holds, and its language, where Moodle's roles do not settle it. */
  recipients: optional({ value: values.recipients, combine: addRecipients }),
  /** Who may read the files of a report. By default, their owner alone. */
  readableBy: optional({
    value: values.choice("owner", "group"),
    flag: { group: "report", takes: "whom", help: "group lets a shared folder's group read the files" },
  }),
  /** Replace names, emails and ids with stable pseudonyms. */
  anonymise: withDefault(false, {
    value: values.yesNo,
    flag: { group: "report", help: "replace names, emails and ids with stable pseudonyms" },
  }),
};

export type Schema = typeof SCHEMA;

/** The schema by name, for code that treats every setting alike. */
export const SETTINGS: ReadonlyMap<string, Setting<unknown, unknown>> = new Map(Object.entries(SCHEMA));
