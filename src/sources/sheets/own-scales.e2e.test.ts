import { analyseCourse } from "../../jobs/report.ts";
import { folder } from "../../testing/run.ts";
import { nameOf, simulate } from "../../testing/simulate.ts";

const LOG = Object.fromEntries(
  Object.entries(simulate({ size: 10, lastDay: 20 })).filter(([name]) => name.startsWith("logs_")),
);
const TEST = "Test 1 (2026-09-23)";
const sheet = (header, rows, from = 0) =>
  [`Name,${header}`, ...rows.split(" ").map((cells, row) => `${nameOf(from + row)},${cells}`), ""].join("\n");

/** The scores of the last five students, and the warnings about columns. */
async function read(files) {
  const own = typeof files === "string" ? { "Midterm 2026-09-23.csv": files } : files;
  const { quizzes, students, warnings } = await analyseCourse([folder({ ...LOG, ...own })], {});
  const cells = quizzes.find(({ name }) => !name.startsWith("Quiz"))?.cells ?? [];
  const keys = [5, 6, 7, 8, 9].map((one) => students.find(({ name }) => name === nameOf(one)).key);
  return [
    keys.map((key) => cells.find(({ student }) => student === key)?.score ?? "-").join(" "),
    ...warnings.map(({ id }) => id).filter((id) => id.startsWith("unread")),
  ];
}

test.each([
  ["a tail of five", "Q1 /5,Q2 /5", "4,3 4,5 3,4 5,5 2,3 5, 4, 5, 3, 5,", "- - - - -"],
  ["a tail of four", "Q1 /5,Q2 /5", "4,3 4,5 3,4 5,5 2,3 5,1 4, 5, 3, 5,", "6 4 5 3 5"],
  ["a group", "Q1 /5,Q2 /5,Group", "4,3,A 4,5,A 3,4,A 5,5,A 2,3,A 5,,B 4,,B 5,,B 3,,A 5,2,A", "- - - 3 7"],
  ["totals", "Q1 /5,Q2 /5,Total", "4,3,7 4,5,9 3,4,7 5,5,10 2,3,5 5,,5 4,,9 ,,8 3,, 5,,5", "- 9 8 - -"],
  ["a choice", "Q1 /9,Q2 /9,Total /9", ",3,3 ,8,8 ,4,4 ,5,5 ,3,3 5,,5 4,,4 8,,8 3,,3 5,,5", "5 4 8 3 5"],
])("empty questions, with %s", async (_, header, rows, scores) =>
  expect(await read(sheet(header, rows))).toEqual([scores]),
);

test.each([
  [`${TEST},Out of`, "55,80 60,80 70,80 19,20 9,10"],
  [`${TEST} /80,Out of`, "55, 60, 70, 19,20 9,10"],
  [`Paper,${TEST}`, "Higher/80,55 Higher/80,60 Higher/80,70 Core/20,19 Core/10,9"],
  [TEST, "55/80 60/80 70/80 19/20 36/40"],
])("a row's own maximum scales its mark, under %s", async (header, rows) =>
  expect(await read(sheet(header, rows, 5))).toEqual(["55 60 70 76 72"]),
);

test("one fraction among percentages is scaled, unless it may be a date", async () =>
  expect(await read(sheet(`${TEST} %`, "70 55 81 64 77 70 71 72 18/20 3/11"))).toEqual([
    "70 71 72 90 -",
    "unreadable-rows",
  ]));

test.each([
  ["15 17 16 19 40", ["- - - - -", "unread-column/scales"]],
  ["15 17 16 19 41", ["15 17 16 19 41"]],
])("beside marks up to 80, the marks %s of another file or group", async (marks, expected) => {
  const high = "65 80 71 66 74";
  const inGroup = (some, group) => some.replace(/\d+/g, `$&,${group}`);
  expect(await read({ "a.csv": sheet(TEST, high), "b.csv": sheet(TEST, marks, 5) })).toEqual(expected);
  expect(await read(sheet(`${TEST},Group`, `${inGroup(high, "A")} ${inGroup(marks, "B")}`))).toEqual(expected);
});
