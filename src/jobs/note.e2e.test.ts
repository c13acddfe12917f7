import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { analyseCourse, note } from "../index.ts";
import { codes, courseFiles, STUDENTS } from "../testing/exports.ts";
import { classheat, contentsOf, folder } from "../testing/run.ts";

const FINN = "s16@example.org";
const HEADER = "student,date,note,excused until\n";
const ILL = { student: "finn weiss", date: "2026-10-21", text: "Ill", excusedUntil: "2026-11-02" };
const course = (files = {}, students = STUDENTS) => folder({ ...courseFiles(students), ...files });
const textIn = (path, name = "contacted.csv") => readFileSync(join(path, name), "utf8");
const noteIn = async (path, who = FINN) => (await analyseCourse([path])).students.find(({ key }) => key === who).note;

test("the first note starts the record, which the report reads", async () => {
  const path = course();
  expect(await note([path], ILL)).toMatchObject({ path: join(path, "contacted.csv"), students: ["Finn Weiß"] });
  expect(textIn(path)).toBe(`\uFEFF${HEADER}${FINN},2026-10-21,Ill,2026-11-02\n`);
  const result = await analyseCourse([path]);
  expect([result.excused, codes(result)]).toEqual([[FINN], []]);
});

test.each([
  [`${HEADER}Ana Núñez,2026-10-13,Wrote,`, `\n${FINN},2026-10-21,Ill,2026-11-02\n`],
  ["Alumno;Fecha;Nota;Justificado hasta\r\nAna Núñez;13/10/2026;Hola;\r\n", `${FINN};21/10/2026;Ill;02/11/2026\r\n`],
  ["Name\tEntschuldigt bis\tDatum\tNotiz\nAna Núñez\t\t9.10.26\t\n", `${FINN}\t2.11.26\t21.10.26\tIll\n`],
  [`${HEADER}Ana Núñez,10/13/2026,,\n`, `${FINN},10/21/2026,Ill,11/02/2026\n`],
  [`${HEADER}Ana Núñez,13 Oct 2026,,\n`, `${FINN},21 Oct 2026,Ill,2 Nov 2026\n`],
  ["My record\n\nName,Email,By,Date,Note,Away until\n", `Finn Weiß,${FINN},,2026-10-21,Ill,2026-11-02\n`],
  ["First name,Last name,Date,Note,Excused until\n", `${FINN},,2026-10-21,Ill,2026-11-02\n`],
])("%j gains a row in its own manner", async (before, row) => {
  const path = course({ "contacted.csv": before });
  await note([path], ILL);
  expect(textIn(path)).toBe(before + row);
  expect(await noteIn(path)).toMatchObject({ date: "2026-10-21", text: "Ill", excusedUntil: "2026-11-02" });
});

test.each([
  ["has no column for an excuse", "student,date,note\nAna Núñez,2026-10-13,Wrote\n"],
  ["is UTF-16", Buffer.from(`\uFEFF${HEADER}Ana Núñez,2026-10-13,Wrote,\n`, "utf16le")],
  ["is in Excel's default encoding", Buffer.from(`${HEADER}Ana Núñez,2026-10-13,Wrote,\n`, "latin1")],
])("a record that %s is left alone, and a second one grows", async (_, before) => {
  const path = course({ "contacted.csv": before });
  for (const text of ["Está mal", "Está mejor"])
    expect(basename((await note([path], { ...ILL, text })).path)).toBe("contacted-2.csv");
  expect(readFileSync(join(path, "contacted.csv"))).toEqual(Buffer.from(before));
  expect(await noteIn(path)).toMatchObject({ text: "Está mejor", excusedUntil: "2026-11-02" });
});

test("a workbook is left alone, and both records are read", async () => {
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Mine").addRows([
    ["student", "date", "note"],
    ["Ana Núñez", "2026-10-13", "Wrote"],
  ]);
  const path = course({ "contacted.xlsx": Buffer.from(await book.xlsx.writeBuffer()) });
  const before = contentsOf(path);
  await note([path], ILL);
  expect(contentsOf(path)).toMatchObject(before);
  expect([(await noteIn(path, "s11@example.org")).text, (await noteIn(path)).text]).toEqual(["Wrote", "Ill"]);
});

const TWINS = [...STUDENTS, { ...STUDENTS[0], id: 17, email: "s17@example.org" }];

test.each([
  [{ student: "Ana Núñez" }, 'fits 2 students, "s11@example.org" and "s17@example.org"'],
  [{ student: [FINN, "Fin Wise"] }, 'Did you mean "Finn Weiß"'],
  [{ student: "Dara Nakamura" }, /an email or a Moodle id\.$/],
  [{ student: undefined }, "--student"],
  [{ date: "21/10/2026" }, "YYYY-MM-DD"],
  [{ date: "2099-10-21" }, "in the future"],
  [{ date: "2025-10-21" }, "long before the log"],
  [{ excusedUntil: "2026-10-20" }, "within a year after"],
  [{ excusedUntil: "2027-10-22" }, "within a year after"],
  [{ ignore: ["contacted*"] }, "the settings ignore contacted.csv"],
  [{ text: "Off sick for three weeks", excusedUntil: undefined, strict: true }, "--strict"],
])("%j is refused, and nothing is written", async (slip, message) => {
  const path = course({}, TWINS);
  const before = contentsOf(path);
  await expect(note([path], { ...ILL, ...slip })).rejects.toThrow(message);
  expect(contentsOf(path)).toEqual(before);
});

test("a row stays with its student when a namesake enrols", async () => {
  const path = course();
  await note([path], { ...ILL, student: "Ana Núñez" });
  const later = course({ "contacted.csv": textIn(path) }, TWINS);
  expect((await analyseCourse([later])).excused).toEqual(["s11@example.org"]);
});

test("the same note twice is one row, and notes at the same moment are all kept", async () => {
  const path = course();
  await Promise.all([11, 12, 13].map((id) => note([path], { ...ILL, student: String(id) })));
  expect((await note([path], { ...ILL, student: "s11@example.org" })).path).toBeNull();
  expect(textIn(path).trim().split("\n")).toHaveLength(4);
});

test("any text reads back the same, and none is a formula", async () => {
  const pieces = ["=", "+", "-", "@", '"', ",", ";", "&amp;", "&", "<b>", "é", "日", "a b", "5", "2026-11-20", "NA"];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));
  const holds = async (text) => {
    const path = course();
    await note([path], { student: FINN, date: "2026-10-21", text });
    expect(await noteIn(path)).toMatchObject({ text, excusedUntil: null });
    expect(textIn(path)).not.toMatch(/2026-10-21,"?[=+\-@]/);
  };
  await fc.assert(fc.asyncProperty(texts, holds), { seed: 1, numRuns: 20, examples: [["2026-11-20"], ["20 Nov"]] });
});

test("a plain note does not spoil a record in UTF-16", async () => {
  const before = Buffer.from(`\uFEFF${HEADER}${FINN},2026-10-13,Wrote,\n`, "utf16le");
  const path = course({ "contacted.csv": before });
  await note([path], ILL);
  expect(readFileSync(join(path, "contacted.csv"))).toEqual(before);
  expect(await noteIn(path)).toMatchObject({ text: "Ill", excusedUntil: "2026-11-02" });
});

test.each([
  ["Withdrawn", []],
  ["Off sick", ["date-in-note"]],
])("the note %s warns of %j", async (text, warnings) => {
  expect(codes(await note([course()], { student: FINN, date: "2026-10-21", text }))).toEqual(warnings);
});

test("two notes in one command are refused, since one would be lost", () => {
  const path = course();
  const run = classheat(["note", path, "--student", FINN, "--text", "Rang", "--student", "11", "--text", "Wrote"]);
  expect([run.status, run.stderr, contentsOf(path)["contacted.csv"]]).toEqual([
    2,
    expect.stringContaining("given twice"),
    undefined,
  ]);
});
