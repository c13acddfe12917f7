import { Notices } from "../../core/notices.ts";
import { Random } from "../../stats/random.ts";
import { patternOf as patternOfSides } from "./pattern.ts";
import { stylesOf } from "./styles.ts";
import { patternText, whereText } from "./summary.ts";

const fit = (values, step = 0) =>
  ({ series: { values, offset: 0, pages: values.map((_, at) => at + 1) }, step }) as never;
const sideOf = (fits) => ({ all: fits.map(({ series }) => series), fits });
const patternOf = (length, marked, others) => patternOfSides(length, sideOf(marked), sideOf(others));

test("the pattern is where the two sides differ, not where both fall behind", () => {
  expect(patternOf(7, [fit([0, -4, 0, 0, 0, 2, 2])], [fit([0, -4, 0, 0, 0, 0, 0])])).toEqual({
    page: 6,
    pattern: { step: 5, steps: 2, pagesAhead: 2, times: 1 },
  });
});

test("a spell starts before a shapelet that holds only its end, and its repeats are counted", () => {
  expect(patternOf(4, [fit([0, -3, -3, -3, 0, -3, 0], 3)], [])).toEqual({
    page: 2,
    pattern: { step: 1, steps: 3, pagesAhead: -3, times: 2 },
  });
});

test("no page is named unless half of the series agree on it, or if they stay with the teacher", () => {
  const pageOf = (...steps) =>
    patternOf(
      1,
      steps.map((step) => fit([0, 1, 0, 1, 0, 1, 0, 1], step)),
      [],
    ).page;
  expect([pageOf(1, 3, 3, 5), pageOf(1, 3, 3, 5, 7)]).toEqual([4, null]);
  expect(patternOf(3, [fit([0, 0, 0])], [])).toEqual({ page: null, pattern: null });
});

test("a lag that the other side has too is no pattern, until it is over half as long again", () => {
  const lagging = (steps) => [{ series: { values: [0, ...Array(steps).fill(-1), 0], offset: 0 }, step: 0 }] as never;
  expect([3, 4].map((steps) => patternOf(4, lagging(steps), lagging(2)).pattern?.steps)).toEqual([undefined, 4]);
});

test("a jump planted on page 12 is found there and put into words", () => {
  const random = new Random(1);
  // A page a minute, so page 12 starts at step 66.
  const pages = Array.from({ length: 96 }, (_, step) => 1 + Math.floor(step / 6));
  const rows = Array.from({ length: 16 }, (_, student) => {
    const values = pages.map((_, step): number => (step % 6 === 0 && random.next() < 0.5 ? -1 : 0));
    if (student % 2) values.fill(3, 67, 71);
    return { label: student % 2 ? "A" : "B", material: "M", meeting: `m${student % 4}`, values, offset: 0, pages };
  });
  const [style, plain] = stylesOf(rows, null, { seed: 1 }, new Notices()).materials[0].teachers;
  expect(whereText(plain.shapelets[0], plain)).toBe("no one place");
  const [first] = style.shapelets;
  expect([whereText(first, style), patternText(first, style)]).toEqual([
    "page 12, around minutes 11.2 to 11.8",
    "Students are up to 3 pages ahead for about 40 seconds.",
  ]);
});
