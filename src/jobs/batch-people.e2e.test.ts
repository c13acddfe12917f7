import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { courseFiles, LOG, STUDENTS } from "../testing/exports.ts";
import { classheat, contentsOf, folder, records } from "../testing/run.ts";

const LOGIN_PAGE = '<!DOCTYPE html><body id="page-login-index">';
const [ANA, BEN, CHLOE, DEV, EVA, FINN] = STUDENTS;
const ADVISED = { "jo-roy": [ANA, FINN], "al-kim": [BEN, CHLOE, DEV] };
const ADVISERS = "ID number,Adviser\n117,Jo Roy\n167,Jo Roy\n127,Al Kim\n137,Al Kim\n147,Al Kim\n999,Al Kim\n";

/** Finn misses the quiz of each course, whose title names Ben. */
const course = (name, more = {}) =>
  Object.fromEntries(
    Object.entries({ ...courseFiles(), "classheat.yaml": "", ...more }).map(([file, text]) => [
      `${name}/${file.replace("Tides", "Oral Ben Okafor")}`,
      text.replaceAll("Tides", "Oral Ben Okafor"),
    ]),
  );

function run(parent, out, ...flags) {
  const { stdout, stderr } = classheat(["batch", parent, "--out", out, "--jobs", "1", "--json", ...flags]);
  return { ...JSON.parse(stdout), stderr };
}
const text = (...path) => readFileSync(join(...path), "utf8");
const named = (page) =>
  STUDENTS.filter(({ last, email }) => page.includes(last.replace("O'", "")) || page.includes(email));

async function sheets(out) {
  const book = await new ExcelJS.Workbook().xlsx.readFile(join(out, "people.xlsx"));
  return Object.fromEntries(book.worksheets.map((sheet) => [sheet.name, JSON.stringify(sheet.getSheetValues())]));
}

describe("a faculty with a stale course and a failed one", () => {
  const parent = folder({
    ...course("a", { "contacted.csv": "student,date,note\ns16@example.org,2026-10-21,rang\n" }),
    ...course("b-Eva-Lind"),
    "c-Eva-Lind/log.csv": LOGIN_PAGE,
    "advisers.csv": ADVISERS,
  });
  const out = folder();
  let result: ReturnType<typeof run>;
  beforeAll(() => {
    run(parent, out);
    writeFileSync(join(parent, "b-Eva-Lind", LOG), LOGIN_PAGE);
    result = run(parent, out);
  });

  test("each student is one person, and those listed twice are first", () => {
    expect(result.people.map(({ courses }) => courses.length)).toEqual([2, 2, 2, 2, 2, 2]);
    const rows = records(join(out, "people.csv"));
    expect([rows[0].courses_listed, rows[11].courses_listed]).toEqual(["2", "0"]);
    expect(rows.filter(({ student }) => student === FINN.name)).toMatchObject([
      { student: "Finn Weiß", adviser: "Jo Roy", courses_listed: "2", course_status: "ok", last_contact: "2026-10-21" },
      { student: "Finn Weiß", last_seen: "2026-10-14 14:16:05", course_status: "stale", last_contact: "" },
    ]);
  });

  test("no adviser's file holds anyone else's students, even in a title or a folder's name", () => {
    expect(text(out, "a/contacts.csv")).toContain("Oral Ben Okafor");
    expect(result.files.filter((name) => name.startsWith("advisers/"))).toHaveLength(2);
    for (const [key, own] of Object.entries(ADVISED)) expect(named(text(out, `advisers/${key}.html`))).toEqual(own);
  });

  test("a reason gives no figure of the class, from which others' scores could be had", () => {
    expect(text(out, "a/contacts.csv")).toContain("the class's");
    expect(text(out, "advisers/al-kim.html")).toMatch(/Low scores: 33%, well below the class/);
  });

  test("every view marks both courses", async () => {
    const book = await sheets(out);
    for (const view of [text(out, "people.html"), text(out, "advisers/jo-roy.html"), book.Reasons, book.Courses])
      expect([view.includes("Stale"), view.includes("Failed")]).toEqual([true, true]);
    expect(book.Students).toContain("(Stale)");
    expect(records(join(out, "people.csv")).at(-1)).toMatchObject({ student: "", course_status: "failed" });
  });

  test("a row that matches nobody is named, and a student with no adviser is kept", () => {
    expect(result.stderr).toMatch(/1 row matches no student \(line 7\).*Who: 999/s);
    expect(result.people.filter(({ advisers }) => !advisers.length)).toMatchObject([{ name: EVA.name }]);
    expect(text(out, "people.html")).toContain("No adviser: 1 student");
  });
});

test("pseudonyms change no join or adviser, even once every course is stale, and leave no name", async () => {
  const [parent, out] = [folder({ ...course("a"), ...course("b"), "advisers.csv": ADVISERS }), folder()];
  run(parent, out);
  expect(named(text(out, "index.html") + text(out, "courses.csv"))).toEqual([]);
  for (const broken of [[], ["a", "b"]]) {
    for (const name of broken) writeFileSync(join(parent, name, LOG), LOGIN_PAGE);
    const { people, advisers, stderr } = run(parent, out, "--anonymise");
    expect(people.map(({ courses }) => courses.length)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(advisers.map(({ students }) => students.length).sort()).toEqual([2, 3]);
    const files = Object.entries(contentsOf(out)).filter(([name]) => !name.endsWith(".xlsx"));
    expect(JSON.stringify([files, await sheets(out), stderr])).not.toMatch(
      /Finn|Okafor|s1\d@example|Jo Roy|jo-roy|Who: 999/,
    );
  }
});

test.each([
  ["anonymised on its own", "", "anonymise: true"],
  ["named on its own", "anonymise: true", "anonymise: false"],
])("a course that is %s is joined to nobody", (_, shared, own) => {
  const files = { ...course("a"), ...course("b", { "classheat.yaml": own }), "classheat.yaml": shared };
  const out = folder();
  const { people, leftOut, stderr } = run(folder({ ...files, "advisers.csv": ADVISERS }), out);
  expect([people.flatMap(({ courses }) => courses.map((one) => one.folder)).join(""), leftOut]).toEqual([
    "aaaaaa",
    ["b"],
  ]);
  expect(text(out, "people.html")).toContain("Left out");
  expect(stderr).not.toContain("Who: 999");
});

test("a course whose folder was renamed counts once", () => {
  const out = folder();
  run(folder(course("old")), out);
  const { people } = run(folder(course("new")), out);
  expect(people.map(({ courses }) => courses.map(({ folder }) => folder).join())).toEqual(STUDENTS.map(() => "new"));
});

describe("a bare name in the shared settings", () => {
  const renamed = (files, from, to) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll(from, to)]));
  const withoutEva = Object.entries(courseFiles(STUDENTS.filter((who) => who !== EVA)));
  const taughtByEva = renamed(
    Object.fromEntries(withoutEva.map(([name, text]) => [`b/${name}`, text])),
    "Tess Marlow",
    EVA.name,
  );
  const evasIn = ({ people }) => people.filter(({ name }) => name === EVA.name).length;

  test.each([
    ["exclude", "a teacher of another course", taughtByEva, 1],
    ["staff", "a teacher of another course", taughtByEva, 1],
    ["exclude", "a student of another course", renamed(course("b"), EVA.email, "other@example.org"), 2],
    ["exclude", "the course's own teacher", renamed(course("a"), "Tess Marlow", EVA.name), 1],
  ])("under %s is not used if it also fits %s", (list, _, other, evas) => {
    const settings = `${list}: [${EVA.name}, ${DEV.name}]`;
    const result = run(folder({ ...course("a"), ...other, "classheat.yaml": settings }), folder());
    expect(evasIn(result)).toBe(evas);
    expect(result.people.map(({ name }) => name)).not.toContain(DEV.name);
    expect(result.warnings[0].message).toMatch(new RegExp(`^Under ${list} .* 1 name fits .* Who: Eva Lind.$`));
  });

  test("is not shown in the warning of an anonymised batch", () => {
    const parent = folder({ ...course("a"), ...taughtByEva, "classheat.yaml": `exclude: [${EVA.name}]` });
    const result = run(parent, folder(), "--anonymise");
    expect(result.warnings[0].code).toBe("unused-setting");
    expect(JSON.stringify(result)).not.toContain("Lind");
  });
});

test.each([
  ["their short names", "REEF", ["Oceans (SEA)", "Oceans (REEF)"]],
  ["a number", "SEA", ["Oceans (1)", "Oceans (2)"]],
])("an adviser can tell two courses with one title apart by %s", (_, shortName, titles) => {
  const second = Object.entries(course("b")).map(([name, text]) => [name.replace("SEA", shortName), text]);
  const out = folder();
  run(folder({ ...course("a"), ...Object.fromEntries(second), "advisers.csv": ADVISERS }), out);
  for (const title of titles) expect(text(out, "advisers/jo-roy.html")).toContain(title);
});
