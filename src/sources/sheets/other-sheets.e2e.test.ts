import { writeXlsx } from "hucre";
import { nameOf } from "../../testing/simulate.ts";
import { ADA, ALL, downloads, edited, outcome, sheet } from "../../testing/typed-sheets.ts";

const MOODLE = Object.fromEntries(
  Object.entries(downloads()).map(([name, text]) => [name.replace("SIM", "ENV101"), text]),
);
const usual = (student) => 12 + (student % 7);
const marks = (own, header = "Test 1 (21 Sep) /20") => sheet(header, (one) => (one ? usual(one) : own));

test.each([
  ["marks.csv", "", []],
  ["ENV101 marks.csv", "", []],
  ["ENV101 and GEO204 marks.csv", "", []],
  ["HW101 marks.csv", "", []],
  ["CHEM102 marks.csv", "", ["other-course"]],
  ["marks.csv", "CHEM 102 autumn\n", ["other-course"]],
  ["marks 2026-27.csv", "", []],
  ["marks 2025 intake.csv", "", []],
  ["marks 2025.csv", "", ["other-course/year"]],
  ["marks_2025-26.csv", "", ["other-course/year"]],
  ["marks last year.csv", "", ["other-course/year"]],
  ["self-assessment.csv", "", ["unread-column/not-a-mark"]],
  ["practice test marks.csv", "", ["unread-column/extra"]],
  ["tests and bonus marks.csv", "", []],
  ["Targets.csv", "", ["unread-column/not-a-mark"]],
])("%s, under %j, counts unless it is called after another course or year", async (file, title, warnings) => {
  const { listed, warned } = await outcome({ ...MOODLE, [file]: title + marks(2) });
  expect([listed, warned]).toEqual([warnings.length ? [] : [ADA], warnings]);
});

test("a workbook's tabs say what each sheet is for", async () => {
  const tab = (name, header, cell) => ({
    name,
    rows: [["Name", header], ...ALL.map((one) => [nameOf(one), cell(one)])],
  });
  const low = (one) => (one ? usual(one) : 2);
  const sheets = [
    tab("Test 1 2026-09-21", "Mark /20", usual),
    tab("CHEM102", "Test 2 (2026-09-28) /20", low),
    tab("Survey", "Score /20", low),
    tab("ENV101", "Test 3 (2026-09-30) /20", usual),
    tab("Maths", "Test 4 (2026-10-01) /20", low),
  ];
  const { result, listed, warned } = await outcome({ ...MOODLE, "ENV101 class.xlsx": await writeXlsx({ sheets }) });
  expect(result.quizzes.map(({ name }) => name)).toEqual(["Quiz 1", "Test 1", "Quiz 2", "Test 3"]);
  expect([listed, warned]).toEqual([[], ["other-course", "unread-column/not-a-mark", "other-course"]]);
});

test.each([
  [0.95, [], ["unreadable-rows"]],
  [0.5, [ADA], []],
  [1, [ADA], []],
])("%s among whole marks out of 20", async (own, names, warnings) => {
  const { listed, warned } = await outcome({ ...MOODLE, "marks.csv": marks(own) });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each(["Test 1 second attempt", "Test 1 attempt 2", "T1 resit"])("%s replaces a low mark", async (title) => {
  const text = sheet(`Test 1 (21 Sep) /20,${title}`, (one) => (one ? `${usual(one)},` : "2,16"));
  const { listed, warned } = await outcome({ ...MOODLE, "marks.csv": text });
  expect([listed, warned]).toEqual([[], []]);
});

test.each([
  [30, ["unread-column/scales"]],
  [31, []],
])("with no maximum, a tier whose top mark is %i against 40", async (top, warnings) => {
  const text = sheet("Tier,Test 1 (21 Sep)", (one) => (one < 6 ? `Foundation,${top - one}` : `Higher,${46 - one}`));
  expect((await outcome({ ...MOODLE, "marks.csv": text })).warned).toEqual(warnings);
});

describe("two columns of names", () => {
  const TEST = "Test 1 (21 Sep) /20";
  const half = ALL.slice(6);
  const markOf = (one) => (one ? usual(one) : 2);

  test.each([",", ",,"])("are two lists where the header repeats after %j", async (gap) => {
    const text = sheet(
      `${TEST}${gap}Name,${TEST}`,
      (one) => `${markOf(one)}${gap}${nameOf(one - 6)},${markOf(one - 6)}`,
      half,
    );
    const { result, listed, warned } = await outcome({ ...MOODLE, "marks.csv": text });
    expect([listed, warned]).toEqual([[ADA], []]);
    expect(result.quizzes[1].cells.map(({ score }) => score)).toEqual(ALL.map(markOf));
  });

  test.each([
    ["Presenter", [], ["unused-sheet/two-names"]],
    ["Marked by", [ADA], []],
  ])("leave the marks in doubt unless the second is like %s", async (title, names, warnings) => {
    const text = sheet(`${title},${TEST}`, (one) => `${nameOf((one + 1) % 12)},${markOf(one)}`);
    const { listed, warned } = await outcome({ ...MOODLE, "marks.csv": text });
    expect([listed, warned]).toEqual([names, warnings]);
  });
});

test.each([
  ["Dictation errors", ["unread-column/not-a-mark"]],
  ["Test 3 self-assessment", ["unread-column/not-a-mark"]],
  ["Test 2 marks lost", ["unread-column/not-a-mark"]],
  ["Essay Turnitin", ["unread-column/not-a-mark"]],
  ["Test 1 wrong answers", ["unread-column/not-a-mark"]],
  ["Test 2 - Test 1", ["unread-column/not-a-mark"]],
  ["Needed in final exam", ["unread-column/not-a-mark"]],
  ["Test 2 (cancelled)", ["unread-column/extra"]],
  ["Diagnostic test", []],
])("a low number under %s lists nobody", async (title, warnings) => {
  const { listed, warned } = await outcome({ ...MOODLE, "marks.csv": marks(1, `${title} (21 Sep) /20`) });
  expect([listed, warned]).toEqual([[], warnings]);
});

test("a progress test is a test", async () => {
  const { listed, warned } = await outcome({ ...MOODLE, "marks.csv": marks(1, "Progress test 1 (21 Sep) /20") });
  expect([listed, warned]).toEqual([[ADA], []]);
});

test.each([
  ["Content /80,Style /10,Sources /10,Total /100", (one) => `${50 + one},7,8,${65 + one}`, "70,3,1,74", []],
  ["Content /80,Style /10,Sources /10,Total /100", (one) => `${50 + one},7,8,${65 + one}`, "12,9,9,30", [ADA]],
  ["Essay first mark /20,Essay agreed mark /20", (one) => `${usual(one)},${usual(one + 1)}`, "5,12", []],
  ["Essay first mark /20,Essay agreed mark /20", (one) => `${usual(one)},${usual(one + 1)}`, "15,3", [ADA]],
  ["Q1 /10,Q2 /30,Total /40", (one) => `7,${20 + one / 2},${27 + one / 2}`, "1,3,4", [ADA]],
  ["Part A /10,Part B /30,Midterm (21 Sep) /40", (one) => `7,${20 + one / 2},${27 + one / 2}`, "9,pending,9", []],
  [
    "Essay option 1 (28 Sep) /20,Essay option 2 (28 Sep) /20",
    (one) => (one < 3 ? `,${usual(one)}` : `${usual(one)},`),
    ",9",
    [],
  ],
  ["Q1 /20,Q2 /20,Q3 /20", (one) => ["", "", ""].with(one % 3, usual(one)).join(), "2,,", [ADA]],
  ["Test 1 (21 Sep) /20,Team project (28 Sep) /20", (one) => `${usual(one)},${one % 6 ? 15 : ""}`, "9,", []],
  ["Q1 /10,Q2 /30,Total /40,Notes", (one) => `7,${20 + one / 2},${27 + one / 2},`, "9,,9,rest still to mark", []],
  ["Part A /20,Part B /80,Total /100", (one) => `15,${50 + one},${65 + one}`, "18,,18", []],
  ["Part A /20,Part B /80,Total /100", (one) => `15,${50 + one},${65 + one}`, "18,0,18", [ADA]],
  ["Test 2 /20,After remark", (one) => `${usual(one)},`, "3,14", []],
  ["Test 2 /20,Test 2 moderated /20", (one) => `${usual(one)},`, "10,6", [ADA]],
])("%s are one piece of work (%#)", async (header, cells, own, names) => {
  const { listed, warned } = await outcome({
    ...MOODLE,
    "marks.csv": sheet(header, (one) => (one ? cells(one) : own)),
  });
  expect([listed, warned]).toEqual([names, []]);
});

test("two tabs whose tests share a name and a day, but not their marks, are two tests", async () => {
  const tab = (name, cell) => ({
    name,
    rows: [["Name", "Test 1 (2026-09-21) /20"], ...ALL.map((one) => [nameOf(one), cell(one)])],
  });
  const sheets = [tab("Theory", usual), tab("Practical", (one) => usual(one + 1))];
  const { result, warned } = await outcome({ ...MOODLE, "marks.xlsx": await writeXlsx({ sheets }) });
  expect([result.quizzes.slice(1, 3).map(({ name }) => name), warned]).toEqual([["Test 1", "Test 1 (Theory)"], []]);
});

test.each([
  ["Chemistry marks.csv", "Environmental Science", ["other-course"]],
  ["Chemistry marks.csv", "Science 9", ["other-course/perhaps"]],
  ["Maths marks.csv", "Algebra I", ["other-course/perhaps"]],
  ["Chemistry test.csv", "Environmental Science", ["other-course/perhaps"]],
])("%s in a course called %s", async (file, course, warnings) => {
  const row = `"4/10/26, 23:50:00","Tess Teacher","-","Course: ${course}","System","Course viewed","The user with id '3' viewed the course with id '2'.","web",""\n`;
  const named = edited(MOODLE, /^logs_/, (text) => text.replace("\n", `\n${row}`));
  expect((await outcome({ ...named, [file]: marks(2) })).warned).toEqual(warnings);
});
