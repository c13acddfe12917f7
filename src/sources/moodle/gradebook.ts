import { at, count, pick } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, cutOff, isOverfull, type Line, OVERFULL, type Table } from "../../read/table.ts";
import { scoresAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { personOf } from "../people.ts";
import { isRemark, isStatistic, noteOtherRows } from "../remarks.ts";
import type { ScoreTable } from "../scores.ts";
import { checkTitles, warnOfLeftOut } from "../sheets/left-out.ts";
import type { Remarked } from "../sheets/row-remarks.ts";
import type { RowCounts } from "./context.ts";
import { parseFileName } from "./file-name.ts";
import { displayOf, gradebookItems } from "./gradebook-items.ts";
import type { Layout } from "./header.ts";
import { hasAny, layoutByEmail, namesPeople, withRowsAbove } from "./recognise.ts";
import { isWord } from "./vocabulary.ts";

export interface Gradebook extends ScoreTable, RowCounts {
  /** Unix time of the download. */
  downloaded: number | null;
  /** For each person, whether the Suspended column says so. */
  suspended: boolean[];
  /** Where feedback speaks of an excuse. Its words are not kept. */
  remarked?: Remarked[];
}

/** Refuses a file that stops inside its last cell, where the time of the download is then short or missing. */
function checkEnding(file: string, body: Line[], { columns }: Layout): void {
  const [previous, last] = body.slice(-2).map(({ cells }) => cells[columns.downloaded ?? -1]?.trim());
  const end = body.at(-1);
  const isShort = /^\d{10}$/.test(previous ?? "") && /^\d{0,9}$/.test(last ?? "-");
  const isStudent = !isBlank(end?.cells[columns.email ?? -1]);
  if (end && isShort && (last || (end.unterminated && isStudent))) throw cutOff(file, end.line);
}

async function readGradebook(table: Table, layout: Layout, context: KindContext): Promise<Gradebook> {
  const { columns, header } = layout;
  const problems = new Problems(table.name);
  const body = (await bodyOf(table, layout.index, header.length)).filter(({ cells }) => cells.join() !== header.join());
  checkEnding(table.name, body, layout);
  const named = body.flatMap((line) => {
    const person = personOf(line.cells, columns);
    return person ? [{ ...line, person }] : [];
  });
  // A row that someone added below the students has no email and no download time, where the others do.
  const isStamped = ({ cells }: Line): boolean => !isBlank(cells[columns.downloaded ?? -1]);
  const stamped = count(named, isStamped) > named.length / 2;
  const added = new Set(
    named.filter(
      (row) =>
        isStatistic(row, row.person) || isRemark(row, row.person) || (stamped && !row.person.email && !isStamped(row)),
    ),
  );
  noteOtherRows(table.name, [...added], context.notices);
  const lines = named.filter((row) => !added.has(row));
  const overfull = new Set(lines.filter(({ cells }) => isOverfull(table, cells, header)).map(({ line }) => line));
  for (const { line, cells } of lines.filter(({ line }) => overfull.has(line)))
    problems.add({ line, value: cells.slice(header.length).join(), expected: "a grade", remedy: OVERFULL });

  const grades = { file: table.name, layout, lines, overfull, problems, ...pick(context, "marks", "notices") };
  const { items, leftOut, remarks } = gradebookItems(grades);
  const hasOnlyLetters = header.some(displayOf) && !header.some((cell) => displayOf(cell)?.display === "real");
  if (!items.length && lines.length && hasOnlyLetters) {
    throw new ClassheatError(
      `${table.name}: this gradebook has no numeric grades. Export it again with the display type "Real" ticked.`,
    );
  }
  checkTitles(table.name, items);
  warnOfLeftOut(table.name, leftOut, context.notices);
  problems.settleCells(lines.length, context.notices);

  const stamp = lines[0]?.cells[columns.downloaded ?? -1]?.trim() ?? "";
  return {
    file: table.name,
    people: lines.map(({ person }) => person),
    items,
    downloaded: /^\d{10}(\.0+)?$/.test(stamp) ? Number(stamp) : parseFileName(table.name).stamp,
    suspended: lines.map(({ cells }) => isWord(cells[columns.suspended ?? -1] ?? "", "yes")),
    remarked: remarks.map(({ row, remark }) => ({ person: at(lines, row).person, remark })),
    rows: lines.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

export function gradebookLayout({ table: { head }, layout }: Offered): Layout | null {
  const isStamped = hasAny(layout, "downloaded") && hasAny(layout, "firstName", "lastName", "fullName");
  const hasGrades = namesPeople(layout) && layout.header.some((cell) => displayOf(cell)?.display === "real");
  if (isStamped || hasGrades) return withRowsAbove(head, layout);

  // In an unknown language, the last column is still the Unix time of the download.
  const found = layoutByEmail(head);
  if (!found) return null;
  const downloaded = found.layout.header.length - 1;
  if (!/^\d{10}$/.test(found.first[downloaded] ?? "") || !found.layout.header.at(-2)?.endsWith(")")) return null;
  return { ...found.layout, columns: { email: found.email, firstName: 0, lastName: 1, downloaded } };
}

export const gradebookKind: InputKind<Gradebook> = {
  async read(offered, context) {
    const layout = gradebookLayout(offered);
    const gradebook = layout && (await readGradebook(offered.table, layout, context));
    if (gradebook?.rows === 0)
      throw new ClassheatError(
        `${gradebook.file}: this gradebook has no students. Export it again, for all participants.`,
      );
    return gradebook;
  },
  account: (gradebook) => scoresAccount("gradebook", gradebook),
  people: ({ people }) => people,
};
