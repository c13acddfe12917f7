import { analyseCourse } from "../index.ts";
import { codes } from "../testing/exports.ts";
import { folder } from "../testing/run.ts";
import { dateOf, emailOf, nameOf, simulate } from "../testing/simulate.ts";

// Quizzes are on days 9, 16 and so on to 44, and the files are from day 48.
const LOG = "logs_SIM_20261025-2350.csv";
const GRADEBOOK = "SIM Grades-20261025_2350-comma_separated.csv";
const STOPS = { size: 12, away: (student, day) => student === 0 && day > 18 };

const dayOf = (line) => {
  const [day, month] = line.slice(1).split("/");
  return (Date.UTC(2026, month - 1, day) - Date.UTC(2026, 8, 7)) / 864e5;
};
const keeping = (log, keep) =>
  log
    .split("\n")
    .filter((line, row) => !row || !line || keep(line))
    .join("\n");
const analyse = (files) => analyseCourse([folder(files)]);
const cut = (files, keep) => ({ ...files, [LOG]: keeping(files[LOG], keep) });
const withoutReports = (files) => ({ [LOG]: files[LOG], [GRADEBOOK]: files[GRADEBOOK] });
const reasonsOf = ({ contacts }, student) => contacts.find((one) => one.student === emailOf(student))?.reasons ?? [];
const ids = ({ warnings }) => warnings.map(({ id }) => id);
const row = (day, student, context, did) =>
  `"${dateOf(day).slice(8)}/${dateOf(day).slice(5, 7)}/26, 12:00:00","${nameOf(student)}","-","${context}","System","Event","The user with id '${100 + student}' ${did}.","web",""\n`;
const byAll = (day, context, did, size = 12) =>
  Array.from({ length: size }, (_, student) => row(day, student, context, did)).join("");
const adding = (files, rows) => ({ ...files, [LOG]: files[LOG] + rows });
const ESSAY = "for the assignment with course module id '700'";
const handIns = (day, size?) =>
  byAll(day, "Assignment: Essay", `has submitted the submission with id '1' ${ESSAY}`, size);

describe("a log that starts in mid-term", () => {
  test.each([
    ["quiz reports", (files) => files],
    ["the gradebook", withoutReports],
  ])("is shown up by %s, and whoever came before it is silent, not never seen", async (_, choose) => {
    const result = await analyse(choose(cut(simulate(STOPS), (line) => dayOf(line) >= 28)));
    expect(codes(result)).toContain("late-log");
    expect(reasonsOf(result, 0)[0].text).toBe("Silent since at least 5 Oct: no log covers the days before.");
    expect(result.contacts).toHaveLength(1);
  });

  test("calls no material skipped that the class may have opened before", async () => {
    const { materials } = await analyse(
      cut(simulate({ size: 12 }), (line) => dayOf(line) >= (line.includes(nameOf(1)) ? 27 : 28)),
    );
    expect(materials.some(({ reach }) => reach < 0.5)).toBe(true);
    expect(materials.filter(({ skipped }) => skipped)).toEqual([]);
  });

  test("is not suspected when it starts before the first quiz", async () => {
    expect(codes(await analyse(cut(simulate(STOPS), (line) => dayOf(line) >= 0)))).toEqual([]);
  });

  test("of one day is not called one group's", async () => {
    const result = await analyse(withoutReports(cut(simulate({ size: 12 }), (line) => dayOf(line) === 48)));
    expect(codes(result)).toEqual(["late-log"]);
  });

  test("holds nothing against someone who may have enrolled after it was due", async () => {
    const files = simulate({ size: 12, joined: (student) => (student === 0 ? 32 : -3) });
    expect((await analyse(cut(files, (line) => dayOf(line) >= 34))).contacts).toEqual([]);
  });
});

describe("a gap between two logs", () => {
  const split = (files, from, to) => ({
    ...cut(files, (line) => dayOf(line) > to),
    "logs_SIM_20260920-2350.csv": keeping(files[LOG], (line) => dayOf(line) < from),
  });

  test("is no holiday, and no day in it or before it is called the last visit", async () => {
    const [early, late] = [
      await analyse(split(simulate(STOPS), 14, 34)),
      await analyse(split(simulate(STOPS), 14, 44)),
    ];
    expect(reasonsOf(early, 0)[0].text).toBe("Silent since at least 12 Oct: no log covers the days before.");
    expect(reasonsOf(late, 0).map(({ code }) => code)).toEqual(["missed-quizzes"]);
    expect(late.limits.map(({ code }) => code)).not.toContain("holiday");
  });

  test.each([
    [20, "unknown"],
    [4, "missing"],
  ])("that ends on day %i leaves work that the class handed in on day 22 %s", async (to, state) => {
    const { coursework } = await analyse(split(adding(simulate({ size: 12 }), handIns(22, 11)), 2, to));
    expect(coursework[0].cells.find(({ student }) => student === emailOf(11)).state).toBe(state);
  });
});

describe("a log filtered by", () => {
  const opened =
    byAll(3, "Course: Simulated course", "viewed the course with id '2'") +
    byAll(9, "Quiz: Quiz 1", "viewed the 'quiz' activity with course module id '500'");
  const FILES = adding(simulate({ size: 12, joined: () => 4 }), opened + handIns(22));
  const byStudents = (line) => !line.includes("Tess Teacher");

  test.each([
    ["the action View", (line) => line.includes("' viewed ")],
    ["the action All changes", (line) => !line.includes("' viewed ")],
    ["the level Other", (line) => !byStudents(line)],
    ["the level Participating", byStudents],
  ])("%s is refused", async (_, keep) => {
    await expect(analyse({ [LOG]: cut(FILES, keep)[LOG] })).rejects.toThrow("seems filtered");
  });

  test("a group without its teacher is used, with a warning", async () => {
    const looked = row(22, 0, "Assignment: Essay", `has viewed the submission status page ${ESSAY}`);
    const log = adding(cut(FILES, byStudents), looked)[LOG];
    expect(ids(await analyse({ [LOG]: log }))).toContain("filtered-log/no-staff");
  });

  test("the level Participating is only warned of in a renamed file", async () => {
    expect(ids(await analyse({ "archive.csv": cut(FILES, byStudents)[LOG] }))).toEqual(["filtered-log/no-staff"]);
  });

  test("the level Participating is left out beside a whole log", async () => {
    const result = await analyse({ ...FILES, "logs_SIM_20261025-2355.csv": cut(FILES, byStudents)[LOG] });
    expect(ids(result)).toEqual(["filtered-log"]);
  });

  test.each([
    ["quiz reports", (files) => files, ["partial-log/attempts"]],
    ["the gradebook", withoutReports, []],
  ])("the source Web makes nobody silent whom %s show at work in the app", async (_, choose, warnings) => {
    const inApp = (line) => line.includes("id '100' ") && byStudents(line) && dayOf(line) > 18;
    const result = await analyse(choose(cut(FILES, (line) => !inApp(line))));
    expect([ids(result), reasonsOf(result, 0).filter(({ code }) => code === "silent")]).toEqual([warnings, []]);
  });
});

test.each([
  ["quiz reports", (files) => files],
  ["the log", withoutReports],
])("someone whom only %s and no gradebook has, and who was not seen to leave, is named", async (_, choose) => {
  const files = simulate(STOPS);
  const short = keeping(files[GRADEBOOK], (line) => !line.includes(emailOf(0)));
  const { warnings } = await analyse(choose({ ...files, [GRADEBOOK]: short }));
  expect(warnings).toMatchObject([{ id: "inactive/unexplained", message: expect.stringContaining(nameOf(0)) }]);
});
