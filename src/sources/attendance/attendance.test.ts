import { Notices } from "../../core/notices.ts";
import { isoTime } from "../../core/time.ts";
import { courseFiles, csv, LOG, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";
import { listFiles } from "../files.ts";
import { gather } from "../gather.ts";

const DATES = ["2026-10-05", "2026-10-12", "2026-10-19", "2026-10-26"];
const ALL = ["present", "late", "excused", "absent"];

/** Reads a table in which every student has the same cells. */
async function read(cells, { name = "class.csv", header = DATES, above = "" } = {}) {
  const rows = [["Name", ...header], ...STUDENTS.map((student) => [student.name, ...cells])];
  const files = { [LOG]: courseFiles()[LOG], [name]: above + rows.map((row) => `${row.join(",")}\n`).join("") };
  const notices = new Notices();
  const { sources } = await gather(listFiles([folder(files)]).files, { notices });
  const [register] = sources.registers;
  return {
    marks: register?.rows[0]?.marks,
    classes: register?.classes.map(isoTime),
    sheets: sources.sheets.length,
    warned: notices.warnings.flatMap(({ id }) => /^unread-attendance\/(.*)/.exec(id)?.[1] ?? []),
  };
}

describe("a typed register", () => {
  test.each([
    ["P L E A", "class.csv"],
    ["p r j f", "clase.csv"],
    ["Présent Retard Excusé Absent", "classe.csv"],
    ["A verspätet E F", "Anwesenheit.csv"],
    ["出席 遅刻 公欠 欠席", "class.csv"],
    ["✓ L E ✗", "class.csv"],
    ["1 L E 0", "attendance.csv"],
  ])("reads %s in %s", async (cells, name) => {
    expect(await read(cells.split(" "), { name })).toMatchObject({ marks: ALL, warned: [] });
  });

  test.each([
    ["1 0 1 1", "class.csv", "may-be-marks"],
    ["P F P P", "class.csv", "may-be-marks"],
    ["✓ ✗ ✓ ✓", "homework.csv", "may-be-marks"],
    ["A  A A", "attendance.csv", "nobody-present"],
  ])("does not guess at %s in %s", async (cells, name, doubt) => {
    expect(await read(cells.split(" "), { name })).toMatchObject({ marks: undefined, warned: [doubt] });
  });

  test("leaves an unclear sign unknown, until a key explains it", async () => {
    const cells = ["P", "X", "P", "A"];
    expect(await read(cells)).toMatchObject({ marks: ["present", null, "present", "absent"], warned: ["signs"] });
    expect(await read(cells, { above: "Key: X = excused A = absent\n" })).toMatchObject({
      marks: ["present", "excused", "present", "absent"],
      warned: [],
    });
  });

  test("does not take A for absent beside F", async () => {
    expect((await read(["P", "A", "J", "F"])).marks).toEqual(["present", null, "excused", "absent"]);
  });

  test("keeps two classes on one day, and none for a blank column", async () => {
    const { classes } = await read(["P", "A", ""], { header: ["Mon 19/10", "Mon 19/10", "Mon 26/10"] });
    expect(classes).toEqual(["2026-10-19T00:00:00", "2026-10-19T00:00:01"]);
  });

  test("is not a sheet of marks with A for absent", async () => {
    expect(await read([7, "A", 9, 8], { name: "marks.csv" })).toMatchObject({
      marks: undefined,
      sheets: 1,
      warned: [],
    });
  });

  test("does not swallow the marks beside it", async () => {
    const header = [...DATES.slice(0, 2), "Essay /20"];
    expect(await read(["P", "A", 14], { header })).toMatchObject({ sheets: 1, warned: ["beside-marks"] });
  });
});

describe("signs that could point either way", () => {
  /** Finn has `own` at every class. Of the other five, `alike` have it at the first three, and otherwise `usual`. */
  async function finn(name, [own, usual], { alike = 0, above = "" } = {}) {
    const cellOf = (row, place) => (row === 5 || (row < alike && place < 3) ? own : usual);
    const rows = [
      ["Name", ...DATES],
      ...STUDENTS.map((who, row) => [who.name, ...DATES.map((_, at) => cellOf(row, at))]),
    ];
    const notices = new Notices();
    const files = { [LOG]: courseFiles()[LOG], [name]: above + csv(rows) };
    const { sources } = await gather(listFiles([folder(files)]).files, { notices });
    const mark = sources.registers[0]?.rows.find(({ person }) => person.name === "Finn Weiß")?.marks[0] ?? null;
    return [mark, ...notices.warnings.map(({ id }) => id)];
  }
  const DOUBT = [null, "unread-attendance/direction"];

  test.each([
    ["attendance.csv", ["0", "1"]],
    ["register.csv", ["FALSE", "TRUE"]],
    ["register.csv", ["", "✓"]],
    ["attendance.csv", ["", "x"]],
    ["absences.csv", ["1", "0"]],
    ["Fehlzeiten.csv", ["ja", "nein"]],
    ["absences.csv", ["x", ""]],
    ["absences.csv", ["✓", ""]],
  ])("%s with %j has him absent", async (name, signs) => {
    expect(await finn(name, signs)).toEqual(["absent"]);
  });

  test.each([
    ["attendance.csv", ["1", "0"]],
    ["register.csv", ["TRUE", "FALSE"]],
    ["register.csv", ["x", ""]],
    ["absences.csv", ["0", "1"]],
    ["absences.csv", ["", "x"]],
    ["register.csv", ["", "✗"]],
    ["register.csv", ["", "P"]],
  ])("%s with %j is in doubt", async (name, signs) => {
    expect(await finn(name, signs)).toEqual(DOUBT);
  });

  test.each([
    ["1 = absent", ["1", "0"]],
    ["FALSE = present", ["TRUE", "FALSE"]],
    ["X = absent", ["x", ""]],
    ["blank = absent", ["", "P"]],
  ])("the key %s settles it", async (key, signs) => {
    expect(await finn("attendance.csv", signs, { above: `${key}\n` })).toEqual(["absent"]);
  });

  test("a title says what a file's name does not", async () => {
    expect(await finn("class.csv", ["1", "0"], { above: "Absences\n" })).toEqual(["absent"]);
  });

  test("most of the marks must say present", async () => {
    expect(await finn("attendance.csv", ["0", "1"], { alike: 2 })).toEqual(["absent"]);
    expect(await finn("attendance.csv", ["0", "1"], { alike: 3 })).toEqual(DOUBT);
  });

  test("a blank is no absence from a class that is half blank", async () => {
    expect(await finn("register.csv", ["", "✓"], { alike: 1 })).toEqual(["absent"]);
    expect(await finn("register.csv", ["", "✓"], { alike: 2 })).toEqual([null]);
  });
});

describe("the plugin's export", () => {
  const sessions = ["5 Oct 2026 10.00AM", "12 Oct 2026 2.00PM", "19 Oct 2026 12.30PM", "26 Oct 2026 9.05AM"];
  const exported = (acronyms, points) =>
    read([...acronyms.map((one, place) => `${one} (${points[place]}/2)`), 1, 1, 1, 1], {
      header: [...sessions.map((one) => `${one} All students`), ...acronyms],
    });

  test.each([
    ["P L E A", "2110", ALL],
    ["A V E U", "2110", ALL],
    ["П О У Н", "2110", ALL],
    ["P L E A", "2100", ALL],
    ["P L E A", "2220", ALL],
    ["P L A M", "2100", ["present", "late", "absent", null]],
    ["K W Z Q", "2100", ["present", null, null, null]],
  ])("reads %s worth %s", async (acronyms, points, marks) => {
    const warned = marks.includes(null) ? ["signs"] : [];
    expect(await exported(acronyms.split(" "), points)).toMatchObject({ marks, warned });
  });

  test("reads the time of each class", async () => {
    const { classes } = await exported(["P", "L", "E", "A"], "2110");
    expect(classes.map((time) => time.slice(8, 16))).toEqual(["05T10:00", "12T14:00", "19T12:30", "26T09:05"]);
  });

  test("a remark excuses only the class that it is beside", async () => {
    const header = sessions.slice(0, 2).flatMap((one) => [one, ""]);
    expect((await read(["A (0/2)", "sick", "A (0/2)", "overslept"], { header })).marks).toEqual(["excused", "absent"]);
  });

  test("takes a note on enrolment for no mark", async () => {
    const cells = ["User enrolment starts 13.10.2026", "←", "P (2/2)", "A (0/2)"];
    expect(await read(cells, { header: sessions })).toMatchObject({ marks: ["present", "absent"], warned: [] });
  });
});
