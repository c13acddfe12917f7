import betainc from "@stdlib/math-base-special-betainc";

/** P(X > x) for X ~ Beta(a, b). */
export function betaTail(x: number, a: number, b: number): number {
  if (x <= 0 || x >= 1) return x <= 0 ? 1 : 0;
  // With a = 1 the tail has a closed form.
  return a === 1 ? (1 - x) ** b : betainc(x, a, b, true, true);
}
