// What is timed: each job is the arguments of one Node process, run in the folder of inputs.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const cli = (line: string): string[] => [resolve("bin/classheat.js"), ...line.split(" ")];
const script = (text: string): string[] => ["--input-type=module", "-e", text];
const api = (call: string): string[] => script(`(await import("${pathToFileURL(resolve("dist/index.js"))}")).${call}`);

/** The least that a user's own script must do: count each student's rows by day, with the fastest well-kept parser. */
export const COUNT_ONLY = script(`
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

export function jobsFor(formats: string[]): Record<string, string[]> {
  return {
    "node -e 0": ["-e", "0"],
    "--help": cli("--help"),
    ...Object.fromEntries(formats.map((format) => [`report, ${format}`, cli(`report ${format} --out out/${format}`)])),
    "API analyseCourse": api('analyseCourse(["csv"])'),
    "API report": api('report(["csv"], { out: "out/api" })'),
    inspect: cli("inspect csv"),
    init: cli("init csv --out out/settings.yaml"),
    pivot: cli("pivot csv --by week"),
    "pivot to xlsx": cli("pivot csv --by month,week --out out/pivot.xlsx"),
    backtest: [...cli("backtest csv --pass-mark 8 --final"), "Quiz 13"],
    batch: cli("batch courses --out out/batch"),
    network: cli("network edges.csv --out out/network"),
    "network --evaluate": cli("network edges.csv --evaluate"),
    pace: cli("pace ebook.csv --out out/pace"),
    styles: cli("styles series.tsv --out out/styles"),
    "comprehension features": cli("comprehension features frames.csv --out out/features.csv"),
    "comprehension evaluate": cli("comprehension evaluate features.csv"),
    "comprehension train": cli("comprehension train features.csv --out model.json"),
    "comprehension predict": cli("comprehension predict features.csv --model model.json --out out/timeline"),
  };
}
