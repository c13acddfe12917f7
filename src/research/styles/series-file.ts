import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, isEmptyRow, type Table } from "../../read/table.ts";
import { findColumns } from "../columns.ts";
import { type LabelledSeries, SHORTEST_SERIES, TEACHER_ROW } from "../series.ts";

const HEADERS = {
  label: /^(teacher(key)?|label|class|target)$/,
  material: /^material$/,
  meeting: /^meeting$/,
  student: /^student$/,
};

/** Reads rows of a label and then numbers. A header may name further columns: material, meeting and student. */
export async function readSeries(table: Table, notices: Notices): Promise<LabelledSeries[]> {
  const found = findColumns(table.head, HEADERS, ["label"]);
  const { label, material, meeting, student } = found?.columns ?? { label: 0, material: -1, meeting: -1, student: -1 };
  const firstValue = Math.max(label, material, meeting, student) + 1;
  const firstData = table.head.findIndex((row) => !isEmptyRow(row) && row.slice(1).some(isNumeric));
  const lines = await bodyOf(table, found?.index ?? firstData - 1);
  if (firstData < 0)
    throw new ClassheatError(
      `${table.name}: no series were found. Each row needs a label and then numbers, as in the series.tsv that classheat pace writes.`,
    );

  const problems = new Problems(table.name);
  const readNumber = numberReader(lines.slice(0, 20).flatMap(({ cells }) => cells.slice(firstValue)));
  const all = lines.flatMap(({ cells, line }) => {
    const texts = cells.slice(firstValue, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
    const offset = Math.max(
      0,
      texts.findIndex((cell) => !isBlank(cell)),
    );
    const values = texts
      .slice(offset)
      .map((cell) => (cell.trim() && Number.isFinite(Number(cell)) ? Number(cell) : (readNumber(cell) ?? Number.NaN)));
    const bad = values.findIndex(Number.isNaN);
    if (bad >= 0 || values.length < SHORTEST_SERIES || isBlank(cells[label])) {
      const remedy = `A row needs a label and at least ${SHORTEST_SERIES} numbers, with no gap between them.`;
      problems.add({
        line,
        value: bad >= 0 ? texts[offset + bad]! : cells.join(" "),
        expected: bad >= 0 ? "a number" : "a series",
        remedy,
      });
      return [];
    }
    const name = cleanText(cells[label]);
    const series: LabelledSeries = {
      label: isNumeric(name) ? String(readNumber(name)) : name,
      material: cleanText(cells[material]),
      meeting: cleanText(cells[meeting]) || null,
      values,
      offset,
    };
    return [{ series, isTeacher: cleanText(cells[student]) === TEACHER_ROW }];
  });
  problems.settle(lines.length, notices);
  const keyOf = (series: LabelledSeries): string => JSON.stringify([series.label, series.material, series.meeting]);
  const pages = new Map(all.filter(({ isTeacher }) => isTeacher).map(({ series }) => [keyOf(series), series.values]));
  return all
    .filter(({ isTeacher }) => !isTeacher)
    .map(({ series }) => ({ ...series, pages: pages.get(keyOf(series)) }));
}
