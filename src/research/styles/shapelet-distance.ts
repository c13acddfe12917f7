/** Below this variance a stretch is flat, and its z-scores are all 0. */
const FLAT = 1e-10;
/** Dot products are taken at this many places at once, which is what makes them fast. */
const BLOCK = 8;

/** A series with the running sums that distances need. */
export class Series {
  readonly length: number;
  /** Padded with zeros for the last block. */
  readonly values: Float64Array;
  readonly sums: Float64Array;
  readonly squares: Float64Array;

  constructor(values: ArrayLike<number>) {
    this.length = values.length;
    this.values = new Float64Array(values.length + BLOCK);
    this.values.set(values);
    this.sums = new Float64Array(values.length + 1);
    this.squares = new Float64Array(values.length + 1);
    for (let at = 0; at < values.length; at++) {
      this.sums[at + 1] = this.sums[at]! + values[at]!;
      this.squares[at + 1] = this.squares[at]! + values[at]! ** 2;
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

let dots = new Float64Array(0);

function slide(shape: Float64Array, length: number, values: Float64Array, places: number): void {
  if (dots.length < places + BLOCK) dots = new Float64Array(2 * places + BLOCK);
  const out = dots;
  for (let at = 0; at < places; at += BLOCK) {
    let d0 = 0,
      d1 = 0,
      d2 = 0,
      d3 = 0,
      d4 = 0,
      d5 = 0,
      d6 = 0,
      d7 = 0;
    let v0 = values[at]!,
      v1 = values[at + 1]!,
      v2 = values[at + 2]!,
      v3 = values[at + 3]!,
      v4 = values[at + 4]!,
      v5 = values[at + 5]!,
      v6 = values[at + 6]!;
    for (let step = 0; step < length; step++) {
      const s = shape[step]!;
      const v7 = values[at + step + 7]!;
      d0 += s * v0;
      d1 += s * v1;
      d2 += s * v2;
      d3 += s * v3;
      d4 += s * v4;
      d5 += s * v5;
      d6 += s * v6;
      d7 += s * v7;
      v0 = v1;
      v1 = v2;
      v2 = v3;
      v3 = v4;
      v4 = v5;
      v5 = v6;
      v6 = v7;
    }
    out[at] = d0;
    out[at + 1] = d1;
    out[at + 2] = d2;
    out[at + 3] = d3;
    out[at + 4] = d4;
    out[at + 5] = d5;
    out[at + 6] = d6;
    out[at + 7] = d7;
  }
}

/**
 * Equation 1 of the shapelet paper: the smallest squared distance from a shapelet to any stretch of a series. For
 * (1, 2) in (5, 1, 3) it is 1, at place 1. A series shorter than the shapelet is set against its start, and scaled up.
 */
export function bestMatch(shapelet: Series, { values, sums, squares, length: seriesLength }: Series): Match {
  const length = Math.min(shapelet.length, seriesLength);
  const places = seriesLength - length + 1;
  slide(shapelet.values, length, values, places);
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
