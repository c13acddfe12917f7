import { entry } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { cleanText, detached, isBlank } from "../../read/cells.ts";
import { DateColumn } from "../../read/date-column.ts";
import { numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import { eachRow, isEmptyRow, type Row, type Table } from "../../read/table.ts";
import type { InputContext } from "../../sources/sheets/context.ts";
import { type Found, findColumns } from "../columns.ts";

/** Who dealt with whom, a row at a time. Nodes are indexes into `names`. */
export interface EdgeList {
  names: string[];
  from: number[];
  to: number[];
  weight: number[];
  /** In any unit. Null if there is no such column. */
  time: number[] | null;
}

const HEADERS = {
  source: /^(source|from|sender|src)$/,
  target: /^(target|to|receiver|recipient|dst)$/,
  weight: /^(weight|count)$/,
  time: /^(time|timestamp|date|datetime)$/,
};

export const edgeListHeader = (head: Row[]): Found<keyof typeof HEADERS> | null =>
  findColumns(head, HEADERS, ["source", "target"]);

export async function readEdgeList(table: Table, context: Omit<InputContext, "span">): Promise<EdgeList> {
  const { index, columns } = edgeListHeader(table.head)!;
  const problems = new Problems(table.name);
  const list: EdgeList & { time: number[] } = { names: [], from: [], to: [], weight: [], time: [] };
  const [byCell, byName] = [new Map<string, number>(), new Map<string, number>()];
  const nodeOf = (cell: string): number =>
    byCell.get(cell) ??
    entry(byCell, detached(cell), () =>
      cell.trim()
        ? entry(byName, cleanText(cell).toLowerCase(), () => list.names.push(detached(cleanText(cell))) - 1)
        : -1,
    );
  const readNumber = numberReader(table.head.slice(index + 1).map((row) => row[columns.weight] ?? ""));
  const dates = new DateColumn();
  let numericTimes: boolean | undefined;

  await eachRow(table, index, 2, (row, line) => {
    const [source = "", target = "", weightCell, timeCell = ""] = [
      row[columns.source],
      row[columns.target],
      row[columns.weight],
      row[columns.time],
    ];
    const fail = (value: string, expected: string, remedy: string): void =>
      problems.add({ line, value, expected, remedy });
    if (!source.trim() || !target.trim())
      return isEmptyRow(row) ? undefined : fail(row.join(","), "a tie", "Give both a source and a target.");
    const weight = isBlank(weightCell) ? 1 : readNumber(weightCell);
    if (!(weight !== null && weight > 0)) return fail(weightCell!, "a weight", "Give a number above 0.");
    if (columns.time >= 0) {
      const number = timeCell.trim() ? Number(timeCell) : Number.NaN;
      if (timeCell.trim()) numericTimes ??= Number.isFinite(number);
      const time = numericTimes ? number : dates.add(timeCell, line, 0);
      if (!Number.isFinite(time) || (!numericTimes && time < 0))
        return fail(timeCell, "a time", "Give a Unix time or YYYY-MM-DD HH:mm, the same way in every row.");
      list.time.push(time);
    }
    list.from.push(nodeOf(source));
    list.to.push(nodeOf(target));
    list.weight.push(weight);
  });
  const rows = list.from.length + problems.count;
  if (numericTimes === false) {
    const timeOf = dates.settle({ ...context, file: table.name, given: context.dateOrder, problems });
    const times = list.time.map(timeOf);
    for (const column of ["from", "to", "weight"] as const)
      list[column] = list[column].filter((_, row) => times[row] !== null);
    list.time = times.filter((time) => time !== null);
  }
  problems.settle(rows, context.notices);
  if (!rows)
    throw new ClassheatError(`${table.name}: there are no rows under its header. Give a source and a target on each.`);
  return { ...list, time: columns.time >= 0 ? list.time : null };
}
