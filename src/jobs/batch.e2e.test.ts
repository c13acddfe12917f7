import { existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { courseFiles, person, STUDENTS } from "../testing/exports.ts";
import { logOf, opens } from "../testing/log.ts";
import { classheat, contentsOf, folder, records } from "../testing/run.ts";

const log = (...users) => logOf(users.map((user) => opens("2026-09-30T10:00:00", user, 1)));
const LOGIN_PAGE = '<!DOCTYPE html><body id="page-login-index">';
const CODED_FAILURE = expect.stringMatching(/^course-\w{8} failed $/);
const statuses = (out) =>
  records(join(out, "courses.csv")).map((row) => `${row.course_key} ${row.status} ${row.students}`);

test("one bad course does not stop the rest, and keeps its last good report", () => {
  const [parent, out] = [folder({ "a/log.csv": log(11, 12), "b/log.csv": log(11, 12, 13) }), folder()];
  expect(classheat(["batch", parent, "--out", out, "--quiet"])).toMatchObject({ status: 0, stdout: "", stderr: "" });
  const before = contentsOf(join(out, "a"));
  writeFileSync(join(parent, "a/log.csv"), LOGIN_PAGE);
  expect(classheat(["batch", parent, "--out", out])).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^error: a: log.csv: this is a saved login page/),
  });
  expect(statuses(out)).toEqual(["a stale 2", "b ok 3"]);
  expect(contentsOf(join(out, "a"))).toEqual(before);
  expect(contentsOf(out)["index.html"]).toContain("Stale");
});

test("a failed course's error names its student on the terminal, and not in the files to share", () => {
  const record = "student,date,note,excused until\nJia Loxly,2026-09-30,Ill,2099-01-01\n";
  const [parent, out] = [folder({ "a/log.csv": log(11), "a/contacted.csv": record }), folder()];
  expect(classheat(["batch", parent, "--out", out]).stderr).toContain("Jia Loxly");
  for (const name of ["index.html", "courses.csv"]) {
    expect(contentsOf(out)[name]).toMatch(/contacted.csv:2: the excuse for .* fits nobody in this course/);
    expect(contentsOf(out)[name]).not.toMatch(/Jia|Loxly/);
  }
});

test("the parent's settings are defaults, which a course's own override", () => {
  const [parent, out] = [
    folder({
      "classheat.yaml": "exclude: [11]",
      "a/log.csv": log(11, 12, 13),
      "b/log.csv": log(11, 12, 13),
      "b/classheat.yaml": "exclude: [11, 12]",
    }),
    folder(),
  ];
  classheat(["batch", parent, "--out", out]);
  expect(statuses(out)).toEqual(["a ok 2", "b ok 1"]);
});

test("an anonymous batch keeps no named report, of a course that failed or has gone", () => {
  const [parent, out] = [folder({ "a/log.csv": log(11), "b/log.csv": log(12), "c/log.csv": log(13) }), folder()];
  classheat(["batch", parent, "--out", out]);
  writeFileSync(join(parent, "a/log.csv"), LOGIN_PAGE);
  rmSync(join(parent, "c"), { recursive: true });
  expect(classheat(["batch", parent, "--out", out, "--anonymise"]).status).toBe(3);
  expect(statuses(out)).toEqual([CODED_FAILURE, "b ok 1", CODED_FAILURE]);
  expect(Object.values(contentsOf(out)).join()).not.toContain("Pupil");
  expect(existsSync(join(out, "c"))).toBe(false);
});

test("a report stays, as stale, when its course is unmounted, a dangling link or gone, until --prune", () => {
  const [parent, out] = [folder({ "a/log.csv": log(11), "b/log.csv": log(12), "c/log.csv": log(13) }), folder()];
  classheat(["batch", parent, "--out", out]);
  expect(classheat(["batch", folder(), "--out", out, "--prune"]).status).toBe(1);
  expect(classheat(["batch", join(parent, "unmounted"), "--out", out]).status).toBe(3);
  expect(statuses(out)).toEqual(["a stale 1", "b stale 1", "c stale 1"]);
  for (const name of ["b", "c"]) rmSync(join(parent, name), { recursive: true });
  symlinkSync(join(parent, "nowhere"), join(parent, "b"), "junction");
  classheat(["batch", parent, "--out", out, "--prune"]);
  expect([statuses(out), existsSync(join(out, "c"))]).toEqual([["a ok 1", "b stale 1"], false]);
});

test("a name in a course's folder reaches no anonymous output, even once the course fails", () => {
  const [parent, out] = [folder({ "maths-Pupil11/log.csv": log(11) }), folder()];
  classheat(["batch", parent, "--out", out]);
  for (const status of ["ok", "stale"]) {
    const { stdout } = classheat(["batch", parent, "--out", out, "--anonymise", "--json"]);
    expect(statuses(out)).toEqual([expect.stringMatching(`^course-\\w{8} ${status} 1$`)]);
    expect([stdout, readdirSync(out), Object.values(contentsOf(out))].join()).not.toContain("Pupil");
    writeFileSync(join(parent, "maths-Pupil11/log.csv"), LOGIN_PAGE);
  }
});

test("a failed course that asks for pseudonyms itself loses its named report, but not the teacher's edits", () => {
  const [parent, out] = [folder({ "a/log.csv": log(11) }), folder()];
  classheat(["batch", parent, "--out", out]);
  writeFileSync(join(out, "a/students.csv"), "rang on Tuesday");
  writeFileSync(join(parent, "a/classheat.yaml"), "anonymise: true\ntop: many");
  expect(classheat(["batch", parent, "--out", out]).stderr).toContain("may hold real names");
  expect(Object.values(contentsOf(join(out, "a")))).toEqual(["rang on Tuesday"]);
});

test("a record beside the courses serves them all, and only a row that fits no course is warned of", () => {
  const course = (name, students) =>
    Object.entries(courseFiles(students)).map(([file, text]) => [`${name}/${file}`, text]);
  const parent = folder({
    ...Object.fromEntries([...course("a", STUDENTS), ...course("b", STUDENTS.slice(0, 5))]),
    "contacted.csv": "student,excused until\nFinn Weiß,2026-11-30\nZed Quill,2026-11-30",
  });
  const out = folder();
  const { courses, warnings } = JSON.parse(classheat(["batch", parent, "--out", out, "--json"]).stdout);
  expect(courses).toMatchObject(["a", "b"].map((name) => ({ folder: name, status: "ok", warnings: [] })));
  expect(JSON.parse(contentsOf(join(out, "a"))["result.json"]).excused).toEqual(["s16@example.org"]);
  expect(warnings).toMatchObject([{ code: "unmatched-rows", figures: { lines: [3] } }]);
});

describe("with a Finn Weiß in each course, and one Ana Núñez in both", () => {
  function run(rows) {
    const classes = { a: STUDENTS, b: [...STUDENTS.slice(0, 5), person(26, "Finn", "Weiß", 3, null)] };
    const files = Object.entries(classes).flatMap(([name, students]) =>
      Object.entries(courseFiles(students)).map(([file, text]) => [`${name}/${file}`, text]),
    );
    const parent = folder({ ...Object.fromEntries(files), "contacted.csv": `name,email,note,excused until\n${rows}` });
    const out = folder();
    const { courses } = JSON.parse(classheat(["batch", parent, "--out", out, "--json"]).stdout);
    return { courses, resultOf: (name) => contentsOf(join(out, name))["result.json"] };
  }

  test("a shared excuse that gives only his name is refused", () => {
    const error = expect.stringMatching(/contacted.csv:2: .* fits several students in different courses/);
    expect(run("Finn Weiß,,Ill,2026-11-30").courses).toMatchObject([{ error }, { error }]);
  });

  test("his email settles it, hers is not needed, and a note by his name alone reaches neither", () => {
    const { courses, resultOf } = run(
      "Finn Weiß,s26@example.org,Ill,2026-11-30\nAna Núñez,,,2026-11-30\nFinn Weiß,,Bereaved,",
    );
    expect(["a", "b"].map((name) => JSON.parse(resultOf(name)).excused.sort())).toEqual([
      ["s11@example.org"],
      ["s11@example.org", "s26@example.org"],
    ]);
    expect(resultOf("a") + resultOf("b")).not.toContain("Bereaved");
    expect(courses.map(({ warnings }) => warnings.map(({ code }) => code))).toEqual([
      ["unmatched-rows"],
      ["unmatched-rows"],
    ]);
  });
});
