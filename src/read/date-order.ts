import { count, leaders } from "../core/collections.ts";
import type { DateEvidence } from "../core/notices/files.ts";
import { DAY, type DateOrder, startOfDay, type Time } from "../core/time.ts";
import { DATE_ORDERS, type Readings } from "./date-text.ts";

/** What is known of a file, besides its dates, that can settle their order. */
export interface OrderHints {
  /** From `--date-order`. */
  given?: DateOrder;
  /** The time in the file's name. */
  downloaded?: Time | null;
  /** The order of the language's own pattern, if every date is written exactly that way. */
  native?: DateOrder | null;
  /** Whether another file confirms a time. */
  confirms?: (time: Time) => boolean;
  /** A person typed the dates, so a two-digit year comes last. */
  typed?: boolean;
  /** The order of the log's dates, which its owner is likely to type in too. */
  logOrder?: DateOrder;
}

export interface DateSample {
  readings: Readings;
  rows: number;
  /** The time of day on one of its rows. */
  second: number;
}

/** `reason` is null where the order made no difference. `order` is null where the evidence leaves it open. */
export interface Verdict {
  order: DateOrder | null;
  reason: DateEvidence | null;
}

/**
 * Settles the order of day, month and year from all of a file's dates.
 * `sequence` lists the samples in row order, with repeats folded.
 */
export function settleOrder(samples: DateSample[], sequence: number[], hints: OrderHints): Verdict {
  const days = (order: DateOrder): Time[] => samples.flatMap(({ readings }) => readings[order] ?? []);
  const alike = (orders: DateOrder[]): boolean =>
    samples.every(({ readings }) =>
      orders.every((order) => (readings[order] ?? null) === (readings[orders[0]!] ?? null)),
    );
  const offered = DATE_ORDERS.filter((order) =>
    samples.every(({ readings }) => !("dmy" in readings) || order in readings),
  );
  if (alike(offered)) return { order: offered[0]!, reason: null };

  const total = samples.reduce((sum, { rows }) => sum + rows, 0);
  const impossible = (order: DateOrder): number =>
    samples.reduce((sum, { readings, rows }) => sum + (readings[order] ? 0 : rows), 0);
  const fewest = Math.min(...offered.map(impossible));
  if (hints.given && offered.includes(hints.given) && impossible(hints.given) <= fewest + 0.05 * total) {
    return { order: hints.given, reason: "setting" };
  }

  // Reading the day as the year puts each of a course's days in a different year.
  const scattered = (order: DateOrder): boolean => {
    const sorted = [...new Set(days(order))].sort((a, b) => a - b);
    return (
      sorted.length > 2 &&
      (sorted.at(-1)! - sorted[0]!) / (sorted.length - 1) > 120 * DAY &&
      sorted.at(-1)! - sorted[0]! > 700 * DAY
    );
  };
  const reversals = (order: DateOrder): number => {
    const run = sequence.flatMap((index) => samples[index]!.readings[order] ?? []);
    const steps = run.slice(1).map((time, index) => time - run[index]!);
    return Math.min(
      count(steps, (step) => step > 0),
      count(steps, (step) => step < 0),
    );
  };
  const sinceDownload = (order: DateOrder): number => Math.max(...days(order)) - startOfDay(hints.downloaded ?? 0);
  const confirmed = (order: DateOrder): number =>
    count(samples, ({ readings, second }) => readings[order] && hints.confirms?.(readings[order] + second));

  const evidence: [DateEvidence, (order: DateOrder) => number][] = [
    ["values", (order) => -Number(scattered(order) || (order === "ymd" && !!hints.typed && confirmed(order) === 0))],
    ["values", (order) => (order === hints.native && impossible(order) <= 10 ? 0 : -impossible(order))],
    [
      "name",
      (order) => (!hints.downloaded ? 0 : sinceDownload(order) > DAY ? -1 : Number(sinceDownload(order) >= -DAY)),
    ],
    ["log", confirmed],
    ["rows", (order) => Number(reversals(order) === 0)],
    ["language", (order) => Number(order === hints.native)],
    // Dotted dates have the year last in every language of Moodle's.
    ["values", (order) => Number(order !== "ymd" && alike(["dmy", "mdy"]))],
    ["log", (order) => Number(order === hints.logOrder)],
  ];
  let open = offered;
  for (const [reason, score] of evidence) {
    open = leaders(open, score);
    if (alike(open)) return { order: open[0]!, reason };
  }
  return { order: null, reason: null };
}
