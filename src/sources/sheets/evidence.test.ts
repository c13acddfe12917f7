import ExcelJS from "exceljs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { Notices } from "../../core/notices.ts";
import { en } from "../../messages/catalogue.ts";
import { workbookOf } from "../../render/workbook.ts";
import { settle } from "../../settings/settings.ts";
import { courseFiles, LOG, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";
import { listFiles } from "../files.ts";
import { gather } from "../gather.ts";

const LOG_FILE = { [LOG]: courseFiles()[LOG] };
const POINTS = [9, 8, 3, 4, 7, 10];
const OTHERS = [2, 9, 5, 8, 1, 7];
const THIRD = [7, 2, 8, 9, 9, 0];
const SMALL = [1, 2, 5, 3, 3, 4];
const LETTERS = ["A", "B", "F", "C", "ABS", "A"];

const rowsOf = (columns) => [
  ["Name", ...Object.keys(columns)],
  ...STUDENTS.map(({ name }, row) => [name, ...Object.values(columns).map((cells) => cells[row])]),
];
const text = (rows) => rows.map((row) => `${row.join(",")}\n`).join("");

async function read(files, settings = {}) {
  const notices = new Notices();
  const inputs = listFiles([folder({ ...LOG_FILE, ...files })]).files;
  const { sources } = await gather(inputs, { notices, marks: settle(settings) });
  const items = [...sources.sheets, ...sources.gradebooks].flatMap((table) => table.items);
  return {
    items,
    counted: items.filter(({ total }) => !total).map(({ name }) => name),
    warned: Object.fromEntries(notices.warnings.map(({ id, figures }) => [id.split("/").at(-1), figures.personal])),
  };
}
const sheet = (columns, settings = {}, name = "class.csv") => read({ [name]: text(rowsOf(columns)) }, settings);

test.each([
  ...["Maxwell equations /10", "Maximum likelihood /10", "Reynolds number (2026-10-12)", "Group theory /10"],
  ...["Total internal reflection /10", "Moving average (2026-10-12)", "Shear stress /10", "Test 2: Survey methods"],
  ...["Examen 1", "Klausur", "Contrôle 2", "小テスト1", "Контрольная 1", "HW3", "Optics (15%)", "Optics 16 Oct"],
])("%j is a mark", async (title) => {
  const { counted, warned } = await sheet({ "Test 1": OTHERS, [title]: POINTS });
  expect([counted.length, warned]).toEqual([2, {}]);
});

test.each([
  ...["Lab group", "Lab group (2026-10-12)", "Attendance /10", "Asistencia 2026-10-12", "Quiz 1 attempts", "Seat no"],
  ...["Exam time (mins)", "How hard was the exam?", "Confidence 2026-10-12", "Grupo de prácticas", "Days late"],
])("%j is not a mark, and is named", async (title) => {
  const { counted, warned } = await sheet({ "Test 1": OTHERS, [title]: POINTS });
  expect([counted, warned["not-a-mark"].length]).toEqual([["Test 1"], 1]);
});

test.each([{ quizzes: { Optics: { maximum: 10 } } }, { assessments: ["sheets", "optics"] }])(
  "a column with no evidence is named, and counts under %j",
  async (settings) => {
    expect(await sheet({ Optics: POINTS })).toMatchObject({ counted: [], warned: { "no-evidence": ["Optics"] } });
    expect((await sheet({ Optics: POINTS }, settings)).counted).toEqual(["Optics"]);
  },
);

test("a file named for marks speaks only for columns that all lack evidence", async () => {
  expect((await sheet({ Optics: POINTS }, {}, "marks.csv")).counted).toEqual(["Optics"]);
  expect((await sheet({ Siblings: POINTS, Test: OTHERS }, {}, "marks.csv")).counted).toEqual(["Test"]);
});

test.each([
  ["attendance.csv", { "Lab 2026-10-12": POINTS }],
  ["Encuesta.csv", { "Ritmo /10": POINTS }],
  ["class.csv", { "2026-10-12": [1, 0, 1, 1, 0, 1] }],
  ["class.csv", { "Week 1": Array(6).fill("P (2/2)"), Points: POINTS.map((points) => `${points} / 10`) }],
])("%s with %j has no marks", async (name, columns) => {
  const { counted, warned } = await sheet(columns, {}, name);
  expect([counted, Object.keys(warned)]).toEqual([[], ["not-a-mark"]]);
});

test("a table about other people gives no warning", async () => {
  expect((await read({ "club.csv": "Name,Goals\nZed Quill,7\nYan Roe,9\n" })).warned).toEqual({});
});

test("students' names are found under any header", async () => {
  const rows = rowsOf({ CW1: POINTS }).map((row, index) =>
    index ? [`R${index}`, ...row] : ["Roll", "Applicant", "CW1"],
  );
  expect((await read({ "r.csv": text(rows) })).items[0].entries).toEqual(POINTS);
});

test.each([
  ["Total", [11, 17, 8, 12, 8, 17]],
  ["Coursework /20", [11, 17, 8, 12, 8, 17]],
  ["Average %", [55, 85, 40, 60, 40, 85]],
])("%s is a total by its values", async (title, cells) => {
  const { counted, warned } = await sheet({ "Test 1": POINTS, "Test 2": OTHERS, [title]: cells });
  expect([counted, warned]).toEqual([["Test 1", "Test 2"], {}]);
});

test("a total that does not add up is named", async () => {
  const { counted, warned } = await sheet({ "Test 1": POINTS, "Test 2": OTHERS, "Total /10": THIRD });
  expect([counted, warned]).toEqual([["Test 1", "Test 2"], { total: ["Total"] }]);
});

test("marks from 1 to 6 count only once their direction is known", async () => {
  expect(await sheet({ Note: SMALL })).toMatchObject({ counted: [], warned: { "one-may-be-best": ["Note"] } });
  expect((await sheet({ "Note /5": SMALL })).items[0].entries).toEqual(SMALL);
  expect((await sheet({ Note: SMALL.with(0, 0) })).counted).toEqual(["Note"]);
  expect((await sheet({ Note: SMALL.with(0, 7) })).counted).toEqual(["Note"]);
  const { items } = await sheet({ Note: SMALL.with(1, 1.3) }, { scales: [5, 1] });
  expect(items).toMatchObject([{ maximum: 4, entries: [4, 3.7, 0, 2, 2, 1] }]);
});

test("letters need their order, and pass or fail does not", async () => {
  expect((await sheet({ Essay: LETTERS })).warned).toEqual({ words: ["Essay"] });
  const { items } = await sheet({ Essay: LETTERS }, { scales: [["F", "D", "C", "B", "A"]] });
  expect(items).toMatchObject([{ maximum: 4, entries: [4, 3, 0, 2, "blank", 4] }]);
  const passes = await sheet({ Lab: ["Pass", "Fail", "apto", "No apto", "nicht bestanden", "合格"] });
  expect(passes.items).toMatchObject([{ maximum: 1, entries: [1, 0, 1, 0, 0, 1] }]);
});

test.each([
  [{ "Test 1 (15%)": POINTS }, { name: "Test 1", maximum: null }],
  [{ "Test 1 （2026-10-12）": POINTS }, { name: "Test 1" }],
  [{ "Test 1 %": POINTS }, { name: "Test 1 %", maximum: 100 }],
  [{ "Test 16 Oct /20": POINTS }, { name: "Test", maximum: 20, date: expect.any(Number) }],
  [
    { Grade: POINTS, "Maximum grade": Array(6).fill(20) },
    { name: "Grade", maximum: 20 },
  ],
])("the header of %j is read", async (columns, item) => expect((await sheet(columns)).items).toMatchObject([item]));

describe("a workbook", () => {
  async function xlsx(state = "visible") {
    const book = new ExcelJS.Workbook();
    const tab = book.addWorksheet("Marks", { state });
    tab.addRows(rowsOf({ Test: [0.1, 0.85, 0.9, 0.8, 1, 0] }));
    tab.getColumn(2).numFmt = "0.0%";
    return Buffer.from(await book.xlsx.writeBuffer());
  }
  const PERCENTAGES = [{ maximum: 100, entries: [10, 85, 90, 80, 100, 0] }];

  test("gives percentages as shown, behind a chart sheet", async () => {
    const parts = unzipSync(await xlsx());
    const edit = (part, from, to) => {
      parts[part] = strToU8(Buffer.from(parts[part]).toString().replace(from, to));
    };
    edit("xl/workbook.xml", "<sheets>", '<sheets><sheet name="Chart" sheetId="9" r:id="rId99"/>');
    edit(
      "xl/_rels/workbook.xml.rels",
      "<Relationship ",
      '<Relationship Id="rId99" Type="x/chartsheet" Target="c.xml"/>$&',
    );
    expect((await read({ "m.xlsx": zipSync(parts) })).items).toMatchObject(PERCENTAGES);
  });

  test("in ODS gives percentages as shown", async () => {
    const cell = (value) =>
      typeof value === "number"
        ? `<table:table-cell office:value-type="percentage" office:value="${value / 100}"><text:p>${value} %</text:p></table:table-cell>`
        : `<table:table-cell office:value-type="string"><text:p>${value}</text:p></table:table-cell>`;
    const rows = rowsOf({ Test: PERCENTAGES[0].entries }).map(
      (row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`,
    );
    const content = `<office:body><office:spreadsheet><table:table>${rows.join("")}</table:table></office:spreadsheet></office:body>`;
    const ods = zipSync({
      mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet"),
      "content.xml": strToU8(content),
    });
    expect((await read({ "m.ods": ods })).items).toMatchObject(PERCENTAGES);
  });

  test("has its hidden sheet named and not used", async () => {
    const { items, warned } = await read({ "m.xlsx": await xlsx("hidden") });
    expect([items, Object.keys(warned)]).toEqual([[], ["hidden"]]);
  });

  test("is written without characters that XML forbids", async () => {
    const fields = [{ key: "name", label: "Name", kind: "text" }];
    const book = await workbookOf([{ key: "t", name: "T", about: "", fields, rows: [["An\uFFFEa"]] }], [], en.workbook);
    expect(Buffer.from(unzipSync(book)["xl/sharedStrings.xml"]).toString()).toContain(">Ana<");
  });
});

describe("a gradebook", () => {
  const book = (columns) =>
    text([
      [
        "First name,Last name,Email address",
        ...Object.keys(columns).map((title) => `${title} (Real)`),
        "Last downloaded from this course",
      ],
      ...STUDENTS.map(({ first, last, email }, row) => [
        first,
        last,
        email,
        ...Object.values(columns).map((cells) => cells[row]),
        1792400400,
      ]),
    ]);
  const whole = book({ "Quiz: Tides": POINTS });

  test("has its scales named, or read in the order given", async () => {
    const files = { "g.csv": book({ "Assignment: Lab": ["Good", "Poor", "-", "Good", "Fair", "Good"] }) };
    expect((await read(files)).warned).toEqual({ words: ["Lab"] });
    const { items } = await read(files, { scales: ["Poor", "Fair", "Good"] });
    expect(items).toMatchObject([{ maximum: 2, entries: [2, 0, "blank", 2, 1, 2] }]);
  });

  test("keeps an item named like a total, and leaves out attendance and marks that may run downwards", async () => {
    const columns = { "Moving average": POINTS, "Labs total": OTHERS, Attendance: THIRD, "Oral grade": SMALL };
    const { counted, warned } = await read({ "g.csv": book(columns) });
    expect(counted).toEqual(["Moving average"]);
    expect(warned).toEqual({ "not-a-mark": ["Attendance"], "one-may-be-best": ["Oral grade"] });
  });

  test.each([5, 11])("that lacks its last %i characters is refused", async (lost) => {
    await expect(read({ "g.csv": whole.slice(0, -lost) })).rejects.toThrow("g.csv:7: the file is cut off");
  });

  test("with each row in one cell is read", async () => {
    expect((await read({ "g.csv": whole.replace(/.+/g, '"$&"') })).items[0].entries).toEqual(POINTS);
  });

  test("with a garbled title is refused", async () => {
    const bytes = Buffer.from(book({ "Quiz: Océans": POINTS }), "latin1");
    await expect(read({ "g.csv": bytes })).rejects.toThrow("CSV UTF-8");
  });
});
