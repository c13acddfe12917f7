import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { isoTime } from "../../core/time.ts";
import { cleanText } from "../../read/cells.ts";
import { isOverfull, OVERFULL, type Table } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import type { Register } from "../register.ts";
import { type Heading, type InputContext, sheetContext } from "../sheets/context.ts";
import { KnownPeople } from "../sheets/known-people.ts";
import { sheetColumns } from "../sheets/sheet-columns.ts";
import { firstRows, type SheetRows, sheetRows, withPeople } from "../sheets/sheet-rows.ts";
import { classTimes, type Dated, datedColumns, keptApart } from "./classes.ts";
import { legendIn, type Meanings, tokenOf } from "./mark-words.ts";
import { isStatus, pluginMeanings } from "./plugin-marks.ts";
import { recognise, tokensIn } from "./recognise.ts";
import { typedMeanings } from "./typed-marks.ts";

type Lines = SheetRows["lines"];

function warnOfUnknown(
  file: string,
  lines: Lines,
  columns: Dated[],
  isUnknown: (cell: string) => boolean,
  notices: Notices,
): void {
  const unknown = lines.flatMap(({ cells, line }) =>
    columns.map(({ index }) => ({ line, cell: cells[index] ?? "" })).filter(({ cell }) => isUnknown(cell)),
  );
  if (!unknown.length) return;
  const personal = [...new Set(unknown.map(({ cell }) => cleanText(cell)))];
  notices.warn("unread-attendance/signs", { file, line: at(unknown, 0).line, count: unknown.length, personal });
}

async function readRegister(
  table: Table,
  heading: Heading,
  isExport: boolean,
  context: InputContext,
): Promise<Register> {
  const file = table.name;
  const rows = await sheetRows(table, heading);
  const pushedAside = rows.lines.find(({ cells }) => isOverfull(table, cells, heading.header));
  if (pushedAside) throw new ClassheatError(`${file}:${pushedAside.line}: ${OVERFULL}`);
  const legend = legendIn([...table.head, ...[...rows.lines, ...rows.others].map(({ cells }) => cells)].flat());
  // The plugin also writes notes on enrolment, and remarks, among its statuses.
  const isMark = (cell: string): boolean => (isExport ? isStatus(cell) : tokensIn([cell]).length > 0);
  const columns = datedColumns(sheetColumns(heading, rows, context)).filter(({ cells }) => cells.some(isMark));
  const tokens = new Set(columns.flatMap(({ cells }) => cells.filter(isMark).map(tokenOf)));
  const summary = heading.header.slice((columns.at(-1)?.index ?? 0) + 1);
  const meanings: Meanings = isExport ? pluginMeanings(tokens, summary, legend) : typedMeanings(tokens, legend);
  const lines = rows.lines.filter(({ cells }) => columns.some(({ index }) => isMark(cells[index] ?? "")));
  warnOfUnknown(file, lines, columns, (cell) => isMark(cell) && !meanings.has(tokenOf(cell)), context.notices);

  const times = classTimes(file, columns, context);
  const readable = columns.filter((_, place) => times[place] !== null);
  const classes = times.filter((time) => time !== null);
  return {
    file,
    byMoodle: isExport,
    classes: isExport ? classes : keptApart(classes),
    rows: lines.map(({ person, line, cells }) => ({
      person,
      line,
      marks: readable.map(({ index }) => meanings.get(tokenOf(cells[index] ?? "")) ?? null),
    })),
  };
}

async function read({ table, layout }: Offered, kindContext: KindContext): Promise<Register | null> {
  const isOtherExport = layout.columns.downloaded !== undefined || parseFileName(table.name).kind === "log";
  const heading = isOtherExport ? null : withPeople(table.head, layout, new KnownPeople(kindContext.logs));
  if (!heading) return null;
  const context = sheetContext(layout, kindContext);
  const columns = sheetColumns(heading, await firstRows(table, heading), context, kindContext.marks);
  const verdict = recognise(table, heading, columns, legendIn(table.head.flat()));
  if (!verdict) return null;
  const isRegister = verdict === "plugin" || verdict === "typed";
  if (isRegister && !table.hidden) return readRegister(table, heading, verdict === "plugin", context);
  context.notices.warn(`unread-attendance/${isRegister ? "hidden" : verdict}`, { file: table.name });
  return null;
}

const peopleIn = ({ rows }: Register): Register["rows"][number]["person"][] => rows.map(({ person }) => person);

/** The Attendance plugin's export, or a teacher's table with a column for each date. */
export const registerKind: InputKind<Register> = {
  read,
  account(register) {
    const [first, ...later] = register.classes.toSorted((a, b) => a - b).map(isoTime);
    return { ...peopleAccount(register.file, "attendance", peopleIn(register)), first, last: later.at(-1) ?? first };
  },
  people: peopleIn,
  register: (register) => register,
};
