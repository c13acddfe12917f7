import { at } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, isOverfull, type Line, OVERFULL, type Table } from "../../read/table.ts";
import { rowCounts, scoreOf } from "../accounts.ts";
import type { InputKind, KindContext, SkipCode } from "../kind.ts";
import { EMAIL, personOf } from "../people.ts";
import type { ActivityRecord, CourseRecord, WorkRecord } from "../record.ts";
import { settingsFor } from "../sheets/left-out.ts";
import type { RowCounts } from "./context.ts";
import { assignmentOf } from "./worksheet-activity.ts";
import { type WorksheetLayout, worksheetLayout } from "./worksheet-columns.ts";
import { type DateSource, timesIn } from "./worksheet-dates.ts";
import {
  deadlineFromLateness,
  deadlineFromOverdue,
  listedDeadline,
  mayBeAllOverride,
  type TimedRow,
} from "./worksheet-deadline.ts";
import { markingOf } from "./worksheet-marks.ts";
import { readStatus } from "./worksheet-status.ts";

export interface WorksheetActivity extends ActivityRecord {
  /** The class's deadline as "3 days late" or "overdue by" gives it. Any date that a file states is better. */
  estimatedDue?: Time;
}

export interface Worksheet extends CourseRecord, RowCounts {
  activities: WorksheetActivity[];
}

interface StudentRow extends TimedRow, Line {
  /** Their deadline, where the row states it. */
  due?: Time;
}

function studentRows(lines: Line[], { at: column }: WorksheetLayout, source: DateSource): StudentRow[] {
  const statuses = lines.map(({ cells }) => readStatus(cells[column.status] ?? ""));
  const texts = lines.flatMap(({ cells, line }, row) =>
    [cells[column.modified], cells[column.due], at(statuses, row).extension].map((text) => ({ text, line })),
  );
  const times = timesIn(texts, source);
  return lines.map((line, row) => {
    const [modified, listed, extended] = times.slice(3 * row, 3 * row + 3);
    const status = at(statuses, row);
    return { ...line, status, modified, listed, due: status.extension ? extended : listed };
  });
}

/** Makes the test of whether Moodle's silence means that a row's work is in time. */
function inTimeTest(rows: StudentRow[], { at: column }: WorksheetLayout): (row: StudentRow) => boolean {
  // Moodle never calls a draft overdue, nor work with a mark, nor any under a marking workflow.
  const isYetToFallDue = ({ status, cells }: StudentRow): boolean =>
    status.state === "none" && !status.isBehind && column.workflow < 0 && isBlank(cells[column.grade]);
  const classHasTime =
    column.due < 0 &&
    rows.some((row) => isYetToFallDue(row) && !row.status.extension) &&
    !rows.some(({ status }) => status.isBehind);
  return (row) => {
    if (row.status.state === "submitted") return !row.status.isBehind;
    return row.status.state === "draft" ? classHasTime : isYetToFallDue(row);
  };
}

/** The class's deadline, and when the worksheet was made, as far as its rows tell. */
function timingOf(rows: StudentRow[], { logs }: KindContext): { due?: Time; estimatedDue?: Time; madeAt: Time | null } {
  const due = listedDeadline(rows);
  const fromLateness = due ? undefined : deadlineFromLateness(rows);
  const [madeAt = null] = rows.flatMap(({ status, due: own }) => {
    const deadline = status.extension ? own : (own ?? fromLateness);
    return status.overdue && deadline ? deadline + status.overdue : [];
  });
  if (mayBeAllOverride(rows)) return { madeAt };
  if (due || fromLateness) return { due, estimatedDue: fromLateness, madeAt };
  const logEnd = Math.max(0, ...logs.flatMap(({ spans }) => spans.map(({ to }) => to)));
  const newest = rows.reduce((last, { modified = 0 }) => Math.max(last, modified), logEnd);
  return { estimatedDue: deadlineFromOverdue(rows, madeAt ?? newest), madeAt };
}

async function readWorksheet(
  table: Table,
  layout: WorksheetLayout,
  context: KindContext,
): Promise<Worksheet | SkipCode> {
  const { header, columns, language, at: column } = layout;
  const file = table.name;
  const problems = new Problems(file);
  // A note or a total that someone added has no email, and no status of Moodle's.
  const isStudent = ({ cells }: Line): boolean => {
    const status = cells[column.status] ?? "";
    return EMAIL.test(cells[columns.email ?? -1] ?? "") || / - /.test(status) || !!readStatus(status).state;
  };
  const body = (await bodyOf(table, layout.index, header.length)).filter(isStudent);
  if (!body.length) return "no-rows";
  const lines = body.filter(({ cells, line }) => {
    if (!isOverfull(table, cells, header)) return true;
    problems.add({ line, value: cells[0] ?? "", expected: "a student's row", remedy: OVERFULL });
    return false;
  });
  const rows = studentRows(lines, layout, { ...context, file, language, problems });

  const handIns = rows.flatMap(({ status, modified }) => (status.state === "submitted" && modified) || []);
  const assignment = assignmentOf(file, handIns, context.logs);
  if (assignment === "other-course") return assignment;
  if (!assignment && context.logs.length) {
    context.notices.warn("unused-sheet/worksheet", { file });
    return "unreadable";
  }

  const name = assignment?.name ?? file;
  const grades = rows.map(({ cells }) => cells[column.grade] ?? "");
  const marking = markingOf(rows[0]?.cells[column.maximum] ?? "", grades, settingsFor(name, context.marks)?.maximum);
  const isInTime = inTimeTest(rows, layout);
  const work = rows.flatMap((row, index): WorkRecord[] => {
    const { status, modified, due, cells, line } = row;
    const score = marking.scoreOf(at(grades, index));
    const isUnreadable = Number.isNaN(score);
    if (isUnreadable)
      problems.add({
        line,
        value: at(grades, index),
        expected: "a grade",
        remedy: "Correct it, or download the file again.",
      });
    // Blind marking names nobody.
    const person = personOf(cells, columns);
    if (!person) return [];
    return [
      { person, state: status.state, modified, due, inTime: isInTime(row), score: isUnreadable ? undefined : score },
    ];
  });
  problems.settleCells(body.length, context.notices);

  const { madeAt, ...deadline } = timingOf(rows, context);
  const team = column.team >= 0 || undefined;
  const offline = rows.every(({ cells }) => !/\p{L}/u.test(cells[column.status] ?? "")) || undefined;
  return {
    file,
    madeAt,
    unix: false,
    activities: [
      { moduleId: null, type: "assign", name, ...assignment, ...marking.facts, ...deadline, team, offline, work },
    ],
    rows: body.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

const workIn = ({ activities }: Worksheet): WorkRecord[] => activities.flatMap(({ work = [] }) => work);

/** An assignment's grading worksheet. Its feedback and online text are not kept. */
export const worksheetKind: InputKind<Worksheet> = {
  async read(offered, context) {
    const layout = worksheetLayout(offered);
    return layout && readWorksheet(offered.table, layout, context);
  },
  account(worksheet) {
    const scores = workIn(worksheet).map(({ person, score }) => scoreOf(person, score));
    const items = worksheet.activities.map(({ name }) => ({ name, scores }));
    return { name: worksheet.file, kind: "scores", ...rowCounts(worksheet), people: scores.length, items };
  },
  people: (worksheet) => workIn(worksheet).map(({ person }) => person),
  record: (worksheet) => worksheet,
};
