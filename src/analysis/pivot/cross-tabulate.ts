import { at, countUpTo } from "../../core/collections.ts";
import type { Course } from "../../course/course.ts";
import type { Axis, Member } from "./axes.ts";
import { measurer } from "./measures.ts";
import type { Timeline } from "./periods.ts";
import type { Dimension, Measure, Pivot, PivotRow } from "./result.ts";
import { headingOf } from "./result.ts";
import type { Selection } from "./selection.ts";

/** The events under each member of an axis, still in order of time. */
function partition(events: Uint32Array, { members, membersOf }: Axis): Uint32Array[] {
  const sizes = new Uint32Array(members.length);
  for (let at = 0; at < events.length; at++) for (const member of membersOf(events[at]!)) sizes[member]!++;
  const parts = Array.from(sizes, (size) => new Uint32Array(size));
  sizes.fill(0);
  for (let at = 0; at < events.length; at++)
    for (const member of membersOf(events[at]!)) parts[member]![sizes[member]!++] = events[at]!;
  return parts;
}

/** A student has a row under their own groups only, and a material under its own type. */
function belongTogether(a: Member, b: Member): boolean {
  const holds = (set: Member, one: Member): boolean =>
    !set.students || one.student === undefined || set.students.has(one.student);
  return (
    holds(a, b) && holds(b, a) && (!a.modules || !b.modules || [...a.modules].some((module) => b.modules!.has(module)))
  );
}

const fitsUnder = (path: Member[], member: Member): boolean => path.every((outer) => belongTogether(outer, member));

/** How many rows and subtotals these axes make. It stops counting once that is over `most`. */
export function rowCount(axes: Axis[], most: number): number {
  let rows = 0;
  const descend = (path: Member[]): void => {
    for (const member of at(axes, path.length).members) {
      if (rows > most) return;
      if (!fitsUnder(path, member)) continue;
      rows++;
      if (path.length + 1 < axes.length) descend([...path, member]);
    }
  };
  descend([]);
  return rows;
}

/** Counts the selection by rows and columns. */
export function crossTabulate(
  course: Course,
  selection: Selection,
  axes: (Axis & { dimension: Dimension })[],
  timeline: Timeline,
  measure: Measure,
): Pick<Pivot, "rows" | "subtotalRows" | "totals"> {
  const dimensions = axes.map(({ dimension }) => dimension);
  const measureRun = measurer(course, selection, measure);
  const firstEvents = [...timeline.starts.map((start) => countUpTo(selection.time, start - 1)), selection.time.length];
  const rowOf = (path: Member[], events: Uint32Array): PivotRow => {
    const student = course.students[path.find((member) => member.student !== undefined)?.student ?? -1];
    const edges = firstEvents.map((event) => countUpTo(events, event - 1));
    const between = (first: number, last: number): number | null =>
      student?.linked === false ? null : measureRun(events, edges[first]!, edges[last + 1]!);
    return {
      ...headingOf(path, dimensions),
      moodleId: student?.moodleId ?? null,
      counts: timeline.starts.map((_, column) => between(column, column)),
      subtotals: timeline.subtotals.map(({ first, after }) => between(first, after)),
      total: between(0, timeline.starts.length - 1),
    };
  };

  const rows: PivotRow[] = [];
  const subtotalRows: Pivot["subtotalRows"] = [];
  const descend = (path: Member[], events: Uint32Array): void => {
    const axis = axes[path.length];
    if (!axis) {
      rows.push(rowOf(path, events));
      return;
    }
    const subtotal = path.length ? { ...rowOf(path, events), first: rows.length, last: 0 } : null;
    if (subtotal) subtotalRows.push(subtotal);
    const parts = partition(events, axis);
    for (const [place, member] of axis.members.entries())
      if (fitsUnder(path, member)) descend([...path, member], at(parts, place));
    if (subtotal) subtotal.last = rows.length - 1;
  };
  const all = new Uint32Array(selection.time.length);
  for (let event = 0; event < all.length; event++) all[event] = event;
  descend([], all);
  return { rows, subtotalRows, totals: rowOf([], all) };
}
