import { readFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { usageError } from "../core/error.ts";
import { plural } from "../core/text.ts";
import { type Credentials, type PullOptions, pull } from "../jobs/pull.ts";
import { type PulledCourse, pullAll } from "../jobs/pull-all.ts";
import { plain } from "../render/terminal.ts";
import { courseAddress, siteAddress } from "../sources/moodle/site/address.ts";
import { complain, finish, type Manners, progressBar } from "./console.ts";

interface Flags extends PullOptions, Manners {
  all?: boolean;
  user?: string;
  passwordFile?: string;
  password?: unknown;
  cookie?: boolean;
  cookieFile?: string;
}

/** Asks at the terminal. `otherwise` says how to give the answer where there is none. */
async function ask(question: string, hidden: boolean, otherwise: string): Promise<string> {
  if (!process.stdin.isTTY) throw usageError(`There is no terminal to ask at. ${otherwise}`);
  const output = hidden ? new Writable({ write: (_, __, done) => done() }) : process.stderr;
  const prompt = createInterface({ input: process.stdin, output, terminal: true }).on("SIGINT", () =>
    process.exit(130),
  );
  if (hidden) process.stderr.write(question);
  const answer = await prompt.question(question);
  prompt.close();
  if (hidden) process.stderr.write("\n");
  return answer;
}

const firstLine = (path: string): string => new TextDecoder().decode(readFileSync(path)).split(/\r?\n/)[0]!;

async function credentialsOf({ user, passwordFile, password, cookie, cookieFile }: Flags): Promise<Credentials> {
  const { CLASSHEAT_USER, CLASSHEAT_PASSWORD, CLASSHEAT_COOKIE } = process.env;
  const forPassword = "Set CLASSHEAT_PASSWORD, or use --password-file.";
  if (password) throw usageError(`A password cannot be a flag, where others could see it. ${forPassword}`);
  if (cookieFile) return { cookie: firstLine(cookieFile) };
  if (cookie || (CLASSHEAT_COOKIE && !user && !passwordFile)) {
    return {
      cookie: CLASSHEAT_COOKIE || (await ask("Moodle cookie: ", true, "Set CLASSHEAT_COOKIE, or use --cookie-file.")),
    };
  }
  return {
    user: user ?? (CLASSHEAT_USER || (await ask("Moodle user name: ", false, "Add --user, or set CLASSHEAT_USER."))),
    password: passwordFile
      ? firstLine(passwordFile)
      : CLASSHEAT_PASSWORD || (await ask("Password: ", true, forPassword)),
  };
}

const nextStep = (command: string, out: string): string =>
  `Next: classheat ${command} ${JSON.stringify(out).replaceAll("\\\\", "\\")}`;

async function runOne(url: string, credentials: Credentials, flags: Flags): Promise<void> {
  const pulled = await pull(url, credentials, flags);
  finish(flags, pulled, () => [
    ...pulled.files.map(({ name, rows }) => `  ${plain(name)} (${plural(rows, "row")})`),
    `Saved ${plural(pulled.files.length, "file")}. ${nextStep("report", pulled.out)}`,
  ]);
}

const OUTCOMES: Record<Exclude<PulledCourse["status"], "ok">, string> = {
  failed: "failed",
  student: "passed over, as this account does not teach it",
  hidden: "passed over, as it is hidden from students",
  ended: "kept as it was, as the course is not in progress",
  unlisted: "kept as it was, as it is not one of this account's courses",
};

const labelOf = ({ folder, name }: PulledCourse): string => folder ?? name ?? "";

const lineOf = (course: PulledCourse): string =>
  `  ${plain(labelOf(course))}: ${course.status === "ok" ? plural(course.files.length, "file") : OUTCOMES[course.status]}`;

async function runAll(url: string, credentials: Credentials, flags: Flags): Promise<void> {
  const pulled = await pullAll(url, credentials, flags);
  const { courses, out } = pulled;
  const saved = courses.filter(({ status }) => status === "ok");
  const failed = courses.filter(({ status }) => status === "failed");
  const warnings = courses.flatMap((course) =>
    course.warnings.map((warning) => ({ ...warning, message: `${labelOf(course)}: ${warning.message}` })),
  );
  finish(flags, { ...pulled, warnings: [...warnings, ...pulled.warnings] }, () => [
    ...courses.map(lineOf),
    ...(saved.length ? [`Saved ${plural(saved.length, "course")}. ${nextStep("batch", out)}`] : []),
  ]);
  for (const course of failed) complain("error", `${labelOf(course)}: ${course.error}`);
  if (failed.length) process.exitCode = saved.length ? 3 : 1;
}

export async function run(url: string, flags: Flags): Promise<void> {
  const [checkAddress, download] = flags.all ? [siteAddress, runAll] : [courseAddress, runOne];
  // A bad address is refused before any password is asked for.
  checkAddress(url);
  await download(url, await credentialsOf(flags), { ...flags, onProgress: progressBar(flags, "Downloading") });
}
