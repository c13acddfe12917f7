import { fold } from "../../core/text.ts";
import type { Table } from "../../read/table.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import type { PersonRef } from "../people.ts";
import { hasMoodleName } from "../strangers.ts";
import { personColumns } from "./contacted-columns.ts";
import { speaksOfExcuse } from "./excuse-words.ts";
import { speaksOfExtensions } from "./extension-columns.ts";
import { KnownPeople } from "./known-people.ts";
import { warnOfNameless } from "./nameless-rows.ts";
import { isOutcomes } from "./outcomes.ts";
import { namesExcuses, namesLeavers, namesWholeClass } from "./plain-words.ts";
import { type Remarked, rowRemarks } from "./row-remarks.ts";
import { firstRows, repeatsPeople, type SheetRows, sheetRows, withPeople } from "./sheet-rows.ts";

/** A table of students with no marks, in which the teacher has written something such as "withdrawn". */
export interface RemarkTable {
  file: string;
  remarked: Remarked[];
}

const STATUS_HEADER = /stat(us|ut)|estado|situa/;

/**
 * The rows that speak of an excuse or give a status. Only a status, or a note that the teacher added to a download, is kept word for word, since anything else in such a table
 * may be confidential, as in a survey or a list of medical needs.
 */
export function remarkedIn(rows: SheetRows, table: Table): Remarked[] {
  const areOwnNotes = !!table.addedColumns;
  // In any other table, "withdrawn" may be from a trip or a club.
  const isOfClass = areOwnNotes || table.isOwnCopy || hasMoodleName(table.name) || namesWholeClass(table.name);
  const { header } = rows.heading;
  const isOfStatuses = header.length === 2 && header.some((title) => STATUS_HEADER.test(fold(title)));
  const remarks = rowRemarks(rows, [], () => false);
  return rows.lines.flatMap(({ person }, row) => {
    const remark = remarks[row] && { ...remarks[row], ...(!isOfClass && { says: undefined }) };
    if (remark && (isOfStatuses || (areOwnNotes && remark.hints))) return [{ person, remark }];
    return remark?.hints ? [{ person, remark: { ...remark, text: "" } }] : [];
  });
}

/** Everyone in a list whose file's name says why they are in it, such as suspended.csv. */
function namedFor(file: string, { heading, lines }: SheetRows): Remarked[] {
  const isBare = heading.header.length === personColumns(heading).length;
  if (!(isBare ? speaksOfExcuse(file) : namesExcuses(file))) return [];
  return lines.map(({ person, line }) => ({ person, remark: { line, text: "", hints: true } }));
}

const peopleOf = ({ remarked }: RemarkTable): PersonRef[] => remarked.map(({ person }) => person);

export const remarkTableKind: InputKind<RemarkTable> = {
  async read({ table, layout }, context) {
    const isOfResults = isOutcomes(layout) && !layout.header.some(namesLeavers);
    if (table.hidden || parseFileName(table.name).kind || isOfResults) return null;
    // A list of extensions that cannot be used has a warning of its own.
    if (speaksOfExtensions(table.name, layout.header)) return null;
    const known = KnownPeople.in(context.logs);
    const heading = withPeople(table.head, layout, known);
    const first = heading && (await firstRows(table, heading));
    if (!first || repeatsPeople(first.lines) || known.areStrangers(first.lines.map(({ person }) => person)))
      return null;
    const rows = await sheetRows(table, heading);
    warnOfNameless(table.name, rows.nameless, () => false, context.notices);
    const remarked = [...remarkedIn(rows, table), ...namedFor(table.name, rows)];
    return remarked.length ? { file: table.name, remarked } : null;
  },
  account: (table) => peopleAccount(table.file, "remarks", peopleOf(table)),
  people: peopleOf,
};
