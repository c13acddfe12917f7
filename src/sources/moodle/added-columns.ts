import { groupBy, range } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { type Batch, bodyOf, type Line, type Row, type Table, withLines } from "../../read/table.ts";
import type { Offered } from "../kind.ts";
import { personOf } from "../people.ts";
import { EXCUSE_HEADER, FROM_HEADER, NOTE_HEADER, UNTIL_HEADER } from "../sheets/contacted-words.ts";
import { speaksOfExcuse } from "../sheets/excuse-words.ts";
import { isNameOfTest } from "../sheets/test-names.ts";
import { type Download, downloadIn } from "./download-columns.ts";
import { ADDED_COLUMNS } from "./file-name.ts";
import { type Field, findLayout, type Layout } from "./header.ts";

// What a teacher typed into one of Moodle's downloads is read as a table of their own, about the same people.

const WHO: [Field, string][] = [
  ["firstName", "First name"],
  ["lastName", "Last name"],
  ["fullName", "Full name"],
  ["email", "Email address"],
  ["idNumber", "ID number"],
  ["groups", "Groups"],
];
const DATE_OR_MAXIMUM = /\d[/.-]\d|\/\s*\d/;

/** Whether a title is a teacher's, and no profile field or option of Moodle's. */
const isTeachersTitle = (title: string): boolean =>
  DATE_OR_MAXIMUM.test(title) || NOTE_HEADER.test(fold(title)) || speaksOfExcuse(title) || isNameOfTest(title);

function addedColumns({ format, head }: Table, { layout: { header }, isMoodles, end }: Download): number[] {
  // In a CSV file, cells past the header have slipped there, and the download's reader says so.
  const width = format === "csv" ? header.length : Math.max(...head.map(({ length }) => length));
  return range(width).filter((column) => !isMoodles(column) && (column > end || isTeachersTitle(header[column] ?? "")));
}

/** A table is of one kind, so the days of an excuse are set apart from tests and classes. */
function byKind(columns: number[], header: Row): number[][] {
  const isOfExcuse = (column: number): boolean => {
    const key = fold(header[column] ?? "");
    return EXCUSE_HEADER.test(key) && (UNTIL_HEADER.test(key) || FROM_HEADER.test(key));
  };
  const hasTests = columns.some((column) => /\d/.test(header[column] ?? "") || isNameOfTest(header[column] ?? ""));
  return [...groupBy(columns, (column) => hasTests && isOfExcuse(column)).values()];
}

function tableOfAdded(source: Table, body: Line[], layout: Layout, added: number[]): Offered {
  const who = WHO.flatMap(([field, title]) => {
    const column = layout.columns[field];
    return column === undefined ? [] : { column, title };
  });
  const whoOf = ({ cells }: Line): Row => who.map(({ column }) => cells[column] ?? "");
  const addedOf = ({ cells }: Line): Row => added.map((column) => cells[column] ?? "");
  const isFilled = (line: Line): boolean => addedOf(line).some((cell) => cell.trim());
  const isStudent = ({ cells }: Line): boolean =>
    layout.columns.email === undefined || !!personOf(cells, layout.columns)?.email;
  // A quiz report has a row for each attempt, and the teacher fills in any one of them.
  const rows = [...groupBy(body, (line) => whoOf(line).join()).values()].flatMap((same) => {
    const filled = [...new Map(same.filter(isFilled).map((line) => [addedOf(line).join(), line])).values()];
    return filled.length ? filled : same.filter(isStudent).slice(0, 1);
  });
  const titles = added.map((column) => layout.header[column] ?? "");
  const lines = [
    { cells: [...who.map(({ title }) => title), ...titles], line: layout.index + 1 },
    ...rows.map((line) => ({ cells: [...whoOf(line), ...addedOf(line)], line: line.line })),
  ];
  const table: Table = {
    ...withLines(source, lines),
    name: source.name + ADDED_COLUMNS,
    addedColumns: titles.map((title, place) => cleanText(title) || `Column ${(added[place] ?? 0) + 1}`),
  };
  return { table, layout: { ...findLayout(table.head.slice(0, 1)), language: layout.language } };
}

/** A table, and then any tables of what was added to it. One with no column but Moodle's is left unread. */
export async function withAddedApart(offered: Offered): Promise<Offered[]> {
  const download = downloadIn(offered);
  const columns = download ? addedColumns(offered.table, download) : [];
  if (!download || !columns.length) return [offered];
  const { layout } = download;
  const batches: Batch[] = [];
  for await (const batch of offered.table.batches()) batches.push(batch);
  const table: Table = {
    ...offered.table,
    stretch: undefined,
    includesStaff: download.isParticipants,
    batches: () => batches,
  };
  const body = (await bodyOf(table, layout.index)).filter(({ cells }) => cells.join() !== layout.header.join());
  const filled = columns.filter((column) => body.some(({ cells }) => !isBlank(cells[column])));
  const added = byKind(filled, layout.header).map((some) => tableOfAdded(table, body, layout, some));
  if (!download.isParticipants) return [{ ...offered, table }, ...added];

  // With a teacher's columns left in it, the list would be taken for a table of theirs.
  const cut = (rows: Row[]): Row[] => rows.map((row) => row.filter((_, column) => !columns.includes(column)));
  const head = cut(table.head);
  const rest = { ...table, head, batches: () => batches.map((batch) => ({ ...batch, rows: cut(batch.rows) })) };
  return [{ table: rest, layout: findLayout(head) }, ...added];
}
