import { Matrix } from "ml-matrix";
import { groupBy, leaders, range } from "../../core/collections.ts";
import { assignFolds } from "../../stats/folds.ts";
import type { Random } from "../../stats/random.ts";
import { summarise } from "../../stats/summary.ts";
import { antColony } from "./ant-colony.ts";
import type { Sample } from "./behaviour.ts";
import { activations, beside, fista, type Layer, type Moments, mapped, momentsOf, randomLayer, ridge } from "./elm.ts";

const [ENCODER_UNITS, CLASSIFIER_UNITS, PLAIN_UNITS] = [32, 24, 200];
const [ARCHIVE, ROUNDS, SEARCH_ROWS] = [10, 16, 2000];
const INNER_FOLDS = 4;
/** Penalties for each row. */
const [SPARSITY, RIDGE, SHRINKAGES] = [0.01, 0.005, [0.01, 0.1, 0.3, 1, 3]];
/** Features are cut off at this many standard deviations. */
const REACH = 4;

/** Everything learned, as plain numbers. A layer has a row for each input, then one of biases. */
export interface Weights {
  mean: number[];
  sd: number[];
  /** Fisher's direction, scaled so that the projection has unit variance. */
  discriminant: number[];
  /** The sparse autoencoder, a row for each feature. */
  encoder: number[][];
  /** The ant colony's best classifiers, whose scores are averaged. */
  classifiers: { layer: number[][]; output: number[] }[];
}

const targetsOf = (rows: Sample[]): Matrix => Matrix.columnVector(rows.map(({ label }) => (label ? 1 : -1)));
const withOnes = (matrix: Matrix): Matrix => beside(matrix, Matrix.ones(matrix.rows, 1));

function standardised(rows: Sample[], { mean, sd }: Pick<Weights, "mean" | "sd">): Matrix {
  return mapped(new Matrix(rows.map(({ values }) => values)), (value, feature) =>
    Math.max(-REACH, Math.min(REACH, (value - mean[feature]!) / sd[feature]!)),
  );
}

/** The discriminant is one number, so the autoencoder's features go beside it. */
function encoded(inputs: Matrix, { discriminant, encoder }: Pick<Weights, "discriminant" | "encoder">): Matrix {
  return beside(inputs.mmul(Matrix.columnVector(discriminant)), mapped(inputs.mmul(new Matrix(encoder)), Math.tanh));
}

/** What the output layer sees: the hidden units, and the discriminant itself, so that they need only add to it. */
function design(codes: Matrix, layer: Layer): Matrix {
  const seen = mapped(activations(codes, layer, 2), (value) => value - 0.5);
  for (let row = 0; row < codes.rows; row++)
    seen.set(row, layer.columns, codes.get(row, 0)).set(row, layer.columns + 1, 1);
  return seen;
}

/** The mean squared error on each part of a ridge regression fitted to the other parts. */
function validationError(parts: { inputs: Matrix; targets: Matrix }[], penalty: number): number {
  const moments = parts.map(({ inputs, targets }) => momentsOf(inputs, targets));
  const rows = parts.reduce((sum, { inputs }) => sum + inputs.rows, 0);
  const errors = parts.map(({ inputs, targets }, part) => {
    const others = moments
      .filter((_, other) => other !== part)
      .reduce((a, b): Moments => ({ gram: Matrix.add(a.gram, b.gram), cross: Matrix.add(a.cross, b.cross) }));
    return (
      inputs
        .mmul(ridge(others, penalty * (rows - inputs.rows)))
        .sub(targets)
        .norm("frobenius") ** 2
    );
  });
  return errors.reduce((sum, error) => sum + error) / rows;
}

/** The model's stages, fitted in turn to training rows alone. Each gives a scorer, so that it can be judged by itself. */
export class Training {
  private readonly targets: Matrix;
  private readonly inputs: Matrix;
  private readonly codes: Matrix;
  /** Rows for validation, in parts of whole learners. */
  private readonly parts: number[][];
  private readonly front: Omit<Weights, "classifiers">;
  private readonly linearOutput: Matrix;
  private readonly firstLayers: Layer[];

  constructor(
    rows: Sample[],
    private readonly random: Random,
  ) {
    const summaries = rows[0]!.values.map((_, feature) => summarise(rows.map(({ values }) => values[feature]!)));
    const scaling = { mean: summaries.map(({ mean }) => mean!), sd: summaries.map(({ sd }) => sd || 1) };
    [this.targets, this.inputs] = [targetsOf(rows), standardised(rows, scaling)];
    const features = this.inputs.columns;
    const chosen = random.shuffled(range(rows.length)).slice(0, SEARCH_ROWS);
    const learners = chosen.map((row) => rows[row]!.learner);
    const folds = assignFolds(new Set(learners).size > 1 ? learners : chosen, [], INNER_FOLDS, random);
    this.parts = [...groupBy(chosen.keys(), (at) => folds[at]).values()].map((places) =>
      places.map((at) => chosen[at]!),
    );

    // For two classes, least squares on ±1 gives Fisher's direction, and its ridge is the usual shrinkage.
    const linearInputs = withOnes(this.inputs);
    const linearParts = this.partsOf(linearInputs);
    const shrinkage = leaders(SHRINKAGES, (penalty) => -validationError(linearParts, penalty))[0]!;
    const centred = momentsOf(linearInputs, this.targets);
    this.linearOutput = ridge(centred, shrinkage * rows.length).set(features, 0, this.targets.mean());
    const direction = this.linearOutput.to1DArray().slice(0, features);
    const spread = this.inputs.mmul(Matrix.columnVector(direction)).standardDeviation() || 1;

    const hidden = mapped(
      activations(this.inputs, randomLayer(features, ENCODER_UNITS, Math.sqrt(3 / features), random)),
      (value) => value - 0.5,
    );
    const beta = fista(momentsOf(hidden, this.inputs), SPARSITY * rows.length, 100).transpose();
    const codeSpreads = this.inputs.mmul(beta).standardDeviation("column");
    this.front = {
      ...scaling,
      discriminant: direction.map((weight) => weight / spread),
      encoder: mapped(beta, (weight, unit) => weight / (codeSpreads[unit] || 1)).to2DArray(),
    };
    this.codes = encoded(this.inputs, this.front);
    this.firstLayers = range(ARCHIVE).map(() => randomLayer(this.codes.columns, CLASSIFIER_UNITS, 1, random));
  }

  private partsOf(inputs: Matrix): { inputs: Matrix; targets: Matrix }[] {
    return this.parts.map((rows) => ({ inputs: inputs.subMatrixRow(rows), targets: this.targets.subMatrixRow(rows) }));
  }

  private weightsFor(layers: Layer[]): Weights {
    const outputOf = (layer: Layer): number[] =>
      ridge(momentsOf(design(this.codes, layer), this.targets), RIDGE * this.codes.rows).to1DArray();
    return {
      ...this.front,
      classifiers: layers.map((layer) => ({ layer: layer.to2DArray(), output: outputOf(layer) })),
    };
  }

  /** The discriminant alone. */
  linear(rows: Sample[]): number[] {
    return withOnes(standardised(rows, this.front)).mmul(this.linearOutput).to1DArray();
  }

  /** An extreme learning machine on the scaled features, with no other stage. */
  plainElm(rows: Sample[]): number[] {
    const layer = randomLayer(this.inputs.columns, PLAIN_UNITS, 1, this.random);
    return activations(standardised(rows, this.front), layer)
      .mmul(ridge(momentsOf(activations(this.inputs, layer), this.targets), 1))
      .to1DArray();
  }

  /** The whole model with the random weights from which the search starts. */
  unsearched(): Weights {
    return this.weightsFor(this.firstLayers);
  }

  /** The whole model, with the classifiers' weights and biases searched for the least error on held-out learners. */
  searched(): Weights {
    const layerOf = (values: number[]): Layer => Matrix.from1DArray(this.codes.columns + 1, CLASSIFIER_UNITS, values);
    const parts = this.partsOf(this.codes);
    const costOf = (values: number[]): number =>
      validationError(
        parts.map(({ inputs, targets }) => ({ inputs: design(inputs, layerOf(values)), targets })),
        RIDGE,
      );
    const archive = antColony(
      this.firstLayers.map((layer) => layer.to1DArray()),
      costOf,
      ROUNDS,
      this.random,
    );
    return this.weightsFor(archive.map(({ values }) => layerOf(values)));
  }
}

/** Each row's score, from about −1 for label 0 to about +1 for label 1. */
export function scoresOf(weights: Weights, rows: Sample[]): number[] {
  const codes = encoded(standardised(rows, weights), weights);
  const each = weights.classifiers.map(({ layer, output }) =>
    design(codes, new Matrix(layer)).mmul(Matrix.columnVector(output)),
  );
  return each
    .reduce((sum, scores) => sum.add(scores))
    .div(each.length)
    .to1DArray();
}
