import type { Quadrant } from "../analysis/result.ts";

export const QUADRANT_STYLE: Record<Quadrant, { numeral: string; fill: string; ink: string }> = {
  QI: { numeral: "I", fill: "#1f5fa8", ink: "#ffffff" },
  QII: { numeral: "II", fill: "#b9d6f0", ink: "#12314f" },
  QIII: { numeral: "III", fill: "#b8281f", ink: "#ffffff" },
  QIV: { numeral: "IV", fill: "#f6c3c8", ink: "#5c1410" },
};

/** Five steps of one hue, lightest first, with the text colour for each. */
export const HEAT_STEPS = [
  { fill: "#e3f1ee", ink: "#14332e" },
  { fill: "#b5ddd4", ink: "#14332e" },
  { fill: "#79bfb1", ink: "#0d2622" },
  { fill: "#27796d", ink: "#ffffff" },
  { fill: "#124f47", ink: "#ffffff" },
] as const;

/** The step, from 0, for a count above zero, given the counts at which each further step starts. */
export const heatStep = (value: number, thresholds: readonly number[]): number =>
  thresholds.filter((threshold) => value >= threshold).length;
