/** Below this variance a stretch is flat, and its z-scores are all 0. */
const FLAT = 1e-10;

/** A series with the running sums that distances need. */
export class Series {
  readonly length: number;
  readonly values: Float64Array;
  readonly sums: Float64Array;
  readonly squares: Float64Array;
  /** The steps, after the first, at which the value changes. */
  readonly changes: number[] = [];

  constructor(values: ArrayLike<number>) {
    this.length = values.length;
    this.values = new Float64Array(values);
    this.sums = new Float64Array(values.length + 1);
    this.squares = new Float64Array(values.length + 1);
    for (let at = 0; at < values.length; at++) {
      this.sums[at + 1] = this.sums[at]! + values[at]!;
      this.squares[at + 1] = this.squares[at]! + values[at]! ** 2;
      if (at && values[at] !== values[at - 1]) this.changes.push(at);
    }
  }
}

/** The smallest squared distance, raw and z-normalised, and where each is found. */
export interface Match {
  raw: number;
  rawAt: number;
  z: number;
  zAt: number;
}

let scratch = new Float64Array(0);

/**
 * The dot product of a shapelet's first `length` values with the stretch at each place of a series. Pages change
 * rarely, so it is summed by parts: one term for each change in the shapelet, times the series' running sum there.
 * The next call overwrites the result.
 */
function dotProducts({ values, changes }: Series, length: number, sums: Float64Array, places: number): Float64Array {
  if (scratch.length < places) scratch = new Float64Array(2 * places);
  const dots = scratch;
  const first = values[0]!;
  const last = values[length - 1]!;
  for (let at = 0; at < places; at++) dots[at] = last * sums[at + length]! - first * sums[at]!;
  const steps = length < values.length ? changes.filter((step) => step < length) : changes;
  const fallAt = (step: number): number => (step ? values[step - 1]! - values[step]! : 0);
  // Four changes in each pass is twice as fast as one. Step 0 fills up the last pass, and adds nothing.
  for (let next = 0; next < steps.length; next += 4) {
    const [a = 0, b = 0, c = 0, d = 0] = steps.slice(next, next + 4);
    const [fallA, fallB, fallC, fallD] = [fallAt(a), fallAt(b), fallAt(c), fallAt(d)];
    for (let at = 0; at < places; at++)
      dots[at]! += fallA * sums[at + a]! + fallB * sums[at + b]! + fallC * sums[at + c]! + fallD * sums[at + d]!;
  }
  return dots;
}

/**
 * Equation 1 of the shapelet paper: the smallest squared distance from a shapelet to any stretch of a series. For
 * (1, 2) in (5, 1, 3) it is 1, at place 1. A series shorter than the shapelet is set against its start, and scaled up.
 */
export function bestMatch(shapelet: Series, { sums, squares, length: seriesLength }: Series): Match {
  const length = Math.min(shapelet.length, seriesLength);
  const places = seriesLength - length + 1;
  const dots = dotProducts(shapelet, length, sums, places);
  const ownSquares = shapelet.squares[length]!;
  const ownMean = shapelet.sums[length]! / length;
  const ownSpread = ownSquares - length * ownMean * ownMean;
  const ownIsFlat = ownSpread < FLAT * length;
  let raw = Infinity,
    rawAt = 0,
    closest = -Infinity,
    zAt = 0;
  for (let at = 0; at < places; at++) {
    const dot = dots[at]!;
    const sum = sums[at + length]! - sums[at]!;
    const square = squares[at + length]! - squares[at]!;
    const distance = ownSquares + square - 2 * dot;
    if (distance < raw) [raw, rawAt] = [distance, at];
    const spread = square - (sum * sum) / length;
    const covariance = dot - ownMean * sum;
    // The correlation squared, with its sign, which saves a root at every place. One flat side is as far as r = 1/2.
    const likeness =
      spread < FLAT * length
        ? ownIsFlat
          ? 1
          : 0.25
        : ownIsFlat
          ? 0.25
          : (covariance * Math.abs(covariance)) / (spread * ownSpread);
    if (likeness > closest) [closest, zAt] = [likeness, at];
  }
  const r = Math.sign(closest) * Math.sqrt(Math.abs(closest));
  return {
    raw: (Math.max(0, raw) * shapelet.length) / length,
    rawAt,
    z: Math.max(0, 2 * shapelet.length * (1 - r)),
    zAt,
  };
}
