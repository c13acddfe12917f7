import { analyseCourse } from "../../index.ts";
import { fixture } from "../../testing/run.ts";
import { nameOf } from "../../testing/simulate.ts";
import { simulated } from "../../testing/simulated-results.ts";
import { studentPages } from "./hand-on.ts";
import { reportPage } from "./page.ts";
import { View } from "./view.ts";

const textOf = (page) =>
  page
    .replace(/<(script|style).*?<\/\1>/gs, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");

test("in its first days, the demo names those never seen and does not ask for its gradebook", async () => {
  const page = textOf(reportPage(new View(await analyseCourse([fixture("semester")], { asOf: "2026-09-08" }))));
  expect(page).toMatch(/6 students have never been in[^:]*Carmen de la Fuente/);
  expect(page).not.toContain("Add the gradebook");
});

test("a log alone asks for the gradebook, and does not set apart someone listed as never seen", async () => {
  const view = new View(await simulated({ logOnly: true, away: (student) => student === 0 })());
  expect(view.labels(view.listed.map(({ student }) => student))).toContain(nameOf(0));
  expect(view.notYetSeen).toEqual([]);
  expect(textOf(reportPage(view))).toContain("Add the gradebook");
});

test.each([
  ["Test 1", "80 –"],
  ["Test 1 (out of 100)", "80 100"],
])("a student's page says what %s is out of only if a file does", async (title, row) => {
  const marks = [80, 95, 60, 70, 65, 75].map((mark, student) => `${nameOf(student)},${mark}`);
  const sheet = [`Name,${title}`, "Date,2026-10-01", ...marks].join("\n");
  const result = await simulated({ size: 6, logOnly: true, quizzes: [] }, { "marks.csv": sheet })();
  expect(textOf(studentPages(new View(result), String)[0][1])).toContain(row);
});
