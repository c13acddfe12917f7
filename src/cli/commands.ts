import type { Option } from "commander";
import { anonymiseFlag, csvFlag, flag, methodFlags, numberFlag, outFlag, readingFlags, reportFlags } from "./flags.ts";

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
];
