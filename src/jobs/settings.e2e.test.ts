import { readFileSync } from "node:fs";
import { analyseCourse } from "../index.ts";
import { byName, codes, courseFiles, truth } from "../testing/exports.ts";
import { folder } from "../testing/run.ts";
import { init } from "./init.ts";

const analyse = (yaml, options?) => analyseCourse([folder({ ...courseFiles(), "classheat.yaml": yaml })], options);

test.each([
  ["top: 3\ncource: Oceans", 'classheat.yaml:2: cource is not a setting. Did you mean "course"?'],
  [
    "quizzes:\n  Tides:\n    maximun: 9",
    'classheat.yaml:3: quizzes: Tides: maximun is not a setting. Did you mean "maximum"?',
  ],
  ["top: many", 'classheat.yaml:1: top needs a whole number from 0, not "many"'],
  ["breaks:\n  - from: 2026-10-01", "classheat.yaml:2: breaks: to needs a date"],
  ["from: 14/10/2026", "Write it as YYYY-MM-DD"],
  ["timezone: Madrid", "classheat.yaml:1: timezone needs a time zone"],
  ["top: 3\nterm: { start: 2026-12-01, end: 2026-09-01 }", "classheat.yaml:2: term needs to end after it starts"],
  ["just words", "classheat.yaml: the file needs settings"],
  ["final: Quiz: Tides", "classheat.yaml:1: this is not valid YAML"],
  ["ignore: *.txt", "classheat.yaml:1: put quotes around"],
])("%j is refused with its cause", (yaml, message) => expect(analyse(yaml)).rejects.toThrow(message));

test("people can be left out by name, email or Moodle id", async () => {
  const { students } = await analyse("exclude: [ana nunez, s12@example.org]\nstaff: [13]");
  expect(students.map(({ moodleId }) => moodleId).sort()).toEqual([14, 15, 16]);
});

test("a quiz's window can be set", async () => {
  const result = await analyse("quizzes:\n  Tides: { from: 2026-10-13, end: 2026-10-15 }");
  expect(byName(result, "clicks")).toMatchObject({ "Ana Núñez": 3, "Ben Okafor": 0 });
});

test("empty lists leave the defaults alone", async () => {
  expect(byName(await analyse("materials: []\nassessments: []"), "clicks")).toEqual(truth("clicks"));
});

test.each(["exclude: [Nobody Known]", "assessments: assignments"])(
  "%s, which matches nothing, is reported",
  async (yaml) => {
    expect(codes(await analyse(yaml))).toContain("unused-setting");
  },
);

test("a choice in capitals gives the same result as in lower case", async () => {
  const { students, course } = await analyse("", { centre: "median" });
  expect(await analyse("", { centre: "Median" })).toMatchObject({ students, course });
  expect(course.centre).toBe("median");
});

test("a slip for a setting is refused, so that names are not shown by mistake", () =>
  expect(analyse("", { anonymize: true })).rejects.toThrow('Did you mean "anonymise"?'));

test("a course's people to leave out add to a batch's", async () => {
  const { students } = await analyse("exclude: [ana nunez]", { defaults: { exclude: ["s12@example.org", "13"] } });
  expect(students.map(({ moodleId }) => moodleId).sort()).toEqual([14, 15, 16]);
});

test("a flag beats the file", async () => {
  expect((await analyse("top: 2", { top: 1 })).contacts).toHaveLength(1);
});

test("init changes no result, and overwrites nothing", async () => {
  const path = folder(courseFiles());
  const { students, quizzes, contacts } = await analyseCourse([path]);
  const written = await init([path]);
  const text = readFileSync(written.path, "utf8");
  expect(text.split("\n").filter((line) => line && !line.startsWith("#"))).toEqual([]);
  expect(await analyseCourse([path])).toMatchObject({ students, quizzes, contacts });
  await expect(init([path])).rejects.toThrow("exists already");
  expect(readFileSync(written.path, "utf8")).toBe(text);
});
