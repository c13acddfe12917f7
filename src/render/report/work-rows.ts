import { hasOwnDeadline } from "../../analysis/own-deadline.ts";
import type { Assignment, WorkCell } from "../../analysis/result.ts";
import { at, count } from "../../core/collections.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { DASH } from "../../messages/figures.ts";
import { type ShownState, shownState } from "../work-style.ts";
import type { View } from "./view.ts";

type Part = Omit<WorkCell, "student">;

/** One assignment in one student's list, in words. */
export type WorkRow = [
  state: ShownState,
  name: string,
  word: string,
  deadline: string,
  handedIn: string,
  score: string,
];

/** What a cell's state leaves unsaid: a deadline of the student's own, or a draft of work that is not yet owed. */
export function remarksOn(cell: Part, assignment: Assignment, { coursework: words }: Messages): string[] {
  return [
    cell.due && hasOwnDeadline(cell, assignment) && words.ownDeadline(cell.due),
    cell.moreTime && shownState(cell) !== "more time" && words.hadMoreTime,
    cell.begun && !cell.done && cell.state !== "draft" && words.begun,
  ].filter((remark) => typeof remark === "string");
}

export function workRow(
  { name, maximum }: Pick<Assignment, "name" | "maximum">,
  cell: Part,
  isInferred: boolean,
  { coursework: words, format }: Messages,
): WorkRow {
  const state = shownState(cell);
  const when = (time: string | null): string => (time ? words.moment(time) : DASH);
  const due = cell.due && isInferred ? words.about(cell.due) : when(cell.due);
  const deadline = cell.moreTime ? words.hadMoreTime : due;
  const outOf = cell.score === null || maximum === null ? "" : ` / ${format.number(maximum, 2)}`;
  return [state, name, words.states[state], deadline, when(cell.handedIn), format.number(cell.score, 2) + outOf];
}

export const workOf = ({ result }: View, student: number): WorkCell[] =>
  result.coursework.map(({ cells }) => at(cells, student));

/** Indexes of the students, highest counts first, with those who have left at the end. */
function mostFirst(view: View, countsOf: (student: number) => [number, number]): number[] {
  const rows = view.result.students.map(({ active }, student) => ({ student, active, counts: countsOf(student) }));
  return rows
    .sort((a, b) => Number(b.active) - Number(a.active) || b.counts[0] - a.counts[0] || b.counts[1] - a.counts[1])
    .map(({ student }) => student);
}

export const byWorkOwed = (view: View): number[] =>
  mostFirst(view, (student) => {
    const cells = workOf(view, student);
    return [
      count(cells, ({ state }) => state === "missing" || state === "draft"),
      count(cells, ({ state }) => state === "late"),
    ];
  });

/** Only those with a mark in the register. */
export const byAbsences = (view: View): number[] =>
  mostFirst(view, (student) => {
    const { absent = 0, late = 0 } = view.studentAt(student).attendance ?? {};
    return [absent, late];
  }).filter((student) => view.studentAt(student).classes.length);
