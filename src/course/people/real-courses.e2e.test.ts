import { emailOf, nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { downloads, edited, outcome, sheet } from "../../testing/typed-sheets.ts";

const listedEmails = ({ result }) => result.contacts.map(({ student }) => student).sort();

describe("a name with two accounts, of which the first stops on day 12", () => {
  const course = (secondJoins, secondComes = secondJoins) =>
    downloads(
      {
        lastDay: 41,
        quizzes: weeklyQuizzes(4),
        name: (student) => nameOf(student === 1 ? 0 : student).split(" "),
        joined: (student) => (student === 1 ? secondJoins : -3),
        away: (student, day) => (student === 0 && day > 12) || (student === 1 && day < secondComes),
      },
      /./,
    );
  const numbered = (files, numberOf) =>
    edited(files, / Grades/, (text) =>
      text
        .replace('"Email address"', '"ID number","Email address"')
        .replace(/"pupil(\d+)@/g, (email, one) => `S${numberOf(Number(one))},${email}`),
    );

  test("is one student if the second was enrolled then", async () => {
    const found = await outcome(course(13));
    expect([listedEmails(found), found.warned]).toEqual([[], ["inactive/second-account"]]);
  });

  test("is two if both were there from the start", async () => {
    expect(listedEmails(await outcome(course(-3)))).toEqual([emailOf(0)]);
  });

  test("is two if their ID numbers differ, or the settings say so", async () => {
    expect(listedEmails(await outcome(numbered(course(13), (one) => one)))).toEqual([emailOf(0)]);
    const settings = { "classheat.yaml": `students: [${emailOf(0)}]\n` };
    expect(listedEmails(await outcome({ ...course(13), ...settings }))).toEqual([emailOf(0)]);
  });

  test("is one if they share an ID number, and has not missed what the first account did", async () => {
    const { result } = await outcome(numbered(course(-3, 11), (one) => Math.max(one, 1)));
    expect([result.contacts, result.students.filter(({ active }) => active).length]).toEqual([[], 11]);
    expect(result.quizzes[0].cells.find(({ student }) => student === emailOf(1)).status).toBe("excused");
  });
});

test("a tutor who has a row in the marks is no student, even with no gradebook", async () => {
  const files = edited(downloads({}, /^logs_/), /./, (text) =>
    text.replace("role with id '5' to the user with id '100'", "role with id '4' to the user with id '100'"),
  );
  const untried = edited(files, /./, (text) => text.replace(/.*Pupil00.*Quiz attempt.*\n/g, ""));
  const marks = sheet("Test 1 (2026-09-28) /20", (one) => (one ? 12 + (one % 7) : 0));
  const { result, listed } = await outcome({ ...untried, "marks.csv": marks });
  expect([result.students.length, listed]).toEqual([11, []]);
});

test.each([
  ["Quiz 3 (Evening class)", []],
  ["Quiz 3", [nameOf(0), nameOf(1)]],
])("%s, which the two in another group have not sat, lists %j", async (title, names) => {
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student < 2 && quiz ? null : day));
  quizzes[2].name = title;
  const group = (student) => (student < 2 ? "Distance" : "Evening class");
  expect((await outcome(downloads({ quizzes, group, lastDay: 31 }, /./))).listed).toEqual(names);
});

test.each([
  [28, []],
  [27, [nameOf(11)]],
])(
  "someone with no row in a log that shows all the rest enrolling, in a gradebook of day %i, gives %j",
  async (lastDay, names) => {
    const away = (student) => student === 11;
    const files = { ...downloads({ size: 11 }, /^logs_/), ...downloads({ away, lastDay }, / Grades/) };
    expect((await outcome(files)).listed).toEqual(names);
  },
);

test("low scores in quizzes that were taken again after the gradebook's download do not count", async () => {
  const score = (student) => (student ? undefined : 1);
  const again = [0, 1].map(
    (quiz) =>
      `"3/10/26, 10:00:00","${nameOf(0)}","${nameOf(0)}","Quiz: Quiz ${quiz + 1}","Quiz","Quiz attempt submitted","The user with id '100' has submitted the attempt with id '9${quiz}' for the quiz with course module id '50${quiz}'.","web",""\n`,
  );
  const files = { ...downloads({ score }, /^logs_/), ...downloads({ score, lastDay: 24 }, / Grades/) };
  expect((await outcome(files)).listed).toEqual([nameOf(0)]);
  const { listed, warned } = await outcome(edited(files, /^logs_/, (text) => text + again.join("")));
  expect([listed, warned]).toEqual([[], ["stale-gradebook/marked-since"]]);
});

test.each([
  [/^logs_/, [nameOf(0)], ["stale-gradebook"]],
  [/^logs_|-grades/, [], []],
])("a regrade since the gradebook, beside %s, lists %j", async (kept, names, warnings) => {
  const regrade = `"3/10/26, 10:00:00","Tess Teacher","${nameOf(0)}","Quiz: Quiz 2","Quiz","Quiz attempt regraded","The user with id '3' regraded quiz attempt with id '9' by user with id '100' for the quiz with course module id '501'.","web",""\n`;
  const [before, after] = [1, 10].map((mark) => (student, quiz) => (student ? undefined : quiz ? mark : 4));
  const files = { ...downloads({ score: after }, kept), ...downloads({ score: before, lastDay: 24 }, / Grades/) };
  const { listed, warned } = await outcome(edited(files, /^logs_/, (text) => text + regrade));
  expect([listed, warned]).toEqual([names, warnings]);
});
