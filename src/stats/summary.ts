import { mean, median, sampleCorrelation, sampleStandardDeviation } from "simple-statistics";
import { betaTail } from "./distributions.ts";

export interface Summary {
  mean: number | null;
  median: number | null;
  /** The sample form, with n − 1. */
  sd: number | null;
}

/** Differences below this share of the values are rounding error. */
const NOISE = 1e-9;

export const meanOf = (values: number[]): number | null => (values.length ? mean(values) : null);
export const medianOf = (values: number[]): number | null => (values.length ? median(values) : null);

/** The sample standard deviation, and 0 where the values differ only by rounding error. */
export function sdOf(values: number[]): number | null {
  if (values.length < 2) return null;
  const sd = sampleStandardDeviation(values);
  return sd <= NOISE * Math.abs(mean(values)) ? 0 : sd;
}

export const summarise = (values: number[]): Summary => ({
  mean: meanOf(values),
  median: medianOf(values),
  sd: sdOf(values),
});

/** `value − centre`, and exactly 0 where they differ only by rounding error. */
export function deviation(value: number, centre: number): number {
  return Math.abs(value - centre) <= NOISE * Math.max(Math.abs(value), Math.abs(centre)) ? 0 : value - centre;
}

/**
 * Pearson's r with its two-sided p-value, from r² ~ Beta(1/2, (n − 2)/2). Null for fewer than
 * three pairs or no spread. Figure 3 of the heat-map paper gives r = −0.013, p = 0.938.
 */
export function correlation(x: number[], y: number[]): { r: number; p: number } | null {
  if (x.length < 3 || !sdOf(x) || !sdOf(y)) return null;
  const r = Math.max(-1, Math.min(1, sampleCorrelation(x, y)));
  return { r, p: betaTail(r * r, 0.5, (x.length - 2) / 2) };
}
