import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { range } from "../../core/collections.ts";
import type { Random } from "../../stats/random.ts";

/** A layer of an extreme learning machine: a row of weights for each input, then a row of biases. */
export type Layer = Matrix;

export const randomLayer = (inputs: number, units: number, scale: number, random: Random): Layer =>
  new Matrix(
    Array.from({ length: inputs + 1 }, (_, row) =>
      Array.from({ length: units }, () => (2 * random.next() - 1) * (row < inputs ? scale : 1)),
    ),
  );

/** Each cell through a function, in place. */
export function mapped(matrix: Matrix, of: (value: number, column: number) => number): Matrix {
  for (let row = 0; row < matrix.rows; row++)
    for (let column = 0; column < matrix.columns; column++)
      matrix.set(row, column, of(matrix.get(row, column), column));
  return matrix;
}

export const beside = (...parts: Matrix[]): Matrix =>
  new Matrix(Array.from({ length: parts[0]!.rows }, (_, row) => parts.flatMap((part) => part.getRow(row))));

const columnsOf = (matrix: Matrix): number[][] => range(matrix.columns).map((column) => matrix.getColumn(column));

/**
 * Puts in `into` the dot product of `left` with each of `columns`, from the one at `first` on. Four sums side by side
 * take little longer than one, which makes this much quicker than ml-matrix's product, with the same result.
 */
function dotProducts(left: number[], columns: number[][], into: number[], first = 0): void {
  for (let place = first; place < columns.length; place += 4) {
    const a = columns[place]!;
    const b = columns[place + 1] ?? a;
    const c = columns[place + 2] ?? a;
    const d = columns[place + 3] ?? a;
    let withA = 0;
    let withB = 0;
    let withC = 0;
    let withD = 0;
    for (let at = 0; at < left.length; at++) {
      const value = left[at]!;
      withA += value * a[at]!;
      withB += value * b[at]!;
      withC += value * c[at]!;
      withD += value * d[at]!;
    }
    into[place] = withA;
    into[place + 1] = withB;
    into[place + 2] = withC;
    into[place + 3] = withD;
  }
}

/** H = sigmoid(XW + b), with `spare` more columns of zeros. */
export function activations(inputs: Matrix, layer: Layer, spare = 0): Matrix {
  const [weights, biases] = [columnsOf(layer), layer.getRow(inputs.columns)];
  const hidden = new Matrix(inputs.rows, layer.columns + spare);
  const sums: number[] = [];
  for (let row = 0; row < inputs.rows; row++) {
    dotProducts(inputs.getRow(row), weights, sums);
    for (let unit = 0; unit < biases.length; unit++)
      hidden.set(row, unit, 1 / (1 + Math.exp(-sums[unit]! - biases[unit]!)));
  }
  return hidden;
}

/** HᵀH and HᵀT, which are all that least squares needs of the rows, and which add up over sets of rows. */
export interface Moments {
  gram: Matrix;
  cross: Matrix;
}

export function momentsOf(hidden: Matrix, targets: Matrix): Moments {
  const columns = columnsOf(hidden);
  const gram = new Matrix(columns.length, columns.length);
  const sums: number[] = [];
  for (const [one, values] of columns.entries()) {
    dotProducts(values, columns, sums, one);
    for (let other = one; other < columns.length; other++)
      gram.set(one, other, sums[other]!).set(other, one, sums[other]!);
  }
  return { gram, cross: hidden.transposeMultiply(targets) };
}

/** The β that minimises |Hβ − T|² + penalty·|β|². */
export function ridge({ gram, cross }: Moments, penalty: number): Matrix {
  const penalised = Matrix.add(gram, gram.transpose())
    .div(2)
    .add(Matrix.eye(gram.rows, gram.rows, penalty));
  return new CholeskyDecomposition(penalised).solve(cross);
}

/** The β that minimises |Hβ − T|² + penalty·|β|₁, by FISTA (Beck and Teboulle, 2009). */
export function fista({ gram, cross }: Moments, penalty: number, iterations: number): Matrix {
  // The Frobenius norm is at least the largest eigenvalue, so this step is always safe.
  const step = 1 / gram.norm("frobenius");
  const shrink = (value: number): number => Math.sign(value) * Math.max(0, Math.abs(value) - (step * penalty) / 2);
  let beta = Matrix.zeros(cross.rows, cross.columns);
  let [ahead, momentum] = [beta, 1];
  for (let iteration = 0; iteration < iterations; iteration++) {
    const next = mapped(gram.mmul(ahead).sub(cross).mul(-step).add(ahead), shrink);
    const nextMomentum = (1 + Math.sqrt(1 + 4 * momentum ** 2)) / 2;
    ahead = Matrix.sub(next, beta)
      .mul((momentum - 1) / nextMomentum)
      .add(next);
    [beta, momentum] = [next, nextMomentum];
  }
  return beta;
}
