import { analyseCourse } from "../../jobs/report.ts";
import { folder } from "../../testing/run.ts";
import { dateOf, emailOf, nameOf, simulate, weeklyQuizzes } from "../../testing/simulate.ts";

const ALL = [0, 1, 2, 3, 4, 5, 6, 7];
const row = (day, id, action, name = id === 3 ? "Tess Teacher" : nameOf(id - 100), affected = "-") =>
  `"${dateOf(day).split("-").reverse().join("/").replace(/^0/, "").replace("/20", "/")}, 12:00:00",${name},${affected},Assignment: Essay,Assignment,Event,"The user with id '${id}' ${action}.",web,\n`;
const ESSAY = "for the assignment with course module id '70'";
const submits = (students, day = 9) =>
  students.map((one) => row(day, 100 + one, `has submitted the submission with id '1' ${ESSAY}`));
const joins = (students, group) =>
  students.map((one) =>
    row(0, 3, `added the user with id '${100 + one}' to the group with id '${group}'`, undefined, nameOf(one)),
  );
const OVERRIDE = "created the override with id '1' for the assign with course module id '70' for the group with id '2'";

async function analyse(rows, { settings, ...options } = {}) {
  const files = simulate({ size: 8, lastDay: 27, quizzes: [], ...options });
  files[Object.keys(files).find((name) => name.startsWith("logs_"))] += rows.flat().join("");
  return analyseCourse([folder(files)], settings);
}
const statesOf = async (...given) =>
  (await analyse(...given)).coursework[0].cells.map(({ state, done }) =>
    done && state === "unknown" ? "handed in" : state,
  );

test("the log shows a draft, and an extension with no date", async () => {
  const states = await statesOf([
    submits([3, 4, 5, 6, 7]),
    row(
      8,
      100,
      "has uploaded a file to the submission with id '1' in the assignment activity with course module id '70'",
    ),
    row(8, 3, `has granted an extension for the user with id '101' ${ESSAY}`, undefined, nameOf(1)),
  ]);
  expect(states.slice(0, 4)).toEqual(["draft", "unknown", "missing", "handed in"]);
});

test("a group's override holds for its members, until most of them have handed in", async () => {
  const rows = [joins([0, 1, 2, 3], 2), row(8, 3, OVERRIDE), submits([5, 6, 7])];
  expect((await statesOf([...rows, submits([2, 3])], { lastDay: 15 })).slice(0, 5)).toEqual([
    "unknown",
    "unknown",
    "handed in",
    "handed in",
    "missing",
  ]);
  expect((await statesOf([...rows, submits([1, 2, 3])], { lastDay: 15 }))[0]).toBe("missing");
  expect((await statesOf([...rows, submits([2, 3])], { lastDay: 16 }))[0]).toBe("missing");
  expect((await statesOf([...rows, submits([3])]))[0]).toBe("unknown");
});

test.each([
  [5, "missing"],
  [4, "unknown"],
])("an extension for %i at once, of whom all but one have handed in, leaves that one %s", async (size, state) => {
  const grants = ALL.slice(0, size).map((one) =>
    row(8, 3, `has granted an extension for the user with id '${100 + one}' ${ESSAY}`, undefined, nameOf(one)),
  );
  expect((await statesOf([grants, submits(ALL.slice(1))]))[0]).toBe(state);
});

const titled = (rows, title, id = 70) =>
  rows.map((text) => text.replace("Assignment: Essay", `Assignment: ${title}`).replace("id '70'", `id '${id}'`));
const others = (from, to) => [...Array(to).keys()].slice(from);

test.each([
  ["Podcast", [0, 1], 9, "handed in"],
  ["Podcast", [0], 9, "missing"],
  ["Podcast", [0, 1, 2], 9, "missing"],
  ["Alternative task", [0], 20, "handed in"],
  ["Alternative task", [0], 38, "missing"],
  ["Late submission request", [0], 20, "missing"],
  ["Essay - new link", [0], 20, "handed in"],
  ["Alternative to task 2", [0], 20, "missing"],
])(
  "where %s is handed in by %j on day %i, the essay of one who lacks it is %s",
  async (title, students, day, state) => {
    const rows = [submits(others(2, 20)), titled(submits(students, day), title, 71)];
    expect((await statesOf(rows, { size: 20, lastDay: 41 }))[0]).toBe(state);
  },
);

test.each([
  ["Lab (one upload per pair)", 16, "unknown"],
  ["Lab (one upload per pair)", 18, "missing"],
  ["Lab", 16, "missing"],
])("with no groups, %s handed in by %i of 20 leaves the rest %s", async (title, takers, state) => {
  expect((await statesOf(titled(submits(others(20 - takers, 20)), title), { size: 20 }))[0]).toBe(state);
});

test.each([
  [3, [emailOf(0)]],
  [2, []],
])("overrides given ahead on %i quizzes leave %j listed for missing them", async (quizzes, listed) => {
  const overrides = others(3 - quizzes, 3).map((quiz) =>
    row(
      1,
      3,
      `created the override with id '1' for the quiz with course module id '${500 + quiz}' for the user with id '100'`,
      undefined,
      nameOf(0),
    ).replace("Assignment: Essay", `Quiz: Quiz ${quiz + 1}`),
  );
  const options = { lastDay: 34, quizzes: weeklyQuizzes(3, (one, day, quiz) => (one || !quiz ? day : null)) };
  expect((await analyse(overrides, options)).contacts.map(({ student }) => student)).toEqual(listed);
});

test("whoever is off the list for an alternative is named", async () => {
  const { relieved } = await analyse([submits(others(2, 20)), titled(submits([0, 1]), "Podcast", 71)], { size: 20 });
  expect(relieved).toEqual([0, 1].map((one) => ({ student: emailOf(one), by: ["alternative"] })));
});

test("a team that hands in nothing is found, though two others each had a second hand-in", async () => {
  const students = [...others(1, 10).map((team) => 3 * team), 4, 7];
  const states = await statesOf(submits(students), { size: 30, group: (one) => `Team ${Math.floor(one / 3)}` });
  expect(states.flatMap((state, one) => (state === "missing" ? one : []))).toEqual([0, 1, 2]);
});

test.each([
  [8, null, []],
  [10, 0, []],
  [21, null, ["stale-gradebook/marked-since"]],
])(
  "a 0 in a gradebook of day 19, marked on day %i for work that came on day 9, is a score of %s",
  async (day, score, warned) => {
    const files = simulate({ size: 8, lastDay: 27, quizzes: [] });
    const [log, , gradebook] = Object.keys(files);
    const marks = ALL.map((one) =>
      row(
        one ? 10 : day,
        3,
        `has graded the submission '1' for the user with id '${100 + one}' ${ESSAY}`,
        undefined,
        nameOf(one),
      ),
    );
    files[log] += [...submits(ALL), ...marks].join("");
    files[gradebook] = Object.values(simulate({ size: 8, lastDay: 19, quizzes: [] }))[2]
      .replace('"Email address"', '$&,"Assignment: Essay (Real)"')
      .replace(/pupil0(\d)@example.org"/g, (email, one) => `${email},${Number(one) && 70 + Number(one)}`);
    const { coursework, contacts, warnings } = await analyseCourse([folder(files)]);
    expect(warnings.map(({ id }) => id)).toEqual(warned);
    expect([coursework[0].cells[0].score, contacts.length]).toEqual([score, Number(score === 0)]);
  },
);

test.each([
  [true, []],
  [false, [emailOf(0)]],
])("with a row that says that they completed the course (%s), a silent student gives %j", async (isLogged, listed) => {
  const rows = isLogged ? [row(3, 100, "completed the course with id '2'", "Admin User", nameOf(0))] : [];
  const { contacts } = await analyse(rows, { away: (one, day) => one === 0 && day > 3 });
  expect(contacts.map(({ student }) => student)).toEqual(listed);
});

test("one member hands in for each team, but one early bird in each class is no team", async () => {
  expect(new Set(await statesOf(submits([0, 2, 4, 6]), { group: (one) => `Team ${one >> 1}` }))).toEqual(
    new Set(["handed in"]),
  );
  const classes = await statesOf(submits([0, 19]), { size: 20, group: (one) => (one < 10 ? "A" : "B") });
  expect(classes.slice(0, 2)).toEqual(["handed in", "not due"]);
});

describe("work that only the log shows to be marked", () => {
  const marks = (students) =>
    students.map((one) =>
      row(12, 3, `has graded the submission '1' for the user with id '${100 + one}' ${ESSAY}`, undefined, nameOf(one)),
    );
  const twenty = Array.from({ length: 20 }, (_, one) => one);

  test.each([
    ["pairs, of which one is marked", [submits([0, 2, 4, 6]), marks([0, 1])], { group: (one) => `T${one >> 1}` }],
    ["large teams", [submits([0, 19]), marks(twenty)], { size: 20, group: (one) => (one < 10 ? "A" : "B") }],
  ])("is handed in for every member of %s", async (_, rows, options) => {
    expect(new Set(await statesOf(rows, options))).toEqual(new Set(["handed in"]));
  });

  test.each([
    [4, true],
    [5, false],
  ])("with %i of eight handed in and all marked, is a team's: %s", async (submitters, team) => {
    expect((await analyse([submits(ALL.slice(0, submitters)), marks(ALL)])).coursework[0].team).toBe(team);
  });
});

test("the settings state a deadline, extensions and excuses, and one that fits nobody is refused", async () => {
  const essay = { due: dateOf(8), extensions: { [emailOf(0)]: dateOf(40), Late: dateOf(9) }, excused: [nameOf(1)] };
  const options = (own) => ({ group: (one) => (one === 4 ? "Late" : ""), settings: { assignments: { Essay: own } } });
  expect((await statesOf(submits(ALL.slice(3)), options(essay))).slice(0, 5)).toEqual([
    "not due",
    "excused",
    "missing",
    "late",
    "on time",
  ]);
  await expect(statesOf(submits(ALL), options({ excused: ["Nobody Here"] }))).rejects.toThrow(
    /"Nobody Here" is not one student/,
  );
});

test.each([
  [["Quiz 1 (Day)", "Quiz 1 (Evening)"], ["Quiz 1 (Day) / Quiz 1 (Evening)"]],
  [["Group 1 quiz 3", "Group 2 quiz 3"], ["Group 1 quiz 3 / Group 2 quiz 3"]],
  [
    ["Quiz 1", "Quiz 2"],
    ["Quiz 1", "Quiz 2"],
  ],
  [
    ["Week 1 quiz A", "Week 2 quiz B"],
    ["Week 1 quiz A", "Week 2 quiz B"],
  ],
])("%j, each taken by half of the class, are %j", async (names, columns) => {
  const quizzes = weeklyQuizzes(2, (student, _, quiz) => (student % 2 === quiz ? 9 + quiz : null));
  const result = await analyse([], { quizzes: quizzes.map((quiz, place) => ({ ...quiz, name: names[place] })) });
  expect(result.quizzes.map(({ name }) => name)).toEqual(columns);
});

test("H5P counts as material only where it is opened more than files and pages", async () => {
  const materialsWith = async (views) => {
    const h5p = Array(views).fill(row(5, 100, "viewed the 'h5pactivity' activity with course module id '80'"));
    return (await analyse(h5p, { visits: (_, day) => day === 1, clicks: () => 1 })).course.materials;
  };
  expect(await materialsWith(8)).not.toContain("H5P");
  expect(await materialsWith(9)).toContain("H5P");
});

test("a deadline in the settings that is a year after the hand-ins is refused", async () => {
  const dueOn = (day) =>
    statesOf(submits(ALL.slice(1)), { settings: { assignments: { Essay: { due: dateOf(day) } } } });
  await expect(dueOn(9 + 365)).rejects.toThrow(/a year after most of the class did it/);
  expect((await dueOn(9 + 300))[0]).toBe("not due");
});

test.each([
  [21, "unknown"],
  [19, "missing"],
])("an override on day %i, for a group that had all but one handed in, leaves that one %s", async (day, state) => {
  expect((await statesOf([submits(ALL.slice(1)), joins(ALL, 2), row(day, 3, OVERRIDE)]))[0]).toBe(state);
});

test("a whole group that only the log tells of has not missed what it never touched", async () => {
  const all = [...Array(20).keys()];
  const stateWith = async (rows) => (await statesOf([submits(all.slice(5)), ...rows], { size: 20 }))[0];
  const groups = [joins(all.slice(0, 5), 1), joins(all.slice(5), 2)];
  expect([await stateWith([]), await stateWith(groups)]).toEqual(["missing", "excused"]);
});

test("someone whose group hands in another report a week later owes that one alone", async () => {
  const all = [...Array(16).keys()];
  const other = submits(all.slice(1, 8), 19).map((line) => line.replace("'70'", "'71'").replace(": Essay", ": Report"));
  const { coursework } = await analyse([submits(all.slice(8)), other], {
    size: 16,
    group: (one) => (one < 8 ? "B" : "A"),
  });
  expect(coursework.map(({ name, cells }) => `${name}: ${cells[0].state}`)).toEqual([
    "Essay: excused",
    "Report: missing",
  ]);
});
