import { ClassheatError } from "../../core/error.ts";
import { quoted } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import { cleanText } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Line } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind, KindContext, Offered } from "../kind.ts";
import { type PersonRef, personOf } from "../people.ts";
import { personColumns, type RecordColumns, recordColumns } from "./contacted-columns.ts";
import { RecordDates } from "./contacted-dates.ts";
import { type RecordLayout, RecordRow } from "./contacted-row.ts";
import { sheetContext } from "./context.ts";

/** The teacher's own record of whom they wrote to. An excuse with no date of contact has its own end for a date. */
export interface ContactRecord {
  file: string;
  rows: { person: PersonRef; line: number; date: Time; text: string; excusedUntil: Time | null }[];
}

function datesOf(lines: Line[], columns: RecordColumns, { layout }: Offered, context: KindContext): RecordDates {
  const texts = lines.flatMap(({ cells }) => [cleanText(cells[columns.date]), cleanText(cells[columns.excused])]);
  const { span, months, dateOrder } = sheetContext(layout, context);
  // Month names are chosen by whole dates, so each text gets a year if it has none.
  const monthOf = months([...texts.map((text) => (/\d{4}/.test(text) ? text : `${text} 2000`)), "1 any 2000"], true);
  return new RecordDates(texts, {
    span,
    monthOf,
    given: dateOrder,
    logOrder: context.logs.find((log) => log.dateOrder)?.dateOrder,
  });
}

function checkHeader({ table, layout }: Offered, { date, excused }: RecordColumns): void {
  if (personColumns(layout).length && Math.max(date, excused) >= 0) return;
  const index = Math.max(0, layout.index);
  throw new ClassheatError(
    `${table.name}:${index + 1}: cannot read ${quoted(table.head[index]?.join(",") ?? "")} as the header of a record of contacts. Head its columns student, date, note and excused until.`,
  );
}

async function readRecord(offered: Offered, columns: RecordColumns, context: KindContext): Promise<ContactRecord> {
  const { table, layout } = offered;
  const file = table.name;
  checkHeader(offered, columns);
  const lines = (await bodyOf(table, layout.index)).filter(({ cells }) => cells.join() !== layout.header.join());
  const record: RecordLayout = {
    file,
    columns,
    header: layout.header,
    dates: datesOf(lines, columns, offered, context),
  };
  const who = { ...layout.columns, id: layout.columns.id ?? layout.columns.username };
  const problems = new Problems(file);
  const rows: ContactRecord["rows"] = [];
  const inNotes = { excuse: [] as number[], unused: [] as number[] };
  for (const { cells, line } of lines) {
    const row = new RecordRow({ cells, line }, record);
    const { date, text, excusedUntil, dayInNote } = row.read();
    const person = personOf(row.cells, who);
    const when = date ?? excusedUntil;
    if (dayInNote) inNotes[dayInNote].push(line);
    if (!person) {
      const [value, remedy] = [cells.join(" "), "Put a name, email or Moodle id in the student column."];
      if (excusedUntil !== null) throw row.refusal(`the excuse ${quoted(value)} names nobody. ${remedy}`);
      problems.add({ line, value, expected: "a note, since it names nobody", remedy });
    } else if (when === null) {
      const value = cleanText(row.cells[columns.date]);
      problems.add({ line, value, expected: "a date", remedy: "Write it as YYYY-MM-DD." });
    } else rows.push({ person, line, date: when, text, excusedUntil });
  }
  problems.settleCells(lines.length, context.notices);
  if (inNotes.excuse.length) context.notices.infer("date-in-note/excuse", { file, lines: inNotes.excuse });
  if (inNotes.unused.length) context.notices.warn("date-in-note/unused", { file, lines: inNotes.unused });
  return { file, rows };
}

const peopleOf = ({ rows }: ContactRecord): PersonRef[] => rows.map(({ person }) => person);

export const contactedKind: InputKind<ContactRecord> = {
  async read(offered, context) {
    const columns = recordColumns(offered.table, offered.layout);
    return columns && readRecord(offered, columns, context);
  },
  account: (record) => peopleAccount(record.file, "contacted", peopleOf(record)),
  people: peopleOf,
};
