import { count } from "../../core/collections.ts";
import { isBlank } from "../../read/cells.ts";
import type { Table } from "../../read/table.ts";
import { labelsOf } from "../../read/table.ts";
import type { Heading } from "../sheets/context.ts";
import { NO_WITNESSES, weighColumns } from "../sheets/evidence.ts";
import { namesAttendance, namesRegister, namesTest } from "../sheets/mark-words.ts";
import type { Column } from "../sheets/sheet-columns.ts";
import { titlesOf } from "../sheets/sheet-rows.ts";
import { speaksOfMarks } from "../sheets/test-names.ts";
import { datedColumns } from "./classes.ts";
import { type Meanings, TICKS, tokenOf, YES_OR_NO } from "./mark-words.ts";
import { isStatus } from "./plugin-marks.ts";
import { isRegisterSign, proveAttendance } from "./typed-marks.ts";

/** A register of one of two sorts, or why a table that looks like one is not taken for one. */
export type Verdict = "plugin" | "typed" | "beside-marks" | "may-be-marks" | "layout";

/** In a column of a register, at least this share of the filled cells hold a register's signs. */
const SIGNS_SHARE = 0.8;
/** Fewer columns of ones and zeros than this are no reason to suspect a register. */
const FEWEST_DOUBTFUL = 2;

const NO_KEY: Meanings = new Map();

export const tokensIn = (cells: string[]): string[] =>
  cells
    .filter((cell) => !isBlank(cell))
    .map(tokenOf)
    .filter((token) => token !== "?");

/** Whether the file's name, a title or a header speaks of attendance. */
export function isCalledRegister(table: Table, heading: Heading): boolean {
  return (
    labelsOf(table).some(namesRegister) ||
    table.head
      .slice(0, heading.index + 1)
      .flat()
      .some(namesAttendance)
  );
}

/** Whether these cells mostly hold a register's signs. */
function areSigns(cells: string[], legend: Meanings): boolean {
  const tokens = tokensIn(cells);
  const signs = count(tokens, (token) => isRegisterSign(token, legend));
  return signs > 0 && signs >= SIGNS_SHARE * tokens.length;
}

/** Whether cells under no date say that someone came. Ticks and ones may be for anything, unless the table `isCalled` a register. */
export function showAttendance(cells: string[], isCalled: boolean): boolean {
  const tokens = tokensIn(cells);
  const isTick = (token: string): boolean => TICKS.has(token) || YES_OR_NO.get(token) === "present";
  const isSpelt = proveAttendance(new Set(tokens.filter((token) => !isTick(token))), NO_KEY);
  return (isSpelt || (isCalled && tokens.some(isTick))) && areSigns(cells, NO_KEY);
}

/** What a table is, going by its first rows. Null if it is nothing like a register. */
export function recognise(table: Table, heading: Heading, columns: Column[], legend: Meanings): Verdict | null {
  const dated = datedColumns(columns);
  if (dated.some(({ cells }) => cells.some(isStatus))) return "plugin";
  const isCalled = isCalledRegister(table, heading);
  const holdsSigns = ({ cells, name, maximum, settings }: Column): boolean => {
    const isTest = !!maximum || !!settings || (namesTest(name) && !isCalled);
    return !isTest && areSigns(cells, legend);
  };
  const classes = dated.filter(holdsSigns);
  const hasMarksBeside = (some: Column[]): boolean => {
    const others = columns.filter(({ index }) => !some.some((one) => one.index === index));
    const { marks } = weighColumns(table, others, { ...NO_WITNESSES, titles: titlesOf(table, heading) });
    return marks.some(({ total }) => !total);
  };
  if (!classes.length) {
    const undated = columns.filter(holdsSigns);
    const signs = undated.flatMap(({ cells }) => cells);
    return showAttendance(signs, isCalled) && !hasMarksBeside(undated) ? "layout" : null;
  }

  const tokens = new Set(classes.flatMap(({ cells }) => tokensIn(cells)));
  const isProven = proveAttendance(tokens, legend);
  if (hasMarksBeside(classes)) return isProven ? "beside-marks" : null;
  if (!isCalled && titlesOf(table, heading).some(speaksOfMarks)) return isProven ? "may-be-marks" : null;
  if (!isCalled && !isProven) return classes.length >= FEWEST_DOUBTFUL ? "may-be-marks" : null;
  return "typed";
}
