import { at } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import type { Line } from "../read/table.ts";
import type { ScoreItem } from "./scores.ts";

/** Among this many scores with no maximum, one that is over `times` the next has lost its decimal point. */
const FAR_ABOVE = { scores: 5, times: 4 };

/** An item without a score that is far above all others, which would pass for its maximum. Warns of one above that. */
export function withoutSlip(file: string, item: ScoreItem, lines: Line[], notices: Notices): ScoreItem {
  const { name, entries, maximum, total, percentage } = item;
  const scores = entries.filter((entry) => typeof entry === "number").sort((a, b) => b - a);
  const [highest = 0, next = 0] = scores;
  if (total || percentage || !scores.length) return item;
  const row = entries.indexOf(highest);
  const figures = { file, line: at(lines, row).line, score: highest, personal: [name] };
  if (maximum && highest > maximum) notices.warn("odd-score/above-maximum", { ...figures, maximum });
  if (maximum || scores.length < FAR_ABOVE.scores || !next || highest <= FAR_ABOVE.times * next) return item;
  notices.warn("odd-score/far-above", { ...figures, next });
  return { ...item, entries: entries.with(row, "unmarked") };
}
