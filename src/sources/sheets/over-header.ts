import { fold } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import { isNumeric } from "../../read/numbers.ts";
import type { Line, Row } from "../../read/table.ts";
import { personColumns } from "./contacted-columns.ts";
import type { InputContext } from "./context.ts";
import { isBareMark, namesMaximum, wordsOf } from "./mark-words.ts";
import { DATE_ROW, type SheetRows, TOTAL_ROW } from "./sheet-rows.ts";
import { isNameOfTest } from "./test-names.ts";
import { parseTitle, type Title } from "./test-title.ts";

// What the lines above a sheet's header say of its tests: column by column, or of the table as a whole.

/** A date beside these words is the sheet's, and no test's. */
const OF_THE_SHEET = /\b(updated?|printed|exported|saved|marked|entered|as (of|at))\b/i;

export const labelsDate = (cell: string): boolean => DATE_ROW.test(fold(cell));
export const labelsMaximum = (cell: string): boolean => namesMaximum(cell) || TOTAL_ROW.test(fold(cell));

/** The test that a cell names, if it names one. */
function testNamedIn(cell: string, context: InputContext): Title | undefined {
  const title = parseTitle(cell, context);
  return isNameOfTest(title.name) && !OF_THE_SHEET.test(cell) ? title : undefined;
}

/** What a header such as "Mark /20", "20" or "%" adds to the name of its test. Null if it has a name of its own. */
function besideName(cell: string, context: InputContext): string | null {
  if (isNumeric(cell)) return `/${cell}`;
  const { name, date, maximum } = parseTitle(cell, context);
  if (name === date || (maximum && name === cleanText(cell)) || /^q\d/i.test(name)) return cell;
  return isBareMark(name) ? cell.replace(/^[\p{L} ]+?(?=$|[^\p{L} ]|out of)/u, "") : null;
}

/** The header with the names in the row `over` it. A name that was merged over several columns is saved in the first. */
function withNamesOver(header: Row, over: Row, context: InputContext): Row {
  let test = "";
  return header.map((cell, column) => {
    const own = besideName(cell, context);
    const given = cleanText(over[column]);
    if (given || own === null || !cell.trim()) test = testNamedIn(given, context) ? given : "";
    return test && own !== null ? `${test} ${own}`.trim() : cell;
  });
}

/** Takes the names, dates and maxima of a table's columns from the rows `above` its header, where it has none. */
export function withRowsAbove(rows: SheetRows, above: Row[], context: InputContext): SheetRows {
  const { heading } = rows;
  const people = personColumns(heading);
  const first = heading.header.findIndex((_, column) => column > Math.min(...people) && !people.includes(column));
  // A title is in the first column, or merged from there.
  const lines = above.flatMap((cells, row): (Line & { label: string; values: string[] })[] => {
    const filled = cells.map(cleanText).filter(Boolean);
    const [label = ""] = filled.filter((cell) => labelsDate(cell) || labelsMaximum(cell));
    const values = cells.map((cell, column) => (column < first || cleanText(cell) === label ? "" : cell));
    const isTitle = !!cells[0]?.trim() && new Set(filled).size < 2;
    // In "Date: | 7 October" the date is over the first test by chance.
    const isPair = !!label && !values.slice(cells.map(cleanText).indexOf(label) + 2).some((cell) => cell.trim());
    return isTitle || isPair || filled.some((cell) => OF_THE_SHEET.test(cell))
      ? []
      : [{ line: row + 1, cells: values, label, values: values.map(cleanText).filter(Boolean) }];
  });
  // One word beside a date may be its weekday.
  const isDate = (cell: string): boolean => {
    const { date } = parseTitle(cell, context);
    return !!date && !testNamedIn(cell, context) && wordsOf(cell.replace(date, "")).length <= 1;
  };
  const dates = lines.findLast(({ values }) => values.length > 0 && values.every(isDate));
  const maxima = lines.findLast(({ label, values }) => labelsMaximum(label) && values.every(isNumeric));
  const names = lines.findLast(({ values }) => values.some((cell) => testNamedIn(cell, context)));
  return {
    ...rows,
    heading: names ? { ...heading, header: withNamesOver(heading.header, names.cells, context) } : heading,
    dates: rows.dates ?? dates,
    maxima: rows.maxima ?? maxima,
  };
}

/** What lines such as "Test 2 - 7 October", "Date: 7/10/2026" and "Out of: 20" say of a table that is for one test. */
export function statedAbove(above: Row[], context: InputContext): Partial<Title> {
  const parts = above.flatMap((row) =>
    [...new Set(row.map(cleanText))].flatMap((cell) => cell.split(/:(?: |$)/)).filter(Boolean),
  );
  const after = (isLabel: (cell: string) => boolean): string =>
    parts.find((_, place) => place > 0 && isLabel(parts[place - 1] ?? "")) ?? "";
  const test = parts.map((cell) => testNamedIn(cell, context)).findLast(Boolean);
  const outOf = parts.find((cell) => /^(out of|max\.?) \d+$/i.test(cell)) ?? `/${after(labelsMaximum)}`;
  return {
    name: test?.name,
    date: parseTitle(after(labelsDate), context).date ?? test?.date,
    maximum: parseTitle(outOf, context).maximum ?? test?.maximum,
  };
}
