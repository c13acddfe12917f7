import type { Period, Pivot, PivotRow } from "../../analysis/pivot/result.ts";
import { at } from "../../core/collections.ts";
import { longDate, shortDate } from "../../core/time.ts";
import { HEAT_STEPS } from "../cell-style.ts";
import { distinct } from "../data-table.ts";

/** Some of a pivot's columns, which the page shows on one colour scale. */
export interface Panel {
  periods: string[];
  countsOf(row: PivotRow): (number | null)[];
  thresholds: number[];
  /** The palest step of colour in use. */
  firstStep: number;
}

/** Nearly every cell of a meeting or an opened stretch is one click, which the palest steps would all but hide. */
const FIRST_STEP_WHEN_SPARSE = 2;

function scaleOf(thresholds: number[], sparse: boolean): Pick<Panel, "thresholds" | "firstStep"> {
  const firstStep = sparse ? FIRST_STEP_WHEN_SPARSE : 0;
  return { firstStep, thresholds: thresholds.slice(0, HEAT_STEPS.length - 1 - firstStep) };
}

function briefly(columns: string[]): string[] {
  const oneDay = columns.every((column) => column.slice(0, 11) === at(columns, 0).slice(0, 11));
  const brief = (column: string): string => {
    if (!/^\d{4}-\d\d-\d\d(T|$)/.test(column)) return column;
    return column.length === 10 ? shortDate(column) : `${oneDay ? "" : `${shortDate(column)} `}${column.slice(11, 16)}`;
  };
  const labels = columns.map(brief);
  return new Set(labels).size === labels.length ? labels : distinct(columns);
}

function startLabels(periods: Period[]): string[] {
  const starts = periods.map(({ start }) => start);
  return starts.every((start) => start.endsWith("T00:00:00")) ? starts.map((start) => start.slice(0, 10)) : starts;
}

/** The whole period, with any opened stretch closed up again so that all columns are of one kind. */
export function wholePanel({ columns, periods, subtotalPeriods, levels, opened, thresholds, meeting }: Pivot): Panel {
  const scale = scaleOf(thresholds, Boolean(meeting));
  if (!opened) return { periods: briefly(columns), countsOf: ({ counts }) => counts, ...scale };
  const closed = [
    ...periods.map((period, place) => ({ ...period, place, pick: (row: PivotRow) => row.counts[place] ?? null })),
    ...subtotalPeriods.map((period, index) => ({
      ...period,
      place: period.after,
      pick: (row: PivotRow) => row.subtotals[index] ?? null,
    })),
  ]
    .filter(({ path }) => path.length === levels.length - 1)
    .sort((a, b) => a.place - b.place);
  const isByQuiz = levels.at(-2) === "quiz";
  return {
    periods: briefly(isByQuiz ? closed.map(({ path }) => at(path, 0)) : startLabels(closed)),
    countsOf: (row) => closed.map(({ pick }) => pick(row)),
    ...scale,
  };
}

/** The stretch that `--open` cuts finer, if there is one. */
export function openedPanel({ periods, opened }: Pivot): (Panel & { title: string }) | null {
  if (!opened?.columns.length) return null;
  const starts = startLabels(opened.columns.map((column) => at(periods, column)));
  return {
    title: `from ${longDate(at(starts, 0))} ${at(starts, 0).slice(11, 16)}`.trimEnd(),
    periods: briefly(starts),
    countsOf: ({ counts }) => opened.columns.map((column) => counts[column] ?? null),
    ...scaleOf(opened.thresholds, true),
  };
}
