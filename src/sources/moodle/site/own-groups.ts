import { writeFile } from "node:fs/promises";
import Papa from "papaparse";
import { openFile } from "../../../read/open.ts";
import { eachRow, isEmptyRow, type Row } from "../../../read/table.ts";
import { identityOf, type PersonRef, personOf } from "../../people.ts";
import { findLayout } from "../header.ts";
import type { PulledParticipant } from "../pulled-file.ts";
import { judge } from "../recognise.ts";

/** A download's rows, each with the person whom it is about, if any. */
async function rowsOf(path: string): Promise<{ cells: Row; person: PersonRef | null }[]> {
  const contents = await openFile(path, judge);
  const table = contents.kind === "tables" ? contents.tables[0] : undefined;
  if (!table) return [];
  const { columns } = findLayout(table.head);
  const rows: Row[] = [];
  await eachRow(table, -1, 0, (row) => {
    if (!isEmptyRow(row)) rows.push([...row]);
  });
  return rows.map((cells, index) => ({ cells, person: index ? personOf(cells, columns) : null }));
}

/**
 * Moodle cuts a tutor's log and gradebook to their own groups, but not the report of a quiz that has no group mode.
 * The others would look silent, so this takes them out of each of the `reports`, and sets its number of rows.
 */
export async function keepOwnGroups(
  reports: { path: string; rows: number }[],
  participants: PulledParticipant[],
  gradebook: string | undefined,
): Promise<void> {
  const graded = gradebook ? await rowsOf(gradebook) : [];
  const ours = new Set([
    ...participants.flatMap(({ email, name }) => [email, name]),
    ...graded.map(({ person }) => person && identityOf(person)),
  ]);
  for (const report of reports) {
    const rows = await rowsOf(report.path);
    const kept = rows.filter(({ person }) => !person || ours.has(identityOf(person))).map(({ cells }) => cells);
    if (kept.length === rows.length) continue;
    await writeFile(report.path, `\uFEFF${Papa.unparse(kept, { newline: "\n" })}\n`);
    report.rows = kept.length - 1;
  }
}
