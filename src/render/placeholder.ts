import type { Cell } from "../analysis/result.ts";
import { isMissed } from "../course/snapshot/marks.ts";
import { DASH } from "../messages/figures.ts";

/** What stands in a heat-map cell that has no quadrant. Only a missed quiz is blank. */
export function placeholder({ status }: Pick<Cell, "status">): string {
  if (isMissed({ status })) return "";
  return status === "not enrolled" || status === "excused" ? DASH : "?";
}
