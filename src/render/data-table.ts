export type Value = string | number | boolean | null;

/** How a column's values are shown in a workbook. Dates and times are ISO text in the rows. */
export type FieldKind =
  "text" | "prose" | "integer" | "number" | "decimal" | "share" | "p" | "date" | "time" | "quadrant" | "heat" | "state";

export interface Field {
  /** The header in a CSV file. The same in every language. */
  key: string;
  /** The header in a workbook. */
  label: string;
  kind: FieldKind;
  /** For a column that folds in a workbook, how deep it is. */
  outline?: number;
  /** For a column of codes, what a workbook shows for each. */
  words?: Record<string, string>;
}

/** One table, from which both a CSV file and a sheet are written. */
export interface DataTable {
  /** The CSV file's name, less its extension. The same in every language. */
  key: string;
  /** The sheet's name. */
  name: string;
  /** What it holds, for the sheet that explains the others. */
  about: string;
  fields: Field[];
  rows: Value[][];
  /** Where the colour of "heat" cells steps up. */
  thresholds?: number[];
  /** Further header rows above the labels, for a workbook. */
  banners?: Value[][];
  /** By row, for rows that fold in a workbook. */
  outlines?: number[];
  /** By row, whether it is a total. */
  sums?: boolean[];
  /** How many columns stay in view. */
  frozen?: number;
}

/** A table that is never a sheet, and so needs no words. */
export type CsvTable = Pick<DataTable, "key" | "fields" | "rows">;

export const field = (key: string, label: string, kind: FieldKind = "text"): Field => ({ key, label, kind });

/** Numbers repeated headers, which R and pandas would otherwise rename each in their own way. */
export function distinct(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const times = (seen.get(name) ?? 0) + 1;
    seen.set(name, times);
    return times > 1 ? `${name} (${times})` : name;
  });
}
