import { NO_GROUP, OTHER_KEY } from "../analysis/pivot/axes.ts";
import type { TidyEvent } from "../analysis/pivot/pivot.ts";
import type {
  Dimension,
  Meeting,
  Narrowing,
  Opening,
  Period,
  Person,
  Pivot,
  PivotRow,
} from "../analysis/pivot/result.ts";
import { headingOf } from "../analysis/pivot/result.ts";
import { at, pick } from "../core/collections.ts";
import { compareText } from "../core/text.ts";
import type { Lens } from "./lens.ts";
import { rosterThrough } from "./lens.ts";

type Table = Omit<Pivot, "warnings">;

/** A group too small to be named keeps its row, since its counts are part of the total. */
const groupThrough = (name: string, lens: Lens): string =>
  name === NO_GROUP ? name : (lens.group(name) ?? lens.name(`group ${name}`, name, "Group"));

function memberThrough(dimension: Dimension, key: string, label: string, lens: Lens): { key: string; label: string } {
  if (dimension === "student") return { key: lens.key(key), label: lens.name(key, label) };
  if (dimension === "group") return { key: groupThrough(label, lens), label: groupThrough(label, lens) };
  return { key, label: dimension === "material" && key !== OTHER_KEY ? lens.title(label) : label };
}

function rowThrough(row: PivotRow, dimensions: Dimension[], lens: Lens): PivotRow {
  const members = row.keys.map((key, depth) => memberThrough(at(dimensions, depth), key, at(row.path, depth), lens));
  return { ...headingOf(members, dimensions), moodleId: null, ...pick(row, "counts", "subtotals", "total") };
}

/** Sorts the students under each heading by pseudonym, and leaves every other order as it is. */
function rowOrder({ rows, dimensions }: Table, lens: Lens): (a: PivotRow, b: PivotRow) => number {
  const depth = dimensions.indexOf("student");
  const heading = ({ keys }: PivotRow): string => JSON.stringify(keys.slice(0, depth));
  const places = new Map(rows.map((row, place) => [heading(row), place]));
  const ranks = new Map(rows.map((row) => [row, places.get(heading(row)) ?? 0]));
  const code = ({ keys }: PivotRow): string => lens.key(at(keys, depth));
  return (a, b) => (depth < 0 ? 0 : Number(ranks.get(a)) - Number(ranks.get(b)) || compareText(code(a), code(b)));
}

const personThrough = ({ student, label }: Person, lens: Lens): Person => ({
  student: lens.key(student),
  label: lens.name(student, label),
});

const peopleThrough = (people: Person[], lens: Lens): Person[] =>
  rosterThrough(people, ({ student }) => student, lens).map((one) => personThrough(one, lens));

function meetingThrough(meeting: Meeting, lens: Lens): Meeting {
  const openingThrough = (one: Opening): Opening => ({
    ...personThrough(one, lens),
    ...pick(one, "opened", "before", "after", "delay", "present"),
  });
  return {
    ...pick(meeting, "from", "to", "present"),
    absent: peopleThrough(meeting.absent, lens),
    materials: meeting.materials.map((material) => ({
      name: lens.title(material.name),
      ...pick(material, "openedBy", "classOpened"),
      students: rosterThrough(material.students, ({ student }) => student, lens).map(openingThrough),
    })),
    revisited: meeting.revisited.map(lens.title),
  };
}

function filtersThrough({ students, groups, materials, only }: Narrowing, lens: Lens): Narrowing {
  return {
    students: peopleThrough(students, lens),
    groups: groups.map((group) => groupThrough(group, lens)),
    materials: materials.map(lens.title),
    only,
  };
}

/** A finished pivot under pseudonyms. */
export function pivotThrough(pivot: Table, lens: Lens): Table {
  const { dimensions, levels } = pivot;
  const rows = pivot.rows.toSorted(rowOrder(pivot, lens));
  const places = new Map(rows.map((row, place) => [row, place]));
  const subtotalRows = pivot.subtotalRows.map((row) => {
    const under = pivot.rows.slice(row.first, row.last + 1);
    const first = under.reduce((least, one) => Math.min(least, places.get(one) ?? least), rows.length);
    return { ...rowThrough(row, dimensions, lens), first, last: first + under.length - 1 };
  });
  const periodThrough = ({ path, start }: Period): Period => ({
    path: path.map((label, depth) => (levels[depth] === "quiz" ? lens.title(label) : label)),
    start,
  });
  return {
    schemaVersion: pivot.schemaVersion,
    course: lens.title(pivot.course),
    ...pick(pivot, "dimensions", "levels", "measure", "allEvents", "span"),
    filters: filtersThrough(pivot.filters, lens),
    columns: levels.join() === "quiz" ? pivot.columns.map(lens.title) : pivot.columns,
    periods: pivot.periods.map(periodThrough),
    subtotalPeriods: pivot.subtotalPeriods.map((period) => ({ ...periodThrough(period), after: period.after })),
    rows: rows.map((row) => rowThrough(row, dimensions, lens)),
    subtotalRows: subtotalRows.sort((a, b) => a.first - b.first),
    totals: rowThrough(pivot.totals, dimensions, lens),
    ...pick(pivot, "thresholds", "opened", "timetable"),
    meeting: pivot.meeting && meetingThrough(pivot.meeting, lens),
  };
}

export function eventThrough(event: TidyEvent, lens: Lens): TidyEvent {
  const [quiz = "", ...calendar] = event.levels;
  return {
    student: lens.key(event.student),
    label: lens.name(event.student, event.label),
    groups: event.groups.flatMap((group) => lens.group(group) ?? []),
    material: lens.title(event.material),
    ...pick(event, "type", "time", "when"),
    levels: [lens.title(quiz), ...calendar],
  };
}
