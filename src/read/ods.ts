import { LIMITS } from "../core/limits.ts";
import { dateText, HAND_KEPT_BYTES, MOST_COLUMNS, numberText, type Sheet, SheetRows } from "./sheet.ts";
import { type Comment, type Merge, STRUCK } from "./table.ts";
import { type Attributes, type Visitor, walkAll } from "./xml.ts";
import type { Part } from "./zip.ts";

/** More than a workbook within its limit of bytes can hold, unless a row is said to be repeated without end. */
const MOST_ROWS = 4 * LIMITS.tableRows;
const MOST_SPACES = 1000;
const SPACING = new Map(Object.entries({ s: " ", tab: "\t", "line-break": "\n" }));

const timesOf = (written: string | undefined, most: number): number => Math.min(Number(written) || 1, most);

/** Numbers and dates are taken as they are stored. All else, percentages too, is taken as it is shown. */
function shown(cell: Attributes, text: string): string {
  switch (cell["office:value-type"]) {
    case "float":
    case "currency":
      return numberText(cell["office:value"] ?? text);
    case "boolean":
      return cell["office:boolean-value"] ?? text;
    case "date":
      return cell["office:date-value"] ? dateText(cell["office:date-value"]) : text;
    default:
      return text;
  }
}

class ContentVisitor implements Visitor {
  readonly sheets: Sheet[] = [];
  private readonly hidingStyles = new Set<string | undefined>();
  private readonly struckStyles = new Set<string | undefined>();
  private style: string | undefined;
  private rows = new SheetRows();
  private merges: Merge[] | undefined;
  private rowsBefore = 0;
  private line = 1;
  private rowTimes = 1;
  private column = 0;
  private cell: Attributes = {};
  private value: string | null = null;
  /** A text document or a presentation may have tables too. */
  private isSpreadsheet = false;
  private isInParagraph = false;
  /** The note being read. */
  private comment: Comment | null = null;

  constructor(private readonly isHandKept: boolean) {}

  open(name: string, attributes: () => Attributes): void {
    if (this.comment) {
      this.isInParagraph ||= name === "p";
      if (name === "p" || SPACING.has(name)) this.text(" ");
      return;
    }
    switch (name) {
      case "table-cell":
      case "covered-table-cell":
        this.cell = attributes();
        this.value = null;
        break;
      case "p":
        this.value = this.value === null ? "" : `${this.value}\n`;
        this.isInParagraph = true;
        break;
      case "table-row":
        this.rowTimes = timesOf(attributes()["table:number-rows-repeated"], MOST_ROWS);
        this.column = 0;
        break;
      case "spreadsheet":
        this.isSpreadsheet = true;
        break;
      case "table":
        if (this.isSpreadsheet)
          this.startSheet(this.hidingStyles.has(attributes()["table:style-name"]), attributes()["table:name"]);
        break;
      case "annotation":
        this.comment = { line: this.line, column: this.column, text: "" };
        this.sheets.at(-1)?.comments?.push(this.comment);
        break;
      case "style":
        this.style = attributes()["style:name"];
        break;
      case "text-properties":
        if ((attributes()["style:text-line-through-style"] ?? "none") !== "none") this.struckStyles.add(this.style);
        break;
      case "table-properties":
        if (attributes()["table:display"] === "false") this.hidingStyles.add(this.style);
        break;
      default:
        this.text(SPACING.get(name)?.repeat(timesOf(attributes()["text:c"], MOST_SPACES)) ?? "");
    }
  }

  text(text: string): void {
    if (!this.isInParagraph) return;
    if (this.comment) this.comment.text += text;
    else this.value += text;
  }

  close(name: string): void {
    if (name === "annotation") this.comment = null;
    else if (name === "p") this.isInParagraph = false;
    else if (name === "table-cell" || name === "covered-table-cell") this.endCell(name === "table-cell");
    else if (name === "table-row") this.endRow();
  }

  private startSheet(hidden: boolean, tab?: string): void {
    this.rowsBefore += this.rows.length;
    this.rows = new SheetRows();
    this.line = 1;
    this.merges = this.isHandKept ? [] : undefined;
    const comments = this.isHandKept ? [] : undefined;
    this.sheets.push({ tab, hidden, rows: this.rows, merges: this.merges, comments, advance: async () => false });
  }

  private endCell(isVisible: boolean): void {
    const end = this.column + timesOf(this.cell["table:number-columns-repeated"], MOST_COLUMNS);
    const text = isVisible ? shown(this.cell, this.value ?? "") : "";
    if (text)
      for (let column = this.column; column < Math.min(end, MOST_COLUMNS); column++) this.rows.set(column, text);
    if (text && this.struckStyles.has(this.cell["table:style-name"] ?? ""))
      this.sheets.at(-1)?.comments?.push({ line: this.line, column: this.column, text: STRUCK });
    if (text && this.merges) this.noteMerge(this.merges);
    this.column = end;
  }

  private noteMerge(merges: Merge[]): void {
    const rows = timesOf(this.cell["table:number-rows-spanned"], MOST_ROWS);
    const columns = timesOf(this.cell["table:number-columns-spanned"], MOST_COLUMNS);
    const [top, left] = [this.line, this.column];
    if (rows * columns > 1) merges.push({ top, bottom: top + rows - 1, left, right: left + columns - 1 });
  }

  private endRow(): void {
    this.rows.end(this.line, this.rowTimes);
    this.line += this.rowTimes;
    if (this.rowsBefore + this.rows.length > MOST_ROWS) throw new RangeError("Too many rows.");
  }
}

/** The sheets of an ODS file. They share one part, so all are read at once. */
export async function odsSheets(content: Part): Promise<Sheet[]> {
  const visitor = new ContentVisitor(content.size <= HAND_KEPT_BYTES);
  await walkAll(content, visitor);
  return visitor.sheets;
}
