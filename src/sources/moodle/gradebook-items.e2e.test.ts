import { ADA, edited, HEALTHY, outcome } from "../../testing/typed-sheets.ts";

test.each([
  ["Coursework (70%)", (one) => (one ? 31 + 2 * one : 15), []],
  ["Coursework (70%)", (one) => (one ? 40 + (one % 5) : 5), ["unread-column/total"]],
])("a gradebook's %s (%#) lists nobody", async (title, total, warnings) => {
  const [name, text] = Object.entries(HEALTHY).find(([file]) => / Grades/.test(file));
  const graded = text
    .replace('"Email address"', `$&,"Lab 1 (Real)","Lab 2 (Real)","Lab 3 (Real)","${title} (Real)"`)
    .replace(
      /pupil(\d+)@example.org"/g,
      (email, one) => `${email},${Number(one) ? 16 + Number(one) : "-"},${15 + Number(one)},18,${total(Number(one))}`,
    );
  const { listed, warned } = await outcome({ ...HEALTHY, [name]: graded });
  expect([listed, warned]).toEqual([[], warnings]);
});

test("a passing word low on a gradebook's scale is no low score", async () => {
  const grade = (one) =>
    [
      ["Not met", 0],
      ["Meets expectations", 33.33],
    ][one] ??
    [
      ["Outstanding", 100],
      ["Exceeds expectations", 66.67],
    ][one % 2];
  const [name, text] = Object.entries(HEALTHY).find(([file]) => / Grades/.test(file));
  const graded = text
    .replace('"Email address"', '$&,"Assignment: Essay (Real)","Assignment: Essay (Percentage)"')
    .replace(/pupil(\d+)@example.org"/g, (email, one) => `${email},${grade(Number(one)).join()} %`);
  const { result, listed } = await outcome({ ...HEALTHY, [name]: graded });
  expect([listed, result.contacts[0].reasons.map(({ code }) => code)]).toEqual([[ADA], ["below-pass"]]);
});

/** The healthy course, with these columns added to its gradebook. */
const withItems = (titles, cells) =>
  edited(HEALTHY, / Grades/, (text) =>
    text
      .replace('"Email address"', `$&,${titles}`)
      .replace(/pupil(\d+)@example.org"/g, (email, one) => `${email},${cells(Number(one))}`),
  );
const labs = (one) => (one ? [10 + ((one * 7) % 11), 12 + ((one * 3) % 8)] : [15, "-"]);

test.each([
  ["(Real)", (a, b) => (3 * a + 2 * (Number(b) || -20)).toFixed(2), []],
  [
    '(Real)","Continuous assessment (Percentage)',
    (a, _, one) => (one < 4 ? "10,80 %" : `${50 + a},${(50 + a).toFixed(2)} %`),
    [],
  ],
  ["(Real)", (_, __, one) => (one ? 60 + ((one * one) % 17) : 5), [ADA]],
])(
  "a Continuous assessment that is a weighted total, or has each student's own maximum, is no test (%#)",
  async (shown, total, names) => {
    const titles = `"Lab 1 (Real)","Lab 2 (Real)","Continuous assessment ${shown}"`;
    expect((await outcome(withItems(titles, (one) => [...labs(one), total(...labs(one), one)]))).listed).toEqual(names);
  },
);

test.each([
  [5, 0],
  [4, 4],
])("zeros for the last %i in a manual item list %i", async (zeros, names) => {
  const files = withItems('"Midterm exam (Real)"', (one) => (one < 12 - zeros ? 60 + ((one * 7) % 30) : 0));
  expect((await outcome(files)).listed).toHaveLength(names);
});
