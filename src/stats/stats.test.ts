import fc from "fast-check";
import { betaTail } from "./distributions.ts";
import { hotelling } from "./hotelling.ts";
import { leastSquares } from "./linear.ts";
import { auc, rankShares } from "./ranks.ts";
import { correlation, deviation, summarise } from "./summary.ts";

const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 2019, numRuns: 100 });
const points = fc.array(fc.tuple(fc.nat(300), fc.nat(10)), { minLength: 4, maxLength: 40 });
const axes = (pairs): [number[], number[]] => [pairs.map(([x]) => x), pairs.map(([, y]) => y)];
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("T² sums to k(n − 1), and its p-values are probabilities", () => {
  holds(points, (pairs) => {
    const [x, y] = axes(pairs);
    [hotelling(x), hotelling(x, y)].forEach((result, index) => {
      if ("reason" in result) return;
      expect(sum(result.t2)).toBeCloseTo((index + 1) * (x.length - 1), 5);
      expect(result.p.every((p) => p >= 0 && p <= 1)).toBe(true);
    });
  });
});

test("T² does not depend on units", () => {
  holds(points, (pairs) => {
    const [x, y] = axes(pairs);
    const [plain, scaled] = [
      hotelling(x, y),
      hotelling(
        x,
        y.map((value) => value * 7.5 + 3),
      ),
    ];
    if ("t2" in plain) expect(scaled).toMatchObject({ t2: plain.t2.map((value) => expect.closeTo(value, 5)) });
  });
});

test("T² says why it does not apply", () => {
  expect(hotelling([1, 2])).toEqual({ reason: "too few" });
  expect(hotelling([0.1 + 0.2, 0.3, 0.3])).toEqual({ reason: "no spread" });
  expect(hotelling([1, 2, 3, 4], [2, 4, 6, 8])).toEqual({ reason: "collinear" });
});

test("the tail of Beta(1/2, 1/2) follows the arcsine law", () => {
  holds(fc.integer({ min: 0, max: 1000 }), (step) => {
    expect(betaTail(step / 1000, 0.5, 0.5)).toBeCloseTo(1 - (2 / Math.PI) * Math.asin(Math.sqrt(step / 1000)), 10);
  });
});

test("with four pairs, the p-value of r is 1 − |r|", () => {
  expect(correlation([1, 2, 3, 4], [1, 3, 2, 4])).toEqual({ r: expect.closeTo(0.8, 10), p: expect.closeTo(0.2, 10) });
  expect(correlation([1, 2, 3], [5, 5, 5])).toBeNull();
});

test("rounding error cannot move equal values off their mean", () => {
  holds(fc.tuple(fc.nat(1000), fc.integer({ min: 2, max: 60 })), ([hundredths, n]) => {
    const { mean, sd } = summarise(new Array(n).fill(hundredths / 100));
    expect([deviation(hundredths / 100, mean!), sd]).toEqual([0, 0]);
  });
});

test("the AUC equals a count over all pairs", () => {
  holds(fc.array(fc.tuple(fc.integer({ min: -4, max: 4 }), fc.boolean()), { maxLength: 30 }), (cases) => {
    const [yes, no] = [true, false].map((side) => cases.filter(([, is]) => is === side).map(([score]) => score));
    const wins = yes.flatMap((a) => no.map((b) => (Math.sign(a - b) + 1) / 2));
    const found = auc(
      cases.map(([score]) => score),
      cases.map(([, is]) => is),
    );
    expect(found).toEqual(wins.length ? expect.closeTo(sum(wins) / wins.length, 10) : null);
  });
});

test("ties share their rank, and unknown values have none", () => {
  expect(rankShares([0.3, null, 0.1 + 0.2, 0, 1])).toEqual([0.5, null, 0.5, 0.125, 0.875]);
});

describe("least squares", () => {
  test("leaves what a straight line through three points does", () => {
    const { residuals, freedom } = leastSquares(
      [1, 2, 4],
      [
        [1, 2, 3],
        [2, 4, 6],
      ],
    );
    expect([residuals, freedom]).toEqual([[1 / 6, -1 / 3, 1 / 6].map((one) => expect.closeTo(one, 9)), 1]);
  });

  test("leaves nothing of any weighted sum", () => {
    const marks = fc.array(fc.integer({ min: 0, max: 100 }), { minLength: 10, maxLength: 10 });
    const property = fc.property(marks, marks, fc.integer({ min: 0, max: 100 }), (a, b, weight) => {
      const total = a.map((mark, row) => (weight * mark + (100 - weight) * b[row]) / 100);
      return leastSquares(total, [a, b]).residuals.every((one) => Math.abs(one) < 1e-6);
    });
    fc.assert(property, { seed: 1 });
  });
});
