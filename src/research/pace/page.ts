import type { TopLevelSpec } from "vega-lite";
import { range } from "../../core/collections.ts";
import { percent } from "../../core/text.ts";
import { ACCENT } from "../../render/charts/theme.ts";
import { distinct } from "../../render/data-table.ts";
import { documentOf } from "../../render/document.ts";
import { number, signed } from "../../render/format.ts";
import { type Content, html } from "../../render/html.ts";
import { bar, figure, folded, section, table } from "../../render/html-parts.ts";
import { warningsBox } from "../../render/warnings.ts";
import { STEP } from "../series.ts";
import type { MeetingPace, Pace, StudentPace } from "./result.ts";
import { clock, findings, meetingTitle, paceHeadline } from "./summary.ts";

/** Dark against pale, so that the order shows without telling colours apart. */
const STATES = {
  domain: ["2 or more behind", "1 behind", "With the teacher", "Ahead"],
  range: ["#a3201a", "#ec8f7f", "#e4e1d8", "#3f86c6"],
};
const NAMED_STUDENTS = 70;
const OPEN_MEETINGS = 3;
const RUN_FIELDS = ["from", "to", "value"] as const;

const minutes = (step: number): number => Math.round((step * STEP) / 0.6) / 100;
const minuteAxis = (
  steps: number,
): { field: string; type: "quantitative"; title: string; scale: object; axis: object } => ({
  field: "from",
  type: "quantitative",
  title: "Minutes into the meeting",
  scale: { domain: [0, minutes(steps)], nice: false },
  axis: { grid: false, tickCount: 8 },
});

/** Runs of equal values, leaving out nulls. */
function runsOf<T>(values: (T | null)[]): { from: number; to: number; value: T }[] {
  const starts = range(values.length).filter((step) => !step || values[step] !== values[step - 1]);
  return starts.flatMap((start, index) =>
    values[start] === null
      ? []
      : [{ from: minutes(start), to: minutes(starts[index + 1] ?? values.length), value: values[start]! }],
  );
}

function studentsChart({ students, teacherPages }: MeetingPace): TopLevelSpec {
  const names = distinct(students.map(({ name }) => name));
  const stateOf = (difference: number | null): number | null =>
    difference === null ? null : Math.min(1, Math.max(-2, difference)) + 2;
  // A large class has a great many runs, and lists take a third of the room that an object for each would.
  const runLists = ({ series }: StudentPace, row: number): object => {
    const runs = runsOf(series.map(stateOf));
    return { row, ...Object.fromEntries(RUN_FIELDS.map((key) => [key, runs.map((run) => run[key])])) };
  };
  const named = students.length <= NAMED_STUDENTS;
  return {
    height: named ? Math.max(60, 14 * students.length) : 700,
    params: [
      { name: "names", value: names },
      { name: "states", value: STATES.domain },
    ],
    data: { values: students.map(runLists) },
    transform: [
      { flatten: [...RUN_FIELDS] },
      { calculate: "names[datum.row]", as: "Student" },
      { calculate: "states[datum.value]", as: "Pace" },
    ],
    mark: "rect",
    encoding: {
      x: minuteAxis(teacherPages.length),
      x2: { field: "to" },
      y: {
        field: "Student",
        type: "ordinal",
        title: null,
        scale: { domain: names, paddingInner: named ? 0.12 : 0 },
        axis: named
          ? {
              ticks: false,
              domain: false,
              labelPadding: 6,
              labelFontSize: 11,
              labelLimit: { expr: "min(240, containerSize()[0] / 3)" },
            }
          : null,
      },
      color: {
        field: "Pace",
        type: "nominal",
        title: null,
        scale: STATES,
        legend: { columns: { expr: "containerSize()[0] < 600 ? 2 : 4" } },
      },
      tooltip: [{ field: "Student" }, { field: "Pace" }],
    },
  };
}

function followingChart({ following, teacherPages }: MeetingPace): TopLevelSpec {
  const turns = runsOf(teacherPages).filter(({ from, to }) => to - from >= minutes(teacherPages.length) / 50);
  const x = minuteAxis(teacherPages.length);
  return {
    height: 150,
    layer: [
      {
        data: { values: following.map((share, step) => ({ from: minutes(step), share })) },
        mark: { type: "area", interpolate: "step-after", color: ACCENT, opacity: 0.75 },
        encoding: {
          x,
          y: {
            field: "share",
            type: "quantitative",
            title: null,
            scale: { domain: [0, 1] },
            axis: { format: "%", tickCount: 4 },
          },
        },
      },
      { data: { values: turns }, mark: { type: "rule", opacity: 0.4, strokeDash: [3, 3] }, encoding: { x } },
      {
        data: { values: turns },
        mark: { type: "text", y: -7, align: "left" },
        encoding: { x, text: { field: "value" } },
      },
    ],
  };
}

function meetingSection(meeting: MeetingPace, index: number): Content {
  const [lead, ...others] = findings(meeting);
  const numeric = (...labels: string[]): { label: string; numeric: true }[] =>
    labels.map((label) => ({ label, numeric: true }));
  const pages = meeting.pages.map(({ page, from, seconds, following, behind, lost }) => ({
    cells: [
      html`${page} ${lost && html`<span class="tag new">Lost</span>`}`,
      clock(from),
      bar(following, percent(following)),
      percent(behind),
      number(seconds / 60),
    ],
  }));
  const students = meeting.students.map(({ name, behind, following, ahead, meanDifference }) => ({
    cells: [name, ...[behind, following, ahead].map(percent), signed(meanDifference)],
  }));
  const detail = [
    figure(
      "Each student against the teacher.",
      "A row is one student, the longest behind first: look for red that lasts. A blank is before they opened the material.",
      studentsChart(meeting),
    ),
    figure(
      "The share on the teacher's page.",
      "A dashed line starts a page, unless it was shown only briefly: look for dips that do not recover.",
      followingChart(meeting),
    ),
    folded(
      "Each page",
      table(
        `Pages of ${meetingTitle(meeting)}`,
        [{ label: "Page" }, { label: "From" }, { label: "Following" }, ...numeric("Behind", "Minutes shown")],
        pages,
      ),
    ),
    folded(
      "Each student",
      table(
        `Students of ${meetingTitle(meeting)}`,
        [{ label: "Student" }, ...numeric("Behind", "Following", "Ahead", "Mean pages ahead")],
        students,
      ),
    ),
  ];
  return section(`meeting-${index}`, meetingTitle(meeting), lead, [
    others.map((text) => html`<p>${text}</p>`),
    index < OPEN_MEETINGS ? detail : folded("Charts and tables", detail),
  ]);
}

export function pacePage(pace: Pace): string {
  const inferences = html`<ul>${pace.inferences.map(({ message }) => html`<li>${message}</li>`)}</ul>`;
  return documentOf({
    title: pace.name,
    kicker: "Pace in class",
    standfirst: paceHeadline(pace),
    dateline: "A student who is behind may only be rereading, or following on the screen at the front.",
    body: [
      warningsBox(pace.warnings),
      pace.meetings.toReversed().map(meetingSection),
      pace.inferences.length > 0 && section("inferred", "What was inferred", null, inferences),
    ],
  });
}
