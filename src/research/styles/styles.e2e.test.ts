import { dirname, join } from "node:path";
import fc from "fast-check";
import { HABITS, lectures } from "../../testing/lectures.ts";
import { classheat, folder, json } from "../../testing/run.ts";
import { styles as findStyles } from "./job.ts";
import { bestMatch, Series } from "./shapelet-distance.ts";
import { sparseAucSvm } from "./sparse-svm.ts";

const file = (text) => join(folder({ "series.tsv": text }), "series.tsv");
const styles = (text, ...flags) => json(["styles", file(text), "--out", folder(), ...flags]);
const SMALL = { students: 120, steps: 140 };

test("the distance to a shapelet equals that of trying every place", () => {
  const normalised = (values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const sd = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
    return values.map((value) => (sd ? (value - mean) / sd : 0));
  };
  const numbers = (minLength, maxLength) => fc.array(fc.integer({ min: -3, max: 3 }), { minLength, maxLength });
  fc.assert(
    fc.property(numbers(3, 8), numbers(8, 40), (shape, series) => {
      const windows = series.slice(shape.length - 1).map((_, at) => series.slice(at, at + shape.length));
      const distances = (as) =>
        windows.map((window) => as(window).reduce((sum, value, at) => sum + (value - as(shape)[at]) ** 2, 0));
      const match = bestMatch(new Series(shape), new Series(series));
      const raw = distances((values) => values);
      expect([match.raw, match.rawAt]).toEqual([Math.min(...raw), raw.indexOf(Math.min(...raw))]);
      expect(match.z).toBeCloseTo(Math.min(...distances(normalised)), 6);
    }),
    { seed: 8 },
  );
});

test("the SVM keeps the feature that ranks, drops noise, and has weights that sum to 1", () => {
  const positive = [true, true, false, false, false];
  expect(
    sparseAucSvm(
      [
        [0.1, -0.1, 0.1, -0.1, 0],
        [-1, -2, 1, 2, 1],
      ],
      positive,
      15,
    ),
  ).toEqual([0, -1]);
  const both = sparseAucSvm(
    [
      [2, -1, -2, 1, 0],
      [-1, 2, 1, -2, -1],
    ],
    positive,
    15,
  );
  expect(both.map((weight) => weight.toFixed(6))).toEqual(["0.500000", "0.500000"]);
});

test("planted habits are found where they were planted, with meetings kept whole", () => {
  const result = styles(lectures(SMALL));
  const [{ teachers, heldOut, folds }] = result.materials;
  expect([heldOut, folds, result.warnings, result.auc > 0.85]).toEqual(["meetings", 3, [], true]);
  for (const { teacher, shapelets } of teachers) {
    const { step, values, pattern } = shapelets.find(({ weight }) => weight < 0);
    const planted = HABITS[teacher].at * SMALL.steps;
    expect([step < planted + 7, step + values.length > planted]).toEqual([true, true]);
    expect(pattern.step).toBeGreaterThanOrEqual(Math.round(planted) - 2);
    expect(pattern.step).toBeLessThan(planted + 7);
    expect(HABITS[teacher].shape).toContain(pattern.pagesAhead);
    expect(shapelets.reduce((sum, { weight }) => sum + Math.abs(weight), 0)).toBeCloseTo(1);
  }
});

test("shuffled labels give an AUC near 0.5", () => {
  expect(Math.abs(styles(lectures({ students: 90, steps: 40, shuffled: true })).auc - 0.5)).toBeLessThan(0.12);
});

test("rows with no header work with --test, repeat under a seed, and otherwise warn of split meetings", () => {
  const bare = (seed) =>
    lectures({ students: 18, steps: 40, seed })
      .replace(/^.*\n/, "")
      .replace(/\tM1\tmeeting \d\ts\d+/g, "");
  const test = file(bare(2));
  const [first, second] = [1, 2].map(() => styles(bare(1), "--test", test, "--seed", "3"));
  expect([first.auc > 0.8, first.warnings, second]).toEqual([true, [], first]);
  expect(styles(bare(1)).warnings.map(({ code }) => code)).toEqual(["meetings-split"]);
});

test.each([
  ["A\t1\t2\t3\nA\t1\t2\t4\nA\t1\t2\t5\n", "same label"],
  ["A\t1\t2\t3\nB\t1\t2\t4\n", "fewer than 3 series"],
  ["A\t1\tx\t3\n", 'series.tsv:1: cannot read "x" as a number'],
])("%j is refused with what is missing", (text, message) => {
  expect(classheat(["styles", file(text)])).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("a file given twice is refused, since its series would not be held out", async () => {
  const path = file(lectures({ students: 18, steps: 40 }));
  await expect(findStyles([path, dirname(path)], { out: folder() })).rejects.toThrow("given twice");
  await expect(findStyles([path], { test: path, out: folder() })).rejects.toThrow("given twice");
});
