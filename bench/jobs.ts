// What is timed: each job is the arguments of one Node process, run in the folder of inputs.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { emailOf } from "../src/testing/simulate.ts";
import type { Sites } from "./measure.ts";
import { FORMATS, formatsFor, QUIZZES } from "./sizes.ts";

/** A row of the table: one job through the command line, and through the API. Either may be lacking. */
export interface Job {
  cli?: string[];
  api?: string[];
}

const cli = (line: string, ...more: string[]): string[] => [resolve("bin/classheat.js"), ...line.split(" "), ...more];
const script = (text: string): string[] => ["--input-type=module", "-e", text];

/** A call of the API. One for many courses does not throw when some of them fail, so that is checked. */
function api(name: string, ...args: unknown[]): string[] {
  return [
    "-e",
    `import("${pathToFileURL(resolve("dist/index.js"))}").then(async (classheat) => {
      const answer = await classheat.${name}(...${JSON.stringify(args)});
      const failed = (answer.result ?? answer).courses?.find(({ status }) => status === "failed");
      if (failed) throw new Error(failed.error);
    })`,
  ];
}

/** The least that a user's own script must do: count each student's rows by day, with the fastest well-kept parser. */
const COUNT_ONLY = script(`
  import { createReadStream, readdirSync } from "node:fs";
  import Papa from "${import.meta.resolve("papaparse")}";
  const counts = new Map();
  const log = readdirSync("csv").find((name) => name.startsWith("logs_"));
  Papa.parse(createReadStream("csv/" + log, "utf8"), {
    chunk: ({ data }) => {
      for (const [time, name] of data) {
        const key = name + time.split(",")[0];
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    },
    complete: () => console.log(counts.size),
  });
`);

const BASELINES: Record<string, Job> = {
  "`node -e 0`": { cli: ["-e", "0"] },
  "A script that only counts": { cli: COUNT_ONLY },
  "`--help`": { cli: cli("--help") },
};

function reportJobs(students: number): Record<string, Job> {
  const inFormat = (format: string): [string, Job] => [
    `\`report\`, log as ${format.toUpperCase()}`,
    formatsFor(students).includes(format) ? { cli: cli(`report ${format} --out out`) } : {},
  ];
  return {
    "`report`": { cli: cli("report csv --out out"), api: api("report", ["csv"], { out: "out" }) },
    ...Object.fromEntries(FORMATS.filter((format) => format !== "csv").map(inFormat)),
    "`report`, with a backup": { cli: cli("report backup --out out") },
    "`report --anonymise`": { cli: cli("report csv --anonymise --out out") },
    "`report --per-group`": { cli: cli("report csv --per-group --out out") },
    "`report --per-student`": { cli: cli("report csv --per-student --out out") },
    "`report --figures png`": { cli: cli("report csv --figures png --out out") },
    "`analyseCourse`": { api: api("analyseCourse", ["csv"]) },
    "`batch`": { cli: cli("batch courses --out out"), api: api("batch", "courses", { out: "out" }) },
  };
}

const FINAL = `Quiz ${QUIZZES}`;

const COURSE_JOBS: Record<string, Job> = {
  "`inspect`": { cli: cli("inspect csv"), api: api("inspect", ["csv"]) },
  "`inspect --student`": { cli: cli(`inspect csv --student ${emailOf(1)}`) },
  "`init`": { cli: cli("init csv --out out/settings.yaml") },
  "`note`": {
    cli: cli(`note noted --student ${emailOf(1)} --text Wrote --date 2026-12-01`),
    api: api("note", ["noted"], { student: emailOf(2), text: "Wrote", date: "2026-12-01" }),
  },
  "`pivot`": { cli: cli("pivot csv"), api: api("pivot", ["csv"]) },
  "`pivot` to a workbook": { cli: cli("pivot csv --by month,week --out out/pivot.xlsx") },
  "`pivot --by 15min` to CSV": { cli: cli("pivot csv --by 15min --out out/pivot.csv") },
  "`backtest`": {
    cli: cli("backtest csv --pass-mark 8 --final", FINAL),
    api: api("backtest", ["csv"], { passMark: 8, final: FINAL }),
  },
  "`backtest`, more quizzes": { cli: cli("backtest quizzes --pass-mark 8 --final Exam") },
  "`review`": { cli: cli("review noted --out out"), api: api("review", ["noted"], { out: "out" }) },
  "`review`, more quizzes": { cli: cli("review quizzes --out out") },
};

function pullJobs({ course, all, password }: Sites): Record<string, Job> {
  const login = { user: "tess", password };
  return {
    "`pull`": { cli: cli(`pull ${course} --user tess --out out`), api: api("pull", course, login, { out: "out" }) },
    "`pull --all`": {
      cli: cli(`pull ${all} --all --user tess --out out`),
      api: api("pullAll", all, login, { out: "out" }),
    },
  };
}

const RESEARCH_JOBS: Record<string, Job> = {
  "`network`": { cli: cli("network edges.csv --out out"), api: api("network", ["edges.csv"], { out: "out" }) },
  "`network --evaluate`": { cli: cli("network edges.csv --evaluate"), api: api("evaluateNetwork", ["edges.csv"]) },
  "`pace`": { cli: cli("pace ebook.csv --out out"), api: api("pace", ["ebook.csv"], { out: "out" }) },
  "`styles`": { cli: cli("styles series.tsv --out out"), api: api("styles", ["series.tsv"], { out: "out" }) },
  "`comprehension features`": {
    cli: cli("comprehension features frames.csv --out out/features.csv"),
    api: api("extractFeatures", ["frames.csv"], { out: "out/features.csv" }),
  },
  "`comprehension evaluate`": {
    cli: cli("comprehension evaluate features.csv"),
    api: api("evaluateComprehension", "features.csv"),
  },
  // This model is the one that the next job reads.
  "`comprehension train`": {
    cli: cli("comprehension train features.csv --out model.json"),
    api: api("trainComprehension", "features.csv", { out: "out/model.json" }),
  },
  "`comprehension predict`": {
    cli: cli("comprehension predict features.csv --model model.json --out out"),
    api: api("predictComprehension", ["features.csv"], { model: "model.json", out: "out" }),
  },
};

/** Every job, by its label in Markdown. */
export function jobsFor(students: number, sites: Sites): Record<string, Job> {
  return { ...BASELINES, ...reportJobs(students), ...COURSE_JOBS, ...pullJobs(sites), ...RESEARCH_JOBS };
}
