import { readFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { analyseCourse, inspect, report } from "../index.ts";
import { fixture, folder } from "../testing/run.ts";

const COURSE = fixture("coursework");
const LOG = fixture("coursework", "logs_ENV101_20261115-2100.csv");

async function workbookIn(lang) {
  const { out } = await report([COURSE], { out: folder(), lang });
  return { out, book: await new ExcelJS.Workbook().xlsx.readFile(join(out, "report.xlsx")) };
}

function addColumn(sheet, values) {
  const column = sheet.columnCount + 1;
  for (const [index, value] of values.entries()) sheet.getCell(index + 1, column).value = value;
}

test.each([
  ["en", "Students", "Contacts", "Notes"],
  ["es", "Estudiantes", "Contactos", "Notas"],
  ["pt", "Estudantes", "Contatos", "Observações"],
  ["fr", "Étudiants", "À contacter", "Remarques"],
  ["de", "Studierende", "Kontakte", "Notizen"],
  ["ja", "学生", "連絡リスト", "メモ"],
])("marks and notes typed into a copy of the %s workbook are read, and nothing else", async (lang, ...words) => {
  const [students, contacts, notes] = words;
  const { book } = await workbookIn(lang);
  const marks = Array.from({ length: 35 }, (_, row) => row % 10);
  addColumn(book.getWorksheet(students), ["Essay /10", ...marks]);
  addColumn(book.getWorksheet(contacts), [notes, "Rang"]);
  // Some spreadsheet programs put their user down as the author.
  book.creator = "Lucía";
  const copy = join(folder(), "copy.xlsx");
  await book.xlsx.writeFile(copy);

  const result = await analyseCourse([COURSE, copy]);
  const read = result.account.files.filter(({ name }) => name.startsWith("copy"));
  expect(read.map(({ kind, rows }) => [kind, rows]).sort()).toEqual([
    ["contacted", 1],
    ["scores", 35],
  ]);
  expect(read.flatMap(({ items }) => items ?? []).map(({ name }) => name)).toEqual(["Essay"]);
  expect(result.students.flatMap(({ name, note }) => (note ? [name, note.text] : []))).toEqual([
    "Una Abernethy",
    "Rang",
  ]);
});

test("a sheet of the Spanish workbook saved as CSV is known as classheat's own", async () => {
  const path = folder({ "hoja.csv": "Clave de estudiante,Estudiante,Riesgo,Clics\nu15,Una Abernethy,0.9,0\n" });
  expect((await inspect([LOG, path])).skipped).toMatchObject([{ name: "hoja.csv", code: "own-output" }]);
});

test("the Spanish workbook has words where the CSV files keep their codes", async () => {
  const { out, book } = await workbookIn("es");
  const firstRow = (sheet) => book.getWorksheet(sheet).getRow(2).values;
  expect(firstRow("Contactos")).toEqual(expect.arrayContaining(["Continúa", "Falta escribirles"]));
  expect(firstRow("Cuadro de entregas")).toContain("sin entrega");
  expect(firstRow("Tareas")).toContain("sin entrega");
  expect(firstRow("Desviaciones")).toContain("no se presentó");
  expect(firstRow("Próximos plazos")).toContain("Tarea");
  expect(readFileSync(join(out, "contacts.csv"), "utf8")).toMatch(/Una Abernethy,1,continuing,.*,to-write/);
});
