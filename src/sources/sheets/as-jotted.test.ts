import ExcelJS from "exceljs";
import { emailOf, nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { ALL, downloads, edited, outcome, sheet } from "../../testing/typed-sheets.ts";

const ADA = nameOf(0);
const HEALTHY = downloads();
const SILENT = downloads({ away: (student, day) => student === 0 && day > 10 });
const marks = (header, own) => sheet(header, (one) => (one ? own.replace(/[^,]+/g, String(12 + (one % 7))) : own));
const TWO_TESTS = "Test 1 (2026-09-21) /20,Test 2 (2026-09-28) /20";

test.each([
  ["Problem set 1 /20", "Problem set 1", null],
  ["Homework 2 (set 24/9) /20", "Homework 2", "2026-09-24"],
  ["Oral exam (14/9/2026 - 25/9/2026) /20", "Oral exam", "2026-09-25"],
  ["Homework 2 (set 14/9, due 24/9) /20", "Homework 2", "2026-09-24"],
  ["Oral exam (14-25 Sep) /20", "Oral exam", "2026-09-25"],
  ["Test 3 - 25 Sep /20", "Test 3", "2026-09-25"],
  ["Test 3 w/c 21/9/2026 /20", "Test 3", "2026-09-25"],
  ["Test 3 (25 Sep, 45 min) /20", "Test 3 (45 min)", "2026-09-25"],
  ["Essay (1500 words) 25 Sep /20", "Essay (1500 words)", "2026-09-25"],
])("%s is %s, of %s", async (title, name, date) => {
  const { result, listed, warned } = await outcome({ ...HEALTHY, "marks.csv": marks(`"${title}"`, "2") });
  const test = result.quizzes.find((one) => one.name === name);
  expect([listed, warned, test?.windowEnd.slice(0, 10) ?? null]).toEqual([[ADA], [], date]);
});

test.each([
  ["Test 2 (2026-09-28) Q1 /20,Q2 /20,Q3 /20", "2,20,20", []],
  ["Test 2 (2026-09-28) essay /20,Test 2 (2026-09-28) multiple choice /20", "ABS,ABS", []],
  [TWO_TESTS, "ABS,ABS", [ADA]],
])("under %s, %s lists %j", async (header, own, names) => {
  expect((await outcome({ ...HEALTHY, "marks.csv": marks(header, own) })).listed).toEqual(names);
});

test.each([
  [0, [], []],
  [5, [ADA], ["unread-column/extra"]],
])(
  "a bare Retest is of the test before it only if those who sat it did badly there (%i)",
  async (other, names, warnings) => {
    const text = sheet(
      "Test 1 (2026-09-28) /20,Retest /20",
      (one) => `${one ? 12 + (one % 7) : 2},${one && one !== other ? "" : 15}`,
    );
    const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
    expect([listed, warned]).toEqual([names, warnings]);
  },
);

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
  const book = new ExcelJS.Workbook();
  const tab = book.addWorksheet("Marks");
  tab.addRows(
    marks(TWO_TESTS, "ABS,ABS")
      .split("\n")
      .map((row) => row.split(",")),
  );
  for (const cell of ["B2", "C2"]) tab.getCell(cell).note = note;
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.xlsx": Buffer.from(await book.xlsx.writeBuffer()) });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  ["attendance.csv", [ADA], []],
  ["Book1.csv", [ADA], []],
  ["Homework log.csv", [], ["unread-attendance/optional"]],
])("ticks under dates in %s list %j", async (name, names, warnings) => {
  const ticks = sheet("2026-09-08,2026-09-15,2026-09-22,2026-09-29", (one) => (one ? "✓,✓,✓,✓" : "✓,,,"));
  const { listed, warned } = await outcome({ ...HEALTHY, [name]: ticks });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  ["withdrawals.csv", `${ADA}\n`, [], []],
  ["withdrawals.csv", `Withdrawn students\n${ADA}\n`, [], []],
  ["withdrawn.csv", `Name,Date\n${ADA},2026-09-21\n`, [], []],
  ["Students who have left.csv", `Name,Date\n${ADA},2026-09-21\n`, [], []],
  ["withdrawals.csv", `Name,Date\n${ADA},2026-02-11\n`, [ADA], ["date-in-note/remark"]],
  ["sick notes.csv", `Name,Dates,Reason\n${ADA},18 Sep - 9 Oct,sick\n`, [], []],
  ["sick notes.csv", `Name,Date,Back on,Reason\n${ADA},2026-09-18,2026-10-12,sick\n`, [], []],
  ["sick notes.csv", `${ADA},2026-09-18,2026-10-12,sick\n`, [ADA], ["unused-sheet/list"]],
  ["sick notes.csv", `Name,Date,Days,Reason\n${ADA},2026-09-18,21,surgery\n`, [], []],
  ["my hours.csv", "Tess Teacher,2026-09-18,4\n", [ADA], []],
  ["contacted.csv", `Name,Contacted,Date\n${ADA},Yes,2026-10-01\n`, [ADA], []],
])("%s with %j leaves %j of the silent", async (name, text, names, warnings) => {
  const { listed, warned } = await outcome({ ...SILENT, [name]: text });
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

test.each([
  ["late work.csv", []],
  ["Appeals.csv", [ADA]],
])("a date received in %s lists %j", async (name, names) => {
  const files = {
    ...HEALTHY,
    "marks.csv": marks(TWO_TESTS, "ABS,ABS"),
    [name]: `Name,Test,Date received\n${ADA},Test 2,2026-09-30\n`,
  };
  expect((await outcome(files)).listed).toEqual(names);
});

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

test("a contact that is dated last year is warned of, and not shown", async () => {
  const { result, warned } = await outcome({
    ...SILENT,
    "contacted.csv": `student,date,note\n${ADA},2025-10-01,Wrote\n`,
  });
  expect([result.students[0].note, warned]).toEqual([null, ["unmatched-rows/long-ago"]]);
});

test.each([
  ["Test 1 (2026-09-21) /20,Essay (2026-09-28) /20,Handed in?", (one) => (one ? "15,14,yes" : "ABS,,yes"), []],
  ["Test 1 (2026-09-21) /20,Essay (2026-09-28) /20,Handed in?", (one) => (one ? "15,14,yes" : "ABS,,no"), [ADA]],
  [
    "Essay 2 (2026-09-28) /20,Test 1 (2026-09-21) /20,Essay 2 received",
    (one) => (one ? "15,14," : ",ABS,2026-09-28"),
    [],
  ],
  [
    "Midterm (2026-09-28) /100,Midterm weighted (20%)",
    (one) => (one ? `${60 + 5 * (one % 7)},${12 + (one % 7)}` : "EX,0"),
    [],
  ],
  ["Test 1 (2026-09-28) /20,Notes", (one) => (one ? `${12 + (one % 7)},` : "0,did not sit"), []],
  ["Test 1 (2026-09-28) /20,Notes", (one) => (one ? `${12 + (one % 7)},` : "0,copied"), [ADA]],
  ["Test 1 (2026-09-28) /20,Absent for Test 1", (one) => (one ? `${12 + (one % 7)},` : "0,Y"), []],
  ["Test 1 (2026-09-28) /20,Present?", (one) => (one ? `${12 + (one % 7)},Yes` : "0,No"), []],
  [
    "Test 1 (2026-09-21) /20,Essay (2026-09-28) /20,Poster task (2026-09-28) /20",
    (one) => `${one ? 15 : "ABS"},${one % 4 ? `${12 + (one % 7)},` : ",14"}`,
    [],
  ],
  [
    "Test 1 (2026-09-21) /20,Oral (2026-09-28) /20,Oral (2026-10-12) /20",
    (one) => (one ? `15,${12 + (one % 7)},` : "ABS,,"),
    [],
  ],
  ["Entry test score /20", (one) => (one ? 12 + (one % 7) : 1), []],
])("a sheet headed %s (%#) lists whom a teacher would", async (header, cells, names) => {
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": sheet(header, cells) });
  expect([listed, warned]).toEqual([names, []]);
});

test.each([
  ["A", []],
  ["P", [ADA]],
])("a 0 on a day that the register has as %s lists %j", async (mark, names) => {
  const register = sheet("2026-09-21,2026-09-28", (one) => `P,${one ? "P" : mark}`);
  const files = { "marks.csv": marks("Test 1 (2026-09-28) /20", "0"), "attendance.csv": register };
  expect((await outcome({ ...HEALTHY, ...files })).listed).toEqual(names);
});

test.each([
  ["2026-09-28 09:00,2026-09-28 10:00,2026-09-28 11:00", []],
  ["2026-09-21 11:00,2026-09-28 10:00,2026-09-28 11:00", [ADA]],
])("crosses among ticks for %s list %j", async (header, names) => {
  const { listed, warned } = await outcome({
    ...HEALTHY,
    "attendance.csv": sheet(header, (one) => (one ? "✓,✓,✓" : "X,X,X")),
  });
  expect([listed, warned]).toEqual([names, []]);
});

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

test("a tab of make-ups is for the test that its workbook is named after", async () => {
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Marks").addRows(
    marks(TWO_TESTS, "ABS,ABS")
      .split("\n")
      .map((row) => row.split(",")),
  );
  book.addWorksheet("Make-up").addRows([
    ["Name", "Mark"],
    [ADA, 17],
  ]);
  const { listed, warned } = await outcome({
    ...HEALTHY,
    "Test 2 marks.xlsx": Buffer.from(await book.xlsx.writeBuffer()),
  });
  expect([listed, warned]).toEqual([[], []]);
});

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

test.each([
  ["marks.xlsx", HEALTHY, marks(TWO_TESTS, "ABS,ABS"), []],
  ["withdrawals.xlsx", SILENT, `Name,Date\n${ADA},2026-09-21`, [ADA]],
])("a line through a name takes its row out of %s", async (name, files, text, names) => {
  const book = new ExcelJS.Workbook();
  const tab = book.addWorksheet("Sheet1");
  tab.addRows(text.split("\n").map((row) => row.split(",")));
  tab.getCell("A2").font = { strike: true };
  expect((await outcome({ ...files, [name]: Buffer.from(await book.xlsx.writeBuffer()) })).listed).toEqual(names);
});

test.each([
  ["Quiz 2 (paper) /10", "8", []],
  ["Quiz,Mark", "2,8", []],
  ["Quiz 2 draft /10", "8", [ADA]],
  ["Quiz 3 (paper) /10", "8", [ADA]],
])("one mark under %s stands for the quiz that she missed, or not", async (header, cells, names) => {
  const files = downloads({ quizzes: weeklyQuizzes(2, (one, day) => (one ? day : null)), lastDay: 40 });
  expect((await outcome({ ...files, "marks.csv": `Name,${header}\n${ADA},${cells}\n` })).listed).toEqual(names);
});

test.each([
  ["class list.csv", sheet("Email", emailOf, ALL.slice(1)), `${ADA},${emailOf(0)}`],
  ["marks.csv", sheet("Test 1 /20", (one) => 12 + (one % 7), ALL.slice(1)), ADA],
])("a name under the heading Withdrawn in %s has left", async (name, text, row) => {
  expect((await outcome({ ...SILENT, [name]: `${text}\nWithdrawn\n${row}\n` })).relieved).toEqual([
    `${ADA}: departure`,
  ]);
});

test("a class list in withdrawals.csv takes out only those with a date", async () => {
  const { result } = await outcome({
    ...HEALTHY,
    "withdrawals.csv": sheet("Date", (one) => (one ? "" : "2026-10-01")),
  });
  expect(result.students.filter(({ active }) => !active).map(({ name }) => name)).toEqual([ADA]);
});

test.each([
  [(one) => one % 2, []],
  [(one) => one, [ADA]],
])("a pair's mark is both of theirs only if it is typed once for most pairs (%#)", async (isTyped, names) => {
  const text = sheet(
    `Pair,${TWO_TESTS}`,
    (one) => `P${one >> 1},${isTyped(one) ? `${12 + (one % 7)},${13 + (one % 5)}` : ","}`,
  );
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual(names);
});

test.each([
  ["2026-09-29", [ADA]],
  ["2026-09-30", []],
])("as of %s, work that was received on 30 September lists %j", async (asOf, names) => {
  const files = {
    ...HEALTHY,
    "marks.csv": marks(TWO_TESTS, "ABS,ABS"),
    "late work.csv": `Name,Test,Date received\n${ADA},Test 2,2026-09-30\n`,
  };
  const { listed, warned } = await outcome(files, { asOf });
  expect([listed, warned]).toEqual([names, []]);
});

test.each([
  ["1/10", []],
  ["20/09", [ADA]],
])("edits of her enrolment on 15 September and %s, with no visit between, list %j", async (day, names) => {
  const edit = (date) =>
    `"${date}/26, 08:00:00","Tess Teacher","${ADA}","Course: Simulated course","System","Event","The user with id '3' updated the enrolment for the user with id '100' using the enrolment method 'manual' in the course with id '2'.","web",""\n`;
  const files = downloads({ away: (one, when) => one === 0 && when > 7 && when < 24 });
  const withEdits = edited(files, /^logs_/, (text) => text + edit("15/09") + edit(day));
  expect((await outcome(withEdits)).listed).toEqual(names);
});

test.each([
  ["21st, 24th and 28th September", []],
  ["Sep 24 & 28", []],
  ["24/9, 28/9", []],
  ["7, 8 Sep", [ADA]],
])("a sick note for %s lists %j", async (days, names) => {
  const register = sheet("2026-09-14,2026-09-21,2026-09-24,2026-09-28", (one) => (one ? "P,P,P,P" : "P,A,A,A"));
  const files = { "attendance.csv": register, "sick notes.csv": `Name,Date,Reason\n${ADA},"${days}",Sick\n` };
  const { listed, warned } = await outcome({ ...HEALTHY, ...files });
  expect([listed, warned]).toEqual([names, []]);
});

test("several days are never read as one date", async () => {
  const record = `student,excused until\n${ADA},"5, 10 and 12 Nov"\n`;
  await expect(outcome({ ...SILENT, "contacted.csv": record })).rejects.toThrow(/cannot read "5, 10 and 12 Nov"/);
});

test("a mark for a quiz on paper is no visit", async () => {
  const { result } = await outcome({ ...SILENT, "Quiz 2 on paper.csv": `Name,Score\n${ADA},8\n` });
  expect(result.contacts[0].reasons.map(({ code }) => code)).toEqual(["silent"]);
});

test("a Turnitin score is no mark", async () => {
  const text = sheet("Essay /100,Turnitin score", (one) => (one ? `${60 + one},${one}%` : "20,88%"));
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, warned]).toEqual([[ADA], ["unread-column/not-a-mark"]]);
});

test("last year's term stops the run", async () => {
  const settings = { "classheat.yaml": "term: { start: 2025-09-07, end: 2025-12-18 }\n" };
  await expect(outcome({ ...SILENT, ...settings })).rejects.toThrow(/ends on 18 Dec 2025, before the log begins/);
});

async function workbook(tabs) {
  const book = new ExcelJS.Workbook();
  for (const [name, text] of Object.entries(tabs))
    book.addWorksheet(name).addRows(text.split("\n").map((row) => row.split(",")));
  return Buffer.from(await book.xlsx.writeBuffer());
}

test("a row that was moved to a tab called Withdrawn has left", async () => {
  const [Marks, Withdrawn] = [ALL.slice(1), [0]].map((students) =>
    sheet("Test 1 /20", (one) => 12 + (one % 7), students),
  );
  const { relieved } = await outcome({ ...SILENT, "marks.xlsx": await workbook({ Marks, Withdrawn }) });
  expect(relieved).toEqual([`${ADA}: departure`]);
});

test("a slot in which nobody has a mark is still to come", async () => {
  const text = sheet(`Slot,${TWO_TESTS}`, (one) => (one > 2 ? `early,15,${12 + (one % 7)}` : "next week,ABS,"));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual([]);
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

test("a list of emergency contacts is no record of messages", async () => {
  const { result } = await outcome({ ...SILENT, "Emergency contacts.csv": sheet("Contact,Notes", () => "Mum,") });
  expect(result.students[0].note).toBeNull();
});

test("a list of extensions may say that the work came in", async () => {
  const list = (answer) => `Name,Test,New deadline,Handed in\n${ADA},Test 2,2026-09-30,${answer}\n`;
  const files = { ...HEALTHY, "marks.csv": marks(TWO_TESTS, "ABS,ABS") };
  expect((await outcome({ ...files, "extensions.csv": list("Yes") })).listed).toEqual([]);
  expect((await outcome({ ...files, "extensions.csv": list("No") })).listed).toEqual([ADA]);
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
