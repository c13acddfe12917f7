import ExcelJS from "exceljs";
import { Notices } from "../../core/notices.ts";
import { analyseCourse } from "../../index.ts";
import { en } from "../../messages/catalogue.ts";
import { workbookOf } from "../../render/workbook.ts";
import { courseFiles, csv, LOG, LOG_HEADER, person, STUDENTS, TEACHER, visit } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";
import { listFiles } from "../files.ts";
import { gather } from "../gather.ts";

const LOG_FILE = { [LOG]: courseFiles()[LOG] };
const [TEST, MARKS] = ["Test 1 (2026-10-14) /10", [9, 8, 3, 4, 7, 10]];
const OTHERS = [2, 9, 5, 8, 1, 7];
const _ = "";

const sheet = (columns, students = STUDENTS) =>
  [
    ["Name", ...Object.keys(columns)],
    ...students.map(({ name }, row) => [name, ...Object.values(columns).map((cells) => cells[row])]),
  ]
    .map((row) => `${row.join()}\n`)
    .join("");
const under = (text, row) => text.replace("\n", `\n${row}\n`);

async function read(files, settings = {}) {
  const own = typeof files === "string" ? { "marks.csv": files } : files;
  const result = await analyseCourse([folder({ ...LOG_FILE, ...own })], { assessments: ["sheets"], ...settings });
  const keys = STUDENTS.map(({ name }) => result.students.find((one) => one.name === name)?.key);
  const scoresIn = ({ cells }) => keys.map((key) => cells.find(({ student }) => student === key)?.score);
  return {
    result,
    tests: Object.fromEntries(result.quizzes.map((quiz) => [quiz.name, scoresIn(quiz)])),
    warned: result.warnings.map(({ id }) => id),
  };
}

test.each([
  ["Bonus (2026-10-15) /10", "extra"],
  ["Extra credit (2026-10-15) /10", "extra"],
  ["Optional quiz (2026-10-15) /10", "extra"],
  ["Resit (2026-10-15) /10", "extra"],
  ["Target grade (2026-10-15) /10", "not-a-mark"],
  ["Dictation 1 mistakes (2026-10-15)", "not-a-mark"],
  ["Test 2 (2026-06-06) /10", "long-ago"],
])("%j does not count, and is named", async (title, why) => {
  const { tests, warned } = await read(sheet({ [TEST]: MARKS, [title]: OTHERS }));
  expect([tests, warned]).toEqual([{ "Test 1": MARKS }, [`unread-column/${why}`]]);
});

test.each([
  "Expected value (2026-10-15) /10",
  "Standard errors (2026-10-15) /10",
  "Test 2 (2026-06-07) /10",
  "DS2 15/10",
])("%j counts", async (title) =>
  expect(Object.values((await read(sheet({ [TEST]: MARKS, [title]: OTHERS }))).tests)).toContainEqual(OTHERS),
);

test("the better of a test and its resit stands, from the day of the resit", async () => {
  const text = sheet({ [TEST]: [9, 8, 3, 4, "ABS", 10], "Test 1 re-sit (2026-10-18) /20": [_, _, 12, 2, 10, _] });
  expect((await read(text)).tests).toEqual({ "Test 1": [9, 8, 6, 4, 5, 10] });
  expect((await read(text, { asOf: "2026-10-16" })).tests).toEqual({ "Test 1": [9, 8, 3, 4, null, 10] });
});

test("a column for each group is one test", async () => {
  const columns = {
    "Test 1 A (2026-10-14) /10": [9, 8, 3, _, _, _],
    "Test 1 B (2026-10-15) /20": [_, _, _, 8, 14, 20],
  };
  expect((await read(sheet(columns))).tests).toEqual({ "Test 1 A / Test 1 B": MARKS });
});

test("a second header row starts a table with its own dates and maxima", async () => {
  const second = sheet({ "Test 1 (2026-10-15) /20": [8, 14, 20] }, STUDENTS.slice(3));
  const { tests, warned } = await read(sheet({ [TEST]: MARKS }, STUDENTS.slice(0, 3)) + second);
  expect([tests, warned]).toEqual([{ "Test 1": MARKS }, []]);
});

test("questions are one test, unless their dates differ", async () => {
  const [first, second] = [
    [5, 4, 3, 2, 2, _],
    [4, 4, _, 2, 5, _],
  ];
  const exam = sheet({ "Q1 /5": first, "Q2 /5": second, "Total /10": [9, 8, 3, 4, 7, 0] });
  expect((await read({ "Midterm 2026-10-14.csv": exam })).tests).toEqual({ Midterm: [9, 8, 3, 4, 7, null] });
  const quizzes = sheet({ "Q1 (2026-10-12) /5": first, "Q2 (2026-10-19) /5": second });
  expect(Object.keys((await read(quizzes)).tests)).toEqual(["Q1", "Q2"]);
});

test("a test's percentage is not a second test", async () => {
  const { tests } = await read(
    sheet({ [TEST]: MARKS, "Percent of test (2026-10-14)": MARKS.map((mark) => `${10 * mark}%`) }),
  );
  expect(tests).toEqual({ "Test 1": MARKS });
});

test.each([
  ["a form's answers", { Timestamp: MARKS.map(() => "2026/10/20 10:00:00"), "Pace (out of 10)": MARKS }, "not-a-mark"],
  ["marks that became dates", { "Test 1 (2026-10-14)": MARKS.map((mark) => `${mark}-Oct`) }, "dates"],
])("%s are named", async (_what, columns, why) => {
  expect((await read(sheet(columns))).warned).toContain(`unread-column/${why}`);
});

test.each(["Monday group", "Absentees,0", "Marked by,TT", "Coef,2"])("the row %j is nobody", async (row) => {
  const { result, warned } = await read(under(sheet({ [TEST]: MARKS }), row));
  expect([result.students.length, warned]).toEqual([6, []]);
});

test.each([
  [20, 20],
  [41, 10],
])("a top row with a total of %i gives the maximum %i, unless it is the class's sum", async (total, maximum) => {
  const { result } = await read(under(sheet({ "Test 1 (2026-10-14)": MARKS }), `Total,${total}`));
  expect(result.quizzes[0].maximum).toBe(maximum);
});

test.each([
  ["0.85", null, ["unreadable-rows"]],
  ["0.85%", 0.85, []],
  ["2", 2, []],
])("%s among percentages is %s", async (cell, score, codes) => {
  const { tests, result } = await read(sheet({ "Test 1 (2026-10-14) (%)": [cell, 20, 80, 70, 90, 60] }));
  expect([tests["Test 1"][0], result.warnings.map(({ code }) => code)]).toEqual([score, codes]);
});

test("a sheet named after the folder's other course is not used", async () => {
  const files = {
    "logs_BIO10_20261025-2000.csv": csv([LOG_HEADER, visit("5/10/26, 08:00:00", TEACHER, 9, "Biology")]),
    "marks bio10.csv": sheet({ "Test 9 (2026-10-15) /10": OTHERS }),
    "marks.csv": sheet({ [TEST]: MARKS }),
  };
  expect((await read(files, { course: "2" })).tests).toEqual({ "Test 1": MARKS });
});

test("marks typed into a copy of the workbook are read", async () => {
  const fields = ["Student key", "Student", "Risk"].map((label) => ({ key: "", label, kind: "text" }));
  const table = {
    key: "students",
    name: "Students",
    about: "",
    fields,
    rows: STUDENTS.map(({ id, name }) => [`u${id}`, name, "1"]),
  };
  const book = await new ExcelJS.Workbook().xlsx.load(await workbookOf([table], [], en.workbook));
  book.worksheets[0].getColumn(4).values = [TEST, ...MARKS];
  expect((await read({ "copy.xlsx": Buffer.from(await book.xlsx.writeBuffer()) })).tests).toEqual({ "Test 1": MARKS });
});

test("in a Spanish gradebook, a title alone does not make a total", async () => {
  const header = ["Nombre", "Apellido(s)", "Número de ID", "Institución", "Departamento", "Dirección de correo"];
  const titles = ["Promedio móvil", "Reflexión total", "Total Prácticas", "Total del curso"].map(
    (one) => `${one} (Real)`,
  );
  const rows = STUDENTS.map(({ first, last, email }, row) => [
    first,
    last,
    _,
    _,
    _,
    email,
    ...[MARKS[row], OTHERS[row], 7 + row, 20 - row].map(String),
    "1792956400",
  ]);
  const files = { "g.csv": csv([[...header, ...titles, "Última descarga de este curso"], ...rows]) };
  const { sources } = await gather(listFiles([folder({ ...LOG_FILE, ...files })]).files, { notices: new Notices() });
  expect(sources.gradebooks[0].items.map(({ total }) => total)).toEqual([false, false, true, true]);
});

const statusesIn = ({ result }) => result.quizzes[0].cells.map(({ status }) => status);

test("a row with several unreadable cells is one unreadable row", async () => {
  const columns = { [TEST]: ["nine", 8, 3, 4, "seven", 10], "Test 2 (2026-10-15) /10": ["two", 9, 5, 8, 1, 7] };
  expect((await read(sheet(columns))).result.warnings).toMatchObject([{ figures: { count: 2, lines: [2, 6] } }]);
});

test("n/a is no missed test, though NA, which a program writes for an empty cell, is", async () => {
  const statuses = statusesIn(await read(sheet({ [TEST]: [9, "n/a", 3, "NA", 7, 10] })));
  expect(statuses.filter((status) => status === "excused")).toHaveLength(1);
  expect(statuses.filter((status) => status === "absent")).toHaveLength(1);
});

test("a group whose marks are not typed in yet has not missed the test", async () => {
  const students = [...STUDENTS, person(17, "Gus", "Holm")];
  const absent = async (groups) =>
    statusesIn(await read(sheet({ Group: [...groups], [TEST]: [9, _, 3, _, 7, _, 5] }, students))).filter(
      (status) => status === "absent",
    ).length;
  expect([await absent("ABABABA"), await absent("ABABABB")]).toEqual([0, 3]);
});

test.each([
  [2, 5, false],
  [2, 4, true],
  [3, 5, true],
])("with %i of the 6 students and %i strangers, a sheet's being used is %s", async (ours, others, isUsed) => {
  const strangers = ["Ida", "Jon", "Kit", "Lou", "Max"].slice(0, others).map((first) => person(0, first, "Smith"));
  const text = sheet({ [TEST]: [...MARKS, ...OTHERS] }, [...STUDENTS.slice(0, ours), ...strangers]);
  const { tests, warned } = await read(text);
  expect([tests["Test 1"]?.[0], warned.includes("unrelated-sheet")]).toEqual(isUsed ? [9, false] : [undefined, true]);
});

test("a sheet whose emails were sorted without their names is refused", async () => {
  const text = sheet({ Email: STUDENTS.map(({ email }) => email).reverse(), [TEST]: MARKS });
  await expect(read({ ...courseFiles(), "marks.csv": text })).rejects.toThrow(
    `marks.csv: the row for "Ana Núñez" has another student's email, "s16@example.org"`,
  );
});

test.each([
  ["a shortened title", (name) => name.slice(0, 4), 0],
  ["another title", () => "Oceans test", 0],
  ["another title and other marks", () => "Oceans test", 1],
])("Moodle's marks copied into a sheet under %s", async (_case, titleOf, added) => {
  const files = courseFiles(STUDENTS.map((one, row) => ({ ...one, score: MARKS[row] })));
  const before = Object.keys((await read(files, { assessments: undefined })).tests);
  const marks = sheet({ [`${titleOf(before[0])} (2026-10-14) /10`]: added ? OTHERS : MARKS });
  const { tests } = await read({ ...files, "marks.csv": marks }, { assessments: undefined });
  expect(Object.keys(tests)).toHaveLength(before.length + added);
});

test("a typed mark counts for a student who sat a Moodle quiz on paper", async () => {
  const marks = STUDENTS.map(({ score }) => score ?? 9);
  const { tests } = await read(
    { ...courseFiles(), "marks.csv": sheet({ "Tides /10": marks }) },
    { assessments: undefined },
  );
  expect(tests).toEqual({ Tides: marks });
});

test("so does a sheet of only those who sat it on paper", async () => {
  const absent = STUDENTS.filter(({ score }) => score === null || score === undefined);
  const files = { ...courseFiles(), "marks.csv": sheet({ "Tides /10": absent.map(() => 9) }, absent) };
  expect((await read(files, { assessments: undefined })).tests).toEqual({
    Tides: STUDENTS.map(({ score }) => score ?? 9),
  });
});

test("a 0 typed for a test during an excuse is no score", async () => {
  const excuse = `student,date,excused until\n${STUDENTS[0].name},2026-10-13,2026-10-15\n`;
  const { tests } = await read({ "marks.csv": sheet({ [TEST]: [0, 0, 3, 4, 7, 10] }), "contacted.csv": excuse });
  expect(Object.values(tests)).toEqual([[null, 0, 3, 4, 7, 10]]);
});

test.each([
  ["excused - medical certificate", "excused"],
  ["not excused", "absent"],
])("a blank beside the remark %j is %s", async (remark, status) => {
  const { result } = await read(sheet({ [TEST]: [_, 8, 3, 4, 7, 10], Notes: [remark, _, _, _, _, _] }));
  const { key } = result.students.find(({ name }) => name === STUDENTS[0].name);
  expect(result.quizzes[0].cells.find(({ student }) => student === key).status).toBe(status);
});
