import type { Notice } from "../core/notices.ts";
import { wordedNotices } from "../messages/worded.ts";
import type { Outcome } from "./batch-worker.ts";

/** Warns of the rows of shared records that every course took for another's. */
export function rowsOfNoCourse(outcomes: Outcome[]): Notice[] {
  const [first = [], ...rest] = outcomes.flatMap((outcome) => ("strays" in outcome ? [outcome.strays] : []));
  return first.flatMap(({ file, lines: strays }) => {
    const elsewhere = rest.map((course) => new Set(course.find((one) => one.file === file)?.lines));
    const lines = strays.filter((line) => elsewhere.every((unmatched) => unmatched.has(line)));
    return lines.length ? wordedNotices([{ id: "unmatched-rows/batch", figures: { file, lines } }]) : [];
  });
}
