import { analyseCourse, report } from "../index.ts";
import {
  byName,
  courseFiles,
  csv,
  GRADEBOOK,
  gradebookRows,
  LOG,
  logFile,
  logRows,
  STUDENTS,
  truth,
  view,
} from "../testing/exports.ts";
import { contentsOf, folder } from "../testing/run.ts";
import { dateOf, emailOf, nameOf, weeklyQuizzes } from "../testing/simulate.ts";
import { numberOf, reasonsOf, simulated } from "../testing/simulated-results.ts";

test.each([
  [1, 2],
  [2, 1],
  [2, 2],
])("a click that a whole log has %i times and an overlapping part %i times counts twice", async (whole, part) => {
  const clicks = (times) => Array(times).fill(view("5/10/26, 07:00:00", STUDENTS[0]));
  const files = {
    ...courseFiles(),
    [LOG]: logFile([...logRows(), ...clicks(whole)]),
    "logs_SEA_20261013-0000.csv": logFile([...logRows().slice(-7), ...clicks(part)]),
  };
  expect(byName(await analyseCourse([folder(files)]), "clicks")).toEqual({ ...truth("clicks"), "Ana Núñez": 5 + 2 });
});

test("someone whom the gradebook no longer lists has left, from the day of its download", async () => {
  const path = folder({ ...courseFiles(), [GRADEBOOK]: csv(gradebookRows(STUDENTS.slice(1))) });
  const inactiveOn = async (asOf) =>
    (await analyseCourse([path], { asOf })).students.filter(({ active }) => !active).map(({ name }) => name);
  expect(await inactiveOn("2026-10-22")).toEqual([]);
  expect(await inactiveOn("2026-10-23")).toEqual(["Ana Núñez"]);
});

test("a report does not replace another command's output", async () => {
  const manifest = { generator: "classheat", command: "pace", files: ["index.html", "result.json"] };
  const files = { "index.html": "The pace page", "result.json": JSON.stringify(manifest) };
  const out = folder(files);
  await expect(report([folder(courseFiles())], { out })).rejects.toThrow("holds the output of classheat pace");
  expect(contentsOf(out)).toEqual(files);
});

test.each([12, 30, 40])("--as-of day %i gives what a download on that day gave", async (day) => {
  const options = {
    size: 12,
    away: (student, day) => student === 0 || (student === 1 && day > 31),
    quizzes: weeklyQuizzes(6, (student, day, quiz) => (student === 2 && quiz > 3 ? null : day)),
    score: (student, quiz) => ({ 3: 3, 5: quiz > 3 ? 4 : 10 })[student],
    joined: (student) => (student === 9 ? 35 : -3),
  };
  const [later, then] = [await simulated(options)(day), await simulated({ ...options, lastDay: day })(day)];
  for (const part of ["contacts", "recovered", "quizzes", "term", "students", "activity"])
    expect(later[part]).toEqual(then[part]);
});

test("contacted.csv excuses, shows who came back, and names a row that matches nobody", async () => {
  const contacted = [
    "student,date,note,excused until",
    `${emailOf(0)},${dateOf(30)},In hospital,${dateOf(41)}`,
    `${nameOf(1)},${dateOf(30)},Wrote,`,
    `${nameOf(2)},${dateOf(30)},Phoned,`,
    "Nobody Atall,2026-10-07,Wrote,",
  ].join("\n");
  const away = (student, day) => student < 3 && day > 15 && (student < 2 || day < 33);
  const result = await simulated({ size: 12, away, visits: () => true }, { "contacted.csv": contacted })(41);
  const noteOf = (student) => result.students.find(({ name }) => name === nameOf(student)).note;
  expect(result.excused.map((key) => numberOf(result, key))).toEqual([0]);
  expect(reasonsOf(result)[0]).toBeUndefined();
  expect(noteOf(1)).toMatchObject({ text: "Wrote", cameBack: null });
  expect(noteOf(2).cameBack).toContain(dateOf(33));
  expect(JSON.stringify(result.warnings)).toContain("Nobody Atall");
});
