import { anaStandingOn, days, listOn, reasonsOn, risksOn, tiny } from "../../testing/tiny.ts";

const six = (score) => Array(6).fill(score);
const Rest = { copies: 9 };

describe("who is left alone", () => {
  test.each([
    ["a healthy class", { scores: six(70) }, six(80)],
    ["few visits with high scores", { scores: six(100), visits: days(0, 70, 10) }, six(80)],
    ["two hard quizzes for everyone", { scores: [80, 80, 80, 80, 20, 20] }, [80, 80, 80, 80, 35, 35]],
    ["one missed quiz after good scores", { scores: [80, 80, 80, 80, 80, null] }, six(80)],
    ["a late enrolment", { joined: 27, visits: days(33), scores: [null, null, null, null, 80, 80] }, six(80)],
  ])("%s gives an empty list all term", (_, Ana, scores) => {
    const course = tiny({ Ana, Rest: { copies: 9, scores } });
    for (const day of days(0, 48, 3)) expect([day, reasonsOn(course, day)]).toEqual([day, {}]);
  });

  test("a student is unknown until enrolled", () => {
    const course = tiny({ Ana: { joined: 10, visits: [] }, Ben: {} });
    expect(Object.keys(risksOn(course, "10 11:59:59"))).toEqual(["Ben"]);
    expect(Object.keys(risksOn(course, "10 12:00:00"))).toEqual(["Ana", "Ben"]);
  });

  test("someone who has left is neither listed nor recovered", () => {
    const course = tiny({ Ana: { visits: [3], left: 30 }, Rest });
    expect([anaStandingOn(course, "30 11:59:59"), anaStandingOn(course, "30 12:00:00")]).toEqual(["listed", "neither"]);
  });
});

test("each kind of trouble gets its own reason, and the never seen come first", () => {
  const clicks = days(5, 40, 7);
  const course = tiny({
    Quiet: { visits: days(0, 31), clicks: [5, 12, 19, 26], scores: [80, 80, 80, 80] },
    Never: { visits: [] },
    Skips: { clicks, scores: [80, 80, 80, 80] },
    Low: { scores: six(30) },
    Reads: { clicks, scores: six(30) },
    Falls: { clicks, scores: [100, 100, 100, 100, 40, 40] },
    Rest: { copies: 24, clicks, scores: six(80) },
  });
  const codes = Object.entries(reasonsOn(course, 48)).map(([name, reasons]) => [name, Object.keys(reasons)]);
  expect(Object.fromEntries(codes)).toEqual({
    Never: ["never-seen", "missed-quizzes"],
    Quiet: ["silent", "missed-quizzes"],
    Skips: ["missed-quizzes"],
    Low: ["low-scores", "qiii-run"],
    Reads: ["reading-low-scores"],
    Falls: ["falling-scores"],
  });
  expect(listOn(course, 48).listed[0]).toBe("Never");
});

describe("order", () => {
  // With no quizzes, risk follows the days with a visit: 3, 1, 1 and 2. Cai has been away longer than Ben.
  const students = { Ana: { visits: [1, 2, 3] }, Ben: { visits: [6] }, Cai: { visits: [5] }, Dee: { visits: [1, 2] } };

  test.each([
    [undefined, ["Cai", "Ben", "Dee", "Ana"], []],
    [4, ["Cai", "Ben", "Dee", "Ana"], []],
    [2, ["Cai", "Ben"], ["Dee", "Ana"]],
  ])("by risk, then by the longer absence, cut at --top %s", (top, listed, more) => {
    expect(listOn(tiny({ ...students, Rest: { copies: 20 } }, { top }), 20)).toMatchObject({ listed, more });
  });

  test("the list holds ten unless told otherwise", () => {
    const { listed, more } = listOn(tiny({ Never: { copies: 11, visits: [] }, Rest: { copies: 40 } }), 20);
    expect([listed.length, more.length]).toEqual([10, 1]);
  });
});

test.each([
  ["17 11:59:59", "new"],
  ["17 12:00:00", "continuing"],
])("silent from noon on day 10, on day %s she is %s", (when, change) => {
  expect(listOn(tiny({ Ana: { visits: [3] }, Rest }), when).change).toEqual({ Ana: change });
});

describe("the teacher's notes", () => {
  const notes = [
    { on: 15, text: "In hospital", excusedUntil: 25 },
    { on: 18, text: "Wrote" },
  ];

  test.each([
    [14, [], { Ana: "new" }],
    [15, ["Ana"], {}],
    [25, ["Ana"], {}],
    ["26 00:00", [], { Ana: "new" }],
    [32, [], { Ana: "new" }],
    [33, [], { Ana: "continuing" }],
  ])("excused from day 15 to day 25, on day %s: %j are excused and %j listed", (when, excused, change) => {
    const list = listOn(tiny({ Ana: { visits: [3], notes }, Rest }), when);
    expect([list.excused, list.change, list.recovered]).toEqual([excused, change, []]);
  });

  test.each([
    [14, null],
    [17, { date: "2026-09-15", text: "In hospital", excusedFrom: null, excusedUntil: "2026-09-25", cameBack: null }],
    [18, { date: "2026-09-18", text: "Wrote", excusedFrom: null, excusedUntil: "2026-09-25", cameBack: null }],
  ])("day %i shows the latest note so far", (day, note) => {
    expect(listOn(tiny({ Ana: { visits: [3], notes }, Rest }), day).notes.Ana).toEqual(
      note && { ...note, tooRecent: day === 18 },
    );
  });

  test.each([
    [25, "2026-09-25"],
    [26, null],
  ])("on day %i, the excuse shown with a later note ends on %s", (day, end) => {
    expect(listOn(tiny({ Ana: { visits: [3], notes }, Rest }), day).notes.Ana.excusedUntil).toBe(end);
  });

  test("a note written after the log was downloaded counts", () => {
    expect(listOn(tiny({ Ana: { visits: [3], notes }, Rest }, { log: [0, 14] }), 14).excused).toEqual(["Ana"]);
  });

  test.each([
    [15, [15], null],
    [15, [15, 16, 17], "2026-09-16T12:00:00"],
    ["15 09:00", [15], "2026-09-15T12:00:00"],
    [15, [21], null],
  ])("on day 20, with a note on day %s and visits on %j, she came back at %s", (on, visits, cameBack) => {
    expect(listOn(tiny({ Ana: { visits, notes: [{ on }] }, Rest }), 20).notes.Ana.cameBack).toBe(cameBack);
  });
});

describe("the stage of a listed student", () => {
  const failing = six(10);
  const course = (Ana, options?) => tiny({ Ana, Rest: Ana.scores ? { ...Rest, scores: six(80) } : Rest }, options);
  const stageOn = (day, Ana) => listOn(course(Ana), day).stages.Ana;

  test.each([
    ["nobody wrote", 30, { visits: [3] }, "to-write"],
    ["written to 14 days ago", 30, { visits: [3], notes: [{ on: 16 }] }, "written"],
    ["written to 15 days ago", 30, { visits: [3], notes: [{ on: 15 }] }, "to-write"],
    ["written to twice", 30, { visits: [3], notes: [{ on: 12 }, { on: 29 }] }, "written"],
    ["newly listed, written to 6 days ago", 30, { visits: days(0, 20), notes: [{ on: 24 }] }, "written"],
    ["newly listed, written to 7 days ago", 30, { visits: days(0, 20), notes: [{ on: 23 }] }, "to-write"],
    ["back, and still failing", 40, { scores: failing, notes: [{ on: 35 }] }, "back"],
    ["back, and silent again", 40, { scores: failing, visits: days(0, 30), notes: [{ on: 28 }] }, "to-write"],
  ])("%s", (_, day, Ana, stage) => expect(stageOn(day, Ana)).toBe(stage));

  test.each([
    [19, false],
    [20, true],
    [22, true],
  ])("with a log to day 20, a note of day %i is too recent to judge: %s", (on, tooRecent) => {
    const { notes } = listOn(course({ visits: [3], notes: [{ on }] }, { log: [0, 20] }), 20);
    expect(notes.Ana.tooRecent).toBe(tooRecent);
  });
});

describe("caveats", () => {
  const three = [70, 70, 70];
  const holiday = [...days(0, 28), ...days(31)];

  test.each([
    [{}, {}, 25, []],
    [{}, {}, 17, ["only 2 quizzes or assignments have marks"]],
    [{ scores: [70] }, {}, 25, ["only 1 quiz or assignment has marks"]],
    [{ scores: [{ at: 7 }] }, {}, 25, ["there are no scores yet"]],
    [{ scores: [70, 70, { score: 70 }] }, {}, 25, ["Some scores have no dates"]],
    [{}, { log: [11, 70] }, "24 23:59:59", ["The log covers less than two weeks"]],
    [{}, { log: [11, 70] }, "25 00:00:00", []],
    [{ copies: 7 }, {}, 25, ["The class is small"]],
    [{}, { term: [0, 25] }, 25, []],
    [{}, { term: [0, 25] }, "26 00:00", ["Term ended on 25 Sep 2026"]],
    [{ visits: days(0, 22) }, { term: [0, 25] }, 40, ["Term ended on 25 Sep 2026"]],
    [{ visits: days(0, 22) }, {}, "29 11:59:59", ["The class was mostly away from 23 Sep to 29 Sep"]],
    [{ visits: days(0, 22) }, {}, "29 12:00:00", ["Most of the class has been away since 22 Sep 2026"]],
    [{ visits: holiday }, {}, 37, ["The class was mostly away from 29 Sep to 30 Sep"]],
    [{ visits: holiday }, {}, "38 00:00", []],
  ])("%#: eight students and three quizzes, but for what the row changes", (changed, options, when, caveats) => {
    const course = tiny({ All: { copies: 8, scores: three, ...changed } }, options);
    expect(listOn(course, when).caveats).toEqual(caveats.map((words) => expect.stringContaining(words)));
  });
});
