import type { TopLevelSpec } from "vega-lite";
import type { Activity } from "../../analysis/result.ts";
import type { Messages } from "../../messages/catalogue.ts";
import type { ChartWords } from "../../messages/page-words.ts";
import { ACCENT, dateAxis, INK, SOFT_ACCENT } from "./theme.ts";

/** The class's clicks on each day, split into class time and home study where there is a timetable. */
export function termChart({ days, timetable }: Activity, { charts, terms, format }: Messages): TopLevelSpec {
  const dates = days.map(({ date }) => date);
  const values = days.flatMap(({ date, inClass, atHome }) => [
    { date, when: charts.atHome, clicks: atHome },
    { date, when: charts.inClass, clicks: inClass },
  ]);
  return {
    height: 190,
    data: { values },
    mark: { type: "bar", tooltip: true, binSpacing: 0.5 },
    encoding: {
      x: { field: "date", timeUnit: "utcyearmonthdate", title: charts.day, ...dateAxis(dates, format.notation) },
      y: { field: "clicks", type: "quantitative", title: terms.clicks, axis: { tickCount: 4, domain: false } },
      color: timetable.length
        ? {
            field: "when",
            type: "nominal",
            title: null,
            scale: { domain: [charts.inClass, charts.atHome], range: [ACCENT, SOFT_ACCENT] },
          }
        : { value: ACCENT },
      order: { field: "when" },
    },
  };
}

/** Clicks by weekday and hour. */
export function hoursChart({ byHour }: Activity, { charts, terms, format }: Messages): TopLevelSpec {
  const values = byHour.flatMap((hours, day) =>
    hours.flatMap((clicks, hour) => (clicks ? [{ day: format.weekdays[day], hour, clicks }] : [])),
  );
  return {
    height: 170,
    data: { values },
    mark: { type: "rect", tooltip: true },
    encoding: {
      x: {
        field: "hour",
        type: "ordinal",
        title: charts.hour,
        scale: { domain: [...Array(24).keys()], paddingInner: 0.08 },
        axis: { labelAngle: 0, values: [0, 3, 6, 9, 12, 15, 18, 21], ticks: false, domain: false, labelPadding: 6 },
      },
      y: {
        field: "day",
        type: "ordinal",
        title: null,
        scale: { domain: format.weekdays, paddingInner: 0.08 },
        axis: { ticks: false, domain: false, labelPadding: 6 },
      },
      // Quiet hours fade into the page, whether it is light or dark.
      color: {
        field: "clicks",
        type: "quantitative",
        title: terms.clicks,
        scale: { type: "sqrt", range: ["rgba(39, 150, 132, 0.08)", "rgba(39, 150, 132, 1)"], interpolate: "rgb" },
        legend: { titleOrient: "left", gradientThickness: 10, tickCount: 3 },
      },
    },
  };
}

/** One student's weekly clicks against the class's median. */
export function weeklyChart(
  weeks: string[],
  own: number[],
  median: (number | null)[],
  { terms, format }: ChartWords,
): TopLevelSpec {
  return {
    height: 130,
    data: {
      values: weeks.map((week, index) => ({
        week,
        label: format.shortDate(week),
        clicks: own[index],
        median: median[index],
      })),
    },
    encoding: {
      x: {
        field: "label",
        type: "ordinal",
        sort: null,
        title: null,
        axis: { labelAngle: 0, labelOverlap: "greedy", labelSeparation: 12, ticks: false, labelPadding: 6 },
      },
    },
    layer: [
      {
        mark: { type: "bar", color: ACCENT, tooltip: true },
        encoding: {
          y: { field: "clicks", type: "quantitative", title: terms.clicks, axis: { tickCount: 3, domain: false } },
        },
      },
      {
        mark: { type: "line", color: INK, strokeDash: [4, 3], strokeWidth: 1.5 },
        encoding: { y: { field: "median", type: "quantitative" } },
      },
    ],
  };
}
