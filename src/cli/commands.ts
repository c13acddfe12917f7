import { OWN_OPTIONS } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import { type CommandSpec, command, type Flag } from "./command-spec.ts";
import { flag, flagsFor, once, outFlag, rankingFlags, readingFlags, reportFlags, valueFlag } from "./flags.ts";

const PATHS: CommandSpec["argument"] = ["<paths...>", "a folder of Moodle downloads, or the files themselves"];

/** The commands of the weekly job. */
export const COMMANDS: CommandSpec[] = [
  command({
    name: "report",
    argument: PATHS,
    summary: "who to contact and why, a heat map of the term, and a workbook",
    flags: () => [outFlag("reports/<course>"), flag("--open", "open the page in your browser"), ...reportFlags()],
    examples: [
      "report downloads --open",
      "report downloads --as-of 2026-11-15 --top 5",
      'report downloads --final "Final exam" --per-group',
    ],
    async load() {
      (await import("../jobs/second-thread.ts")).prepareWorkbook();
      return import("./report.ts");
    },
  }),
  command({
    name: "note",
    argument: PATHS,
    summary: "record a contact or an excuse in contacted.csv",
    flags: () => [
      valueFlag("--student <who>", "a name, email or Moodle id; repeat it for several", OWN_OPTIONS.note.student),
      once(flag("--text <note>", "what to remember of it")),
      once(flag("--date <date>", "the day of the contact (default: today, or --as-of)")),
      once(flag("--excused-until <date>", "leave them off the list up to and including this day")),
      ...readingFlags(),
    ],
    examples: [
      'note downloads --student "Full Name" --text "Wrote about quiz 3"',
      'note downloads --student 57 --text "Away" --excused-until 2026-11-30',
    ],
    load: () => import("./note.ts"),
  }),
  command({
    name: "inspect",
    argument: PATHS,
    summary: "what each file is, and what became of every row",
    flags: () => [
      flag("--student <name>", "explain one student: why they are or are not listed, and all that is held about them"),
      ...flagsFor("anonymise"),
      ...readingFlags(),
    ],
    examples: ["inspect downloads", 'inspect downloads --student "Ana Ruiz"'],
    load: () => import("./inspect.ts"),
  }),
  command({
    name: "pivot",
    argument: PATHS,
    summary: "a table of students or materials by time",
    flags: () => [
      flag("--rows <dimensions>", "student, material, group or type; several nest (default: student)"),
      flag(
        "--by <levels>",
        "year, half-year, month, week, day, hour, 30min, 15min, minute or quiz; several nest (default: week)",
      ),
      // pivot checks this word itself, since it also takes near spellings such as "click".
      flag(
        "--value <measure>",
        "clicks; distinct materials, students or days; or estimated sittings or minutes (default: clicks)",
      ) as Flag<"value", never>,
      flag("--open <stretch>", 'cut one day, or "2026-09-30 10:00..11:30", finer than the rest'),
      flag("--open-by <level>", "the level for that stretch (default: the next finer)"),
      flag("--to <date>", "count up to this date"),
      valueFlag("--student <name>", "only this student; can be repeated", OWN_OPTIONS.pivot.student),
      valueFlag("--group <name>", "only this group; can be repeated", OWN_OPTIONS.pivot.group),
      valueFlag("--material <name>", "only this material; can be repeated", OWN_OPTIONS.pivot.material),
      flag("--all-events", "count every event, not only material clicks"),
      flag("--drop-empty", "leave out periods in which nothing happened"),
      flag("--split", "split each row into class time and home study"),
      valueFlag("--only <when>", "count only class time or only home study", OWN_OPTIONS.pivot.only),
      flag("--meeting <date>", "one class meeting, minute by minute"),
      ...flagsFor("timetable"),
      flag("-o, --out <file>", "write .xlsx, .csv, .tsv or .html"),
      valueFlag(
        "--format <format>",
        "what to print (default: table on a terminal, csv on a pipe)",
        OWN_OPTIONS.pivot.format,
      ),
      flag("--long", "a row for each cell"),
      flag("--events", "a row for each click: a further sheet in .xlsx, or in place of the CSV table"),
      ...flagsFor("csv", "anonymise"),
      ...readingFlags("count from this date"),
    ],
    examples: [
      "pivot downloads --by week",
      "pivot downloads --by day,hour,15min --from 2026-09-30 --to 2026-10-07 --out pivot.xlsx",
      "pivot downloads --rows material --value students --by month --split",
      "pivot downloads --meeting 2026-09-30",
    ],
    load: () => import("./pivot.ts"),
  }),
  command<CourseOptions & { out?: string }>({
    name: "init",
    argument: PATHS,
    summary: "write a commented classheat.yaml from what was inferred, and the draft messages to reword",
    flags: () => [
      flag("-o, --out <file>", "write only the settings, to this file (default: both, beside the downloads)"),
      ...flagsFor("lang"),
      ...readingFlags(),
    ],
    examples: ["init downloads"],
    load: () => import("./init.ts"),
  }),
  command({
    name: "backtest",
    argument: PATHS,
    summary: "replay a finished term to see how well the list would have done",
    flags: () => [
      flag("--outcomes <file>", "a results sheet: students, with pass or fail, marks or letter grades"),
      valueFlag(
        "--pass-mark <score>",
        "the lowest passing score of --final, or of marks in --outcomes",
        OWN_OPTIONS.backtest.passMark,
      ),
      flag("--pass-grade <letter>", "the lowest passing letter grade in --outcomes (default: A to D pass)"),
      flag("--column <title>", "the column of --outcomes that holds the results (default: inferred)"),
      flag("-o, --out <file>", "also write the table as CSV"),
      ...rankingFlags("the exam that decides pass or fail"),
      ...flagsFor("csv", "anonymise"),
      ...readingFlags(),
    ],
    examples: ['backtest downloads --final "Final exam" --pass-mark 60', "backtest downloads --outcomes outcomes.csv"],
    load: () => import("./backtest.ts"),
  }),
  command({
    name: "review",
    argument: PATHS,
    summary: "the term so far: who was listed when, what followed contacts, and another year beside it",
    flags: () => [
      outFlag("reports/<course>-review"),
      valueFlag(
        "--against <path>",
        "the downloads of another run of the course; can be repeated",
        OWN_OPTIONS.review.against,
      ),
      flag("--names", "show each student, and exact figures (default: nobody is named or singled out)"),
      ...flagsFor("centre", "csv", "anonymise"),
      ...readingFlags(),
    ],
    examples: ["review downloads", "review downloads --against last-year", "review downloads --names"],
    load: () => import("./review.ts"),
  }),
  command({
    name: "pull",
    argument: ["<address>", "the address of the course's page in Moodle, or with --all, of the site"],
    summary: "download a course's files from Moodle, with a teacher's account",
    flags: () => [
      outFlag("downloads/course-<id>, or with --all, courses"),
      flag("--all", "download every course in progress that the account teaches, each into a folder for batch"),
      flag("--user <name>", "your Moodle user name (or set CLASSHEAT_USER)"),
      flag("--password-file <file>", "read the password from a file (or set CLASSHEAT_PASSWORD, or be asked)"),
      flag("--password [secret]", "").hideHelp(),
      flag("--cookie", "for single sign-on: be asked for your browser's Moodle cookie (or set CLASSHEAT_COOKIE)"),
      flag("--cookie-file <file>", "read that cookie from a file"),
      valueFlag("--timeout <seconds>", "how long the site may be silent (default: 300)", OWN_OPTIONS.pull.timeout),
    ],
    examples: [
      'pull "https://moodle.example.org/course/view.php?id=42" --user elena --out downloads',
      "pull https://moodle.example.org --all --user elena --out courses",
    ],
    load: () => import("./pull.ts"),
  }),
  command({
    name: "batch",
    argument: ["<folder>", "a folder that holds a folder of downloads for each course"],
    summary: "report on many courses, with an index of them",
    flags: () => [
      outFlag("reports"),
      valueFlag("--jobs <number>", "courses to work on at once (default: one for each core)", OWN_OPTIONS.batch.jobs),
      flag("--prune", "remove the reports of courses whose folders have gone"),
      ...reportFlags(),
    ],
    examples: ["batch courses --out reports --quiet"],
    load: () => import("./batch.ts"),
  }),
];
