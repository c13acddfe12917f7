import { fold } from "../../core/text.ts";
import { peopleAccount } from "../accounts.ts";
import type { InputKind } from "../kind.ts";
import { parseFileName } from "../moodle/file-name.ts";
import type { PersonRef } from "../people.ts";
import { type InputContext, sheetContext } from "./context.ts";
import { KnownPeople } from "./known-people.ts";
import { isOutcomes } from "./outcomes.ts";
import { type Remarked, rowRemarks } from "./row-remarks.ts";
import { firstRows, repeatsPeople, type SheetRows, sheetRows, withPeople } from "./sheet-rows.ts";

/** A table of students with no marks, in which the teacher has written something such as "withdrawn". */
export interface RemarkTable {
  file: string;
  remarked: Remarked[];
}

const STATUS_HEADER = /stat(us|ut)|estado|situa/;

/** The rows that give an excuse or a status. Other words in such a table may be the students' own, as in a survey. */
export function remarkedIn(rows: SheetRows, context: InputContext): Remarked[] {
  const { header } = rows.heading;
  const isOfStatuses = header.length === 2 && header.some((title) => STATUS_HEADER.test(fold(title)));
  const remarks = rowRemarks(rows, [], () => false, context);
  return rows.lines.flatMap(({ person }, row) => {
    const remark = remarks[row];
    return remark && (remark.excuses || isOfStatuses) ? [{ person, remark }] : [];
  });
}

const peopleOf = ({ remarked }: RemarkTable): PersonRef[] => remarked.map(({ person }) => person);

export const remarkTableKind: InputKind<RemarkTable> = {
  async read({ table, layout }, context) {
    if (table.hidden || parseFileName(table.name).kind || isOutcomes(layout)) return null;
    const known = KnownPeople.in(context.logs);
    const heading = withPeople(table.head, layout, known);
    const first = heading && (await firstRows(table, heading));
    if (!first || repeatsPeople(first.lines) || known.areStrangers(first.lines.map(({ person }) => person)))
      return null;
    const remarked = remarkedIn(await sheetRows(table, heading), sheetContext(layout, context));
    return remarked.length ? { file: table.name, remarked } : null;
  },
  account: (table) => peopleAccount(table.file, "remarks", peopleOf(table)),
  people: peopleOf,
};
