import { entry } from "../core/collections.ts";
import { cleanText } from "../read/cells.ts";
import { bodyOf, type Line, STRUCK, type Table, withLines } from "../read/table.ts";
import { findLayout } from "./moodle/header.ts";
import { entryOfWord } from "./scores.ts";
import { personColumns } from "./sheets/contacted-columns.ts";
import { isPlainExcuse } from "./sheets/plain-words.ts";
import { hasMoodleName } from "./strangers.ts";

/** The table with the notes that are pinned to its students' cells. A plain excuse covers its own absence, and the rest are remarks. */
export async function withCommentsRead(table: Table): Promise<Table> {
  if (!table.comments?.length) return table;
  const layout = findLayout(table.head);
  const people = personColumns(layout);
  if (!people.length) return table;
  const lines = (await bodyOf(table, -1)).map(({ cells, line }) => ({ cells: [...cells], line }));
  const header = lines.findIndex(({ cells }) => cells.join() === layout.header.join());
  const byLine = new Map(lines.slice(header + 1).map((one) => [one.line, one]));
  const remarks = new Map<Line, string[]>();
  const struckRows = new Set(
    table.comments.filter(({ text, column }) => text === STRUCK && column === people[0]).map(({ line }) => line),
  );
  for (const { line, column, text: typed } of table.comments) {
    const [row, text, title] = [byLine.get(line), cleanText(typed), cleanText(layout.header[column])];
    const cell = row?.cells[column] ?? "";
    if (!row || !text || (text === STRUCK && !cell)) continue;
    if (text === STRUCK && column !== people[0]) {
      if (people.includes(column) || struckRows.has(line)) continue;
      // A correction is typed beside what it replaces.
      const [correction = ""] = cleanText(layout.header[column + 1]) ? [] : row.cells.slice(column + 1);
      if (/\d/.test(correction)) {
        row.cells.splice(column, 2, correction, "");
        continue;
      }
    }
    // An X may say that they came, and a column with no number in its title may hold anything.
    const isAbsence = cell === "0" || (entryOfWord(cell) === "blank" && !/^x$/i.test(cell));
    if (isAbsence && isPlainExcuse(text) && (/\d/.test(title) || hasMoodleName(table.name)))
      row.cells[column] = "excused";
    else
      entry(remarks, row, () => []).push(
        people.includes(column) ? text : `${title.replace(/T00:00:00$/, "")}: ${text}`,
      );
  }
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (remarks.size && lines[header]) remarks.set(lines[header], ["Comment"]);
  for (const [{ cells }, texts] of remarks) cells[width] = texts.join("; ");
  return withLines(
    table,
    lines.map(({ line, cells }) => ({ line, cells: Array.from(cells, (cell = "") => cell) })),
  );
}
