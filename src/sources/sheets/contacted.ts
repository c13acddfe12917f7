import { fold } from "../../core/text.ts";
import { DAY, type Time } from "../../core/time.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { type PersonRef, personOf } from "../people.ts";
import type { Heading, InputContext } from "./context.ts";
import { sheetContext } from "./context.ts";
import { typedDates } from "./typed-dates.ts";

/** The teacher's own record of whom they wrote to. */
export interface ContactRecord {
  file: string;
  rows: { person: PersonRef; line: number; date: Time; text: string; excusedUntil: Time | null }[];
}

const HEADERS = {
  date: /^(date|when|contacted(on)?|datecontacted|contactdate|fecha|datum|data)$/,
  note: /^(notes?|comments?|remarks?|message)$/,
  excused: /^excused(until|till|to)?$/,
};

const columnOf = ({ header }: Heading, pattern: RegExp): number => header.findIndex((cell) => pattern.test(fold(cell)));

/** In French and German a "Note" is a mark, so a sheet of dates and notes counts only if the notes are words. */
function isContactRecord(table: Table, heading: Heading): boolean {
  const [date, note, excused] = Object.values(HEADERS).map((pattern) => columnOf(heading, pattern));
  const marks = table.head.slice(heading.index + 1).some((row) => /^\s*\d+([.,]\d+)?\s*$/.test(row[note!] ?? ""));
  return date! >= 0 && (excused! >= 0 || /contacted/i.test(table.name) || (note! >= 0 && !marks));
}

async function readContactRecord(table: Table, heading: Heading, context: InputContext): Promise<ContactRecord> {
  const [date = -1, note = -1, excused = -1] = Object.values(HEADERS).map((pattern) => columnOf(heading, pattern));
  const problems = new Problems(table.name);
  const lines = await bodyOf(table, heading.index);
  const cells = lines.flatMap(({ cells: row, line }) => [
    { text: cleanText(row[date]), line, bare: 0 },
    { text: cleanText(row[excused]), line, bare: DAY - 1 },
  ]);
  const filled = cells.filter(({ text }, index) => index % 2 === 0 || !isBlank(text));
  const times = typedDates(table.name, filled, context, problems);
  const timeOf = new Map(filled.map((cell, index) => [cell, times[index]!]));

  const rows = lines.flatMap(({ cells: row, line }, index) => {
    const person = personOf(row, heading.columns);
    const when = timeOf.get(cells[2 * index]!) ?? null;
    if (!person)
      problems.add({
        line,
        value: row.join(" "),
        expected: "a note, since it names nobody",
        remedy: "Put a name, email or Moodle id in the student column.",
      });
    // An unquoted comma in a last-column note spills into further cells.
    const text = cleanText(
      note === heading.header.length - 1 ? row.slice(note).join(",").replace(/,+$/, "") : row[note],
    );
    return person && when !== null
      ? [{ person, line, date: when, text, excusedUntil: timeOf.get(cells[2 * index + 1]!) ?? null }]
      : [];
  });
  problems.settleCells(lines.length, context.notices);
  return { file: table.name, rows };
}

const peopleOf = ({ rows }: ContactRecord): PersonRef[] => rows.map(({ person }) => person);

export const contactedKind: InputKind<ContactRecord> = {
  read: async ({ table, layout }, context) =>
    isContactRecord(table, layout) ? readContactRecord(table, layout, sheetContext(layout, context)) : null,
  account: (record) => peopleAccount(record.file, "contacted", peopleOf(record)),
  people: peopleOf,
};
