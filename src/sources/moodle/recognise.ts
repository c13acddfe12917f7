import { count } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold } from "../../core/text.ts";
import type { Row, Table } from "../../read/table.ts";
import { EMAIL } from "../people.ts";
import { displayOf } from "./gradebook.ts";
import { type Columns, findLayout, type Layout, recognisedColumns } from "./header.ts";
import { STORE_COLUMNS } from "./log/store.ts";
import { gradeColumn } from "./quiz-report.ts";

export type ExportKind = "log" | "log table" | "quiz" | "gradebook" | "participants" | "forum" | "completion";

/** `kind` is null for a table that Moodle did not export. */
export interface Recognised {
  kind: ExportKind | null;
  layout: Layout;
}

export const GET_THE_LOG = "In the course, open Reports > Logs, press Get these logs, and download them as CSV.";

const isDescription = (cell: string): boolean => /^\s*The user with (the )?id /i.test(cell);
const isEventClass = (cell = ""): boolean => /^\\+\w+\\+event\\+\w+$/.test(cell);
const hasAll = (row: Row, names: string[]): boolean => names.every((name) => row.some((cell) => fold(cell) === name));

/** A log in an unknown language, or with no header, keeps Moodle's column order around its English descriptions. */
function logByPosition(head: Row[]): Layout | null {
  const first = head.findIndex((row) => row.findIndex(isDescription) >= 6);
  if (first < 0) return null;
  const at = head[first]!.findIndex(isDescription);
  const columns = {
    time: at - 6,
    fullName: at - 5,
    affected: at - 4,
    context: at - 3,
    component: at - 2,
    event: at - 1,
    description: at,
    origin: at + 1,
  };
  const index = head.findLastIndex((row, above) => above < first && !/\d:\d\d/.test(row[columns.time] ?? ""));
  return { index, header: head[index] ?? head[first]!.map(() => ""), columns, language: null };
}

/** A score export in an unknown language has two name columns, and an email column before the scores. */
function scoresByPosition(head: Row[]): Recognised | null {
  const first = head.findIndex((row) => row.findIndex((cell) => EMAIL.test(cell)) >= 2);
  const header = head[first - 1];
  if (!header) return null;
  const email = head[first]!.findIndex((cell) => EMAIL.test(cell));
  const layout = (columns: Columns): Layout => ({
    index: first - 1,
    header,
    columns: { email, ...columns },
    language: null,
  });
  const grade = header.findIndex((cell) => /^\p{L}[^/]*\/\d+([.,]\d+)?$/u.test(cell));
  if (grade >= email + 5 && head.slice(first).some((row) => /\d:\d\d/.test(row[grade - 3] ?? ""))) {
    return {
      kind: "quiz",
      layout: layout({
        lastName: 0,
        firstName: 1,
        state: grade - 4,
        started: grade - 3,
        completed: grade - 2,
        duration: grade - 1,
      }),
    };
  }
  if (/^\d{10}$/.test(head[first]![header.length - 1] ?? "") && /\)$/.test(header.at(-2) ?? "")) {
    return { kind: "gradebook", layout: layout({ firstName: 0, lastName: 1, downloaded: header.length - 1 }) };
  }
  return null;
}

/** Sorting in a spreadsheet can move the header down among the rows. Those above it are then data, and not a title. */
function withRowsAbove(head: Row[], layout: Layout): Layout {
  const { time, started, email } = layout.columns;
  const filled = (row: Row): number => count(row, Boolean);
  const isData = (row: Row): boolean =>
    filled(row) > filled(layout.header) / 2 &&
    (/\d:\d\d/.test(row[time ?? started ?? -1] ?? "") || EMAIL.test(row[email ?? -1] ?? ""));
  const first = head.slice(0, Math.max(0, layout.index)).findIndex(isData);
  return first < 0 ? layout : { ...layout, index: first - 1 };
}

/** Rates a table's first rows, so that the separator which makes them recognisable is chosen. */
export function judge(head: Row[]): number {
  if (head.some((row) => row.slice(1).some(isDescription) || isEventClass(row[1]))) return 4;
  const layout = findLayout(head);
  const widths = head.map((row) => row.length).sort((a, b) => a - b);
  // With no known header at all, the separator that makes columns of most rows is the best guess.
  return recognisedColumns(layout) * Math.min(1, layout.header.length - 1) + 1 - 1 / (widths[widths.length >> 1] ?? 1);
}

/** Which of Moodle's exports a table is. Throws for an export that cannot be used, saying what to get instead. */
export function recognise({ head, name, format }: Table): Recognised {
  const layout = findLayout(head);
  const { columns, header } = layout;
  const has = (...fields: (keyof Columns)[]): boolean => fields.some((field) => columns[field] !== undefined);
  const exported = (kind: ExportKind): Recognised => ({ kind, layout: withRowsAbove(head, layout) });
  const other = (kind: ExportKind, index: number, row = head[index]!): Recognised => ({
    kind,
    layout: { index, header: row, columns: {}, language: null },
  });

  const dump = head.findIndex((row) => hasAll(row, ["eventname", "userid", "timecreated", "contextinstanceid"]));
  if (dump >= 0) return other("log table", dump);
  if (head[0]?.length === STORE_COLUMNS.length && isEventClass(head[0][1]))
    return other("log table", -1, STORE_COLUMNS);
  const forum = head.findIndex((row) => hasAll(row, ["id", "discussion", "parent", "userid", "created"]));
  if (forum >= 0) return other("forum", forum);

  if (format === "json" && head[0]?.includes("")) {
    throw new ClassheatError(
      `${name}: Moodle's JSON download loses its columns in this language. Download it as CSV or Excel.`,
    );
  }
  if (has("time", "ip") && hasAll(header, ["action", "information"])) {
    throw new ClassheatError(
      `${name}: this is a legacy log, from before Moodle 2.7. Choose "Standard log" instead. ${GET_THE_LOG}`,
    );
  }
  const described = head
    .slice(layout.index + 1)
    .map((row) => row.findIndex(isDescription))
    .find((column) => column >= 0);
  const positional = layout.language && has("time") ? null : logByPosition(head);
  if (positional) return { kind: "log", layout: positional };
  if (
    described !== undefined ||
    (has("context", "component", "affected") && recognisedColumns(layout) >= 4) ||
    (has("time") && has("event") && has("context", "component"))
  ) {
    columns.description = described ?? columns.description;
    const lacking = !has("time")
      ? "no Time column"
      : !has("event", "description")
        ? "neither an Event name nor a Description column, so a view cannot be told from anything else"
        : null;
    if (lacking) throw new ClassheatError(`${name}: this log has ${lacking}. Download it again and keep its columns.`);
    return exported("log");
  }

  if (has("firstName", "lastName", "fullName", "email")) {
    if (gradeColumn(layout) >= 0) return exported("quiz");
    if (has("started") && has("completed") && has("state")) {
      throw new ClassheatError(
        `${name}: this quiz report has no Grade column. Download it again from the quiz's Results > Grades.`,
      );
    }
    if (
      (has("downloaded") && has("firstName", "lastName", "fullName")) ||
      header.some((cell) => displayOf(cell)?.display === "real")
    )
      return exported("gradebook");
    if (columns.email === 1 && header[0] === "" && header.at(-1) === "" && header.length > 3)
      return { kind: "completion", layout };
  }
  return scoresByPosition(head) ?? { kind: null, layout };
}
