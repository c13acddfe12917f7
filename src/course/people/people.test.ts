import { analyseCourse } from "../../index.ts";
import * as sea from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

const { byName, codes, csv, GRADEBOOK, LOG, person: student, QUIZ, STUDENTS, truth, view } = sea;
const FILES = sea.courseFiles();
const [ANA, BEN, , , , FINN] = STUDENTS;
const analyse = (files) => analyseCourse([folder(files)]);
const logOf = (students, ...rows) => sea.logFile([...rows, ...sea.logRows(students)]);
const gradebookOf = (students) => csv(sea.gradebookRows(students));
const names = (students) => students.map(({ name }) => name).sort();
const activeNames = ({ students }) => names(students.filter(({ active }) => active));
const listed = ({ contacts }) => contacts.map(({ student }) => student);
const participants = (students, groupOf) => ({
  "courseid_2_participants.csv": csv([
    ["First name", "Last name", "Email address", "Groups"],
    ...students.map((who) => [who.first, who.last, who.email, groupOf(who)]),
  ]),
});

describe("identity", () => {
  test("middle and alternate names in the log are the same students", async () => {
    const longer = STUDENTS.map((who) => ({ ...who, name: `${who.first} Kay ${who.last} (Jo)` }));
    const result = await analyse({ [LOG]: logOf(longer), [GRADEBOOK]: FILES[GRADEBOOK] });
    expect(byName(result, "clicks")).toEqual(truth("clicks"));
  });

  test("a longer name that fits two accounts is not guessed", async () => {
    const two = [
      { ...BEN, name: "Ben A Okafor" },
      { ...BEN, id: 17, name: "Ben B Okafor" },
    ];
    const log = logOf([...STUDENTS.filter((who) => who !== BEN), ...two]);
    expect(byName(await analyse({ [LOG]: log, [GRADEBOOK]: FILES[GRADEBOOK] }), "clicks")[BEN.name]).toBeNull();
  });

  test("a changed email is one student under the newest, whom the old one still finds", async () => {
    const result = await analyse({
      ...FILES,
      [GRADEBOOK]: FILES[GRADEBOOK].replace(ANA.email, "new@example.org"),
      "contacted.csv": `student,date,note,excused until\n${ANA.email},2026-10-21,,2026-11-02`,
    });
    expect([activeNames(result), result.excused]).toEqual([names(STUDENTS), ["new@example.org"]]);
  });

  test("a namesake who never came is not a changed email", async () => {
    const twin = { ...ANA, id: 17, email: "s17@example.org", score: null };
    expect((await analyse({ ...FILES, [GRADEBOOK]: gradebookOf([...STUDENTS, twin]) })).students).toHaveLength(7);
  });

  test.each(["exclude", "staff"])("a name under %s that a student shares with a teacher is refused", async (list) => {
    const teacher = { ...sea.TEACHER, first: BEN.first, last: BEN.last };
    const settings = { ...FILES, "classheat.yaml": `${list}: [${BEN.name}]` };
    const inLog = { [LOG]: FILES[LOG].replaceAll(sea.TEACHER.name, BEN.name) };
    for (const files of [inLog, participants([...STUDENTS, teacher], () => "")])
      await expect(analyse({ ...settings, ...files })).rejects.toThrow("fits several people");
  });

  test("a row typed twice counts once, and two that differ are reported", async () => {
    const rows = [["Name", "Test /10"], ...STUDENTS.map(({ name, id }) => [name, String(id - 10)])];
    const withRow = (mark) => analyse({ ...FILES, "marks.csv": csv([...rows, [BEN.name, mark]]) });
    expect(codes(await withRow("2"))).not.toContain("ambiguous-rows");
    expect(codes(await withRow("3"))).toContain("ambiguous-rows");
  });

  test("a test headed Last is not taken for half of a name", async () => {
    const rows = [["Name", "Test /10", "Last"], ...STUDENTS.map(({ name, id }) => [name, String(id - 10), "5"])];
    expect(codes(await analyse({ ...FILES, "marks.csv": csv(rows) }))).not.toContain("unrelated-sheet");
  });

  test.each(["Username", "ID number"])("the column %s in the log ties a sheet's ids to students", async (title) => {
    const numberOf = (name) => STUDENTS.filter((who) => who.name === name).map(({ id }) => `770${id}`)[0] ?? "";
    const log = csv([[...sea.LOG_HEADER, title], ...sea.logRows().map((row) => [...row, numberOf(row[1])])]);
    const sheet = csv([["Student ID", "Exam /100"], ...STUDENTS.map(({ id }) => [`770${id}`, String(id + 50)])]);
    const result = await analyse({ [LOG]: log, "marks.csv": sheet });
    expect([activeNames(result), byName(result, "score", result.term)[BEN.name]]).toEqual([names(STUDENTS), 62]);
  });

  test("a spoilt name is taken from another file, or refused", async () => {
    const gradebook = { [GRADEBOOK]: Buffer.from(FILES[GRADEBOOK], "latin1") };
    const result = await analyse({ [LOG]: FILES[LOG], ...gradebook });
    expect(activeNames(result)).toEqual(names(STUDENTS));
    expect(JSON.stringify(result.students)).not.toContain("\uFFFD");
    await expect(analyse({ [LOG]: Buffer.from(FILES[LOG], "latin1"), ...gradebook })).rejects.toThrow("UTF-8");
  });
});

describe("one group's download", () => {
  const NEVER = student(18, "Nev", "Ward", 0, null);
  const CLASS = [...STUDENTS, NEVER];
  const inA = ({ id }) => id <= 13;
  const GROUPS = participants(CLASS, (who) => (inA(who) ? "A" : "B"));

  test.each([
    ["gradebook", { [GRADEBOOK]: gradebookOf(CLASS.filter(inA)) }],
    ["gradebook beside a whole quiz report", { [GRADEBOOK]: gradebookOf(CLASS.filter(inA)), [QUIZ]: FILES[QUIZ] }],
    ["quiz report", { [QUIZ]: csv(sea.quizRows(CLASS.filter(inA))) }],
  ])("%s drops nobody", async (_, scores) => {
    const result = await analyse({ [LOG]: FILES[LOG], ...GROUPS, ...scores });
    expect([activeNames(result), codes(result)]).toEqual([names(CLASS), ["partial-gradebook"]]);
  });

  describe("with no participants list", () => {
    const lacking = (gone, files = {}) =>
      analyse({ [LOG]: FILES[LOG], [GRADEBOOK]: gradebookOf(STUDENTS.filter((who) => !gone.includes(who))), ...files });

    test.each([
      ["one who sat a quiz", [BEN]],
      ["one who sat a quiz and one who only came", [BEN, FINN]],
    ])("a gradebook that lacks %s drops nobody, and they are named", async (_, gone) => {
      const result = await lacking(gone);
      expect([activeNames(result), codes(result)]).toEqual([names(STUDENTS), ["partial-gradebook"]]);
      for (const { name } of gone) expect(result.warnings[0].message).toContain(name);
    });

    test.each([
      ["has left, with a warning", {}, false, "inactive"],
      ["stays if a participants list has them", participants(STUDENTS, () => ""), true, "partial-gradebook"],
    ])("one with a quiz score %s", async (_, files, stays, warning) => {
      const result = await lacking([BEN], { [QUIZ]: FILES[QUIZ], ...files });
      expect(activeNames(result).includes(BEN.name)).toBe(stays);
      expect(result.warnings).toMatchObject([{ code: warning, message: expect.stringContaining(BEN.name) }]);
    });

    const did = `updated the enrolment for the user with id '12' using the enrolment method 'manual' in the course with id '2'`;
    const edit = sea.logRow(
      "22/10/26, 09:00:00",
      sea.TEACHER,
      "Course: Oceans",
      "System",
      "User enrolment updated",
      did,
      BEN.name,
    );
    const monthLater = gradebookOf(STUDENTS.filter((who) => who !== BEN)).replaceAll("1792746000", "1795424400");
    test.each([
      ["who only looked in", FINN, {}],
      ["whose enrolment was edited since", BEN, { [LOG]: logOf(STUDENTS, edit) }],
      ["who is excluded", BEN, { [QUIZ]: FILES[QUIZ], "classheat.yaml": `exclude: [${BEN.email}]` }],
    ])("a gradebook that lacks someone %s is whole", async (_, gone, files) => {
      const result = await lacking([gone], files);
      expect(activeNames(result)).not.toContain(gone.name);
      expect(codes(result)).toEqual([]);
    });

    test("one who may have left since the log ended is taken to have, with a warning", async () => {
      const result = await lacking([BEN], { [GRADEBOOK]: monthLater });
      expect(activeNames(result)).not.toContain(BEN.name);
      expect(codes(result)).toEqual(["inactive", "stale-log"]);
    });
  });

  test("log leaves the others' clicks unknown, and nobody never seen", async () => {
    const result = await analyse({
      ...FILES,
      [LOG]: logOf(CLASS.filter(inA)),
      [GRADEBOOK]: gradebookOf(CLASS),
      ...GROUPS,
    });
    const clicks = byName(result, "clicks");
    expect([clicks[ANA.name], clicks[FINN.name], clicks[NEVER.name]]).toEqual([5, null, null]);
    expect(result.contacts.flatMap(({ reasons }) => reasons.map(({ code }) => code))).not.toContain("never-seen");
    expect(codes(result)).toEqual(["partial-log"]);
  });

  test("a whole log still shows who never came", async () => {
    expect(byName(await analyse({ ...FILES, [GRADEBOOK]: gradebookOf(CLASS) }), "clicks")[NEVER.name]).toBe(0);
  });
});

test("a gradebook older than a student's arrival does not drop them", async () => {
  const late = student(19, "Lee", "Tardy", 0, null);
  const result = await analyse({ ...FILES, [LOG]: logOf(STUDENTS, view("25/10/26, 09:00:00", late)) });
  expect(activeNames(result)).toContain(late.name);
});

describe("a reused course", () => {
  const OLD = student(9, "Old", "Hand", 0, null);

  test("leaves out last year's students and rows, and says so", async () => {
    const log = logOf(STUDENTS).concat(csv([view("14/10/25, 09:00:00", OLD), view("14/10/25, 09:00:00", ANA)]));
    const result = await analyse({ [LOG]: log, [QUIZ]: FILES[QUIZ], [GRADEBOOK]: gradebookOf([...STUDENTS, OLD]) });
    expect(byName(result, "clicks")).toEqual(truth("clicks"));
    expect(listed(result)).not.toContain(OLD.email);
    expect(result.account.inferences.map(({ code }) => code)).toContain("earlier-run");
  });

  test("is not a finished course that two visitors look into", async () => {
    const visitors = [OLD, student(8, "Al", "Passer", 0, null)].map((who) => view("14/06/27, 09:00:00", who));
    expect((await analyse({ [LOG]: logOf(STUDENTS, ...visitors) })).course.logFrom).toBe("2026-10-05T08:00:00");
  });
});
