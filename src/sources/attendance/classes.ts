import type { Time } from "../../core/time.ts";
import { splitStamp } from "../../read/date-text.ts";
import { Problems } from "../../read/problems.ts";
import type { InputContext } from "../sheets/context.ts";
import type { Column } from "../sheets/sheet-columns.ts";
import { typedDates } from "../sheets/typed-dates.ts";

/** A column that is headed by a date. */
export type Dated = Column & { date: string };

/** The plugin writes "10.00AM" after the date. */
const CLOCK = /(?<![\d.:])(\d\d?)[.:h](\d\d)(?![\d.]) ?([ap]\.?m\b)?/i;
/** Headers that are dates only in a register: "Mon 7/9", and a spreadsheet's date that has lost its format. */
const LOOSE_DATE = /(?<=^\p{L}{2,10}\.?,? )\d\d?\/\d\d?$|^4\d{4}$/u;

export function datedColumns(columns: Column[]): Dated[] {
  return columns.flatMap((column) => {
    const date = column.date ?? LOOSE_DATE.exec(column.name)?.[0];
    return date ? [{ ...column, date }] : [];
  });
}

function timeOfDay({ name, date }: Dated): number {
  const [, hour, minute, half = ""] = CLOCK.exec(name.replace(date, "")) ?? [];
  if (!hour) return 0;
  return splitStamp(`${hour}:${minute}${half}`)?.second ?? 0;
}

/** When each column's class began. Null, with a warning, where its date cannot be read. */
export function classTimes(file: string, columns: Dated[], context: InputContext): (Time | null)[] {
  const problems = new Problems(file);
  const cells = columns.map((column) => ({
    text: column.date,
    line: column.dateLine,
    bare: timeOfDay(column),
    isDateCell: column.isDateCell,
  }));
  const times = typedDates(file, cells, context, problems);
  problems.settle(columns.length, context.notices);
  return times;
}

/** Puts two classes under the same date a second apart, so that both count. */
export function keptApart(times: Time[]): Time[] {
  const earlier = new Map<Time, number>();
  return times.map((time) => {
    const before = earlier.get(time) ?? 0;
    earlier.set(time, before + 1);
    return time + before;
  });
}
