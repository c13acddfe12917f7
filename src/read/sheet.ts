import { type Batch, type Comment, checkFields, type Merge, type Row } from "./table.ts";

/** As many as Excel has. */
export const MOST_COLUMNS = 16_384;

/** A sheet with more XML than this was not kept by hand, so its merged cells are not looked for. */
export const HAND_KEPT_BYTES = 2_000_000;

/** One sheet of a workbook. Its rows have no empty cells at their end, and those with no text are left out. */
export interface Sheet {
  tab?: string;
  hidden: boolean;
  /** Reads on a little. Gives false at the end. */
  advance(): Promise<boolean>;
  rows: SheetRows;
  /** Whole only once the sheet is read to its end. A large sheet has none. */
  merges?: Merge[];
  comments?: Comment[];
  close?(): void;
}

/** The rows of a sheet that have been read and not yet taken. */
export class SheetRows {
  private rows: Row[] = [];
  private lines: number[] = [];
  private row: Row = [];

  get length(): number {
    return this.rows.length;
  }

  /** Puts a cell in the row that is being read. Columns count from 0. */
  set(column: number, text: string): void {
    if (!text || column >= MOST_COLUMNS) return;
    while (this.row.length < column) this.row.push("");
    this.row[column] = text;
  }

  /** Ends that row, which stands on `line` and may be repeated on those after it. */
  end(line: number, times = 1): void {
    if (!this.row.length) return;
    for (let repeat = 0; repeat < times; repeat++) {
      this.rows.push(this.row);
      this.lines.push(line + repeat);
    }
    this.row = [];
  }

  take(name: string): Batch {
    const { rows, lines } = this;
    [this.rows, this.lines] = [[], []];
    const lineOf = (index: number): number => lines[index]!;
    rows.forEach((row, index) => void checkFields(name, lineOf(index), row));
    return { rows, lineOf };
  }
}

/** A number as text, without the last digits that some programs write: 0.3 for 0.29999999999999999. */
export function numberText(value: string): string {
  const number = Number(value);
  return value === "" || Number.isNaN(number) ? value : String(number);
}

/** A date that is written as ISO text, to the second and with no zone. */
export const dateText = (value: string): string => (value.includes("T") ? value.slice(0, 19) : `${value}T00:00:00`);
