import { QUADRANTS } from "../../analysis/result.ts";
import type { DataTable } from "../data-table.ts";
import { fieldsOf, QUADRANT_FIELDS, sheet } from "./table-parts.ts";
import type { View } from "./view.ts";

export function materialsTable(view: View): DataTable {
  return {
    ...sheet(view, "materials"),
    fields: fieldsOf(view, {
      material_key: "text",
      material: "text",
      type: "text",
      clicks: "integer",
      reach: "share",
      skipped_by_most: "text",
      quiz: "text",
      reach_before_quiz: "share",
      mean_if_opened: "decimal",
      mean_if_not_opened: "decimal",
    }),
    rows: view.result.materials.map((one) => [
      one.moduleId === null ? one.name : `m${one.moduleId}`,
      one.name,
      one.type,
      one.clicks,
      one.reach,
      one.skipped,
      one.quiz,
      one.reachBeforeQuiz,
      one.openedMean,
      one.notOpenedMean,
    ]),
  };
}

export function quizzesTable(view: View): DataTable {
  return {
    ...sheet(view, "quizzes"),
    fields: [
      ...fieldsOf(view, {
        quiz_key: "integer",
        quiz: "text",
        window_start: "time",
        window_end: "time",
        self_paced: "text",
        maximum: "number",
        students: "integer",
        mean_clicks: "decimal",
        sd_clicks: "decimal",
        mean_score: "decimal",
        sd_score: "decimal",
        r: "decimal",
        p: "p",
      }),
      ...QUADRANT_FIELDS,
    ],
    rows: view.columns.map((one, index) => [
      index + 1,
      one.name,
      one.windowStart,
      one.windowEnd,
      one.selfPaced,
      one.maximum,
      one.placed,
      one.clicks.mean,
      one.clicks.sd,
      one.score.mean,
      one.score.sd,
      one.correlation?.r ?? null,
      one.correlation?.p ?? null,
      ...QUADRANTS.map((quadrant) => one.quadrants[quadrant]),
    ]),
  };
}
