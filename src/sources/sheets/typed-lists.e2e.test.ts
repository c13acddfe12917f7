import { emailOf, nameOf } from "../../testing/simulate.ts";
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

test("a contact that is dated last year is warned of, and not shown", async () => {
  const { result, warned } = await outcome({
    ...SILENT,
    "contacted.csv": `student,date,note\n${ADA},2025-10-01,Wrote\n`,
  });
  expect([result.students[0].note, warned]).toEqual([null, ["unmatched-rows/long-ago"]]);
});

test.each([
  ["marks.xlsx", HEALTHY, marks(TWO_TESTS, "ABS,ABS"), []],
  ["withdrawals.xlsx", SILENT, `Name,Date\n${ADA},2026-09-21`, [ADA]],
])("a line through a name takes its row out of %s", async (name, files, text, names) => {
  const book = await workbook({ Sheet1: text }, (tab) => {
    tab.getCell("A2").font = { strike: true };
  });
  expect((await outcome({ ...files, [name]: book })).listed).toEqual(names);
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

test("a row that was moved to a tab called Withdrawn has left", async () => {
  const [Marks, Withdrawn] = [ALL.slice(1), [0]].map((students) =>
    sheet("Test 1 /20", (one) => 12 + (one % 7), students),
  );
  const { relieved } = await outcome({ ...SILENT, "marks.xlsx": await workbook({ Marks, Withdrawn }) });
  expect(relieved).toEqual([`${ADA}: departure`]);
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

const MISSED_BOTH = { ...HEALTHY, "marks.csv": marks(TWO_TESTS, "ABS,ABS") };

test.each([
  ["2026-09-29,", [ADA], []],
  ["2026-09-29,two more weeks", [ADA], ["date-in-note/remark"]],
  ["2026-09-28,", [], ["odd-excuse/no-later"]],
  ["2026-09-03,", [], ["odd-excuse/no-later"]],
])("an extension of a test of 28 September to %s lists %j", async (cells, names, warnings) => {
  const list = `Name,Test,Due date,Notes\n${ADA},Test 2,${cells}\n`;
  const { listed, warned } = await outcome({ ...MISSED_BOTH, "extensions.csv": list });
  expect([listed, warned]).toEqual([names, warnings]);
});

test("the class's own deadline beside every name extends nothing", async () => {
  const list = sheet("Test,Due date", () => "Test 2,2026-09-28");
  expect((await outcome({ ...MISSED_BOTH, "extensions.csv": list })).listed).toEqual([ADA]);
});

test("an extension into January that has this year's number stops the run", async () => {
  const list = `Name,Test,New deadline\n${ADA},Test 2,2026-01-15\n`;
  await expect(outcome({ ...MISSED_BOTH, "extensions.csv": list })).rejects.toThrow(/csv:2: .* 15 Jan 2026/);
});

test.each([
  ["emailed it to me", [], []],
  ["received 2 Oct", [], []],
  ["hard copy in my pigeonhole", [], []],
  ["not received by email", [ADA], ["date-in-note/remark"]],
  ["gave it to the office", [ADA], ["date-in-note/remark"]],
])("the note %j on late work lists %j", async (note, names, warnings) => {
  const { listed, warned } = await outcome({
    ...MISSED_BOTH,
    "late work.csv": `Name,Test,Notes\n${ADA},Test 2,${note}\n`,
  });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  [[`${ADA},18 Sep,`], [], ["odd-excuse/no-end"]],
  [[`${ADA},18 Sep,until further notice`], [], ["odd-excuse/no-end"]],
  [[`${ADA},8 Sep,`, `${ADA},10 Sep,11 Sep`], [ADA], ["date-in-note"]],
  [[`${ADA},18 Sep,`, `${nameOf(1)},8 Sep,`, `${nameOf(2)},9 Sep,`], [ADA], ["date-in-note"]],
])("sick notes of %j leave %j of the silent", async (rows, names, warnings) => {
  const list = ["Name,From,To,Reason", ...rows.map((row) => `${row},Flu`)].join("\n");
  const { listed, warned } = await outcome({ ...SILENT, "sick notes.csv": list });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  ["Enrolled", "Yes", "No", []],
  ["Status", "Current", "W", []],
  ["Notes", "", "WD 5/10", []],
  ["Status", "Active", "Inactive", [ADA]],
])("a class list with %s of %j, and %j for her, leaves %j of the silent", async (title, rest, own, names) => {
  const { listed } = await outcome({ ...SILENT, "class list.csv": sheet(title, (one) => (one ? rest : own)) });
  expect(listed).toEqual(names);
});

test("a visit to the dentist with no last day is one day", async () => {
  const list = `Name,From,To,Reason\n${ADA},18 Sep,,Dentist\n`;
  expect((await outcome({ ...SILENT, "sick notes.csv": list })).listed).toEqual([ADA]);
});

test.each([
  ["Group", "Even", []],
  ["Student", "Even", []],
  ["Student", "Whole class", []],
  ["Group", "Odd", [ADA]],
])("an extension for the %s %s lists %j", async (title, who, names) => {
  const files = { ...MISSED_BOTH, ...downloads({ group: (one) => (one % 2 ? "Odd" : "Even") }, /particip/) };
  const { listed, warned } = await outcome({
    ...files,
    "extensions.csv": `${title},Test,New deadline\n${who},Test 2,2026-10-12\n`,
  });
  expect([listed, warned]).toEqual([names, []]);
});

test.each([
  ["Students of concern.csv", "Not logging in", "to-write"],
  ["Meetings.csv", "booked", "to-write"],
  ["Meetings.csv", "Talked it over", "written"],
])("a row of %s that says %j leaves her at %s", async (name, note, stage) => {
  const { result } = await outcome({ ...SILENT, [name]: `Name,Date,Notes\n${ADA},2026-10-01,${note}\n` });
  expect(result.contacts[0].stage).toBe(stage);
});

test.each([
  ["2026-09-07", []],
  ["2026-09-06", [ADA]],
])("an illness from %s with no last day leaves %j of the silent", async (from, names) => {
  const list = `Name,From,To,Reason\n${ADA},${from},,Flu\n`;
  expect((await outcome({ ...SILENT, "sick notes.csv": list })).listed).toEqual(names);
});

test.each([
  ["14 Sep - 9 Oct", "2026-10-09"],
  ["1-9 Oct", "2026-10-09"],
  ["1–16 October 2026", "2026-10-16"],
  ["Oct 1-16", "2026-10-16"],
  ["1 to 16 Oct", "2026-10-16"],
  ["28/9-16/10", "2026-10-16"],
  ["2026-09-28 to 2026-10-16", "2026-10-16"],
])("a list of excuses with the date %s excuses until %s", async (period, until) => {
  const { listed, result } = await outcome({ ...SILENT, "excuses.csv": `Name,Date,Reason\n${ADA},${period},sick\n` });
  expect([listed, result.students.find(({ name }) => name === ADA).note.excusedUntil]).toEqual([[], until]);
});

test("a 0 beside a promise to sit the test gets a warning", async () => {
  const text = sheet("Test 1 (2026-09-28) /20,Notes", (one) => (one ? `${12 + (one % 7)},` : "0,will sit next week"));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).warned).toEqual(["date-in-note/remark"]);
});

test.each([
  ["Extra days,Reason", "1,illness", [ADA]],
  ["Extra days,Reason", ",exempt", []],
  ["Date received,New deadline", "2026-09-25,2026-09-29", [ADA]],
  ["New deadline,Date received", "2026-09-29,2026-09-29", []],
])("an extension that is over, under %s as %s, lists %j", async (header, cells, names) => {
  const list = `Name,Test,${header}\n${ADA},Test 2,${cells}\n`;
  expect((await outcome({ ...MISSED_BOTH, "extensions.csv": list })).listed).toEqual(names);
});

test("an extension to 10/12/2026 is read in the log's order, though 12 October is nearer", async () => {
  const files = { ...downloads({ lastDay: 40 }), "marks.csv": marks("Exam (2026-09-28) /20", "ABS") };
  expect((await outcome(files)).listed).toEqual([ADA]);
  const list = `Name,Test,New deadline\n${ADA},Exam,10/12/2026\n`;
  expect((await outcome({ ...files, "extensions.csv": list })).listed).toEqual([]);
});

test.each([
  ["Duration", "3 weeks", [], []],
  ["Weeks", "3", [], []],
  ["Length", "17 days", [], []],
  ["Length", "2 days", [ADA], []],
  ["How long", "a good while", [ADA], ["date-in-note"]],
])("a sick note from 18 September with %s as %s lists %j", async (title, length, names, warnings) => {
  const list = `Name,Date,${title},Reason\n${ADA},2026-09-18,${length},sick\n`;
  const { listed, warned } = await outcome({ ...SILENT, "sick notes.csv": list });
  expect([listed, warned]).toEqual([names, warnings]);
});
