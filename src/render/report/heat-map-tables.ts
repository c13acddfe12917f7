import type { Cell } from "../../analysis/result.ts";
import { isMissed } from "../../course/snapshot/marks.ts";
import type { Column } from "../../messages/worded.ts";
import { type DataTable, type Field, field, type Value } from "../data-table.ts";
import { countFields, counts, fieldsOf, sheet, testFields, tests, WHO, who } from "./table-parts.ts";
import type { View } from "./view.ts";

/** A quiz goes by the teacher's name for it. The term's name is ours, so its CSV header is fixed. */
const columnField = ({ kind, name }: Column): Field => field(kind === "term" ? "Term" : name, name, "quadrant");

export function heatMapTable(view: View): DataTable {
  const { terms, format } = view.messages;
  const shown = (cell: Cell): Value => cell.quadrant ?? (isMissed(cell) ? null : terms.statuses[cell.status]);
  return {
    ...sheet(view, "heat-map"),
    fields: [
      ...fieldsOf(view, WHO),
      ...view.columns.map(columnField),
      ...countFields(view),
      ...fieldsOf(view, { warning_signs: "text" }),
    ],
    rows: view.order.map((index) => {
      const student = view.studentAt(index);
      return [
        ...who(student),
        ...view.cellsOf(index).map(shown),
        ...counts(student),
        format.series(view.signsOf(student)),
      ];
    }),
  };
}

export function deviationsTable(view: View): DataTable {
  return {
    ...sheet(view, "deviations"),
    fields: [
      ...fieldsOf(view, {
        ...WHO,
        quiz: "text",
        status: "text",
        clicks: "integer",
        score: "decimal",
        clicks_deviation: "decimal",
        score_deviation: "decimal",
        quadrant: "quadrant",
        near_boundary: "text",
      }),
      ...testFields(view),
      ...fieldsOf(view, { quiz_key: "integer", window_end: "time", maximum: "number", is_term: "text" }),
    ],
    rows: view.columns.flatMap(({ name, cells, kind, windowEnd, maximum }, column) =>
      cells.map((cell, index): Value[] => [
        ...who(view.studentAt(index)),
        name,
        cell.status,
        cell.clicks,
        cell.score,
        cell.clicksDeviation,
        cell.scoreDeviation,
        cell.quadrant,
        cell.quadrant && cell.nearBoundary,
        ...tests(cell),
        column + 1,
        windowEnd,
        maximum,
        kind !== "quiz",
      ]),
    ),
  };
}

function outlierRows(view: View, term: Column): Value[][] {
  return view.result.outliers.map(({ student: key, directions, neverQiAndLow }) => {
    const student = view.student(key);
    const cell = view.cell(term, view.indexOf(key));
    const unusualFor = view.messages.format.series(directions);
    return [...who(student), unusualFor, neverQiAndLow, cell.clicks, cell.score, ...counts(student), ...tests(cell)];
  });
}

export function outliersTable(view: View): DataTable {
  const { term } = view.result;
  return {
    ...sheet(view, "outliers"),
    fields: [
      ...fieldsOf(view, {
        ...WHO,
        unusual_for: "text",
        never_qi_and_term_qiii: "text",
        clicks: "integer",
        score: "decimal",
      }),
      ...countFields(view),
      ...testFields(view),
    ],
    rows: term ? outlierRows(view, term) : [],
  };
}
