import { at, range } from "../../core/collections.ts";
import { Random } from "../../stats/random.ts";

/** What each unit of a quantity costs above 0, and each unit below it. Neither is negative. */
export interface Price {
  above: number;
  below: number;
}

/** A number to be chosen. Each unit of it adds `effects[row]` to that outcome. */
export interface Unknown {
  effects: number[];
  price: Price;
}

/** A number that follows from the unknowns. It is `start` when all of them are 0. */
export interface Outcome {
  start: number;
  price: Price;
}

/** Anything smaller is rounding error. */
const TINY = 1e-9;
/** The starts are nudged apart by up to this, so that no two outcomes reach 0 at once and no step goes in a circle. */
const NUDGE = 1e-7;
const DECIMALS = 1e8;
const MOST_STEPS = 50_000;

/** Quantities are numbered: the unknowns, then the outcomes. Each column's is held at 0, and each row's follows. */
interface Tableau {
  prices: Price[];
  ofColumn: number[];
  ofRow: number[];
  columns: Float64Array[];
  /** Each row's value, from the true starts and from the nudged ones. */
  exact: Float64Array;
  nudged: Float64Array;
  /** 1 for a row that is above 0, and -1 for one below. */
  sides: number[];
}

/** Letting one column's quantity rise or fall from 0, and the change of cost for each unit of that. */
interface Move {
  column: number;
  direction: number;
  slope: number;
}

/** The move that lowers the cost most for its length, or null if none lowers it. */
function steepestMove({ prices, ofColumn, ofRow, columns, sides }: Tableau): Move | null {
  const rowSlopes = new Float64Array(ofRow.length);
  ofRow.forEach((quantity, row) => {
    rowSlopes[row] = sides[row]! > 0 ? prices[quantity]!.above : -prices[quantity]!.below;
  });
  let best: Move | null = null;
  let steepest = 0;
  for (const [column, effects] of columns.entries()) {
    let ofRows = 0;
    let squares = 1;
    for (let row = 0; row < effects.length; row++) {
      ofRows += rowSlopes[row]! * effects[row]!;
      squares += effects[row]! * effects[row]!;
    }
    const { above, below } = prices[ofColumn[column]!]!;
    const slope = ofRows < 0 ? above + ofRows : below - ofRows;
    const steepness = -slope / Math.sqrt(squares);
    if (slope > -TINY || steepness <= steepest) continue;
    best = { column, direction: ofRows < 0 ? 1 : -1, slope };
    steepest = steepness;
  }
  return best;
}

/** The rows that a move brings to 0, in order, up to the one after which the cost would rise. */
function rowsReached({ prices, ofRow, columns, nudged, sides }: Tableau, move: Move): number[] {
  const effects = at(columns, move.column);
  const distance = (row: number): number => Math.abs(nudged[row]! / effects[row]!);
  const nearing = range(sides.length)
    .filter((row) => sides[row]! * move.direction * effects[row]! < -TINY)
    .sort((a, b) => distance(a) - distance(b));
  let { slope } = move;
  for (const [place, row] of nearing.entries()) {
    const { above, below } = prices[ofRow[row]!]!;
    slope += (above + below) * Math.abs(effects[row]!);
    if (slope > -TINY) return nearing.slice(0, place + 1);
  }
  return nearing;
}

/** Holds a row's quantity at 0 in place of a column's. */
function exchange({ ofColumn, ofRow, columns, exact, nudged }: Tableau, column: number, row: number): void {
  const effects = at(columns, column);
  const pivot = at(effects, row);
  for (const other of [...columns, exact, nudged]) {
    if (other === effects) continue;
    const factor = other[row]! / pivot;
    for (let index = 0; index < other.length; index++) other[index]! -= factor * effects[index]!;
    other[row] = -factor;
  }
  for (let index = 0; index < effects.length; index++) effects[index]! /= pivot;
  effects[row] = 1 / pivot;
  [ofColumn[column], ofRow[row]] = [at(ofRow, row), at(ofColumn, column)];
}

/**
 * The unknowns that make the total cost of unknowns and outcomes least, to eight decimals. This is the simplex method
 * for costs with one corner: a step passes every corner after which the cost still falls, so it needs far fewer steps,
 * on a smaller tableau, than the same problem written as a general linear programme.
 */
export function leastCost(unknowns: Unknown[], outcomes: Outcome[]): number[] {
  const random = new Random(0);
  const exact = Float64Array.from(outcomes, ({ start }) => start);
  const nudged = exact.map((start) => start + NUDGE * random.next());
  const tableau: Tableau = {
    prices: [...unknowns, ...outcomes].map(({ price }) => price),
    ofColumn: range(unknowns.length),
    ofRow: outcomes.map((_, row) => unknowns.length + row),
    columns: unknowns.map(({ effects }) => new Float64Array(effects)),
    exact,
    nudged,
    sides: Array.from(nudged, (value) => (value < 0 ? -1 : 1)),
  };
  for (let step = 0; step < MOST_STEPS; step++) {
    const move = steepestMove(tableau);
    const passed = move ? rowsReached(tableau, move) : [];
    const last = passed.pop();
    if (!move || last === undefined) break;
    for (const row of passed) tableau.sides[row]! *= -1;
    tableau.sides[last] = move.direction;
    exchange(tableau, move.column, last);
  }
  return unknowns.map((_, quantity) => Math.round((exact[tableau.ofRow.indexOf(quantity)] ?? 0) * DECIMALS) / DECIMALS);
}
