import { CholeskyDecomposition, Matrix } from "ml-matrix";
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

/** H = sigmoid(XW + b). */
export function activations(inputs: Matrix, layer: Layer): Matrix {
  const biases = layer.getRow(inputs.columns);
  return mapped(
    inputs.mmul(layer.subMatrix(0, inputs.columns - 1, 0, layer.columns - 1)),
    (value, unit) => 1 / (1 + Math.exp(-value - biases[unit]!)),
  );
}

/** HᵀH and HᵀT, which are all that least squares needs of the rows, and which add up over sets of rows. */
export interface Moments {
  gram: Matrix;
  cross: Matrix;
}

export function momentsOf(hidden: Matrix, targets: Matrix): Moments {
  const transposed = hidden.transpose();
  return { gram: transposed.mmul(hidden), cross: transposed.mmul(targets) };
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
