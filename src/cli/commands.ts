import type { Option } from "commander";
import {
  anonymiseFlag,
  choiceFlag,
  csvFlag,
  flag,
  listFlag,
  methodFlags,
  numberFlag,
  outFlag,
  readingFlags,
  reportFlags,
  timetableFlag,
} from "./flags.ts";

/** A command as `--help` shows it. Its code is loaded only when it runs. */
export interface CommandSpec {
  /** Its words, such as "comprehension train". */
  name: string;
  argument: [name: string, help: string];
  summary: string;
  flags: () => Option[];
  examples: string[];
  load: () => Promise<{ run: (argument: never, flags: never) => Promise<void> }>;
}

const PATHS: CommandSpec["argument"] = ["<paths...>", "a folder of Moodle downloads, or the files themselves"];

export const COMMANDS: CommandSpec[] = [
  {
    name: "report",
    argument: PATHS,
    summary: "who to contact and why, a heat map of the term, and a workbook",
    flags: () => [outFlag("reports/<course>"), ...reportFlags()],
    examples: [
      "report downloads",
      "report downloads --as-of 2026-11-15 --top 5",
      'report downloads --final "Final exam" --per-group',
    ],
    load: () => import("./report.ts"),
  },
  {
    name: "inspect",
    argument: PATHS,
    summary: "what each file is, and what became of every row",
    flags: () => [anonymiseFlag(), ...readingFlags()],
    examples: ["inspect downloads"],
    load: () => import("./inspect.ts"),
  },
  {
    name: "pivot",
    argument: PATHS,
    summary: "a table of students or materials by time",
    flags: () => [
      flag("--rows <dimensions>", "student, material, group or type; several nest (default: student)"),
      flag(
        "--by <levels>",
        "year, half-year, month, week, day, hour, 30min, 15min, minute or quiz; several nest (default: week)",
      ),
      flag("--value <measure>", "clicks, or distinct materials, students or days (default: clicks)"),
      flag("--open <stretch>", 'cut one day, or "2026-09-30 10:00..11:30", finer than the rest'),
      flag("--open-by <level>", "the level for that stretch (default: the next finer)"),
      flag("--to <date>", "count up to this date"),
      listFlag("--student <name>", "only this student; can be repeated"),
      listFlag("--group <name>", "only this group; can be repeated"),
      listFlag("--material <name>", "only this material; can be repeated"),
      flag("--all-events", "count every event, not only material clicks"),
      flag("--drop-empty", "leave out periods in which nothing happened"),
      flag("--split", "split each row into class time and home study"),
      choiceFlag("--only <when>", "count only class time or only home study", ["class", "home"]),
      flag("--meeting <date>", "one class meeting, minute by minute"),
      timetableFlag(),
      flag("-o, --out <file>", "write .xlsx, .csv, .tsv or .html"),
      choiceFlag("--format <format>", "what to print (default: table on a terminal, csv on a pipe)", [
        "table",
        "csv",
        "tsv",
      ]),
      flag("--long", "a row for each cell"),
      flag("--events", "a row for each click: a further sheet in .xlsx, or in place of the CSV table"),
      csvFlag(),
      anonymiseFlag(),
      ...readingFlags("count from this date"),
    ],
    examples: [
      "pivot downloads --by week",
      "pivot downloads --by day,hour,15min --from 2026-09-30 --to 2026-10-07 --out pivot.xlsx",
      "pivot downloads --rows material --value students --by month --split",
      "pivot downloads --meeting 2026-09-30",
    ],
    load: () => import("./pivot.ts"),
  },
  {
    name: "init",
    argument: PATHS,
    summary: "write a commented classheat.yaml from what was inferred",
    flags: () => [flag("-o, --out <file>", "where to write (default: beside the downloads)"), ...readingFlags()],
    examples: ["init downloads"],
    load: () => import("./init.ts"),
  },
  {
    name: "backtest",
    argument: PATHS,
    summary: "replay a finished term to see how well the list would have done",
    flags: () => [
      flag("--outcomes <file>", "a table of student and outcome (pass, fail or withdrawn)"),
      numberFlag("--pass-mark <score>", "the lowest passing score of --final, or of marks in --outcomes"),
      flag("-o, --out <file>", "also write the table as CSV"),
      ...methodFlags(),
      csvFlag(),
      anonymiseFlag(),
      ...readingFlags(),
    ],
    examples: ['backtest downloads --final "Final exam" --pass-mark 60', "backtest downloads --outcomes outcomes.csv"],
    load: () => import("./backtest.ts"),
  },
  {
    name: "pull",
    argument: ["<course-url>", "the address of the course's page in Moodle"],
    summary: "download a course's files from Moodle, with a teacher's account",
    flags: () => [
      outFlag("downloads/course-<id>"),
      flag("--user <name>", "your Moodle user name (or set CLASSHEAT_USER)"),
      flag("--password-file <file>", "read the password from a file (or set CLASSHEAT_PASSWORD, or be asked)"),
      flag("--password [secret]", "").hideHelp(),
      flag("--cookie", "for single sign-on: be asked for your browser's Moodle cookie (or set CLASSHEAT_COOKIE)"),
      flag("--cookie-file <file>", "read that cookie from a file"),
      numberFlag("--timeout <seconds>", "how long the site may be silent (default: 300)"),
    ],
    examples: ['pull "https://moodle.example.org/course/view.php?id=42" --user elena --out downloads'],
    load: () => import("./pull.ts"),
  },
  {
    name: "batch",
    argument: ["<folder>", "a folder that holds a folder of downloads for each course"],
    summary: "report on many courses, with an index of them",
    flags: () => [
      outFlag("reports"),
      numberFlag("--jobs <number>", "courses to work on at once (default: one for each core)"),
      ...reportFlags(),
    ],
    examples: ["batch courses --out reports --quiet"],
    load: () => import("./batch.ts"),
  },
  {
    name: "network",
    argument: ["<paths...>", "a folder of Moodle downloads, or an edge list with columns source and target"],
    summary: "who drives the wiki and forum, who is isolated, who might connect",
    flags: () => [
      outFlag("reports/<course>-network"),
      flag("--with-staff", "keep teachers in the network"),
      choiceFlag("--only <source>", "use the wiki or the forum alone", ["wiki", "forum"]),
      numberFlag("--clusters <number>", "how many clusters to cut it into (default: by its size)"),
      flag("--evaluate", "test the predictors of new ties on the last fifth of the rows, and write nothing"),
      csvFlag(),
      anonymiseFlag(),
      ...readingFlags(),
    ],
    examples: ["network downloads", "network edges.csv --evaluate"],
    load: () => import("./network.ts"),
  },
];
