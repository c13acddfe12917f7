import { mean } from "simple-statistics";
import { listed, percent, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { type DataTable, field, type Value } from "../../render/data-table.ts";
import { type CsvParts, wideCsv } from "../../render/pivot/csv-parts.ts";
import { heading, plain, type Screen, wrapped } from "../../render/terminal.ts";
import { SHORTEST_SERIES, STEP, TEACHER_ROW } from "../series.ts";
import type { MeetingPace, Pace } from "./result.ts";

export const clock = (iso: string): string => iso.slice(11, 16);
export const meetingTitle = ({ material, from }: MeetingPace): string => `${material}, ${longDate(from)}`;
const followingShare = (meetings: MeetingPace[]): number =>
  mean(meetings.flatMap(({ students }) => students.map(({ following }) => following)));

export const paceHeadline = ({ meetings }: Pace): string =>
  `In ${plural(meetings.length, "class meeting")}, students were on the teacher's page ${percent(followingShare(meetings))} of the time.`;

/** A meeting in sentences: how it went, where the class was lost, who stayed behind, and any look ahead. */
export function findings(meeting: MeetingPace): [string, ...string[]] {
  const { teacher, from, to, students, pages, looksAhead } = meeting;
  const lost = pages
    .filter((page) => page.lost)
    .map(({ page, from: shown, behind }) => `page ${page} (from ${clock(shown)}, ${percent(behind)} behind)`);
  const stayed = students
    .filter(({ stayedBehind }) => stayedBehind)
    .map(({ name, behind }) => `${name} (${percent(behind)} of the time)`);
  const looks = looksAhead.map(({ page, from: opened }) => `page ${page} (${clock(opened)})`);
  return [
    `${teacher} led ${plural(students.length, "student")} from ${clock(from)} to ${clock(to)}, and they were on the same page ${percent(followingShare([meeting]))} of the time.`,
    lost.length ? `The class was lost on ${listed(lost, 6)}.` : "No page lost the class.",
    stayed.length ? `Stayed behind: ${listed(stayed)}.` : "Nobody stayed behind.",
    ...(looks.length
      ? [`Not counted as teaching, since the class did not follow and the teacher turned back: ${listed(looks, 6)}.`]
      : []),
  ];
}

export function paceLines(pace: Pace, screen: Screen): string[] {
  return [
    screen.paint.bold(plain(pace.name)),
    ...wrapped(paceHeadline(pace), screen),
    ...pace.meetings.flatMap((meeting) => [
      ...heading(meetingTitle(meeting), screen),
      ...findings(meeting).flatMap((text) => wrapped(text, screen, 2)),
    ]),
    ...(pace.inferences.length
      ? [
          ...heading("Inferred", screen),
          ...pace.inferences.flatMap(({ message }) => wrapped(message, screen, 4, "  - ")),
        ]
      : []),
  ];
}

export function paceTables({ meetings }: Pace): DataTable[] {
  const which = [
    field("meeting_key", "Meeting key", "time"),
    field("material", "Material"),
    field("teacher", "Teacher"),
  ];
  const rows = (of: (meeting: MeetingPace) => Value[][]): Value[][] =>
    meetings.flatMap((meeting) => of(meeting).map((row) => [meeting.from, meeting.material, meeting.teacher, ...row]));
  return [
    {
      key: "students",
      name: "Students",
      about:
        "The share of each meeting that each student spent behind, with or ahead of the teacher, from when they opened the material.",
      fields: [
        ...which,
        field("student_key", "Student key"),
        field("student", "Student"),
        field("behind", "Behind", "share"),
        field("following", "Following", "share"),
        field("ahead", "Ahead", "share"),
        field("mean_pages_ahead", "Mean pages ahead", "decimal"),
        field("stayed_behind", "Stayed behind"),
      ],
      rows: rows(({ students }) =>
        students.map((one) => [
          one.key,
          one.name,
          one.behind,
          one.following,
          one.ahead,
          one.meanDifference,
          one.stayedBehind,
        ]),
      ),
    },
    {
      key: "pages",
      name: "Pages",
      about:
        "The share of the class following and behind during each showing of a page. It lost the class if it lasted a minute, under half followed and a third were behind.",
      fields: [
        ...which,
        field("page", "Page", "integer"),
        field("shown_from", "Shown from", "time"),
        field("seconds", "Seconds", "integer"),
        field("following", "Following", "share"),
        field("behind", "Behind", "share"),
        field("lost", "Lost"),
      ],
      rows: rows(({ pages }) =>
        pages.map((one) => [one.page, one.from, one.seconds, one.following, one.behind, one.lost]),
      ),
    },
    {
      key: "steps",
      name: "Steps",
      about: `The teacher's page and the class's shares every ${STEP} seconds.`,
      fields: [
        ...which,
        field("second", "Second", "integer"),
        field("teacher_page", "Teacher page", "integer"),
        field("following", "Following", "share"),
        field("behind", "Behind", "share"),
      ],
      rows: rows(({ teacherPages, following, behind }) =>
        teacherPages.map((page, step) => [step * STEP, page, following[step]!, behind[step]!]),
      ),
    },
  ];
}

/** Every student's series, labelled by teacher, in the form that `styles` reads. */
export function seriesCsv({ meetings }: Pace): CsvParts {
  const steps = Math.max(...meetings.map(({ teacherPages }) => teacherPages.length));
  const fields = [
    field("teacher_key", "Teacher key"),
    field("material", "Material"),
    field("meeting", "Meeting"),
    field("student", "Student"),
    ...Array.from({ length: steps }, (_, step) => field(`s${step * STEP}`, `s${step * STEP}`, "number")),
  ];
  const lines = meetings.flatMap(({ teacher, material, from, teacherPages, students }) =>
    [{ key: TEACHER_ROW, series: teacherPages }, ...students]
      .filter(({ series }) => series.at(-SHORTEST_SERIES) != null)
      .map(({ key, series }) => ({ labels: [teacher, material, from, key], series })),
  );
  return wideCsv(fields, lines, ({ labels, series }) => ({
    labels,
    numbers: series.concat(new Array(steps - series.length).fill(null)),
  }));
}
