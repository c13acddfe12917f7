import { nameOf } from "../../testing/simulate.ts";
import { ADA, downloads, HEALTHY, marks, outcome, TWO_TESTS, workbook } from "../../testing/typed-sheets.ts";

test.each([
  ["ABS*,ABS*", "* medical certificate", [], []],
  ["ABS,ABS", "Note: Pupil was in hospital", [ADA], ["date-in-note/remark"]],
  ["ABS*,ABS*", "* parents told", [ADA], []],
])("%s above the footnote %j lists %j", async (own, footnote, names, warnings) => {
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": `${marks(TWO_TESTS, own)}\n${footnote}\n` });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  ["Tess Teacher:\nExcused - medical note", [], []],
  ["says that she was sick", [ADA], ["date-in-note/remark"]],
])("a note of %j that is pinned to her absences lists %j", async (note, names, warnings) => {
  const book = await workbook({ Marks: marks(TWO_TESTS, "ABS,ABS") }, (tab) => {
    for (const cell of ["B2", "C2"]) tab.getCell(cell).note = note;
  });
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.xlsx": book });
  expect([listed, warned]).toEqual([names, warnings]);
});

const beside = (text, block) =>
  text
    .split("\n")
    .map((line, row) => (block[row] ? `${line},,${block[row]}` : line))
    .join("\n");

test.each([
  [["Key,", "W,Withdrawn", "E,Excused"], [ADA]],
  [[",", "Excused", "Late", "Missing"], [ADA]],
  [[",Test 1,Test 2", "SD,1.5,2.1", "Mean,15,15"], [ADA]],
  [["Notes", "Excused", "late", "quiet"], []],
])("%j beside the marks of one who missed both tests lists %j", async (block, names) => {
  const { result, listed, warned } = await outcome({
    ...HEALTHY,
    "marks.csv": beside(marks(TWO_TESTS, "ABS,ABS"), block),
  });
  expect([listed, warned, result.quizzes.length]).toEqual([names, [], 4]);
});

test("an excuse in a line above the table is warned of", async () => {
  const text = `NB ${ADA.replace("00", "")} is excused from both\n${marks(TWO_TESTS, "ABS,ABS")}`;
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).warned).toEqual(["date-in-note/remark"]);
});

test("a key may have a tab of its own", async () => {
  const files = { "marks.xlsx": await workbook({ Marks: marks(TWO_TESTS, "X,X"), Key: "X,excused\nABS = absent" }) };
  const { listed, warned } = await outcome({ ...HEALTHY, ...files });
  expect([listed, warned]).toEqual([[], []]);
});

test("a key of colours is warned of", async () => {
  const text = `${marks(TWO_TESTS, "ABS,ABS")}\nYellow = sick note\n`;
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).warned).toEqual(["date-in-note/colour"]);
});

test("a footnote with a whole name is not about classmates who share a part of it", async () => {
  const name = (one) =>
    [
      ["Ana", "Ruiz"],
      ["Ana", "Cole"],
    ][one] ?? nameOf(one).split(" ");
  const text = marks(TWO_TESTS, "ABS,ABS").replace(ADA, "Ana Ruiz").replace(nameOf(1), "Ana Cole");
  const { listed, warned } = await outcome({
    ...downloads({ name }),
    "marks.csv": `${text}\nNote: Ana Cole was off sick\n`,
  });
  expect([listed, warned]).toEqual([["Ana Ruiz"], []]);
});
