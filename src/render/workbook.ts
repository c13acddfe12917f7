import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import type ExcelJS from "exceljs";
import WorkbookWriter from "exceljs/lib/stream/xlsx/workbook-writer.js";
import type { Quadrant } from "../analysis/result.ts";
import { entry, remembered } from "../core/collections.ts";
import { PRODUCT } from "../core/product.ts";
import type { Messages } from "../messages/catalogue.ts";
import { HEAT_STEPS, heatStep, QUADRANT_STYLE } from "./cell-style.ts";
import type { DataTable, Field, FieldKind, Value } from "./data-table.ts";
import { textWidth } from "./text-width.ts";
import { paintOf, type ShownState } from "./work-style.ts";

type Style = Partial<ExcelJS.Style>;
export type WorkbookWords = Messages["workbook"];

const NUMBER_FORMATS: Partial<Record<FieldKind, string>> = {
  integer: "#,##0",
  decimal: "0.00",
  share: "0%",
  p: "0.000",
  date: "yyyy-mm-dd",
  time: "yyyy-mm-dd hh:mm",
  heat: "#,##0",
};
const FONT = { name: "Calibri", size: 11 };
const WIDEST = 60;
/** How many rows are looked at to fit a column's width. */
const SAMPLE = 500;

/** After this many cells the writer pauses, so that they are packed on another core and do not pile up in memory. */
const CELLS_AT_ONCE = 500;

const colour = (hex: string): { argb: string } => ({ argb: `FF${hex.slice(1).toUpperCase()}` });
const painted = ({ fill, ink }: { fill: string; ink: string }, bold = false): Style => ({
  fill: { type: "pattern", pattern: "solid", fgColor: colour(fill) },
  font: { ...FONT, bold, color: colour(ink) },
});
const HEADER: Style = {
  ...painted({ fill: "#22303c", ink: "#ffffff" }, true),
  alignment: { vertical: "top", horizontal: "left", indent: 1, wrapText: true },
};
const CENTRED_HEADER: Style = { ...HEADER, alignment: { vertical: "top", horizontal: "center", wrapText: true } };
const isWords = (kind: FieldKind): boolean => kind === "text" || kind === "prose" || kind === "state";
const headerStyle = (kind: FieldKind): Style => (isWords(kind) ? HEADER : CENTRED_HEADER);
/** exceljs works out the style of each row anew, unless it has met the same object before. */
const NO_STYLE: Style = {};
const SUM = { fill: "#dfe4e8", ink: "#22303c" };
const BANNER: Style = painted(SUM, true);

/** Makes the chooser of a cell's style. Equal styles are one object, which is what lets exceljs write them quickly. */
function styler(): (kind: FieldKind, thresholds?: number[]) => (value: Value, isSum?: boolean) => Style {
  const styles = new Map<string, Style>();
  const styleOf = (kind: FieldKind, paint?: { fill: string; ink: string }): Style =>
    entry(
      styles,
      kind + (paint?.fill ?? ""),
      (): Style => ({
        font: FONT,
        numFmt: NUMBER_FORMATS[kind],
        alignment: {
          vertical: "top",
          wrapText: kind === "prose",
          horizontal: isWords(kind) ? "left" : kind === "quadrant" ? "center" : "right",
          indent: kind === "quadrant" ? 0 : 1,
        },
        ...(paint && painted(paint, paint === SUM)),
      }),
    );
  return (kind, thresholds = []) => {
    const plain = styleOf(kind);
    return (value, isSum) => {
      const quadrant = kind === "quadrant" ? QUADRANT_STYLE[value as Quadrant] : undefined;
      const state = kind === "state" ? paintOf(value as ShownState) : undefined;
      const heat = kind === "heat" && value ? HEAT_STEPS[heatStep(Number(value), thresholds)] : undefined;
      const paint = isSum ? SUM : (heat ?? quadrant ?? state);
      return paint ? styleOf(kind, paint) : plain;
    };
  };
}

const worded = (value: Value, { words }: Field): Value =>
  words && Object.hasOwn(words, String(value)) ? words[String(value)]! : value;

function widthOf(field: Field, column: number, rows: Value[][]): number {
  const { label, kind } = field;
  const textOf = (row: Value[]): string => String(worded(row[column] ?? "", field));
  const fixed = kind === "date" ? 10 : kind === "time" ? 16 : isWords(kind) || kind === "quadrant" ? null : 5;
  const content = fixed ?? Math.max(4, ...rows.slice(0, SAMPLE).map((row) => textWidth(textOf(row))));
  // A header wraps between words, and leaves room for its filter button.
  const words = label.split(" ").map(textWidth);
  return Math.min(WIDEST, Math.max(content + 3, Math.min(18, Math.max(...words, textWidth(label) / 3) + 3.5)));
}

/** XML cannot hold these characters, and Excel refuses a workbook that has one. */
const xmlSafe = (value: Value): Value =>
  typeof value === "string" && /[\uD800-\uFFFF]/.test(value) ? value.replace(/[\uFFFE\uFFFF\p{Cs}]/gu, "") : value;

const dateOf = remembered((text) => new Date(text));

function cellValue(value: Value, kind: FieldKind, { yes, no }: WorkbookWords): ExcelJS.CellValue {
  if (kind === "date") return dateOf(String(value));
  if (kind === "time") return dateOf(`${value}Z`);
  if (typeof value === "boolean") return value ? yes : no;
  return xmlSafe(value);
}

async function addSheet(
  book: ExcelJS.stream.xlsx.WorkbookWriter,
  table: DataTable,
  styleOf: ReturnType<typeof styler>,
  words: WorkbookWords,
): Promise<void> {
  const { fields, rows, banners = [], frozen = 2, outlines } = table;
  const headerRow = banners.length + 1;
  const widths = fields.map((one, column) => widthOf(one, column, rows));
  const total = widths.reduce((sum, width) => sum + width, 0);
  const sheet = book.addWorksheet(table.name, {
    views: [{ state: "frozen", xSplit: frozen, ySplit: headerRow }],
    properties: {
      // exceljs shows a level as folded unless the sheet's own level is above it.
      outlineLevelCol: 7,
      outlineLevelRow: 7,
      defaultRowHeight: 15,
    },
    pageSetup: {
      paperSize: 9,
      orientation: total > 90 ? "landscape" : "portrait",
      fitToPage: true,
      fitToWidth: Math.ceil(total / 300),
      fitToHeight: 0,
      printTitlesRow: `1:${headerRow}`,
      printTitlesColumn: frozen ? `A:${String.fromCharCode(64 + frozen)}` : undefined,
    },
    headerFooter: { oddFooter: `&L&A&R${words.pageOf}` },
  });
  sheet.columns = fields.map(({ outline }, column) => ({ width: widths[column], outlineLevel: outline }));
  sheet.autoFilter = {
    from: { row: headerRow, column: 1 },
    to: { row: headerRow + rows.length, column: fields.length },
  };

  const heightOf = (values: Value[], wraps: (column: number) => boolean): number =>
    15 *
    Math.max(
      1,
      ...values.map((value, column) =>
        wraps(column) ? Math.ceil(textWidth(String(value ?? "")) / (widths[column]! * 0.88)) : 1,
      ),
    );
  const labels = fields.map(({ label }) => label);
  for (const values of [...banners, labels]) {
    const row = sheet.addRow(values.map(xmlSafe));
    for (const column of fields.keys())
      row.getCell(column + 1).style = values === labels ? headerStyle(fields[column]!.kind) : BANNER;
    if (values === labels) row.height = heightOf(labels, () => true) + 4;
    row.commit();
  }
  const hasProse = fields.some(({ kind }) => kind === "prose");
  const stylers = fields.map(({ kind }) => styleOf(kind, table.thresholds));
  const addRow = (values: Value[], index: number): void => {
    const row: ExcelJS.Row & { style?: Style } = sheet.getRow(headerRow + 1 + index);
    row.style = NO_STYLE;
    values.forEach((value, column) => {
      if (value === null) return;
      const field = fields[column]!;
      const cell = row.getCell(column + 1);
      cell.value = cellValue(worded(value, field), field.kind, words);
      cell.style = stylers[column]!(value, table.sums?.[index]);
    });
    if (hasProse) row.height = heightOf(values, (column) => fields[column]!.kind === "prose");
    if (outlines?.[index]) row.outlineLevel = outlines[index];
    row.commit();
  };
  const rowsAtOnce = Math.ceil(CELLS_AT_ONCE / fields.length);
  for (const [index, values] of rows.entries()) {
    addRow(values, index);
    if (index % rowsAtOnce === 0) await setImmediate();
  }
  sheet.commit();
}

/** A workbook with a sheet for each table, and a last one that explains them and any `terms`. */
export async function workbookOf(
  tables: DataTable[],
  terms: [string, string][],
  words: WorkbookWords,
): Promise<Buffer> {
  const stream = new PassThrough();
  const bytes = buffer(stream);
  const book = new WorkbookWriter({
    stream,
    useStyles: true,
    useSharedStrings: true,
    zip: { zlib: { level: 1, chunkSize: 1 << 17 } },
  });
  book.creator = PRODUCT;
  book.lastModifiedBy = PRODUCT;
  const about: DataTable = {
    key: "about",
    name: words.about,
    about: "",
    frozen: 0,
    fields: [
      { key: "", label: words.term, kind: "text" },
      { key: "", label: words.meaning, kind: "prose" },
    ],
    rows: [...tables.map(({ name, about: text }) => [name, text]), ...terms],
  };
  const styleOf = styler();
  for (const table of [...tables, about]) await addSheet(book, table, styleOf, words);
  await book.commit();
  return bytes;
}
