import { emailOf, nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { ADA, ALL, downloads, edited, outcome, sheet } from "../../testing/typed-sheets.ts";

const WITH_PARTICIPANTS = /^logs_| Grades|participants/;

describe("a surname that has changed only in the gradebook", () => {
  const away = (student, day) => student === 0 && day > 10;
  const renamed = (files) => edited(files, / Grades/, (text) => text.replace("Pupil00", "Byrne"));

  test("is joined by the name that the participants list gives the same email", async () => {
    const { result, listed, warned } = await outcome(renamed(downloads({ away }, WITH_PARTICIPANTS)));
    expect([result.students.length, listed, warned]).toEqual([12, ["Ada Byrne"], []]);
  });

  test("is joined by the name that the email spells", async () => {
    const options = { away, name: (student) => (student ? nameOf(student).split(" ") : ["Orla", "Thackeray"]) };
    const spelt = (text) => text.replace("Thackeray", "Byrne").replace(emailOf(0), "orla.thackeray7@example.org");
    const { listed, warned } = await outcome(edited(downloads(options), / Grades/, spelt));
    expect([listed, warned]).toEqual([["Orla Byrne"], []]);
  });

  test("with nothing to join it by is still one student", async () => {
    const { result, warned } = await outcome(renamed(downloads()));
    expect([result.students.length, warned]).toEqual([12, ["unlinked"]]);
  });
});

describe("namesakes with no quiz reports", () => {
  const name = (student) => nameOf(student === 1 ? 0 : student).split(" ");
  const listedEmails = ({ result }) => result.contacts.map(({ student }) => student).sort();

  test("are told apart by the quizzes in which each has a mark", async () => {
    const found = await outcome(downloads({ name, away: (student, day) => student === 0 && day > 10 }));
    expect([listedEmails(found), found.warned]).toEqual([[emailOf(0)], ["unlinked/by-marks"]]);
    expect(found.result.students.slice(0, 2).map(({ moodleId }) => moodleId)).toEqual([100, 101]);
  });

  test.each([
    ["S1", []],
    ["S0", [emailOf(0)]],
  ])("are one student with a spare account if %s is the number of both", async (number, emails) => {
    const numbered = (text) =>
      text
        .replace('"Email address"', '"ID number","Email address"')
        .replace(/"pupil(\d+)@/g, (email, one) => `${Number(one) ? `S${Number(one)}` : number},${email}`);
    const files = edited(downloads({ name, away: (student) => student === 0 }), / Grades/, numbered);
    expect(listedEmails(await outcome(files))).toEqual(emails);
  });

  test("who cannot be told apart have both missed what neither account did", async () => {
    const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student < 2 && quiz ? null : day));
    const found = await outcome(downloads({ name, quizzes }));
    expect([listedEmails(found), found.warned]).toEqual([[emailOf(0), emailOf(1)], ["unlinked"]]);
  });
});

test("a row in the teacher's sheet does not bring back someone whom the gradebook has dropped", async () => {
  const files = downloads({ away: (student, day) => student === 0 && day > 6 });
  const without = edited(files, / Grades/, (text) => text.replace(/.*Pupil00.*\n/, ""));
  const marks = sheet("Test 1 (2026-09-28) /20", (one) => (one ? 12 + (one % 7) : ""));
  const { listed, warned } = await outcome({ ...without, "marks.csv": marks });
  expect([listed, warned]).toEqual([[], ["inactive/unexplained"]]);
});

describe("downloads of different ages", () => {
  const logOn = (lastDay, options) => downloads({ ...options, lastDay }, /^logs_/);
  const gradebookOn = (lastDay, options) => downloads({ ...options, lastDay }, / Grades/);

  test("an old log's report does not count the quizzes that came after it", async () => {
    const options = { quizzes: weeklyQuizzes(3, (student, day, quiz) => (student === 0 && quiz ? null : day)) };
    const { listed, warned } = await outcome({ ...logOn(14, options), ...gradebookOn(27, options) });
    expect([listed, warned]).toEqual([[], ["stale-log/before-scores"]]);
    expect((await outcome({ ...logOn(27, options), ...gradebookOn(27, options) })).listed).toEqual([ADA]);
  });

  test("an old gradebook's score is not called the latest", async () => {
    const options = { score: (student) => (student ? undefined : 1) };
    const { result } = await outcome({ ...logOn(27, options), ...gradebookOn(14, options) });
    expect(result.contacts[0].reasons[0].figures).toMatchObject({ notLatest: true, restsOn: ["Quiz 1"] });
  });
});

describe("emails", () => {
  const score = (student) => (student ? undefined : 1);

  test("that two students share join nobody", async () => {
    const files = edited(downloads({ score }, /./), /./, (text) => text.replaceAll(emailOf(1), emailOf(0)));
    const { result, listed, warned } = await outcome(files);
    expect([result.students.length, listed, warned]).toEqual([12, [ADA], []]);
  });

  test("that were left behind when the names were sorted stop the run", async () => {
    const name = (student) =>
      [
        ["Ana", "Ruiz"],
        ["Ben", "Cole"],
      ][student] ?? nameOf(student).split(" ");
    const swap = (text) => text.replace(/pupil0([01])/g, (_, digit) => `pupil0${1 - digit}`);
    await expect(outcome(edited(downloads({ name }, WITH_PARTICIPANTS), / Grades/, swap))).rejects.toThrow(
      /has another student's email/,
    );
  });

  test("that have moved to a new domain are one student's, even one who never came", async () => {
    const away = (student) => student === 0;
    const moved = edited(downloads({ away }), / Grades/, (text) => text.replaceAll("@", "@student."));
    const { result, listed } = await outcome({ ...downloads({ away, lastDay: 14 }, / Grades/), ...moved });
    expect([result.students.length, listed]).toEqual([12, [ADA]]);
  });
});

test("a group's name may hold a comma before a number", async () => {
  const group = (student) => (student ? "Lab A, Tuesday, 10:00" : "1st year, Lab A");
  const { result } = await outcome(downloads({ group }, WITH_PARTICIPANTS));
  expect(result.students.slice(0, 2).map(({ groups }) => groups)).toEqual([
    ["1st year", "Lab A"],
    ["Lab A", "Tuesday, 10:00"],
  ]);
});

test("a move between groups in the log outweighs an older participants list, and brings none of the new group's earlier work", async () => {
  const row = (day, verb, student, id) =>
    `"${day}/09/26, 08:00:00","Tess Teacher","${nameOf(student)}","Course: Simulated course","System","Group","The user with id '3' ${verb} the user with id '${100 + student}' to the group with id '${id}'.","web",""\n`;
  const joins = ALL.map((student) => row(5, "added", student, student < 6 ? 1 : 2)).join("");
  const files = downloads({ group: (student) => (student < 6 ? "A" : "B") }, WITH_PARTICIPANTS);
  const groupsAfter = async (rows) =>
    (await outcome(edited(files, /^logs_/, (text) => text.replace(/^(?="4\/09)/m, rows + joins)))).result.students[0]
      .groups;
  const quizzes = weeklyQuizzes(3, (student, day, quiz) => (student < 6 && quiz ? null : day));
  const ofB = downloads(
    { quizzes, size: 24, group: (student) => (student && student < 6 ? "A" : "B") },
    WITH_PARTICIPANTS,
  );
  const listedAfter = async (rows) =>
    (await outcome(edited(ofB, /^logs_/, (text) => text.replace(/^(?="4\/09)/m, rows + joins)))).listed;
  expect(await listedAfter("")).toEqual([ADA]);
  expect(await listedAfter(row(6, "added", 0, 2) + row(6, "removed", 0, 1))).toEqual([]);
  expect(await groupsAfter("")).toEqual(["A"]);
  expect(await groupsAfter(row(6, "added", 0, 2) + row(6, "removed", 0, 1))).toEqual(["B"]);
});
