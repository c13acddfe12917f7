import { chance, dateOf, emailOf, nameOf, weeklyQuizzes } from "../../testing/simulate.ts";
import { numberOf, reasonsOf, simulated } from "../../testing/simulated-results.ts";

const days = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);

/** The days, among these, on which anyone is listed, with who. */
async function listedOn(course, some) {
  const lists = {};
  for (const day of some) {
    const reasons = reasonsOf(await course(day));
    if (Object.keys(reasons).length) lists[day] = reasons;
  }
  return lists;
}

describe("who is left alone", () => {
  test("a healthy class has an empty list in every week", async () => {
    expect(await listedOn(simulated(), days(0, 48, 6))).toEqual({});
  });

  test("few clicks with high scores is no reason", async () => {
    const course = simulated({ visits: (student) => student > 0, score: (student) => (student ? undefined : 10) });
    expect(await listedOn(course, [15, 22, 48])).toEqual({});
  });

  test.each([7, 14])("a holiday of %i days flags nobody, during it or as the class comes back", async (length) => {
    const course = simulated({
      quizzes: weeklyQuizzes(3),
      // Student 0 leaves two days early, student 1 comes back three days late, and a few look in meanwhile.
      away: (student, day) =>
        day >= (student === 0 ? 25 : 28) &&
        day < 28 + length + (student === 1 ? 3 : 0) &&
        (student < 27 || day % 3 > 0),
      visits: (student, day) => student < 2 || chance(student, day) < 0.8,
    });
    expect(await listedOn(course, [...days(31, 39), 42, 43, 44, 46])).toEqual({});
  });

  test("in a class that comes only on Wednesdays, a week off flags nobody and a missed week does", async () => {
    const visits = (student, day) => day % 7 === 2 && day !== 30 && !(student === 0 && day === 44);
    const course = simulated({ quizzes: [], logOnly: true, visits });
    expect(await listedOn(course, [29, 30, 32, 36, 37, 43, 45])).toEqual({ 45: { 0: ["silent"] } });
  });

  test("a class that settles down after a busy first week is not on holiday", async () => {
    const visits = (student, day) => day < 7 || (student > 0 && (student + day) % 4 === 0);
    expect(reasonsOf(await simulated({ quizzes: [], logOnly: true, visits })(15))).toEqual({ 0: ["silent"] });
  });

  test("someone silent before a holiday stays listed through it", async () => {
    const course = simulated({ quizzes: [], logOnly: true, away: (student, day) => day >= (student ? 28 : 15) });
    for (const day of [27, 31, 41]) expect(reasonsOf(await course(day))).toEqual({ 0: ["silent"] });
  });

  test("the days after term flag nobody, and the report says why", async () => {
    const course = simulated({ lastDay: 80, away: (student, day) => day > 44 + (student % 4) });
    expect(await listedOn(course, [49, 51, 53, 56, 80])).toEqual({});
    expect((await course()).caveats.join()).toMatch(/Most of the class has been away/);
  });

  test("a late enrolment has missed nothing, and is unknown before it", async () => {
    const course = simulated({
      joined: (student) => (student ? -3 : 29),
      away: (student, day) => !student && day < 33,
    });
    expect(await listedOn(course, [29, 32, 34, 41])).toEqual({});
    expect((await course(27)).students).toHaveLength(29);
  });

  test("someone who was unenrolled is neither listed nor recovered", async () => {
    const course = simulated({
      away: (student, day) => !student && day > 10,
      left: (student) => (student ? null : 30),
      logOnly: true,
    });
    expect(Object.keys(reasonsOf(await course(28)))).toEqual(["0"]);
    expect(await course(34)).toMatchObject({ contacts: [], recovered: [] });
  });

  test("one hard quiz for everyone lists nobody", async () => {
    const course = simulated({ score: (student, quiz) => (quiz >= 4 ? 2 + (student % 3) : undefined) });
    expect(reasonsOf(await course())).toEqual({});
  });

  test("one missed quiz is no reason for someone who is doing well", async () => {
    const quizzes = weeklyQuizzes(6, (student, day, quiz) => (student === 0 && quiz === 5 ? null : day));
    expect(reasonsOf(await simulated({ quizzes })())).toEqual({});
  });
});

describe("who is listed", () => {
  const troubled = {
    away: (student, day) => student === 0 || (student === 1 && day > 31),
    quizzes: weeklyQuizzes(6, (student, day, quiz) => (student === 2 && quiz > 3 ? null : day)),
    visits: (student, day) => (student === 3 ? day % 7 === 5 : true),
    clicks: (student) => (student === 4 ? 6 : 2),
    score: (student, quiz) => ({ 3: 3, 4: 3, 5: quiz > 3 ? 4 : 10 })[student],
  };

  test("each kind of trouble gets its own reason, and the never seen come first", async () => {
    const result = await simulated(troubled)();
    expect(reasonsOf(result)).toEqual({
      0: ["never-seen", "missed-quizzes"],
      1: ["silent", "missed-quizzes"],
      2: ["missed-quizzes"],
      3: ["low-scores", "qiii-run"],
      4: ["reading-low-scores"],
      5: ["falling-scores"],
    });
    expect(numberOf(result, result.contacts[0].student)).toBe(0);
    expect(JSON.stringify(result.contacts)).toContain("Silent for 17 days: last seen on 8 Oct");
  });

  test("--top cuts the list and keeps the rest in order", async () => {
    const course = simulated(troubled);
    const [all, cut] = [await course(), await course(undefined, { top: 2 })];
    expect([cut.contacts, cut.moreContacts]).toEqual([all.contacts.slice(0, 2), all.contacts.slice(2)]);
  });

  test.each([12, 30, 40])("--as-of day %i gives what a download on that day gave", async (day) => {
    const seen = ({ contacts, recovered, quizzes, term, students, activity }) => ({
      contacts,
      recovered,
      quizzes,
      term,
      students,
      activity,
    });
    const late = { ...troubled, joined: (student) => (student === 9 ? 35 : -3) };
    expect(seen(await simulated(late)(day))).toEqual(seen(await simulated({ ...late, lastDay: day })(day)));
  });

  test("in week one, with a log alone, the never seen are listed and the evidence is called thin", async () => {
    const result = await simulated({ lastDay: 6, logOnly: true, away: (student) => student === 0 })();
    expect(reasonsOf(result)).toEqual({ 0: ["never-seen"] });
    expect(result.caveats[0]).toMatch(/evidence is thin/);
    expect(result.quizzes).toEqual([]);
  });

  test("a run of QIII that ended long ago is not given as a reason", async () => {
    const course = simulated({
      quizzes: weeklyQuizzes(6, (student, day, quiz) => (student === 0 && quiz > 2 ? null : day)),
      visits: (student, day) => student > 0 || day % 7 === 5,
      score: (student) => (student ? undefined : 3),
    });
    expect(reasonsOf(await course())[0]).not.toContain("qiii-run");
  });
});

test("scores with no dates are judged by their mean, whatever the order of their columns", async () => {
  const scores = (student) => ({ 0: "3,2,3,2,3", 1: "10,10,10,2,2" })[student] ?? "8,8,8,8,8";
  const sheet = [
    "Name,Essay,Poster,Talk,Review,Project",
    ...days(0, 29).map((student) => `${nameOf(student)},${scores(student)}`),
  ];
  const result = await simulated({ quizzes: [], logOnly: true }, { "marks.csv": sheet.join("\n") })();
  expect(reasonsOf(result)).toEqual({ 0: ["low-scores"] });
});

test("silence is no reason while most of the class has yet to arrive", async () => {
  const away = (student, day) => (student === 0 ? day > 0 : student > 9 && day < 14);
  expect(reasonsOf(await simulated({ quizzes: [], logOnly: true, away, visits: () => true })(10))).toEqual({});
});

describe("what changed", () => {
  test("names are new, continuing or recovered against a week earlier", async () => {
    const spells = { 0: [10, 99], 1: [32, 99], 2: [20, 37] };
    const away = (student, day) => day >= spells[student]?.[0] && day <= spells[student][1];
    const result = await simulated({ quizzes: [], logOnly: true, away })(41);
    expect(result.contacts.map(({ student, change }) => [numberOf(result, student), change])).toEqual([
      [0, "continuing"],
      [1, "new"],
    ]);
    expect(result.recovered.map((key) => numberOf(result, key))).toEqual([2]);
  });

  test("someone whose latest score is still low has not recovered", async () => {
    const course = simulated({ score: (student, quiz) => (student ? 8 : [8, 8, 4, 5, 5, 5][quiz]) });
    expect(Object.keys(reasonsOf(await course(41)))).toEqual(["0"]);
    expect(await course(48)).toMatchObject({ contacts: [], recovered: [] });
  });

  const contacted = [
    "student,date,note,excused until",
    `${emailOf(0)},${dateOf(30)},In hospital,${dateOf(42)}`,
    `${nameOf(1)},${dateOf(30)},Wrote,`,
    `${nameOf(2)},${dateOf(30)},Phoned,`,
    `Nobody Atall,${dateOf(30)},Wrote,`,
  ].join("\n");
  const withNotes = () =>
    simulated(
      { away: (student, day) => student < 3 && day > 15 && (student < 2 || day < 33), visits: () => true },
      { "contacted.csv": contacted },
    );

  test("contacted.csv excuses, shows who came back, and names a row that matches nobody", async () => {
    const result = await withNotes()(41);
    const noteOf = (student) => result.students.find(({ name }) => name === nameOf(student))!.note;
    expect(result.excused.map((key) => numberOf(result, key))).toEqual([0]);
    expect(reasonsOf(result)[0]).toBeUndefined();
    expect(noteOf(1)).toMatchObject({ text: "Wrote", cameBack: null });
    expect(noteOf(2)!.cameBack).toContain(dateOf(33));
    expect(JSON.stringify(result.warnings)).toContain("Nobody Atall");
  });

  test("someone whose excuse has run out is new to the list, and a later note is not foreseen", async () => {
    const course = withNotes();
    const result = await course(48);
    expect(result.contacts.find(({ student }) => numberOf(result, student) === 0)!.change).toBe("new");
    expect((await course(29)).excused).toEqual([]);
  });
});
