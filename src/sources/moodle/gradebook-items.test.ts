import { ADA, HEALTHY, outcome } from "../../testing/typed-sheets.ts";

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
