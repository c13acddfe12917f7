import { analyseCourse } from "../index.ts";
import {
  byName,
  codes,
  courseFiles,
  csv,
  GRADEBOOK,
  LOG,
  logFile,
  logRows,
  QUIZ,
  STUDENTS,
  TEACHER,
  truth,
  view,
} from "../testing/exports.ts";
import { folder } from "../testing/run.ts";

const FILES = courseFiles();
const [ANA, BEN] = STUDENTS;
const analyse = (files, options?) => analyseCourse([folder(files)], options);
const days = (from, to) =>
  logFile(logRows().filter(([time]) => Number.parseInt(time, 10) >= from && Number.parseInt(time, 10) <= to));
const withRows = (...rows) => ({ ...FILES, [LOG]: logFile([...logRows(), ...rows]) });

test("with a log alone, the students are those who act in it, less staff", async () => {
  const { students } = await analyse({ [LOG]: FILES[LOG] });
  expect(students.map(({ moodleId }) => moodleId).sort()).toEqual([11, 12, 13, 14, 15, 16]);
});

test("a teacher logged in as a student makes no click for them", async () => {
  const borrowed = view("14/10/26, 09:00:00", { id: BEN.id, name: `${TEACHER.name} as ${BEN.name}` });
  expect(byName(await analyse(withRows(borrowed)), "clicks")).toEqual(truth("clicks"));
});

test("--materials chooses what counts as a click", async () => {
  const files = withRows(view("14/10/26, 09:00:00", BEN, "lti", 40, "External tool: Video"));
  const clicks = async (materials) => byName(await analyse(files, { materials }), "clicks")[BEN.name];
  expect([await clicks(undefined), await clicks(["default,lti"])]).toEqual([1, 2]);
  await expect(clicks(["videos"])).rejects.toThrow('no activity type "videos"');
});

describe("namesakes", () => {
  const files = courseFiles([...STUDENTS, { ...ANA, id: 17, email: "s17@example.org", clicks: 1, score: 2 }]);
  const twins = ({ students, quizzes }) =>
    ["s11@example.org", "s17@example.org"]
      .map((email) =>
        quizzes[0].cells.find(({ student }) => student === students.find((one) => one.email === email).key),
      )
      .map(({ clicks, score }) => [clicks, score]);
  const twoFiles = { [LOG]: files[LOG], [GRADEBOOK]: files[GRADEBOOK] };

  test("are told apart by their attempt times", async () => {
    expect(twins(await analyse(files))).toEqual([
      [5, 9],
      [1, 2],
    ]);
  });
  test("are never guessed without them", async () => {
    const result = await analyse(twoFiles);
    expect(twins(result)).toEqual([
      [null, 9],
      [null, 2],
    ]);
    expect(codes(result)).toContain("unlinked");
  });
  test("can be linked in the settings", async () => {
    const links = { "s11@example.org": "11", "s17@example.org": "17" };
    expect(twins(await analyse(twoFiles, { links }))).toEqual([
      [5, 9],
      [1, 2],
    ]);
  });
});

describe("downloads that pile up", () => {
  test("count each click once", async () => {
    const result = await analyse({ ...FILES, [LOG]: days(14, 23), "logs_SEA_20261016-2300.csv": days(1, 16) });
    expect(byName(result, "clicks")).toEqual(truth("clicks"));
    expect(codes(result)).toEqual([]);
  });
  test("use the newest copy of a report", async () => {
    const remarked = FILES[QUIZ].replace("9.00", "9.50");
    const result = await analyse({ [LOG]: FILES[LOG], [QUIZ]: FILES[QUIZ], "SEA-Tides-grades (1).csv": remarked });
    expect(byName(result, "score")[ANA.name]).toBe(9.5);
  });
  test("report a gap", async () => {
    const { warnings } = await analyse({ ...FILES, [LOG]: days(17, 23), "old.csv": days(1, 13) });
    expect(warnings[0]).toMatchObject({ code: "log-gap", message: expect.stringContaining("13 Oct 2026 to 17 Oct") });
  });
});

test("--from cuts an earlier run of the course, and its students", async () => {
  const earlier = [view("14/10/25, 09:00:00", { id: 9, name: "Old Hand" }), view("14/10/25, 09:00:00", ANA)];
  const result = await analyse(withRows(...earlier), { from: "2026-10-01" });
  expect(byName(result, "clicks")).toEqual(truth("clicks"));
});

describe("a database dump", () => {
  const event = (name, time, who, module) => [
    name,
    String(Date.parse(`2026-10-${time}Z`) / 1000),
    String(who.id),
    String(module),
  ];
  const dump = csv([
    ["eventname", "timecreated", "userid", "contextinstanceid"],
    ...STUDENTS.map((who) => event("\\mod_page\\event\\course_module_viewed", "12T12:00:00", who, 20)),
  ]);
  const first = async (options) => (await analyse({ "dump.csv": dump }, options)).course.logFrom;

  test("is in UTC alone, and in --timezone when that is given", async () => {
    expect(await first({})).toBe("2026-10-12T12:00:00");
    expect(await first({ timezone: "Asia/Tokyo" })).toBe("2026-10-12T21:00:00");
  });
  test("is not joined to local times that prove no zone", async () => {
    await expect(analyse({ "dump.csv": dump, [QUIZ]: FILES[QUIZ] })).rejects.toThrow("Add --timezone");
  });
});
