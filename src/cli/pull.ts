import { readFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { usageError } from "../core/error.ts";
import { plural } from "../core/text.ts";
import { type Credentials, type PullOptions, pull } from "../jobs/pull.ts";
import { plain } from "../render/terminal.ts";
import { courseAddress } from "../sources/moodle/site/address.ts";
import { finish, type Manners, progressBar } from "./console.ts";

interface Flags extends PullOptions, Manners {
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

export async function run(url: string, flags: Flags): Promise<void> {
  // A bad address is refused before any password is asked for.
  courseAddress(url);
  const pulled = await pull(url, await credentialsOf(flags), {
    ...flags,
    onProgress: progressBar(flags, "Downloading"),
  });
  finish(flags, pulled, () => [
    ...pulled.files.map(({ name, rows }) => `  ${plain(name)} (${plural(rows, "row")})`),
    `Saved ${plural(pulled.files.length, "file")}. Next: classheat report ${JSON.stringify(pulled.out).replaceAll("\\\\", "\\")}`,
  ]);
}
