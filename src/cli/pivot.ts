import { once } from "node:events";
import { fstatSync } from "node:fs";
import { type PivotOptions, pivotWithTable } from "../jobs/pivot.ts";
import { pivotLines } from "../render/pivot/terminal.ts";
import { plain } from "../render/terminal.ts";
import { finish, type Manners } from "./console.ts";

export async function run(
  paths: string[],
  flags: PivotOptions & Manners & { format?: "table" | "csv" | "tsv" },
): Promise<void> {
  const { result, csv, style } = await pivotWithTable(paths, flags);
  const format = flags.format ?? (process.stdout.isTTY && !flags.long && !flags.events ? "table" : "csv");
  if (format !== "table" && !flags.out && !flags.json && !flags.quiet) {
    // Excel needs the byte-order mark in a file, and the next program in a pipe is better off without it.
    for (const part of csv(format === "tsv" ? "tab" : style, fstatSync(process.stdout.fd).isFile()))
      if (!process.stdout.write(part)) await once(process.stdout, "drain");
  }
  finish(flags, result, (screen) => {
    if (flags.out) return [`Wrote ${plain(flags.out)}.`];
    return format === "table" ? pivotLines(result, screen) : [];
  });
}
