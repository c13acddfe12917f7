import { count } from "../../core/collections.ts";
import { isBlank } from "../../read/cells.ts";
import type { Table } from "../../read/table.ts";
import type { Heading } from "../sheets/context.ts";
import { weighColumns } from "../sheets/evidence.ts";
import { fileNamesMarks, namesAttendance, namesTest, wordsOf } from "../sheets/mark-words.ts";
import type { Column } from "../sheets/sheet-columns.ts";
import { type Dated, datedColumns } from "./classes.ts";
import { type Meanings, tokenOf } from "./mark-words.ts";
import { isStatus } from "./plugin-marks.ts";
import { isRegisterSign, proveAttendance } from "./typed-marks.ts";

/** A register of one of two sorts, or why a table that looks like one is not taken for one. */
export type Verdict = "plugin" | "typed" | "beside-marks" | "may-be-marks";

/** In a column of a register, at least this share of the filled cells hold a register's signs. */
const SIGNS_SHARE = 0.8;
/** Fewer columns of ones and zeros than this are no reason to suspect a register. */
const FEWEST_DOUBTFUL = 2;

export const tokensIn = (cells: string[]): string[] =>
  cells
    .filter((cell) => !isBlank(cell))
    .map(tokenOf)
    .filter((token) => token !== "?");

/** Whether the file's name, a title or a header speaks of attendance. */
function isCalledRegister({ name, head }: Table, heading: Heading): boolean {
  const titles = [name, ...head.slice(0, heading.index + 1).flat()];
  return titles.some(namesAttendance) || wordsOf(name).includes("register");
}

/** What a table is, going by its first rows. Null if it is nothing like a register. */
export function recognise(table: Table, heading: Heading, columns: Column[], legend: Meanings): Verdict | null {
  const dated = datedColumns(columns);
  if (dated.some(({ cells }) => cells.some(isStatus))) return "plugin";
  const isCalled = isCalledRegister(table, heading);
  const holdsSigns = ({ cells, name, maximum, settings }: Dated): boolean => {
    const tokens = tokensIn(cells);
    const isTest = !!maximum || !!settings || (namesTest(name) && !isCalled);
    const signs = count(tokens, (token) => isRegisterSign(token, legend));
    return !isTest && signs > 0 && signs >= SIGNS_SHARE * tokens.length;
  };
  const classes = dated.filter(holdsSigns);
  if (!classes.length) return null;

  const tokens = new Set(classes.flatMap(({ cells }) => tokensIn(cells)));
  const isProven = proveAttendance(tokens, legend);
  const others = columns.filter(({ index }) => !classes.some((one) => one.index === index));
  if (weighColumns(table.name, others).marks.some(({ total }) => !total)) return isProven ? "beside-marks" : null;
  if (!isCalled && fileNamesMarks(table.name)) return isProven ? "may-be-marks" : null;
  if (!isCalled && !isProven) return classes.length >= FEWEST_DOUBTFUL ? "may-be-marks" : null;
  return "typed";
}
