import { ADA, HEALTHY, marks, outcome } from "../testing/typed-sheets.ts";

test.each([
  ["Class test marks.csv", []],
  ["SIM optics.csv", []],
  ["Research Methods marks.csv", ["other-course/perhaps"]],
])("a low mark in %s gives the warnings %j", async (name, warnings) => {
  const { listed, warned } = await outcome({ ...HEALTHY, [name]: marks("Test 1 (2026-09-28) /20", "2") });
  expect([listed, warned]).toEqual([[ADA], warnings]);
});

test("a course's code may have a hyphen", async () => {
  const files = Object.entries(HEALTHY).map(([name, text]) => [name.replace("SIM", "STAT-201"), text]);
  const { listed, warned } = await outcome({
    ...Object.fromEntries(files),
    "CHEM-102 marks.csv": marks("Test 1 (2026-09-28) /20", "2"),
  });
  expect([listed, warned]).toEqual([[], ["other-course"]]);
});
