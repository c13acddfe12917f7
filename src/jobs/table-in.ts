import { basename } from "node:path";
import { at } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { en } from "../messages/catalogue.ts";
import type { Judge, Table } from "../read/table.ts";
import { tablesIn } from "../sources/tables.ts";

/** The first table of a file that the user named for a purpose, or its first that `suits`, if any does. */
export async function tableIn(path: string, judgeHead?: Judge, suits = (_: Table): boolean => true): Promise<Table> {
  const tables = await tablesIn(path, judgeHead);
  if (typeof tables !== "string") return tables.find(suits) ?? at(tables, 0);
  throw new ClassheatError(`${basename(path)}: cannot be used (${en.findings.skipped[tables]}).`);
}
