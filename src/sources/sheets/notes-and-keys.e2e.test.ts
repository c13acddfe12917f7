import { nameOf } from "../../testing/simulate.ts";
import {
  ADA,
  ALL,
  downloads,
  HEALTHY,
  marks,
  outcome,
  SILENT,
  sheet,
  TWO_TESTS,
  workbook,
} from "../../testing/typed-sheets.ts";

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

test.each([
  ["blank = not marked yet; ABS = absent", ",", []],
  ["Blanks are scripts I have not marked yet", ",", []],
  ["blank means excused", ",", []],
  ["blank: see me", ",", [ADA]],
  ["X = handed in", "X,X", []],
  ["- = not required", "-,-", []],
  ["X = on the field trip", "X,X", []],
  ["blank = not marked yet; ABS = absent", "ABS,ABS", [ADA]],
  ["X = did not sit", "X,X", [ADA]],
  ["blank = no submission", ",", [ADA]],
])("under the key %s, %j lists %j", async (key, own, names) => {
  const rows = sheet(TWO_TESTS, (one) => (one ? `${12 + (one % 7)},${13 + (one % 5)}` : own));
  expect((await outcome({ ...HEALTHY, "marks.csv": `Key: ${key}\n${rows}` })).listed).toEqual(names);
});

test.each(["Final mark /20", "Essay moderated /20"])("a formula's 0 under %s undoes no excuse", async (title) => {
  const text = sheet(`Essay (2026-09-28) /20,${title}`, (one) =>
    one ? `${12 + (one % 7)},${12 + (one % 7) - Number(one === 3)}` : "EX,0",
  );
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, warned]).toEqual([[], []]);
});

test("points regained by corrections are not a second mark", async () => {
  const text = sheet("Test 1 (2026-09-28) /20,Test 1 corrections", (one) => (one ? `${12 + (one % 7)},3` : "4,8"));
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, warned]).toEqual([[ADA], ["unread-column/extra"]]);
});

test.each([
  [20, 0, ["unread-column/scales"]],
  [21, 6, []],
])("a group with marks from %i in a test out of 100 lists %i", async (lowest, listedCount, warnings) => {
  const text = sheet("Group,Test 1 (2026-09-28) /100", (one) => (one % 2 ? `A,${85 + one}` : `B,${lowest + one / 2}`));
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed.length, warned]).toEqual([listedCount, warnings]);
});

test.each([
  ["4,17", [], []],
  ["4,", [ADA], ["date-in-note/remark"]],
])("a struck-out mark in %s lists %j", async (own, names, warnings) => {
  const Marks = sheet("Test 1 (2026-09-28) /20", (one) => (one ? 12 + (one % 7) : own));
  const book = await workbook({ Marks }, (tab) => Object.assign(tab.getCell("B2"), { font: { strike: true } }));
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.xlsx": book });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each(["Date left", "Leaving date", "Left on"])("a day under %s is a withdrawal", async (title) => {
  const text = sheet(`${TWO_TESTS},${title}`, (one) => (one ? `${12 + (one % 7)},15,` : "ABS,ABS,19/09/2026"));
  const { listed, warned } = await outcome({ ...SILENT, "marks.csv": text });
  expect([listed, warned]).toEqual([[], []]);
});

test("a row on a tab called Left has left", async () => {
  const book = await workbook({
    Marks: sheet(TWO_TESTS, (one) => `${12 + (one % 7)},15`, ALL.slice(1)),
    Left: sheet(TWO_TESTS, () => "14,", [0]),
  });
  expect((await outcome({ ...SILENT, "marks.xlsx": book })).listed).toEqual([]);
});

test.each([
  ["A (school trip)", ["date-in-note/remark"]],
  ["A (came to Thursday group)", ["date-in-note/remark"]],
  ["A (no reason)", []],
])("a listed student's %s warns of %j", async (cell, warnings) => {
  const text = sheet("2026-09-09,2026-09-16,2026-09-23,2026-09-30", (one) => (one ? "P,P,P,P" : `P,A,A,${cell}`));
  const { listed, warned } = await outcome({ ...HEALTHY, "register.csv": text });
  expect([listed, warned]).toEqual([[ADA], warnings]);
});

test("a heading's maximum holds for the rows under it", async () => {
  const [first, second] = [ALL.slice(4), ALL.slice(0, 4)].map((some, group) =>
    sheet("Exam (2026-09-28) /100", (one) => (group ? 15 + one : 65 + one), some),
  );
  const text = first + second.replace(/.*/, "\nGroup B (out of 20)");
  const { result, listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  const { key } = result.students.find(({ name }) => name === ADA);
  const { score } = result.quizzes.at(-1).cells.find(({ student }) => student === key);
  expect([score, listed, warned]).toEqual([75, [], []]);
});

test.each([
  ["Final mark", "ABS,17", []],
  ["Final", "4,17", []],
  ["Final mark /20", "17,4", [ADA]],
])("a column headed %s that repeats the exam for the rest, with %s, lists %j", async (title, own, names) => {
  const text = sheet(`Exam (2026-09-28) /20,${title}`, (one) => (one ? `${12 + (one % 7)},${12 + (one % 7)}` : own));
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, warned]).toEqual([names, []]);
});

test.each([
  ["Alternative assessment", [0], []],
  ["Oral exam /20", [0], []],
  ["Oral exam /20", [0, 1], [ADA]],
])("a column headed %s with marks for %j, beside the exam that she lacks, lists %j", async (title, who, names) => {
  const text = sheet(
    `Exam (2026-09-28) /20,${title}`,
    (one) => `${one ? 12 + (one % 7) : ""},${who.includes(one) ? 17 : ""}`,
  );
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual(names);
});

test("someone with full marks has missed no corrections", async () => {
  const header = "Midterm exam (2026-09-24) /20,Exam corrections (2026-09-30) /5";
  const text = sheet(header, (one) => (one ? `${12 + (one % 7)},${2 + (one % 3)}` : "20,"));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual([]);
});

test("a note of marking on one student's row is no key for the others' blanks", async () => {
  const text = sheet(`${TWO_TESTS},Notes`, (one) =>
    one ? `${12 + (one % 7)},15,${one === 5 ? "still marking Q3" : ""}` : ",,",
  );
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual([ADA]);
});

test("an excuse that is struck out does not hold, and gets a warning", async () => {
  const Contacts = `student,date,note,excused until\n${ADA},2026-09-18,Wrote,2026-10-30`;
  const book = await workbook({ Contacts }, (tab) => Object.assign(tab.getCell("A2"), { font: { strike: true } }));
  const { listed, warned } = await outcome({ ...SILENT, "contacted.xlsx": book });
  expect([listed, warned]).toEqual([[ADA], ["date-in-note"]]);
});
