import { isNumeric } from "../../read/numbers.ts";
import type { Row } from "../../read/table.ts";
import type { Offered } from "../kind.ts";
import { EMAIL } from "../people.ts";
import { parseFileName } from "./file-name.ts";
import type { Layout } from "./header.ts";
import { withRowsAbove } from "./recognise.ts";
import { isWord, type WorksheetWord, worksheetWord } from "./vocabulary.ts";

/** Where a grading worksheet has each fact. -1 means that it has no such column. */
export interface WorksheetLayout extends Layout {
  at: Record<"status" | "due" | "team" | "grade" | "maximum" | "workflow" | "modified", number>;
}

/** "Participant 32", which is not the user's id. */
const IDENTIFIER = /^\p{L}\D*\d+$/u;
/** The dates of an override: from when work is allowed, when it is due, and the cut-off. */
const OVERRIDE_COLUMNS = 3;

function byHeaders(header: Row): WorksheetLayout["at"] | null {
  const named = (...words: WorksheetWord[]): number =>
    header.findIndex((cell) => words.some((word) => worksheetWord(cell, word)));
  const [status, maximum, modified] = [named("status"), named("maximum", "scale"), named("modified")];
  if (status < 0 || (maximum < 0 && modified < 0)) return null;
  const grade = header.findIndex((cell) => isWord(cell, "grade"));
  return {
    status,
    due: named("due"),
    team: header.findIndex((cell, column) => column > status && worksheetWord(cell, "team")),
    grade: grade < 0 && maximum > status + 1 ? maximum - 1 : grade,
    maximum,
    workflow: named("workflow"),
    modified,
  };
}

/** In an unknown language, the status follows the email, and the grade stands before a maximum that all rows share. */
function byPosition(rows: Row[]): WorksheetLayout["at"] | null {
  const [first = []] = rows;
  const email = first.findIndex((cell) => EMAIL.test(cell));
  const status = first.findIndex((cell, column) => column > email && / - /.test(`${cell} `));
  const isShared = (column: number): boolean => rows.every((row) => row[column] === first[column]);
  const maximum = first.findLastIndex(
    (cell, column) => column > status + 1 && isShared(column) && (isNumeric(cell) || cell.includes("\n")),
  );
  if (status < 0 || maximum < 0) return null;
  const due = maximum - status > OVERRIDE_COLUMNS + 1 ? status + 2 : -1;
  return { status, due, team: -1, grade: maximum - 1, maximum, workflow: -1, modified: -1 };
}

/** Null for a table that is not a grading worksheet. */
export function worksheetLayout({ table: { head, name }, layout }: Offered): WorksheetLayout | null {
  const headed = head.findIndex(byHeaders);
  const index = Math.max(0, headed);
  const header = head[index] ?? [];
  const rows = head.slice(index + 1).filter((row) => row.some(Boolean));
  const identifier = (rows[0] ?? []).findIndex((cell) => IDENTIFIER.test(cell.trim()));
  const at = byHeaders(header) ?? (identifier === 0 ? byPosition(rows) : null);
  if (!at) return null;
  // A teacher's own sheet may have a status and a maximum too.
  if (at.modified < 0 && identifier !== 0 && parseFileName(name).kind !== "worksheet") return null;
  const own = layout.index === index ? layout.columns : {};
  const found = header.findIndex(
    (_, column) => column < at.status && rows.some((row) => EMAIL.test(row[column] ?? "")),
  );
  const isNamed = identifier >= 0 && identifier + 1 < at.status;
  const columns = {
    email: own.email ?? (found < 0 ? undefined : found),
    idNumber: own.idNumber === identifier ? undefined : own.idNumber,
    fullName: isNamed ? identifier + 1 : own.fullName,
  };
  return { ...withRowsAbove(head, { index, header, columns, language: layout.language }), at };
}
