// Times every job on fresh simulated inputs, and prints a Markdown table. Progress goes to stderr.
// Usage: npm run bench -- [--students 50,500] [--only report] [--runs 3] [--seed 1]

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { jobsFor } from "./jobs.ts";
import { benchIn, type Figures } from "./measure.ts";

const { values: options } = parseArgs({
  options: {
    students: { type: "string", default: "50,500" },
    only: { type: "string", default: "" },
    runs: { type: "string", default: "3" },
    seed: { type: "string", default: String(Date.now() % 1e6) },
  },
});

/** The figures for one size of class, with the cells of each job. */
interface Measured {
  students: string;
  logRows: string;
  cells: Map<string, { cli: string; api: string }>;
}

const grouped = (number: number): string => number.toLocaleString("en");

function cellOf({ seconds, megabytes, requests }: Figures): string {
  const figures = [`${seconds.toFixed(2)} s`, `${megabytes.toFixed(0)} MB`];
  return [...figures, ...(requests ? [`${grouped(requests)} requests`] : [])].join(", ");
}

async function measureIn(folder: string, students: number): Promise<Measured> {
  const writer = fileURLToPath(new URL("inputs.mjs", import.meta.url));
  const rows = execFileSync(process.execPath, [
    "--max-old-space-size=6000",
    writer,
    folder,
    `${students}`,
    options.seed,
  ]);
  const { sites, measure, close } = await benchIn(folder, students, Number(options.runs));
  const cellFor = async (args?: string[]): Promise<string> => (args ? cellOf(await measure(args)) : "");
  const cells: Measured["cells"] = new Map();
  try {
    for (const [name, job] of Object.entries(jobsFor(students, sites))) {
      if (!new RegExp(options.only).test(name)) continue;
      const [cli, api] = [await cellFor(job.cli), await cellFor(job.api)];
      cells.set(name, { cli, api });
      console.error(`${students} students, ${name}: ${[cli, api].filter(Boolean).join("; ")}`);
    }
  } finally {
    close();
  }
  return { students: grouped(students), logRows: grouped(Number(rows)), cells };
}

function markdownOf([header, ...rows]: string[][]): string {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (cells: string[]): string => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

const sizes: Measured[] = [];
for (const students of options.students.split(",").map(Number)) {
  const folder = mkdtempSync(join(tmpdir(), "classheat-bench-"));
  try {
    sizes.push(await measureIn(folder, students));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const header = [
  "Job",
  ...sizes.map(({ students }) => `${students} students`),
  ...sizes.map(({ students }) => `API, ${students}`),
];
const rowOf = (name: string): string[] => [
  name,
  ...(["cli", "api"] as const).flatMap((way) => sizes.map(({ cells }) => cells.get(name)?.[way] ?? "")),
];
console.log(
  `Seed ${options.seed}, Node ${process.versions.node}. The logs have ${sizes.map(({ logRows }) => logRows).join(" and ")} rows.\n`,
);
console.log(markdownOf([header, ...[...sizes[0].cells.keys()].map(rowOf)]));
