import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect, report } from "../index.ts";
import { fixture, folder } from "../testing/run.ts";
import { dateOf, emailOf, nameOf, simulate, weeklyQuizzes } from "../testing/simulate.ts";

// Student 0 stops coming on day 20, student 1 misses the first quiz, and student 2 enrols on day 21.
const files = simulate({
  visits: (student, day) => student !== 0 || day < 20,
  quizzes: weeklyQuizzes(6, (student, day) =>
    (student === 0 && day > 20) || (student === 1 && day === 9) || (student === 2 && day < 21) ? null : day,
  ),
  joined: (student) => (student === 2 ? 21 : -3),
  score: () => 8,
  group: (student) => (student < 15 ? "A" : "B"),
});
const course = () => [folder(files)];
const ask = (student, options = {}) => inspect(course(), { student, dateOrder: "dmy", ...options });
const storyOf = ({ student }) => Object.fromEntries(student.story.map((one) => [one.title, one.sentences.join(" ")]));

test("a listed student has their reasons, and the inferred deadlines behind them", async () => {
  const found = await ask(emailOf(0));
  expect(found.student.listed.place).toBe(1);
  expect(storyOf(found)).toMatchObject({
    "Why they are on the list": expect.stringContaining("Silent"),
    "Known from your files": "Enrolled on 4 Sep 2026 (from the log).",
    Inferred: expect.stringContaining("“Quiz 3”. Going by the class's work on it, 30 Sep 2026 stands in"),
  });
});

test("work that is no reason is accounted for", async () => {
  const [missedOne, enrolledLate] = [await ask(nameOf(1)), await ask(nameOf(2))];
  expect(missedOne.student.listed).toBeNull();
  expect(storyOf(missedOne)["Not counted as a reason"]).toContain("not done “Quiz 1”");
  expect(storyOf(enrolledLate)["Not counted as a reason"]).toContain("not enrolled in time");
});

test.each([
  ["Ada", {}, /fits 30 students: Ada Pupil00/],
  ["Zebedee", {}, /no student matches "Zebedee".$/],
  ["Ada Pupyl00", {}, /Did you mean "Ada Pupil00"/],
  ["Ada Pupyl00", { anonymise: true }, /no student matches "…".$/m],
  [nameOf(2), { asOf: dateOf(10) }, /had not enrolled by 17 Sep/],
])("%s is refused", async (name, options, message) => {
  await expect(ask(name, options)).rejects.toThrow(message);
});

test("no classmate is in the answer, and under pseudonyms nobody is", async () => {
  expect(new Set(JSON.stringify(await ask(nameOf(0))).match(/(?<=pupil)\d+/gi))).toEqual(new Set(["00"]));
  const hidden = await ask(nameOf(0), { anonymise: true });
  expect(hidden.student.listed.place).toBe(1);
  expect(JSON.stringify(hidden)).not.toMatch(/pupil/i);
  expect((await ask("Ada", { anonymise: true }).catch(String)) as string).not.toMatch(/pupil/i);
});

test("a tutor's page explains only their group, and a student's page explains nothing", async () => {
  const { out } = await report(course(), { out: folder({}), dateOrder: "dmy", perGroup: true, perStudent: true });
  const page = (...path) => readFileSync(join(out, ...path), "utf8");
  expect(page("groups", "a.html")).toContain("Why they are on the list");
  expect(page("groups", "b.html")).not.toMatch(/Why they are on the list|pupil0\d/i);
  for (const name of readdirSync(join(out, "students")))
    expect(page("students", name)).not.toMatch(/on the list|most risk|sitting/);
});

test("an assignment's score says what it is out of, and missed quizzes are not called absences", async () => {
  const { out } = await report([fixture("coursework")], { out: folder(), perStudent: true });
  expect(readFileSync(join(out, "students", "jia-loxley.html"), "utf8")).toContain(">16 / 20<");
  expect(readFileSync(join(out, "heat-map.csv"), "utf8")).toMatch(/Una Abernethy,.*,many missed/);
});

test("the highest score in the class is never given as a maximum", async () => {
  const [log, gradebook] = ["logs_ENV101_20261115-2100.csv", "ENV101 Grades.csv"];
  const rows = "Jia,Loxley,j@example.org,16,16\nBen,Ingram,b@example.org,19,19\nAled,Coyle,a@example.org,12,12\n";
  const header = "First name,Last name,Email address,Assignment: Lab report (Real),Quiz: Quiz 1: Ecosystems (Real)\n";
  const path = folder({ [gradebook]: header + rows });
  const { student } = await inspect([fixture("coursework", log), path], { student: "Jia Loxley" });
  const unknown = expect.objectContaining({ score: 16, maximum: null });
  expect(student.coursework).toContainEqual(unknown);
  expect(student.quizzes).toContainEqual(unknown);
});
