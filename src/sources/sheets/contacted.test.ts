import { analyseCourse } from "../../index.ts";
import { en } from "../../messages/catalogue.ts";
import { codes, courseFiles, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

const HEADER = "student,date,note,excused until\n";
const FINN = "s16@example.org";
const withFiles = (files, options?) => analyseCourse([folder({ ...courseFiles(), ...files })], options);
const analyse = (rows, options?) => withFiles({ "contacted.csv": HEADER + rows }, options);
const listed = ({ contacts }) => contacts.map(({ student }) => student);
const noteOf = ({ students }) => students.find(({ key }) => key === FINN).note;
const sentence = (result) => en.contacts.note(noteOf(result), true);

test("with no notes, the student who missed the quiz is listed", async () => {
  expect(listed(await analyse(""))).toContain(FINN);
});

test.each([
  ["Finn Weiß,10/2/2026,Ill,11/10/2026", "2026-11-10"],
  ["Ana Núñez,10/3/2026,Wrote,\nFinn Weiß,2026-10-21,Ill,11/10/2026", "2026-11-10"],
  ["Finn Weiß,2026-10-21,Ill,11/10/2026", "2026-11-10"],
  ["Finn Weiß,21/10/2026,Was ill,11/10/2026", "2026-10-11"],
  ["Finn Weiß,2026-10-05,Ill,11/10/2026", "2026-10-11"],
])("beside a log that is day first, %j ends on %s", async (rows, end) => {
  expect(noteOf(await analyse(rows)).excusedUntil).toBe(end);
});

test("an excuse with no year that may end before or after it was written is refused", async () => {
  await expect(analyse("Finn Weiß,2026-10-21,Ill,11/10")).rejects.toThrow("cannot tell the day from the month");
});

test.each([
  "Finn Weiß,2026-10-21,Ill,2026-11-02",
  "s16@example.org,21/10/2026,Ill,2 Nov",
  "16,21.10.26,,2.11.26",
  "u16,14/10/2026,,2026-11-02",
  "Finn Weiss,10/10/2026,Ill,02/11/2026",
  "Finn Weiss,10/10/2026,Ill,11/02/2026",
  "Finn Weiss,10/10,Ill,2/11",
  "Ana Núñez,10/14/2026,Wrote,\nFinn Weiß,21/10/2026,Ill,02/11/2026",
  "Finn Weiß,,Ill,2026-11-02",
  "Finn Weiß,last week,Ill,2026-11-02",
  "Finn Weiß,2026-10-21,Ill, in hospital,2026-11-02",
  'Finn Weiß,2026-10-21,"Too ill" he said,2026-11-02',
])("%s excuses him until 2 November", async (rows) => {
  const result = await analyse(rows);
  expect(noteOf(result).excusedUntil).toBe("2026-11-02");
  expect(listed(result)).not.toContain(FINN);
  expect(codes(result)).toEqual([]);
});

test.each([
  "Name,Contacted on,Comment,Excused through\nFinn Weiß,2026-10-21,Ill,2026-11-02",
  "Alumno;Fecha;Nota;Justificado hasta\nFinn Weiß;21/10/2026;Enfermo;02/11/2026",
  "Name;Datum;Bemerkung;Entschuldigt bis\nFinn Weiß;21.10.2026;Krank;02.11.2026",
  "Étudiant;Date;Remarque;Excusé jusqu'au\nFinn Weiß;21/10/2026;Malade;2 novembre 2026",
  "Student,Reason,Away until\nFinn Weiß,Ill,2026-11-02",
  "Student,Excused until\nFinn Weiß,2026-11-02",
])("a record of any name may be headed %s", async (text) => {
  expect(noteOf(await withFiles({ "mine.csv": text })).excusedUntil).toBe("2026-11-02");
});

test.each([
  ["Finn Weiß,2026-10-21,Ill,two weeks", 'contacted.csv:2: cannot read "two weeks"'],
  ["Finn Weiß,2026-10-21,Ill,31/11/2026", 'contacted.csv:2: cannot read "31/11/2026"'],
  ["Finn Weiß,2026-10-21,Ill,2026-01-15", '"2026-01-15", long before the date of contact'],
  ["Fin Wise,2026-10-21,Ill,2026-11-02", 'contacted.csv:2: the excuse for "Fin Wise" fits nobody'],
  [",2026-10-21,Ill,2026-11-02", "names nobody"],
  ["Finn Weiß,2026-10-21,2026-11-02", 'whether "2026-11-02", under "note"'],
  ["Finn Weiß,2026-10-21,Ill,,2026-11-02", "under no header"],
  ['Ana Núñez,2026-10-20,"Busy,\nFinn Weiß,2026-10-21,Ill,2026-11-02\nBen Okafor,2026-10-21,Fine",', "quotation mark"],
])("%s is refused", async (rows, message) => {
  await expect(analyse(rows)).rejects.toThrow(message);
});

test("a header that is not understood is refused", async () => {
  const record = (text) => withFiles({ "contacted.csv": text });
  await expect(record("student,date,Zurück am\nFinn Weiß,2026-10-21,2026-11-02")).rejects.toThrow('"Zurück am"');
  await expect(record("Kuka,Milloin\nFinn Weiß,2026-10-21")).rejects.toThrow("Head its columns");
});

test("an excuse for one of two namesakes is refused", async () => {
  const twins = courseFiles([...STUDENTS, { ...STUDENTS[0], id: 17, email: "s17@example.org" }]);
  const files = { ...twins, "contacted.csv": `${HEADER}Ana Núñez,2026-10-21,,2026-11-02` };
  await expect(withFiles(files)).rejects.toThrow("fits several students");
});

test.each(["Scored 3/10,", "Not excused,", "Ill until Friday,no"])("the note %s excuses nobody", async (cells) => {
  const result = await analyse(`Finn Weiß,2026-10-21,${cells}`);
  expect([listed(result).includes(FINN), codes(result)]).toEqual([true, []]);
});

test.each([
  ...["I am away until 2 Nov so asked Tess to ring him", "In hospital until 2 Nov", "Krank bis 2.11.", "Back on 2 Nov"],
  ...["Off sick for three weeks", "Ill until Friday", "Has until 2 Nov to reply", "Excused", "Was ill on 12 Oct"],
])("the note %s excuses nobody, and is warned of only for a student who is listed", async (note) => {
  const result = await analyse(`Ana Núñez,2026-10-21,${note},\nFinn Weiß,2026-10-21,${note},`);
  expect(listed(result)).toContain(FINN);
  expect(result.warnings).toMatchObject([{ code: "date-in-note", figures: { file: "contacted.csv", lines: [3] } }]);
});

describe("an excuse with a first day", () => {
  const record = (cells, header = "excused from,excused until") =>
    withFiles({ "contacted.csv": `student,date,${header}\nFinn Weiß,2026-10-20,${cells}` });

  test.each(["excused from,excused until", "Excused from,Excused to", "Desde,Hasta", "Beurlaubt ab,Beurlaubt bis"])(
    "holds from that day, under %s",
    async (header) => {
      expect((await record("2026-10-23,2026-11-27", header)).excused).toEqual([FINN]);
      const early = await record("2026-10-24,2026-11-27", header);
      expect(listed(early)).toContain(FINN);
      expect(sentence(early)).toBe("Contacted on 20 Oct. Excused from 24 Oct until 27 Nov. Not seen since.");
    },
  );

  test.each([
    ["2026-11-16,", "has no end"],
    ["2026-11-28,2026-11-27", "after it ends"],
    ["week 9,2026-11-27", "as the start of an excuse"],
  ])("%s is refused", (cells, message) => expect(record(cells)).rejects.toThrow(message));
});

test("an excuse with no date of contact is not shown as a contact", async () => {
  const result = await analyse("Finn Weiß,,Ill,2026-11-02");
  expect([noteOf(result).date, sentence(result)]).toEqual([null, "Your note: “Ill”. Excused until 2 Nov."]);
});

test("notes added to a copy of contacts.csv are kept", async () => {
  const rows = `${FINN},Finn Weiß,1,${FINN},Rang\ns11@example.org,Ana Núñez,2,s11@example.org,`;
  const result = await withFiles({ "copy.csv": `student_key,student,rank,email,Notes\n${rows}` });
  expect(result.students.flatMap(({ key, note }) => (note ? [key, note.text] : []))).toEqual([FINN, "Rang"]);
  expect(codes(result)).toEqual([]);
});

test("rows left blank in a copy of contacts.csv with a date column are not faults", async () => {
  const rows = `${FINN},Finn Weiß,1,Rang,2026-10-21\ns11@example.org,Ana Núñez,2,,`;
  const result = await withFiles({ "copy.csv": `student_key,student,rank,Notes,Date\n${rows}` });
  expect(result.students.flatMap(({ key, note }) => (note ? [key, note.text] : []))).toEqual([FINN, "Rang"]);
  expect(codes(result)).toEqual([]);
});

test("an excuse with no date of contact holds on an earlier date too", async () => {
  expect((await analyse("Finn Weiß,,,2026-11-02", { asOf: "2026-10-22" })).excused).toEqual([FINN]);
});

test("several records add up, and a shorter excuse does not end a longer one", async () => {
  const result = await withFiles({
    "contacted.csv": `${HEADER}Finn Weiß,2026-10-14,Ill,2026-11-02`,
    "contacted (1).csv": `${HEADER}Finn Weiß,2026-10-21,Lab,2026-10-22`,
  });
  expect(noteOf(result)).toMatchObject({ text: "Lab", excusedUntil: "2026-11-02" });
});

test("in Excel's default encoding a name is still matched, and a spoilt note is refused", async () => {
  const saved = (row) => withFiles({ "contacted.csv": Buffer.from(HEADER + row, "latin1") });
  expect(noteOf(await saved("Finn Weiß,2026-10-21,Ill,2026-11-02")).excusedUntil).toBe("2026-11-02");
  await expect(saved("Finn Weiß,2026-10-21,Está mejor,")).rejects.toThrow(/contacted.csv:2: .*UTF-8/);
});

test("a row with no excuse in force that fits nobody, or has no readable date, is reported with its line", async () => {
  const { warnings } = await analyse("Finn Weiß,soon,Ill,\nFin Wise,2026-10-12,Ill,2026-10-22\n");
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('contacted.csv:2: cannot read "soon"'),
    expect.stringContaining("Fin Wise (line 3)"),
  ]);
});

test.each([
  "Finn Weiß;2026-10-21;Ill;2026-11-02",
  "Finn Weiß;2026-10-21;Ill, in bed;2026-11-02",
  '"Finn Weiß,2026-10-21,Ill,2026-11-02"',
])("the excuse in %s is not passed over", async (row) => {
  await expect(analyse(`Ana Núñez,2026-10-20,Wrote,\n${row}`)).rejects.toThrow(
    /contacted.csv:3: .* is all in one cell/,
  );
});

test("a row with one student's name and another's email excuses neither", async () => {
  const record = (email) => withFiles({ "contacted.csv": `Name,Email,Excused until\nFinn Weiß,${email},2026-11-02` });
  await expect(record("s11@example.org")).rejects.toThrow(
    /contacted.csv:2: the row for "Finn Weiß" has another student's/,
  );
  for (const email of [FINN, "finn@home.example"]) expect((await record(email)).excused).toEqual([FINN]);
});

test("an excuse with no year ends in the year of its contact, however long ago", async () => {
  const result = await analyse("Finn Weiß,2024-10-21,Ill,2 Nov");
  expect([noteOf(result).excusedUntil, result.excused]).toEqual(["2024-11-02", []]);
});
