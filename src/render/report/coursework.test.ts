import { addedTo } from "../../sources/own-copy.ts";
import { withCoursework } from "../../testing/coursework-result.ts";
import { accountHtml } from "../account.ts";
import { html } from "../html.ts";
import { studentPages } from "./hand-on.ts";
import { reportPage } from "./page.ts";
import { reportTables } from "./tables.ts";
import { View } from "./view.ts";

const NEW_TABLES = ["coursework-grid", "coursework", "due-soon", "attendance"];
let view;
beforeAll(async () => {
  view = new View(await withCoursework());
});
const tableOf = (key) => reportTables(view).find((table) => table.key === key);

test("the tidy table gives a student's own deadline, and none where it is not known", () => {
  expect(
    tableOf("coursework")
      .rows.slice(0, 2)
      .map((row) => row.slice(2, 6)),
  ).toEqual([
    ["Essay <b>", "on time", "2026-09-25T17:00:00", true],
    ["Poster", "handed in", null, false],
  ]);
  expect(tableOf("due-soon").rows.map((row) => row.at(-1))).toEqual([false, false, true]);
  expect(tableOf("attendance").rows[0].slice(2)).toEqual([0, 0, 1, 1, null]);
});

test("an inferred deadline is marked as such, and is nobody's own", () => {
  const [essay] = view.result.coursework;
  const inferred = new View({ ...view.result, coursework: [{ ...essay, dueSource: "inferred" }] });
  const { rows } = reportTables(inferred).find(({ key }) => key === "coursework");
  expect(rows[3].slice(4, 7)).toEqual(["2026-09-18T17:00:00", false, true]);
  expect(studentPages(inferred, String)[3][1]).toContain("<td>about 18 Sep</td>");
  expect(reportPage(inferred).match(/own deadline \d/g)).toHaveLength(1);
});

test("a course with no coursework or register has none of their tables", () => {
  const students = view.result.students.map((one) => ({ ...one, attendance: null, classes: [] }));
  const tables = reportTables(new View({ ...view.result, students, coursework: [], dueSoon: [] }));
  expect(tables.filter(({ key }) => NEW_TABLES.includes(key))).toEqual([]);
});

test.each(NEW_TABLES)("%s.csv is known again as classheat's own", (key) => {
  const { fields, rows } = tableOf(key);
  expect(addedTo({ head: [fields.map((field) => field.key), ...rows.map((row) => row.map(String))] })).toBeNull();
});

test.each([
  [0, "quiz by quiz"],
  [1, "assessment by assessment"],
  [3, "assignment by assignment"],
])("a heat map with %i assignments among three columns goes %s", (assignments, title) => {
  const { quizzes, coursework } = view.result;
  const renamed = quizzes.map((quiz, place) =>
    place < assignments ? { ...quiz, name: coursework[place].name } : quiz,
  );
  expect(reportPage(new View({ ...view.result, quizzes: renamed }))).toContain(`The term, ${title}`);
});

test("a student's page has their work and no classmate's", () => {
  const page = studentPages(view, String)[3][1].replace(/<style.*?<\/style>/s, "");
  expect(page).toContain("0 present, 0 late, 1 excused and 1 absent.");
  expect(page).toContain(" missing<");
  expect(page).not.toMatch(/draft only|more time/);
});

test("the account gives each fact with its source", () => {
  const stated = [{ name: "deadline", value: "2026-10-02T17:00:00", source: "setting" }];
  const facts = [{ name: "Lab", facts: stated, ownDeadlines: 0, moreTime: 2 }];
  expect(html`${accountHtml({ ...view.result.account, facts }, view.messages)}`.text).toContain(
    "Lab: due 2 Oct 2026, 17:00 (from the settings); 2 students have more time, with no date given",
  );
});
