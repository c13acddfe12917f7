import { count } from "../../core/collections.ts";
import type { Presence } from "../register.ts";
import { vocabulary, wordsOf } from "../sheets/mark-words.ts";
import { type Meanings, TICKS, tokenOf, YES_OR_NO } from "./mark-words.ts";
import { typedMeanings } from "./typed-marks.ts";

// A 1, a tick or an X says yes to whatever a register asks, which may be "present?" or "absent?".

/** A typed register's cells, a list for each dated column, with "" for a blank. */
type Grid = string[][];

export interface Reading {
  meanings: Meanings;
  /** What a blank means in each column. */
  blanks: (Presence | null)[];
  /** Some signs or blanks may be absences, and nothing settles it. */
  isInDoubt: boolean;
}

const isAbsenceWord = vocabulary(`
  absence absent absentee absenteeism missed ausencia ausente falta inasistencia fehlzeit* fehltag* fehlstunden
  fehlliste abwesen* absenz* assenz* afwezig* verzuim frånvaro devamsızlık απουσίες пропуск* *غياب* *欠席* *缺勤* *결석*`);

const CROSSES = new Set(["x", "/", "✗", "✘", "❌", "×"]);
const isYes = (token: string): boolean => (YES_OR_NO.get(token) ?? TICKS.get(token)) === "present";
const isNo = (token: string): boolean => YES_OR_NO.get(token) === "absent";
const opposite = (mark: Presence): Presence => (mark === "absent" ? "present" : "absent");

/** The signs that say yes, and those that say no, which is the blank if there is no other. Null if there are none. */
function pairIn(tokens: ReadonlySet<string>): { yes: string[]; no: string[] } | null {
  const [ticks, no] = [[...tokens].filter(isYes), [...tokens].filter(isNo)];
  const yes = ticks.length ? ticks : [...tokens].filter((token) => CROSSES.has(token));
  return yes.length || no.length ? { yes, no: no.length ? no : [""] } : null;
}

/** What the yeses mean, where the register's name and the rule that most students come to most classes agree. */
function meaningOfYes(grid: Grid, yes: string[], no: string[], titles: string[]): Presence | null {
  // A column with no yes in it may be a class that is still to come.
  const held = grid.filter((cells) => cells.some((cell) => yes.includes(cell))).flat();
  const lead = count(held, (cell) => yes.includes(cell)) - count(held, (cell) => no.includes(cell));
  if (titles.flatMap(wordsOf).some(isAbsenceWord)) return lead <= 0 ? "absent" : null;
  return lead > 0 ? "present" : null;
}

/** With no key, a blank is an absence only from a class that most came to, since another may be half marked, or one group's. */
function blanksOf(grid: Grid, meanings: Meanings, isKeyed: boolean): Reading["blanks"] {
  const blank = meanings.get("") ?? null;
  const isMostlyMarked = (cells: string[]): boolean => count(cells, Boolean) > (isKeyed ? 0 : cells.length / 2);
  return grid.map((cells) => (blank !== "absent" || isMostlyMarked(cells) ? blank : null));
}

/** A register's columns, with ticks in those where someone has used an X for present, while others have ticks. */
export function inOneStyle<T extends { cells: string[] }>(columns: T[], legend: Meanings): T[] {
  const isX = (cell: string): boolean => tokenOf(cell) === "x";
  const isTick = (cell: string): boolean => TICKS.get(tokenOf(cell)) === "present";
  const hasOwnStyle = ({ cells }: T): boolean =>
    !cells.some(isTick) && count(cells, isX) > cells.length / 2 && cells.some((cell) => !cell.trim());
  const ticked = columns.filter(({ cells }) => cells.some(isTick));
  if (!ticked.length || legend.has("x")) return columns;
  const away = ticked.some(({ cells }) => cells.some(isX)) ? "x" : "";
  const restyled = (cell: string): string => (isX(cell) ? "✓" : cell.trim() || away);
  return columns.map((column) => (hasOwnStyle(column) ? { ...column, cells: column.cells.map(restyled) } : column));
}

/** Reads a typed register's signs. `titles` are its file's name and what is written above its table. */
export function readingOf(grid: Grid, legend: Meanings, titles: string[]): Reading {
  const tokens = new Set(grid.flat().filter(Boolean));
  const usual = typedMeanings(tokens, legend);
  const readAs = (meanings: Meanings, isInDoubt = false): Reading => ({
    ...{ meanings, isInDoubt },
    blanks: blanksOf(grid, meanings, legend.has("")),
  });
  const pair = pairIn(tokens);
  const paired = [...(pair?.yes ?? []), ...(pair?.no ?? [])];
  const spelt = new Set([...tokens].filter((token) => !paired.includes(token)).map((token) => usual.get(token)));
  if (!pair || spelt.has("absent") || spelt.has("present")) {
    const showsAbsence = [...tokens, ""].some((token) => usual.get(token) === "absent");
    const hasGaps = grid.some((cells) => cells.includes("") && cells.some(Boolean));
    const { blanks, ...reading } = readAs(usual, hasGaps && !showsAbsence);
    const hasOnlyExceptions = (cells: string[]): boolean =>
      count(cells, Boolean) < cells.length / 2 &&
      count(cells, (cell) => usual.get(cell) === "absent") > count(cells, (cell) => usual.get(cell) === "present");
    return {
      ...reading,
      blanks: grid.map((cells, place) => blanks[place] ?? (hasOnlyExceptions(cells) ? "present" : null)),
    };
  }

  const { yes, no } = pair;
  const keyed = (signs: string[]): Presence | undefined =>
    signs.map((sign) => legend.get(sign)).find((mark) => mark === "present" || mark === "absent");
  const keyedNo = keyed(no);
  const meaning = keyed(yes) ?? (keyedNo ? opposite(keyedNo) : meaningOfYes(grid, yes, no, titles));
  const meanings = new Map([...usual].filter(([sign]) => !paired.includes(sign)));
  if (!meaning || (meaning === "present" && yes.some((sign) => TICKS.get(sign) === "absent" && !legend.has(sign))))
    return readAs(meanings, true);
  for (const sign of yes) meanings.set(sign, meaning);
  for (const sign of no) meanings.set(sign, opposite(meaning));
  return readAs(new Map([...meanings, ...legend]));
}
