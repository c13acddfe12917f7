import { ClassheatError } from "./error.ts";

/** Sizes past which input is refused. docs/files.md states them. */
export const LIMITS = {
  logRows: 25_000_000,
  tableRows: 1_000_000,
  students: 50_000,
  fieldLength: 1_000_000,
  csvBytes: 10e9,
  jsonBytes: 200e6,
  xlsxUnpackedBytes: 2e9,
  xlsxStringBytes: 100e6,
  odsUnpackedBytes: 200e6,
  backupUnpackedBytes: 50e9,
  /** How many times its own size a backup may unpack to, once that is over `backupFreeBytes`. */
  backupExpansion: 100,
  backupFreeBytes: 200e6,
  /** Of the XML files that are read, which leaves out logs and uploaded files. */
  backupXmlBytes: 500e6,
  /** A description or a question may have pictures pasted into it. */
  backupFieldLength: 50_000_000,
} as const;

/** The refusal for input past a limit. `unit` follows the number: "rows", "MB when unpacked". */
export function pastLimit(where: string, limit: number, unit: string, remedy: string): ClassheatError {
  return new ClassheatError(`${where}: over the limit of ${limit.toLocaleString("en")} ${unit}. ${remedy}`);
}
