import { type PaceOptions, pace } from "../research/pace/job.ts";
import { paceLines } from "../research/pace/summary.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: PaceOptions & Manners): Promise<void> {
  const { result, out } = await pace(paths, flags);
  finish(flags, result, (screen) => paceLines(result, screen), out);
}
