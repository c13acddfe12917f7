import { type BacktestOptions, backtest } from "../jobs/backtest.ts";
import { publishFile } from "../output/publish.ts";
import { backtestLines, backtestTable } from "../render/backtest.ts";
import { csvOf } from "../render/csv.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: BacktestOptions & Manners & { out?: string }): Promise<void> {
  const result = await backtest(paths, flags);
  if (flags.out) result.warnings.push(...(await publishFile(flags.out, csvOf(backtestTable(result), flags.csv))));
  finish(flags, result, (screen) => backtestLines(result, screen));
}
