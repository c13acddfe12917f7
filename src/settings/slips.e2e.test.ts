import { ADA, HEALTHY, outcome, SILENT } from "../testing/typed-sheets.ts";

test.each([
  ["pass: 40", /pass mark of 40 is above its highest score of 10/],
  ["due: 2025-09-23", /due on 23 Sep 2025, long before the log/],
])("a quiz's setting of %s stops the run", async (setting, message) => {
  await expect(outcome({ ...HEALTHY, "classheat.yaml": `quizzes:\n  Quiz 2: { ${setting} }\n` })).rejects.toThrow(
    message,
  );
});

test("a `from` in the middle of term keeps the student who stopped before it", async () => {
  const { result, listed } = await outcome({ ...SILENT, "classheat.yaml": "from: 2026-09-19\n" });
  expect([listed, result.contacts[0].reasons[0].figures.atLeast]).toEqual([[ADA], true]);
});

test("last year's term stops the run", async () => {
  const settings = { "classheat.yaml": "term: { start: 2025-09-07, end: 2025-12-18 }\n" };
  await expect(outcome({ ...SILENT, ...settings })).rejects.toThrow(/ends on 18 Dec 2025, before the log begins/);
});

test("a break of a year stops the run", async () => {
  const settings = { "classheat.yaml": "breaks: [{ from: 2026-09-21, to: 2027-09-25 }]\n" };
  await expect(outcome({ ...SILENT, ...settings })).rejects.toThrow(/to 25 Sep 2027/);
});
