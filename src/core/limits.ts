import { ClassheatError } from "./error.ts";

/** Sizes past which input is refused. docs/limits.md states them. */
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
} as const;

/** The refusal for input past a limit. `unit` follows the number: "rows", "MB when unpacked". */
export function pastLimit(where: string, limit: number, unit: string, remedy: string): ClassheatError {
  return new ClassheatError(`${where}: over the limit of ${limit.toLocaleString("en")} ${unit}. ${remedy}`);
}
