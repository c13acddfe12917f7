import { at, countUpTo } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { grouped } from "../../core/text.ts";
import { endOfDay, isoTime, longDate, type Span, startOfDay, type Time } from "../../core/time.ts";
import { type Course, hasJoined, moduleName, typeLabel } from "../../course/course.ts";
import { snapshot } from "../../course/snapshot/snapshot.ts";
import { heatThresholds } from "../heat-scale.ts";
import { classTime, timetableOf } from "../timetable.ts";
import { axisOf, NO_MODULE, WHEN } from "./axes.ts";
import { crossTabulate, rowCount } from "./cross-tabulate.ts";
import { meetingOf, meetingSpan, requireInLog } from "./meeting.ts";
import { CALENDARS, type Calendar, quizCalendar, type Timeline, type TimelineSpec, timelineOf } from "./periods.ts";
import { type Dimension, LEVELS, type Level, type Measure, type Pivot, type PivotRow } from "./result.ts";
import { type Chosen, narrowingOf, type Selection, select } from "./selection.ts";

/** Excel's 16,384 columns, less those for labels and totals. */
const MOST_COLUMNS = 16_370;
const MOST_ROWS = 1_048_000;

export interface PivotQuery {
  dimensions: Dimension[];
  /** From coarse to fine. */
  levels: Level[];
  measure: Measure;
  span: Partial<Span>;
  opened?: Span & { level: Exclude<Level, "quiz"> };
  chosen: Chosen;
  allEvents: boolean;
  only?: "class" | "home";
  meeting?: Time;
  dropEmpty: boolean;
  /** What the output can hold. */
  mostCells: number;
}

/** One click or event, with its label at every level of time. */
export interface TidyEvent {
  student: string;
  label: string;
  groups: string[];
  material: string;
  type: string;
  time: string;
  when: string | null;
  levels: string[];
}

/** The table's events from one place up to another, in order of time. */
export type EventsBetween = (from: number, to: number) => TidyEvent[];

function quizLevel(course: Course, asOf: Time, from: Time): Calendar | null {
  const { ended } = snapshot(course, asOf);
  return ended.length
    ? quizCalendar(
        ended.map(({ assessment, end }) => ({ name: assessment.name, end })),
        from,
      )
    : null;
}

/** From the day of the students' first event to the day of their last, unless the query says otherwise. */
function spanOf({ index, span }: Course, { span: given, allEvents }: PivotQuery, asOf: Time): Span {
  const used = (allEvents ? index.visits : index.clicks).filter((times) => times.length);
  const first = used.reduce((time, times) => Math.min(time, times[0]!), span.to);
  const last = used.reduce((time, times) => Math.max(time, times.at(-1)!), first);
  const [from, to] = [given.from ?? startOfDay(first), Math.min(given.to ?? endOfDay(last), asOf)];
  if (from > to || from > span.to || to < span.from) {
    throw new ClassheatError(
      `--from and --to leave nothing: the students' activity runs from ${longDate(first)} to ${longDate(Math.min(last, asOf))}.`,
    );
  }
  return { from, to };
}

function tooLarge(cells: number | null, spec: TimelineSpec, levels: Level[], most: number): ClassheatError {
  const coarser = LEVELS.slice(1, LEVELS.indexOf(levels.at(-1)!)).findLast((level) =>
    timelineOf({ span: spec.span, calendars: [CALENDARS[level as Exclude<Level, "quiz">]], most }),
  );
  const what = cells ? `more than ${grouped(cells)} cells` : "more than Excel's 16,384 columns";
  const remedies = [
    coarser && `--by ${coarser}`,
    "a shorter period with --from and --to",
    cells && "fewer rows with --group, --student or --material",
    !spec.nextUsed && "--drop-empty",
  ];
  return new ClassheatError(
    `The table would have ${what}, which is too large to be of use. Try ${remedies.filter(Boolean).join(", or ")}.`,
  );
}

const tooManyRows = (): ClassheatError =>
  new ClassheatError(
    `The table would have more than ${grouped(MOST_ROWS)} rows, which is too large to be of use. Try fewer --rows, or narrow it with --group, --student or --material.`,
  );

function columnLabels({ periods }: Timeline, levels: Level[]): string[] {
  const wholeDays = (level: Level | undefined): boolean => LEVELS.indexOf(level!) <= LEVELS.indexOf("day");
  const byDay = wholeDays(levels.at(-1)) && periods.every(({ start }) => start.endsWith("T00:00:00"));
  return periods.map(({ path, start }) => (levels.join() === "quiz" ? path[0]! : byDay ? start.slice(0, 10) : start));
}

function openedPart(
  { starts, periods }: Timeline,
  { from, to }: Span,
  depth: number,
  rows: PivotRow[],
): Pivot["opened"] {
  const columns = [...starts.keys()].filter(
    (column) => at(periods, column).path.length === depth && at(starts, column) >= from && at(starts, column) <= to,
  );
  return {
    columns,
    thresholds: heatThresholds(rows.map(({ counts }) => columns.map((column) => counts[column] ?? 0))),
  };
}

function tidyEvents(
  course: Course,
  { time, student, module }: Selection,
  calendars: Calendar[],
  inClass: ((time: Time) => boolean) | null,
): EventsBetween {
  const eventAt = (at: Time, event: number): TidyEvent => {
    const { key, label, groups } = course.students[student[event]!]!;
    const opened = course.log.modules[module[event]!];
    return {
      student: key,
      label,
      groups,
      material: opened ? moduleName(course, module[event]!) : NO_MODULE,
      type: typeLabel(opened?.type ?? "other"),
      time: isoTime(at),
      when: inClass && WHEN[inClass(at) ? 0 : 1],
      levels: calendars.map((calendar) => calendar.label(at)),
    };
  };
  return (from, to) => Array.from(time.subarray(from, to), (at, place) => eventAt(at, from + place));
}

/** The time-series cross-section table of the heat-map paper's Figure 1, and a way to list the events behind it. */
export function pivotOf(
  course: Course,
  query: PivotQuery,
): { pivot: Omit<Pivot, "warnings">; eventCount: number; events: () => EventsBetween } {
  const { dimensions, measure, chosen, allEvents, only, opened } = query;
  const asOf = course.settings.asOf ?? Infinity;
  const needsTimetable = dimensions.includes("when") || only !== undefined;
  const timetable = needsTimetable || query.meeting !== undefined ? timetableOf(course, asOf).value : undefined;
  if (needsTimetable && !timetable!.length) {
    throw new ClassheatError(
      'The log shows no weekly burst that looks like a class meeting. Give the times with --timetable "Wed 10:00-11:30".',
    );
  }
  const inClass = classTime(course, timetable ?? []);
  const meeting = query.meeting === undefined ? undefined : meetingSpan(query.meeting, timetable!);
  if (meeting) requireInLog(meeting, { from: course.span.from, to: Math.min(asOf, course.span.to) });
  const span = spanOf(course, { ...query, span: meeting ?? query.span }, asOf);
  const selection = select(course, chosen, span, allEvents, only && ((time) => inClass(time) === (only === "class")));

  const quizzes = (): Calendar | null => quizLevel(course, Math.min(asOf, course.span.to), span.from);
  const calendars = query.levels.map((level) => (level === "quiz" ? quizzes() : CALENDARS[level]));
  if (calendars.includes(null))
    throw new ClassheatError("--by quiz: no quiz has ended. Add the quiz reports, or choose a level of time.");
  const levels = opened ? [...query.levels, opened.level] : query.levels;
  const spec: TimelineSpec = {
    span,
    calendars: calendars as Calendar[],
    opened: opened && { ...opened, calendar: CALENDARS[opened.level] },
    nextUsed: query.dropEmpty ? (time) => selection.time[countUpTo(selection.time, time - 1)] ?? Infinity : undefined,
    most: MOST_COLUMNS,
  };
  const timeline = timelineOf(spec);
  const students = [...course.students.keys()].filter(
    (student) =>
      (chosen.students?.has(course.students[student]!) ?? true) && hasJoined(at(course.students, student), asOf),
  );
  const axes = dimensions.map((dimension) => ({
    dimension,
    ...axisOf(dimension, { course, chosen, selection, students, allEvents, inClass }),
  }));
  const mostRows = axes.reduce((product, { members }) => product * members.length, 1);
  const fitting = Math.min(MOST_COLUMNS, query.mostCells / mostRows);
  if (!timeline) throw tooLarge(null, spec, levels, fitting);
  const width = timeline.starts.length + timeline.subtotals.length;
  const height = rowCount(axes, MOST_ROWS);
  if (height > MOST_ROWS) throw tooManyRows();
  if (height * width > query.mostCells) throw tooLarge(query.mostCells, spec, levels, fitting);
  const table = crossTabulate(course, selection, axes, timeline, measure);

  return {
    pivot: {
      schemaVersion: 1,
      course: course.name,
      ...{ dimensions, levels, measure, allEvents },
      span: { from: isoTime(span.from), to: isoTime(span.to) },
      filters: narrowingOf(course, chosen, only ?? null),
      columns: columnLabels(timeline, levels),
      periods: timeline.periods,
      subtotalPeriods: timeline.subtotals.map(({ path, start, after }) => ({ path, start, after })),
      ...table,
      thresholds: heatThresholds(table.rows.map(({ counts }) => counts as number[])),
      opened: opened && openedPart(timeline, opened, levels.length, table.rows),
      timetable,
      meeting: meeting && meetingOf(course, span, chosen, allEvents),
    },
    eventCount: selection.time.length,
    events: () => {
      const slots = timetable ?? timetableOf(course, asOf).value;
      const everyLevel = [quizzes() ?? quizCalendar([], span.from), ...Object.values(CALENDARS)];
      return tidyEvents(course, selection, everyLevel, slots.length ? classTime(course, slots) : null);
    },
  };
}
