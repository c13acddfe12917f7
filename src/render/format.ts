import type { Cell, Column, Quadrant, Sign, Status } from "../analysis/result.ts";
import { grouped, rounded } from "../core/text.ts";

export const DASH = "–";

export const QUADRANT_STYLE: Record<Quadrant, { numeral: string; meaning: string; fill: string; ink: string }> = {
  QI: { numeral: "I", meaning: "more clicks, higher score", fill: "#1f5fa8", ink: "#ffffff" },
  QII: { numeral: "II", meaning: "fewer clicks, higher score", fill: "#b9d6f0", ink: "#12314f" },
  QIII: { numeral: "III", meaning: "fewer clicks, lower score", fill: "#b8281f", ink: "#ffffff" },
  QIV: { numeral: "IV", meaning: "more clicks, lower score", fill: "#f6c3c8", ink: "#5c1410" },
};

export const SIGN_TEXT: Record<Sign, string> = {
  "never-qi": "never QI",
  "left-qi": "left QI",
  "low-run": "run of QIII/QIV",
  "many-absences": "many absences",
};

export const STATUS_TEXT: Record<Status, string> = {
  scored: "clicks unknown",
  unmarked: "not marked yet",
  unfinished: "not finished",
  absent: "absent",
  pending: "not sat yet",
  excused: "excused",
  "not enrolled": "not enrolled",
  unknown: "no data",
};

/** What stands in a heat-map cell that has no quadrant. Only a missed quiz is blank. */
export function placeholder({ status }: Pick<Cell, "status">): string {
  if (status === "absent" || status === "unfinished") return "";
  return status === "not enrolled" || status === "excused" ? DASH : "?";
}

export function number(value: number | null | undefined, digits = 1): string {
  if (value === null || value === undefined) return DASH;
  const [whole = "", fraction] = String(Math.abs(rounded(value, digits))).split(".");
  return `${rounded(value, digits) < 0 ? "−" : ""}${grouped(Number(whole))}${fraction ? `.${fraction}` : ""}`;
}

/** With exactly `digits` decimals, for a column of figures. */
export function fixed(value: number | null | undefined, digits = 2): string {
  return value === null || value === undefined ? DASH : (rounded(value, digits) + 0).toFixed(digits).replace("-", "−");
}

export function signed(value: number | null, digits = 1): string {
  return value !== null && rounded(value, digits) > 0 ? `+${fixed(value, digits)}` : fixed(value, digits);
}

export function pValue(p: number | null | undefined): string {
  return p !== null && p !== undefined && p < 0.001 ? "<0.001" : fixed(p, 3);
}

export function correlationText({ correlation }: Pick<Column, "correlation">): string {
  if (!correlation) return "correlation not applicable";
  return `r = ${fixed(correlation.r)}, p ${correlation.p < 0.001 ? "< 0.001" : `= ${pValue(correlation.p)}`}`;
}

export function truncated(text: string, length: number): string {
  const letters = [...text];
  return letters.length > length
    ? `${letters
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`
    : text;
}

/** Distinct names short enough for column heads: "Quiz 3" for "Quiz 3: Variance" where that is enough. */
export function shortNames(names: string[], length = 12): string[] {
  const short = names.map((name) => truncated(name.split(/\s*[:–—(]\s*| - /)[0] || name, length));
  return new Set(short).size === names.length
    ? short
    : names.map((name, index) => `${index + 1}. ${truncated(name, length - 3)}`);
}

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
