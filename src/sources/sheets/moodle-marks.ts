import { entry, mapKnown } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { isBlank } from "../../read/cells.ts";
import { rankShares } from "../../stats/ranks.ts";
import { correlation, meanOf } from "../../stats/summary.ts";
import type { KindContext } from "../kind.ts";
import { identityOf, type PersonRef } from "../people.ts";
import { type Column, numbersIn } from "./sheet-columns.ts";
import type { SheetRows } from "./sheet-rows.ts";

// Whether Moodle's own marks bear out columns whose titles do not say that they are marks.

/** Numbers follow the marks if their ranks correlate this well, and chance would hardly give that. */
const FOLLOWS = { r: 0.5, p: 0.005 };
/** Fewer different values than this are a tariff or a tally. */
const FEWEST_VALUES = 5;

interface Scores {
  people: PersonRef[];
  scores: (number | null)[];
}

export const nameKey = (name: string): string =>
  name
    .split(/[\s,]+/)
    .map(fold)
    .sort()
    .join(" ");

/** Each person's mean rank over some columns, by name. */
function standings(columns: Scores[]): Map<string, number | null> {
  const ranks = new Map<string, number[]>();
  for (const { people, scores } of columns)
    for (const [row, rank] of rankShares(scores).entries()) {
      const name = people[row]?.name;
      if (name && rank !== null) entry(ranks, nameKey(name), () => []).push(rank);
    }
  return new Map([...ranks].map(([name, own]) => [name, meanOf(own)]));
}

function scoresIn({ gradebooks = [], reports = [] }: KindContext): Scores[] {
  return [
    ...gradebooks.flatMap(({ people, items }) =>
      items
        .filter(({ total }) => !total)
        .map(({ entries }) => ({ people, scores: entries.map((one) => (typeof one === "number" ? one : null)) })),
    ),
    ...reports.map(({ attempts }) => ({
      people: attempts.map(({ person }) => person),
      scores: attempts.map(({ grade }) => grade),
    })),
  ];
}

/** Whether these columns, taken together, rise and fall with the same students' marks in Moodle. */
export function followMoodle(columns: Column[], people: PersonRef[], context: KindContext): boolean {
  if (new Set(columns.flatMap(numbersIn)).size < FEWEST_VALUES) return false;
  const inMoodle = standings(scoresIn(context));
  const typed = standings(columns.map(({ numbers }) => ({ people, scores: numbers })));
  const pairs = mapKnown([...typed], ([name, own]) => {
    const known = inMoodle.get(name) ?? null;
    return own === null || known === null ? null : { own, known };
  });
  const found = correlation(
    pairs.map(({ own }) => own),
    pairs.map(({ known }) => known),
  );
  return !!found && found.r >= FOLLOWS.r && found.p < FOLLOWS.p;
}

/** Leaves out the people who have nothing typed beside them, unless Moodle's marks show that they are students. */
export function withoutStaff(rows: SheetRows, { gradebooks = [], reports = [] }: KindContext): SheetRows {
  const students = new Set([
    ...gradebooks.flatMap(({ people }) => people.map(identityOf)),
    ...reports.flatMap(({ attempts }) => attempts.map(({ person }) => identityOf(person))),
  ]);
  const aboutPeople = Object.values(rows.heading.columns);
  const isFilled = (cell: string, column: number): boolean => !isBlank(cell) && !aboutPeople.includes(column);
  const lines = rows.lines.filter(({ person, cells }) => students.has(identityOf(person)) || cells.some(isFilled));
  return { ...rows, lines };
}

/** Whether the gradebook, or a sheet that counts, has a test of this name. */
export const isKnownTest = (title: string, { gradebooks = [], sheets = [] }: KindContext): boolean =>
  [...gradebooks, ...sheets].some(({ items }) => items.some(({ name, total }) => !total && fold(name) === fold(title)));
