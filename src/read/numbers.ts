import { remembered } from "../core/collections.ts";

const tidy = (cell: string): string =>
  cell
    .normalize("NFKC")
    .replace(/^\s*'|%\s*$/g, "")
    .trim()
    .replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/g, "")
    .replace("−", "-")
    .replace("٫", ",");

/**
 * Makes a reader for the numbers of one table, which gives null for a cell that is no number.
 * Whether "1,234" has a decimal comma is settled by the table's other cells. Where they do not
 * settle it the reader gives NaN, and the caller reports the cell.
 */
export function numberReader(cells: Iterable<string>): (cell: string | undefined) => number | null {
  let comma = false;
  let point = false;
  for (const cell of cells) {
    comma ||= /^\s*-?(\d*,(\d{1,2}|\d{4,})|0,\d+)\s*%?\s*$/.test(cell);
    point ||= /^\s*-?(\d*\.(\d{1,2}|\d{4,})|0\.\d+)\s*%?\s*$/.test(cell);
  }
  const read = remembered((cell): number | null => {
    const text = tidy(cell);
    if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text))
      return comma === point ? Number.NaN : Number(text.replace(",", comma ? "." : ""));
    if (comma && !point && /^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return Number(text.replace(".", ""));
    if (/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]\d{1,2})?$/i.test(text)) return Number(text.replace(",", "."));
    if (/^[-+]?\d{1,3}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(",", ""));
    if (/^[-+]?\d{1,3}(\.\d{3})+(,\d+)?$/.test(text)) return Number(text.replaceAll(".", "").replace(",", "."));
    return null;
  });
  return (cell = "") => read(cell);
}

/** Whether a cell could be a number under any spelling. */
export const isNumeric = (cell: string | undefined): boolean => anySpelling(cell) !== null;
const anySpelling = numberReader([]);
