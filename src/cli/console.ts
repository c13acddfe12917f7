import { join } from "node:path";
import { Chalk, supportsColor, supportsColorStderr } from "chalk";
import type { Notice } from "../core/notices.ts";
import type { Messages } from "../messages/catalogue.ts";
import { en } from "../messages/en/index.ts";
import { plain, type Screen } from "../render/terminal.ts";

/** The flags that every command takes. */
export interface Manners {
  json?: boolean;
  quiet?: boolean;
}

function screenOf(stream: NodeJS.WriteStream): Screen {
  const support = stream === process.stdout ? supportsColor : supportsColorStderr;
  const wanted = !process.env.NO_COLOR && (stream.isTTY || process.env.FORCE_COLOR);
  return { paint: new Chalk({ level: wanted && support ? support.level : 0 }), width: stream.columns || 100 };
}

/** Writes a warning or an error to stderr. */
export function complain(kind: "warning" | "error", message: string, label = `${kind}:`): void {
  const { paint } = screenOf(process.stderr);
  process.stderr.write(
    `${(kind === "error" ? paint.red : paint.yellow)(label)} ${message.split("\n").map(plain).join("\n  ")}\n`,
  );
}

/** Prints a command's result in the form asked for, and its warnings. `out` is the folder that it wrote. */
export function finish(
  manners: Manners,
  result: { warnings: Notice[] },
  lines: (screen: Screen) => string[],
  out?: string,
  { terminal: words }: Messages = en,
): void {
  if (manners.json) process.stdout.write(`${JSON.stringify(result)}\n`);
  else if (!manners.quiet) {
    const screen = screenOf(process.stdout);
    const where = out === undefined ? [] : ["", words.open(screen.paint.bold(plain(join(out, "index.html"))))];
    const all = [...lines(screen), ...where];
    if (all.length) process.stdout.write(`${all.join("\n")}\n`);
  }
  for (const { message } of result.warnings) complain("warning", message, words.warning);
}

/** Makes a progress bar on stderr, which shows only on a terminal and clears itself when done. */
export function progressBar({ quiet }: Manners, label: string): ((done: number, total: number) => void) | undefined {
  if (quiet || !process.stderr.isTTY) return undefined;
  return (done, total) => {
    const filled = Math.round((24 * done) / total);
    process.stderr.write(
      `\r\u001B[K${done < total ? `${label} ${"█".repeat(filled)}${"░".repeat(24 - filled)} ${done}/${total}` : ""}`,
    );
  };
}
