import { analyseCourse, inspect, report } from "../index.ts";
import {
  byName,
  codes,
  courseFiles,
  csv,
  GRADEBOOK,
  gradebookRows,
  LOG,
  LOG_HEADER,
  logFile,
  logRows,
  QUIZ,
  quizRows,
  STUDENTS,
  truth,
  view,
  visit,
} from "../testing/exports.ts";
import { classheat, fixture, folder } from "../testing/run.ts";

const FILES = courseFiles();
const analyse = (files, options?) => analyseCourse([folder(files)], options);
const saved = (save) => ({
  [LOG]: save([LOG_HEADER, ...logRows()]),
  [QUIZ]: save(quizRows()),
  [GRADEBOOK]: save(gradebookRows()),
});

function expectTruth(result) {
  expect(byName(result, "clicks")).toEqual(truth("clicks"));
  expect(byName(result, "score")).toEqual(truth("score"));
  expect(result.quizzes[0]).toMatchObject({ name: "Tides", windowEnd: "2026-10-20T10:15:59" });
  expect(codes(result)).toEqual([]);
}

test.each([
  ["as they came", csv],
  [
    "with semicolons and decimal commas",
    (rows) =>
      csv(
        rows.map((row) => row.map((cell) => cell.replace(/(\d)\.(\d\d)$/, "$1,$2"))),
        ";",
      ),
  ],
  ["as UTF-16 with tabs", (rows) => Buffer.from(`\uFEFF${csv(rows, "\t")}`, "utf16le")],
  ["with Windows line ends and empty rows", (rows) => csv(rows).replaceAll("\n", "\r\n\r\n")],
  ["under a title", (rows) => csv([["Oceans, autumn"], [], ...rows])],
  ["with the header sorted in among the rows", ([header, ...rows]) => csv(rows.toSpliced(3, 0, header))],
  ["with their columns reversed", (rows) => csv(rows.map((row) => row.toReversed()))],
  ["with pandas's index", (rows) => csv(rows.map((row, index) => [index ? String(index - 1) : "", ...row]))],
  ["with R's headers", ([header, ...rows]) => csv([header.map((cell) => cell.replace(/\W/g, ".")), ...rows])],
  ["with decomposed accents", (rows) => csv(rows).normalize("NFD")],
])("downloads saved %s give the same result", async (_, save) => expectTruth(await analyse(saved(save))));

test("renamed files are known by their content", async () => {
  expectTruth(await analyse({ "a.csv": FILES[QUIZ], "b.txt": FILES[LOG], "c.csv": FILES[GRADEBOOK] }));
});

test("a log and a gradebook are enough", async () => {
  expectTruth(await analyse({ [LOG]: FILES[LOG], [GRADEBOOK]: FILES[GRADEBOOK] }));
});

test("a log and a quiz report in a language that is not listed are read by position", async () => {
  const polish = (rows) => csv(rows).replaceAll("October", "października").replaceAll("Finished", "Zakończone");
  const log = "Czas,Pełna nazwa,Dotyczy,Kontekst,Składnik,Nazwa zdarzenia,Opis,Pochodzenie,Adres IP\n";
  const quiz = 'Nazwisko,Imię,Adres e-mail,Stan,Rozpoczęto,Ukończono,Czas wykonania,"Ocena/10,00"\n';
  expectTruth(await analyse({ ...FILES, [LOG]: log + csv(logRows()), [QUIZ]: quiz + polish(quizRows().slice(1)) }));
});

test.each([
  ["German", "Nachname,Vorname,E-Mail-Adresse,Status,Begonnen am,Beendet,Verbrauchte Zeit,Bewertung/10.00", "Oktober"],
  ["older Portuguese", "Apelido,Nome,E-mail,Estado,Iniciado em,Estado,Tempo usado,Nota/10.00", "outubro"],
])("a quiz report in %s joins an English log", async (_, header, month) => {
  const text = `${header}\n${csv(quizRows().slice(1)).replaceAll("October", month)}`;
  const result = await analyse({ [LOG]: FILES[LOG], "q.csv": text });
  expect(result.quizzes).toMatchObject([{ name: "Tides", windowEnd: "2026-10-20T10:15:59", maximum: 10 }]);
});

test.each([
  [GRADEBOOK, "Exported on Friday\n"],
  [GRADEBOOK, "Median,,,,,,7,7,\n"],
  [QUIZ, "Checked,by Tess,,,,,,\n"],
])("a row added below %s is not a student: %j", async (file, row) => {
  expectTruth(await analyse({ ...FILES, [file]: FILES[file] + row }));
});

test.each([QUIZ, GRADEBOOK])("an unquoted 8,50 in %s is reported and not read as 8", async (file) => {
  const result = await analyse({ [LOG]: FILES[LOG], [file]: FILES[file].replace("8.50", "8,50") });
  expect(byName(result, "score")["Ben Okafor"]).toBeNull();
  expect(result.warnings[0].message).toMatch(/:3: .*more cells than the header/);
});

test("unrelated files and the product's own output are skipped and listed", async () => {
  const others = {
    "budget.csv": "Item,Cost\nPens,3\n",
    "menu.csv": Buffer.from("Plat,Prix,Jour\nCafé,3,lundi\n", "latin1"),
    "notes.txt": "[[wiki]] to do",
    "slides.pdf": "%PDF",
  };
  const path = folder({ ...FILES, ...others });
  expect(classheat(["report", path, "--out", path]).status).toBe(0);
  const result = await analyseCourse([path]);
  expectTruth(result);
  expect(result.account.skipped.map(({ name }) => name)).toEqual(
    expect.arrayContaining([...Object.keys(others), "index.html", "report.xlsx", "contacts.csv"]),
  );
});

test.each([
  ["an empty file", LOG, "", "the file is empty"],
  ["a log cut in a row", LOG, FILES[LOG].slice(0, 2000), "cut off"],
  ["a log cut in its header", LOG, FILES[LOG].slice(0, 30), "cut off"],
  ["a quiz report cut in its header", QUIZ, FILES[QUIZ].slice(0, 40), "cut off"],
  ["a quiz report with no header", QUIZ, csv(quizRows().slice(1)), "not recognised"],
  ["a cut workbook", "SEA Grades.xlsx", "PK\u0003\u0004abc", "cut off or damaged"],
  ["cut JSON", "a.json", '[[{"time":"4/09', "cut off or damaged"],
  [
    "an over-long JSON field",
    "logs_SEA_20261023-0900.json",
    JSON.stringify([{ time: "x".repeat(1_000_001) }]),
    "over the limit",
  ],
  ["a login page", LOG, '<!DOCTYPE html><body id="page-login-index">', "login page"],
  ["Moodle's HTML download", "log.html", "<html><td>The user with id", "Download it as CSV"],
  [
    "another course's log",
    "art.csv",
    logFile([visit("20/10/26, 10:00:00", STUDENTS[0], 9, "Art")]),
    "different courses",
  ],
  ["a log with no rows", LOG, "\uFEFF", "no course log"],
])("%s is refused by name", async (_, name, content, cause) => {
  const error = await report([folder({ ...FILES, [name]: content })], { out: folder() }).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: "ClassheatError", exitCode: 1, message: expect.stringContaining(cause) });
  expect(error.message).toContain(name);
});

describe("unreadable rows", () => {
  const withBad = (count) =>
    folder({ [LOG]: logFile([...Array(count).fill(view("soon", STUDENTS[0])), ...logRows()]) });
  test("are counted and listed by line, up to ten", async () => {
    expect((await inspect([withBad(10)])).files[0].unreadableLines).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });
  test("refuse the file when they are more than ten and over 5%", async () => {
    await expect(inspect([withBad(11)])).rejects.toThrow(`${LOG}:2: cannot read "soon"`);
  });
});

test("no table of a full report is read back as a download", async () => {
  const { out } = await report([fixture("coursework")], { out: folder() });
  const { files, skipped } = await inspect([fixture("coursework", "logs_ENV101_20261115-2100.csv"), out]);
  expect(files.map(({ kind }) => kind)).toEqual(["log"]);
  expect(skipped.filter(({ code }) => code !== "own-output")).toEqual([]);
});
