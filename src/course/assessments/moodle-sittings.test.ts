import { nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { downloads, edited, outcome } from "../../testing/typed-sheets.ts";

const ADA = nameOf(0);

describe.each([
  ["the gradebook", /^logs_| Grades/],
  ["quiz reports too", /./],
])("with %s", (_, kept) => {
  const course = (title, { sitsFirst = false, score = () => undefined } = {}) => {
    const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz && !sitsFirst ? null : day));
    quizzes[2].name = "Quiz 3: Water";
    const second = { name: title, day: (student) => (student === 0 ? 25 : null) };
    return downloads({ quizzes: [...quizzes, second], score }, kept);
  };

  test.each([
    ["Quiz 3 make-up", []],
    ["Quiz 3: Water (25% extra time)", []],
    ["Quiz 4 make-up", [ADA]],
  ])("one student's %s stands for the quiz that it is named after", async (title, names) => {
    const { listed, warned } = await outcome(course(title));
    expect([listed, warned]).toEqual([names, []]);
  });

  test.each([
    [9, 9, []],
    [1, 2, [ADA]],
  ])("after 2, a resit of %i gives %i", async (again, best, names) => {
    const score = (student, quiz) => (student ? undefined : [5, 5, 2, again][quiz]);
    const { result, listed } = await outcome(course("Quiz 3 resit", { sitsFirst: true, score }));
    expect([result.quizzes.at(-1).cells[0].score, listed]).toEqual([best, names]);
  });
});

test("a quiz about bonuses is not optional", async () => {
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day));
  quizzes[2].name = "Quiz 3: Pay and bonus schemes";
  expect((await outcome(downloads({ quizzes }))).listed).toEqual([ADA]);
});

test("a Responses report of a quiz that the log lacks is no second quiz", async () => {
  const files = downloads({ quizzes: weeklyQuizzes(3) }, /./);
  const late = edited(files, /^logs_/, (text) => text.replace(/^"(\d|1\d)\/09.*\n/gm, ""));
  const { result } = await outcome({ ...late, "SIM-Quiz 1-responses.csv": files["SIM-Quiz 1-grades.csv"] });
  expect(result.quizzes.map(({ name }) => name)).toEqual(["Quiz 1", "Quiz 2", "Quiz 3"]);
});

test("quizzes in a gap between logs come after those before it", async () => {
  const options = { quizzes: weeklyQuizzes(3), score: (student, quiz) => (student || quiz ? undefined : 1) };
  const today = edited(downloads(options), /^logs_/, (text) => text.replace(/^"(\d+\/09|1\/10).*\n/gm, ""));
  const { listed, warned } = await outcome({ ...downloads({ ...options, lastDay: 12 }, /^logs_/), ...today });
  expect([listed, warned]).toEqual([[], ["log-gap"]]);
});

test.each([
  [27, [ADA]],
  [14, []],
])("someone unenrolled on day 20 is still there if a gradebook of day %i lists them", async (lastDay, names) => {
  const away = (student, day) => student === 0 && day > 6;
  const log = downloads({ away, left: (student) => (student === 0 ? 20 : null) }, /^logs_/);
  expect((await outcome({ ...log, ...downloads({ away, lastDay }, / Grades/) })).listed).toEqual(names);
});
