import { type ChildProcess, fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { median } from "simple-statistics";

export interface Figures {
  /** The median wall time. */
  seconds: number;
  /** The highest peak of memory. */
  megabytes: number;
  /** To the stand-in for Moodle, in one run. */
  requests: number;
}

/** The addresses of one course and of a site with many, and the teacher's password for both. */
export interface Sites {
  course: string;
  all: string;
  password: string;
}

/** A job is not run again once its runs have taken this long. */
const ENOUGH_SECONDS = 1;
const PEAK_HOOK = `if (require("node:worker_threads").isMainThread)
  process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));`;

async function answerOf<T>(child: ChildProcess): Promise<T> {
  const [message] = await once(child, "message");
  return message;
}

/** Starts site.ts. It uses the tests' helpers, which find the fixtures from their own place and expect Jest. */
async function startSite(folder: string, students: number): Promise<ChildProcess> {
  const outfile = "node_modules/.cache/bench/site.mjs";
  await build({
    ...{ entryPoints: ["bench/site.ts"], outfile, bundle: true, platform: "node", format: "esm", packages: "external" },
    define: { "import.meta.url": JSON.stringify(pathToFileURL("src/testing/run.ts")) },
    banner: { js: 'const afterAll = (clean) => process.on("exit", clean);' },
  });
  return fork(outfile, [folder, String(students)]);
}

function runOnce(folder: string, args: string[], { password }: Sites): Omit<Figures, "requests"> {
  rmSync(join(folder, "out"), { recursive: true, force: true });
  mkdirSync(join(folder, "out"));
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--require", "./peak.cjs", ...args], {
    cwd: folder,
    env: { ...process.env, CLASSHEAT_PASSWORD: password, CLASSHEAT_KEY_FILE: join(folder, "key") },
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1024 };
}

/** Makes ready to time Node processes in a folder of inputs, each up to `mostRuns` times. */
export async function benchIn(folder: string, students: number, mostRuns: number) {
  writeFileSync(join(folder, "peak.cjs"), PEAK_HOOK);
  const site = await startSite(folder, students);
  const sites = await answerOf<Sites>(site);
  async function measure(args: string[]): Promise<Figures> {
    const [seconds, megabytes]: number[][] = [[], []];
    while (seconds.length < mostRuns && seconds.reduce((sum, one) => sum + one, 0) < ENOUGH_SECONDS) {
      const run = runOnce(folder, args, sites);
      seconds.push(run.seconds);
      megabytes.push(run.megabytes);
    }
    site.send("count");
    const requests = (await answerOf<number>(site)) / seconds.length;
    return { seconds: median(seconds), megabytes: Math.max(...megabytes), requests };
  }
  return { sites, measure, close: (): void => site.disconnect() };
}
