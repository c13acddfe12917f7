import { at } from "../../../core/collections.ts";
import { ClassheatError } from "../../../core/error.ts";
import { LIMITS } from "../../../core/limits.ts";
import { isoTime } from "../../../core/time.ts";
import { isDamaged } from "../../../read/cells.ts";
import { estimatedLines } from "../../../read/csv-stream.ts";
import type { Row, Table } from "../../../read/table.ts";
import { rowCounts } from "../../accounts.ts";
import type { InputKind, KindContext, Offered } from "../../kind.ts";
import type { Field, Layout } from "../header.ts";
import { recognisedColumns } from "../header.ts";
import { hasAny, hasHeaders, isDescription, isEventClass, rawLayout, withRowsAbove } from "../recognise.ts";
import type { LogFile } from "./builder.ts";
import { tooManyRows } from "./builder.ts";
import { readLog } from "./download.ts";
import { readLogTable, STORE_COLUMNS } from "./store.ts";

export const GET_THE_LOG = "In the course, open Reports > Logs, press Get these logs, and download them as CSV.";

/** A dump of Moodle's log table, with or without its header. */
function dumpLayout(head: Row[]): Layout | null {
  const index = head.findIndex((row) => hasHeaders(row, ["eventname", "userid", "timecreated", "contextinstanceid"]));
  if (index >= 0) return rawLayout(index, at(head, index));
  const [first = []] = head;
  return first.length === STORE_COLUMNS.length && isEventClass(first[1]) ? rawLayout(-1, STORE_COLUMNS) : null;
}

/** A log in an unknown language, or with no header, keeps Moodle's column order around its English descriptions. */
function layoutByPosition(head: Row[]): Layout | null {
  const first = head.findIndex((row) => row.findIndex(isDescription) >= 6);
  if (first < 0) return null;
  const description = at(head, first).findIndex(isDescription);
  const columns = {
    time: description - 6,
    fullName: description - 5,
    affected: description - 4,
    context: description - 3,
    component: description - 2,
    event: description - 1,
    description,
    origin: description + 1,
  };
  const index = head.findLastIndex((row, above) => above < first && !/\d:\d\d/.test(row[columns.time] ?? ""));
  return { index, header: head[index] ?? at(head, first).map(() => ""), columns, language: null };
}

/** A log as the Logs report downloads it. Throws for one that lacks a column that it needs. */
function downloadLayout({ table: { head, name, format }, layout }: Offered): Layout | null {
  const has = (...fields: Field[]): boolean => hasAny(layout, ...fields);
  const refusal = (cause: string): ClassheatError => new ClassheatError(`${name}: ${cause}`);
  if (format === "json" && head[0]?.includes(""))
    throw refusal("Moodle's JSON download loses its columns in this language. Download it as CSV or Excel.");
  if (has("time", "ip") && hasHeaders(layout.header, ["action", "information"]))
    throw refusal(`this is a legacy log, from before Moodle 2.7. Choose "Standard log" instead. ${GET_THE_LOG}`);

  const positional = layout.language && has("time") ? null : layoutByPosition(head);
  if (positional) return positional;
  const described = head
    .slice(layout.index + 1)
    .map((row) => row.findIndex(isDescription))
    .find((column) => column >= 0);
  const hasManyLogColumns = has("context", "component", "affected") && recognisedColumns(layout) >= 4;
  const hasLeastLogColumns = has("time") && has("event") && has("context", "component");
  if (described === undefined && !hasManyLogColumns && !hasLeastLogColumns) return null;

  const lacking = (what: string): ClassheatError =>
    refusal(`this log has ${what}. Download it again and keep its columns.`);
  const description = described ?? layout.columns.description;
  if (!has("time")) throw lacking("no Time column");
  if (!has("event") && description === undefined)
    throw lacking("neither an Event name nor a Description column, so a view cannot be told from anything else");
  return withRowsAbove(head, { ...layout, columns: { ...layout.columns, description } });
}

/** No row of a log is shorter than this many bytes. */
const SHORTEST_ROW = 10;

/** Refuses a log that is past the limit, without the wait for all of it to be read. */
function checkLength({ name, stretch }: Table): void {
  const mayBeTooLong = stretch && stretch.end > LIMITS.logRows * SHORTEST_ROW;
  if (mayBeTooLong && estimatedLines(stretch) > LIMITS.logRows) throw tooManyRows(name);
}

async function logIn(offered: Offered, context: KindContext): Promise<LogFile | null> {
  const dump = dumpLayout(offered.table.head);
  const layout = dump ?? downloadLayout(offered);
  if (!layout) return null;
  checkLength(offered.table);
  return (dump ? readLogTable : readLog)(offered.table, layout, context);
}

export const logKind: InputKind<LogFile> = {
  async read(offered, context) {
    const log = await logIn(offered, context);
    if (!log) return null;
    if (!log.rows) return "empty-log";
    const garbled = ({ names }: { names: string[] }): boolean => names.some(isDamaged);
    // Garbled people are reported for every kind alike.
    if (log.modules.some(garbled) && !log.accounts.some(garbled)) context.notices.warn("not-utf8", { file: log.file });
    return log;
  },
  account(log) {
    const { from, to } = at(log.spans, 0);
    const { file: name, people, materialViews } = log;
    return { name, kind: "log", ...rowCounts(log), people, first: isoTime(from), last: isoTime(to), materialViews };
  },
  people: ({ accounts }) =>
    accounts.flatMap(({ id, names }) => [{ id: id === null ? null : String(id) }, ...names.map((name) => ({ name }))]),
};
