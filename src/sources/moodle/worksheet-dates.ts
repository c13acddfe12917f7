import type { Time } from "../../core/time.ts";
import { isBlank } from "../../read/cells.ts";
import { DateColumn } from "../../read/date-column.ts";
import type { Problems } from "../../read/problems.ts";
import type { ReadContext } from "./context.ts";
import { monthsFor } from "./dates.ts";
import type { Language } from "./vocabulary.ts";

export interface DateSource extends ReadContext {
  file: string;
  language: Language | null;
  problems: Problems;
}

/** The time in each of some cells. Undefined for one that is blank, or unreadable, which is a problem. */
export function timesIn(cells: { text?: string; line: number }[], source: DateSource): (Time | undefined)[] {
  const { file, language, problems, notices, dateOrder } = source;
  const dates = new DateColumn();
  const stamps = cells.map(({ text = "", line }) => {
    if (isBlank(text)) return -1;
    const stamp = dates.add(text, line);
    if (stamp < 0) problems.add({ line, value: text, expected: "a date and time", remedy: "Download the file again." });
    return stamp;
  });
  if (!dates.examples.length) return cells.map(() => undefined);
  const timeOf = dates.settle({ file, given: dateOrder, months: monthsFor(language), problems, notices });
  return stamps.map((stamp) => (stamp < 0 ? undefined : (timeOf(stamp) ?? undefined)));
}
