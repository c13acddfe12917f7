import { readFile } from "node:fs/promises";
import { ClassheatError } from "../core/error.ts";
import { LIMITS, pastLimit } from "../core/limits.ts";
import { checkFields, HEAD_ROWS, type Row, type Table } from "./table.ts";

/** An array of records, possibly nested in arrays, as a table headed by the first record's keys. Null for other JSON. */
export async function openJson(path: string, name: string, size: number): Promise<Table | null> {
  if (size > LIMITS.jsonBytes) throw pastLimit(name, LIMITS.jsonBytes / 1e6, "MB of JSON", "Download it as CSV.");
  let records: unknown[];
  try {
    records = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch {
    throw new ClassheatError(`${name}: the JSON is cut off or damaged. Download it again.`);
  }
  while (records.length === 1 && Array.isArray(records[0])) records = records[0];
  const [first] = records;
  if (typeof first !== "object" || first === null) return null;

  // Moodle before 4.0 wrote rows as bare arrays, with no header.
  const keys = Object.keys(first);
  const header = Array.isArray(first) ? [] : [keys];
  const cells = (record: unknown): Row => keys.map((key) => String((record as Record<string, unknown>)?.[key] ?? ""));
  const rows = [...header, ...records.map(cells)];
  for (const [index, row] of rows.entries()) checkFields(name, index + 1 - header.length, row);
  return {
    name,
    format: "json",
    head: rows.slice(0, HEAD_ROWS),
    batches: () => [{ rows, lineOf: (index) => index + 1 - header.length }],
  };
}
