import { hasInferredDeadline, hasOwnDeadline } from "../../analysis/own-deadline.ts";
import { at } from "../../core/collections.ts";
import { type DataTable, field } from "../data-table.ts";
import { shownState } from "../work-style.ts";
import { fieldsOf, sheet, WHO, who, wordsForCodes } from "./table-parts.ts";
import type { View } from "./view.ts";
import { byAbsences, byWorkOwed, workOf } from "./work-rows.ts";

export function courseworkTable(view: View): DataTable {
  const { students, coursework } = view.result;
  return {
    ...sheet(view, "coursework"),
    fields: fieldsOf(view, {
      ...WHO,
      assignment: "text",
      state: "text",
      due: "time",
      own_deadline: "text",
      due_inferred: "text",
      more_time: "text",
      handed_in: "time",
      assignment_score: "number",
      maximum: "number",
    }),
    rows: students.flatMap((student, index) =>
      coursework.map((assignment) => {
        const cell = at(assignment.cells, index);
        const { due, moreTime, handedIn, score } = cell;
        return [
          ...who(student),
          assignment.name,
          shownState(cell),
          due,
          hasOwnDeadline(cell, assignment),
          hasInferredDeadline(cell, assignment),
          moreTime,
          handedIn,
          score,
          assignment.maximum,
        ];
      }),
    ),
  };
}

export function courseworkGridTable(view: View): DataTable {
  const { coursework } = view.result;
  const words = wordsForCodes(view.messages).state;
  return {
    ...sheet(view, "coursework-grid"),
    fields: [
      ...fieldsOf(view, WHO),
      ...coursework.map(({ name }) => ({ ...field(name, name, "state"), words })),
      ...fieldsOf(view, { active: "text" }),
    ],
    rows: (coursework.length ? byWorkOwed(view) : []).map((index) => {
      const student = view.studentAt(index);
      return [...who(student), ...workOf(view, index).map(shownState), student.active];
    }),
  };
}

export function dueSoonTable(view: View): DataTable {
  return {
    ...sheet(view, "due-soon"),
    fields: fieldsOf(view, { ...WHO, email: "text", assessment: "text", type: "text", due: "time", started: "text" }),
    rows: view.result.dueSoon.flatMap(({ name, assignment, due, notStarted, begun }) =>
      [...notStarted, ...begun].map((key, place) => {
        const student = view.student(key);
        return [
          ...who(student),
          student.email,
          name,
          assignment ? "assignment" : "quiz",
          due,
          place >= notStarted.length,
        ];
      }),
    ),
  };
}

export function attendanceTable(view: View): DataTable {
  return {
    ...sheet(view, "attendance"),
    fields: fieldsOf(view, {
      ...WHO,
      times_present: "integer",
      times_late: "integer",
      times_excused: "integer",
      times_absent: "integer",
      last_attended: "time",
    }),
    rows: byAbsences(view).map((index) => {
      const student = view.studentAt(index);
      const { present = 0, late = 0, excused = 0, absent = 0 } = student.attendance ?? {};
      const last = student.classes.findLast(({ mark }) => mark === "present" || mark === "late");
      return [...who(student), present, late, excused, absent, last?.time ?? null];
    }),
  };
}
