import { fstatSync } from "node:fs";
import { type PivotOptions, pivotWithTable } from "../jobs/pivot.ts";
import { csvOf } from "../render/csv.ts";
import { pivotLines } from "../render/pivot/terminal.ts";
import { plain } from "../render/terminal.ts";
import { finish, type Manners } from "./console.ts";

export async function run(
  paths: string[],
  flags: PivotOptions & Manners & { format?: "table" | "csv" | "tsv" },
): Promise<void> {
  const { result, flat, style } = await pivotWithTable(paths, flags);
  const format = flags.format ?? (process.stdout.isTTY && !flags.long && !flags.events ? "table" : "csv");
  finish(flags, result, (screen) => {
    if (flags.out) return [`Wrote ${plain(flags.out)}.`];
    if (format === "table") return pivotLines(result, screen);
    // Excel needs the byte-order mark in a file, and the next program in a pipe is better off without it.
    return [csvOf(flat(), format === "tsv" ? "tab" : style, fstatSync(process.stdout.fd).isFile()).slice(0, -1)];
  });
}
