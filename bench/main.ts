// Times every job on fresh simulated inputs. Usage: npm run bench -- [--students 50,1200] [--only report] [--runs 3] [--seed 1]

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { median } from "simple-statistics";
import { COUNT_ONLY, jobsFor } from "./jobs.ts";

const { values: options } = parseArgs({
  options: {
    students: { type: "string", default: "50,1200" },
    only: { type: "string", default: "" },
    runs: { type: "string", default: "3" },
    seed: { type: "string", default: String(Date.now() % 1e6) },
  },
});

/** The JSON and ODS logs of a larger class would be past their limits. */
const MOST_IN_EVERY_FORMAT = 150;
const PEAK_HOOK = `if (require("node:worker_threads").isMainThread)
  process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** The median wall seconds of a job, and its highest peak of memory in MB. */
function measure(folder: string, args: string[]): { seconds: number; megabytes: number } {
  const runs = Array.from({ length: Number(options.runs) }, () => {
    rmSync(join(folder, "out"), { recursive: true, force: true });
    mkdirSync(join(folder, "out"));
    const start = performance.now();
    const { status, output } = spawnSync(process.execPath, ["--require", "./peak.cjs", ...args], {
      cwd: folder,
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    });
    if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
    return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1024 };
  });
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
  };
}

for (const students of options.students.split(",").map(Number)) {
  const folder = mkdtempSync(join(tmpdir(), "classheat-bench-"));
  try {
    const formats = students > MOST_IN_EVERY_FORMAT ? ["csv"] : ["csv", "xlsx", "ods", "json"];
    const writer = fileURLToPath(new URL("inputs.mjs", import.meta.url));
    const rows = execFileSync(process.execPath, [
      "--max-old-space-size=6000",
      writer,
      folder,
      String(students),
      options.seed,
      ...formats,
    ]);
    writeFileSync(join(folder, "peak.cjs"), PEAK_HOOK);
    console.log(`\n${students} students, ${rows} log rows, seed ${options.seed}`);
    console.log(`${"".padEnd(24)} seconds      MB  × count only`);
    const floor = measure(folder, COUNT_ONLY);
    const print = (name: string, { seconds, megabytes }: typeof floor): void => {
      const cells = [seconds.toFixed(2), megabytes.toFixed(0), (seconds / floor.seconds).toFixed(2)];
      console.log(name.padEnd(24) + cells.map((cell) => cell.padStart(8)).join(""));
    };
    print("count only", floor);
    for (const [name, args] of Object.entries(jobsFor(formats)))
      if (new RegExp(options.only).test(name)) print(name, measure(folder, args));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
