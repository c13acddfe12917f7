import { ascending } from "../../../../core/collections.ts";
import { DAY, isoDate, isoTime, type Time } from "../../../../core/time.ts";
import { splitStamp } from "../../../../read/date-text.ts";
import { tokenOf } from "../../../attendance/mark-words.ts";
import { isStatus, pluginMeanings } from "../../../attendance/plugin-marks.ts";
import type { PulledRegister } from "../../pulled-file.ts";
import {
  cellsOf,
  changed,
  dayIn,
  documentOf,
  type Element,
  linesIn,
  linkIn,
  rowsIn,
  textIn,
  withClass,
} from "./elements.ts";
import type { Visit } from "./visit.ts";

const LAYOUT = "view=5&group=0&page=0&showsessiondetails=1&showextrauserdetails=0&sessiondetailspos=left";
const STUDENT_LINK = /studentid=(\d+)/;
/** In "User enrolment starts 12.10.2026", which fills the cells of the classes before then. */
const DOTTED_DATE = /\d\d?\.\d\d\.\d{4}/;
/** The list of sessions may lack other groups', which can begin this much sooner. */
const SOONER = 90 * DAY;

const isSession = (cell: Element): boolean => !!withClass(cell, "attendancereportseparator");

/** A header says "Sept 8" and "10AM", with no year. `days` are those with sessions, in order, and supply it. */
function startsOf(headers: Element[], days: Time[], what: string): string[] {
  const years = [...new Set(days.map((day) => isoDate(day).slice(0, 4)))];
  let reached = (days[0] ?? 0) - SOONER;
  return headers.map((header) => {
    const [date = "", clock = ""] = linesIn(header);
    const day = years.map((year) => dayIn(`${date} ${year}`)).find((one) => one !== null && one >= reached);
    if (!day) throw changed(what);
    reached = day;
    return isoTime(day + (splitStamp(clock.replace(/^(\D*\d+)(?![\d:])/, "$1:00"))?.second ?? 0));
  });
}

/** One text for each column, since a note such as "Enrolment suspended" spans several. */
const spread = (row: Element): string[] =>
  cellsOf(row).flatMap((cell) => Array<string>(Math.min(Number(cell.attribs.colspan) || 1, 1000)).fill(textIn(cell)));

function startIn(firstCell = ""): string | undefined {
  const day = isStatus(firstCell) ? null : dayIn(DOTTED_DATE.exec(firstCell)?.[0] ?? "");
  return day ? isoTime(day) : undefined;
}

/** An Attendance activity's marks, from its report, which tutors may see though they may not export it. */
export async function registerOf({ session }: Visit, id: number): Promise<PulledRegister> {
  const what = `attendance ${id}`;
  const open = async (path: string): Promise<Element[]> =>
    rowsIn(documentOf(await session.page(what, `mod/attendance/${path}&id=${id}`)));
  const sessions = await open("manage.php?view=5&group=-1");
  const days = ascending(sessions.flatMap((row) => dayIn(textIn(cellsOf(row)[1])) ?? []));
  const report = await open(`report.php?${LAYOUT}`);
  const header = report.map(cellsOf).find((cells) => cells.some(isSession));
  if (!header && days.length) throw changed(what);
  if (!header) return { id, classes: [], rows: [] };

  const [first, end] = [header.findIndex(isSession), header.findLastIndex(isSession) + 1];
  const rows = report.flatMap((row) => {
    const student = linkIn(row, STUDENT_LINK);
    return student ? { student, tokens: spread(row).slice(first, end).map(tokenOf) } : [];
  });
  const statuses = new Set(rows.flatMap(({ tokens }) => tokens.filter(isStatus)));
  const meanings = pluginMeanings(statuses, header.slice(end).map(textIn), new Map());
  return {
    id,
    classes: startsOf(header.slice(first, end), days, what),
    rows: rows.map(({ student, tokens }) => ({
      person: student.id,
      name: student.text,
      from: startIn(tokens[0]),
      marks: tokens.map((token) => meanings.get(token) ?? null),
    })),
  };
}
