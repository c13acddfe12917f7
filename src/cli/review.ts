import { type ReviewOptions, review } from "../jobs/review.ts";
import { reviewLines } from "../render/review/terminal.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: ReviewOptions & Manners): Promise<void> {
  const { result, out } = await review(paths, flags);
  finish(flags, result, (screen) => reviewLines(result.figures, screen), out);
}
