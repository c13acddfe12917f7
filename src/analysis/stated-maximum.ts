import type { QuizColumn } from "./result.ts";

/** What a score is out of. Null if no file says, since the highest score seen is only a classmate's. */
export function statedMaximum({ maximum, maximumInferred }: QuizColumn): number | null {
  return maximumInferred ? null : maximum;
}
