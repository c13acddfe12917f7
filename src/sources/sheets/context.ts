import type { Notices } from "../../core/notices.ts";
import type { DateOrder, Span } from "../../core/time.ts";
import type { MonthOf } from "../../read/date-text.ts";
import type { Row } from "../../read/table.ts";
import type { KindContext } from "../kind.ts";
import { monthsFor } from "../moodle/dates.ts";
import { parseFileName } from "../moodle/file-name.ts";
import type { Layout } from "../moodle/header.ts";
import type { PersonColumns } from "../people.ts";

/** A hand-made table's header, with the columns that are already understood. */
export interface Heading {
  index: number;
  header: Row;
  columns: PersonColumns & { groups?: number; username?: number };
}

/** What the readers of hand-made tables need besides the table. */
export interface InputContext {
  notices: Notices;
  dateOrder?: DateOrder;
  logOrder?: DateOrder;
  /** Chooses month names for these texts. With `common`, rarer languages are not tried, since the texts may be no dates. */
  months: (texts: string[], common?: boolean) => MonthOf;
  /** The period of the log, which helps to read typed dates. */
  span: Span | null;
  /** What the logs call the course. */
  courseNames?: string[];
}

export function sheetContext({ language }: Layout, { notices, dateOrder, logs }: KindContext): InputContext {
  const spans = logs.flatMap((log) => log.spans);
  const span = { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) };
  const logOrder = logs.find((log) => log.dateOrder)?.dateOrder;
  const courseNames = logs.flatMap(({ file, courseName }) =>
    [parseFileName(file).title ?? [], courseName ?? []].flat(),
  );
  return { notices, dateOrder, logOrder, courseNames, months: monthsFor(language), span: spans.length ? span : null };
}
