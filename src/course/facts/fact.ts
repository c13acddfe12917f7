/** Where a fact can come from, the most trusted first. "sheet" is a table that the teacher typed. */
export const FACT_SOURCES = ["setting", "moodle", "sheet", "log", "inferred"] as const;
export type FactSource = (typeof FACT_SOURCES)[number];

/** Something known about the course, and how it is known. */
export interface Fact<T> {
  readonly value: T;
  readonly source: FactSource;
}

/** Null where the source has no value to give. */
export function factFrom<T>(source: FactSource, value: T | null | undefined): Fact<T> | null {
  return value === null || value === undefined ? null : { value, source };
}

/** The one rule of precedence: the most trusted source wins, and between equals, the first given. */
export function mostTrusted<T>(...facts: (Fact<T> | null | undefined)[]): Fact<T> | null {
  const rank = ({ source }: Fact<T>): number => FACT_SOURCES.indexOf(source);
  return facts.reduce<Fact<T> | null>((best, fact) => (fact && (!best || rank(fact) < rank(best)) ? fact : best), null);
}
