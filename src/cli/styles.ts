import { type StylesOptions, styles } from "../research/styles/job.ts";
import { stylesLines } from "../research/styles/summary.ts";
import { finish, type Manners, progressBar } from "./console.ts";

export async function run(paths: string[], flags: StylesOptions & Manners): Promise<void> {
  const { result, out } = await styles(paths, { ...flags, onProgress: progressBar(flags, "Searching") });
  finish(flags, result, (screen) => stylesLines(result, screen), out);
}
