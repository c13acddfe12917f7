import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import { labelValue, requireColumns } from "../columns.ts";
import type { Sample, Samples } from "./behaviour.ts";

const HEADERS = {
  learner: /^learner(id)?$/,
  label: /^label$/,
  fold: /^fold$/,
  recording: /^(recording(key)?|video)$/,
  second: /^(second|time|timestamp)$/,
};
/** Columns that say which row it is, and would leak if taken for features. */
const BOOKKEEPING = /^(|x|id|index|unnamed\d*|frame|image|fold\w+)$/;

/** Reads a table of learner, label and features. With `labelled`, rows with no label are left out. */
export async function readSamples(table: Table, labelled: boolean, notices: Notices): Promise<Samples> {
  const { index, header, columns } = requireColumns(table, HEADERS, labelled ? ["learner", "label"] : []);
  const lines = await bodyOf(table, index, header.length);
  const free = [...header.keys()].filter(
    (column) => !Object.values(columns).includes(column) && !BOOKKEEPING.test(fold(header[column]!)),
  );
  const sample = lines.slice(0, 200);
  const numeric = free.filter(
    (column) => sample.filter(({ cells }) => isNumeric(cells[column])).length > sample.length / 2,
  );
  if (!numeric.length)
    throw new ClassheatError(
      `${table.name}: it has no rows with columns of numbers to use as features. Make it with classheat comprehension features.`,
    );
  if (numeric.length < free.length)
    notices.warn("unread-column/features", {
      file: table.name,
      titles: free.filter((column) => !numeric.includes(column)).map((column) => cleanText(header[column])),
    });

  const problems = new Problems(table.name);
  const readNumber = numberReader(sample.flatMap(({ cells }) => cells));
  const numberIn = (cell = ""): number =>
    cell.trim() && Number.isFinite(Number(cell)) ? Number(cell) : (readNumber(cell) ?? Number.NaN);
  const rows = lines.flatMap(({ cells, line }): Sample[] => {
    const [learner = "", labelText = "", foldName = "", recording = "", second] = Object.values(columns).map((column) =>
      cleanText(cells[column]),
    );
    if (labelled && isBlank(labelText)) return [];
    const values = numeric.map((column) => numberIn(cells[column]));
    const [bad, label] = [values.findIndex(Number.isNaN), labelValue(labelText)];
    if (bad >= 0)
      problems.add({
        line,
        value: cells[numeric[bad]!] ?? "",
        expected: `a number for ${cleanText(header[numeric[bad]!])}`,
        remedy: "Fill it in, or remove the row.",
      });
    else if (labelled && (label === null || !learner))
      problems.add({
        line,
        value: labelText,
        expected: "a learner's label",
        remedy: "Name the learner, and write 1 or 0.",
      });
    else
      return [
        {
          learner,
          recording: recording || learner,
          second: isNumeric(second) ? numberIn(second) : null,
          label,
          fold: foldName || null,
          values,
        },
      ];
    return [];
  });
  problems.settle(lines.length, notices);
  return { features: numeric.map((column) => cleanText(header[column])), rows };
}
