import { leaders, only } from "../../core/collections.ts";
import { NEAR_LOG } from "../../core/record.ts";
import { DAY, type DateOrder, isoDate, type Span, type Time } from "../../core/time.ts";
import { DATE_ORDERS, type MonthOf, readDate, splitStamp } from "../../read/date-text.ts";

/** An excuse may be written down this long after it ended. */
const BACKDATED = 30 * DAY;
const YEAR = 366 * DAY;

export interface RecordClock {
  monthOf: MonthOf;
  /** The period of the log. */
  span: Span | null;
  /** From `--date-order`. */
  given?: DateOrder;
  logOrder?: DateOrder;
}

interface Reading {
  order: DateOrder;
  day: Time;
}

/** A day, "either" where day and month cannot be told apart, or null for text that is no date. */
export type TypedDay = Time | "either" | null;

/**
 * Reads the dates of one record. It grows over a term and by several hands, so each date is read by itself: first by
 * what is possible for its row, then by the order of the record's other dates, then by the log's.
 */
export class RecordDates {
  private readonly habit: DateOrder | undefined;

  constructor(
    texts: string[],
    private readonly clock: RecordClock,
  ) {
    const proved = new Set(
      texts.flatMap((text) => {
        const orders = new Set(this.readings(text).map(({ order }) => order));
        return only((["dmy", "mdy"] as const).filter((order) => orders.has(order))) ?? [];
      }),
    );
    this.habit = proved.size ? only([...proved]) : clock.logOrder;
  }

  isDate(text: string): boolean {
    return this.readings(text).length > 0;
  }

  contact(text: string): TypedDay {
    const { from, to } = this.clock.span ?? { from: 0, to: Infinity };
    return this.choose(text, { from: from - NEAR_LOG, to: to + NEAR_LOG });
  }

  /** The last day of an excuse that was given on `contacted`. */
  excuseEnd(text: string, contacted: Time | null): TypedDay {
    const from = this.earliestEnd(contacted);
    return this.choose(text, { from, to: from + YEAR - DAY });
  }

  /** The first day of an excuse that ends at `end`. */
  excuseStart(text: string, contacted: Time | null, end: Time): TypedDay {
    return this.choose(text, { from: this.earliestEnd(contacted), to: end });
  }

  /** An excuse that ends before this has a slip in its year or month. */
  earliestEnd(contacted: Time | null): Time {
    return (contacted ?? this.clock.span?.from ?? 0) - BACKDATED;
  }

  private choose(text: string, likely: Span): TypedDay {
    const all = this.readings(text);
    const inOrder = (readings: Reading[], wanted?: DateOrder): Reading[] =>
      leaders(readings, ({ order }) => Number(order === wanted));
    const distance = ({ day }: Reading): number => Math.max(0, likely.from - day, day - likely.to);
    const nearestYears = DATE_ORDERS.flatMap((order) =>
      leaders(
        all.filter((reading) => reading.order === order),
        (reading) => -distance(reading),
      ).slice(-1),
    );
    const possible = leaders(inOrder(nearestYears, this.clock.given), (reading) => Number(distance(reading) === 0));
    const yearLast = leaders(inOrder(possible, this.habit), ({ order }) => Number(order !== "ymd"));
    const days = [...new Set(yearLast.map(({ day }) => day))];
    return days.length > 1 ? "either" : (days[0] ?? null);
  }

  /** Every day that a text could mean. One with no year is tried in the years around the log. */
  private readings(text: string): Reading[] {
    const { span, monthOf } = this.clock;
    const date = splitStamp(text)?.date ?? "";
    const numbers = date.match(/\d+/g) ?? [];
    const mayLackYear = span && numbers.length <= 2 && numbers.every(({ length }) => length <= 2);
    const read = (whole: string): Reading[] => {
      const days = readDate(whole, monthOf);
      return DATE_ORDERS.flatMap((order) => (days[order] ? [{ order, day: days[order] }] : []));
    };
    const asWritten = read(date);
    if (asWritten.length || !mayLackYear) return asWritten;
    const year = Number(isoDate(span.to).slice(0, 4));
    return [year - 2, year - 1, year, year + 1].flatMap((one) => read(`${date} ${one}`));
  }
}
