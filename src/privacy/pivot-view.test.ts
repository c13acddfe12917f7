import { NO_GROUP, OTHER_KEY } from "../analysis/pivot/axes.ts";
import { pseudonymLens } from "./lenses.ts";
import { eventThrough, pivotThrough } from "./pivot-view.ts";

const codes = { ana: "Z", ben: "B", cy: "A", "group Pair": "G" };
const lens = pseudonymLens(
  (key) => codes[key],
  (text) => text.replace("Ana", "…"),
  Array(5).fill({ groups: ["Ana's"] }),
);

const row = (keys, path, total) => ({ keys, path, moodleId: 7, counts: [total], subtotals: [], total });
const table = (fields) => ({
  ...{ schemaVersion: 1, course: "By Ana", levels: ["quiz"], measure: "clicks", allEvents: false, thresholds: [2] },
  ...{ columns: ["Ana 1"], periods: [], subtotalPeriods: [], subtotalRows: [], timetable: [], meeting: null },
  filters: { students: [], groups: [], materials: [], only: null },
  ...{ dimensions: ["student"], rows: [], totals: row([], [], 6), ...fields },
});

test("students are in the order of their pseudonyms within each group, and groups keep their places", () => {
  const shown = pivotThrough(
    table({
      dimensions: ["group", "student"],
      rows: [
        row(["Ana's", "ana"], ["Ana's", "Ana"], 1),
        row(["Ana's", "ben"], ["Ana's", "Ben"], 2),
        row(["Pair", "cy"], ["Pair", "Cy"], 3),
        row([NO_GROUP, "cy"], [NO_GROUP, "Cy"], 4),
      ],
      subtotalRows: [
        { ...row(["Pair"], ["Pair"], 3), first: 2, last: 2 },
        { ...row(["Ana's"], ["Ana's"], 3), first: 0, last: 1 },
      ],
    }),
    lens,
  );
  expect(shown.rows).toMatchObject([
    { keys: ["…'s", "B"], path: ["…'s", "Student B"], moodleId: null, counts: [2], subtotals: [], total: 2 },
    { keys: ["…'s", "Z"], total: 1 },
    { path: ["Group G", "Student A"], total: 3 },
    { path: [NO_GROUP, "Student A"], total: 4 },
  ]);
  expect(shown.subtotalRows).toMatchObject([
    { path: ["…'s"], first: 0, last: 1 },
    { path: ["Group G"], first: 2, last: 2 },
  ]);
  expect(shown).toMatchObject({ course: "By …", columns: ["… 1"], dimensions: ["group", "student"], levels: ["quiz"] });
  expect(shown).toMatchObject({ measure: "clicks", allEvents: false, thresholds: [2], timetable: [], meeting: null });
});

test("students alone are sorted too", () => {
  const rows = [row(["ana"], ["Ana"], 1), row(["ben"], ["Ben"], 2)];
  expect(pivotThrough(table({ rows }), lens).rows.map(({ total }) => total)).toEqual([2, 1]);
});

test("titles of materials and quizzes are blanked, and our own labels and orders are not", () => {
  const period = { path: ["Ana 1", "Ana's week"], start: "2026-09-01" };
  const shown = pivotThrough(
    table({
      ...{ dimensions: ["material", "type"], levels: ["quiz", "week"], periods: [period] },
      rows: [row(["9", "t"], ["For Ana", "Ana"], 1), row([OTHER_KEY, "t"], ["Analysis", "page"], 2)],
      subtotalPeriods: [{ ...period, after: 0 }],
    }),
    lens,
  );
  expect(shown.rows.map(({ path }) => path)).toEqual([
    ["For …", "Ana"],
    ["Analysis", "page"],
  ]);
  expect(shown.columns).toEqual(["Ana 1"]);
  expect(shown.periods).toEqual([{ path: ["… 1", "Ana's week"], start: "2026-09-01" }]);
  expect(shown.subtotalPeriods).toEqual([{ ...shown.periods[0], after: 0 }]);
});

test("a meeting names nobody", () => {
  const opening = (student, label) => ({
    student,
    label,
    opened: "10:05",
    before: "09:54",
    after: null,
    delay: 5,
    present: true,
  });
  const meetingOf = (name, students) => ({
    from: "10:00",
    to: "11:00",
    present: 2,
    absent: students.map(({ student, label }) => ({ student, label })),
    materials: [{ name, openedBy: 2, classOpened: "10:01", students }],
    revisited: [name],
  });
  const meeting = meetingOf("For Ana", [opening("ana", "Ana"), opening("ben", "Ben")]);
  expect(pivotThrough(table({ meeting }), lens).meeting).toEqual(
    meetingOf("For …", [opening("B", "Student B"), opening("Z", "Student Z")]),
  );
});

test("the filters name nobody, and no small group", () => {
  const filters = {
    students: [{ student: "ana", label: "Ana" }],
    groups: ["Pair"],
    materials: ["For Ana"],
    only: "home",
  };
  expect(pivotThrough(table({ filters }), lens).filters).toEqual({
    students: [{ student: "Z", label: "Student Z" }],
    groups: ["Group G"],
    materials: ["For …"],
    only: "home",
  });
});

test("an event names nobody, and no small group", () => {
  const rest = { type: "page", time: "2026-09-01T10:00:00", when: "in class" };
  const event = {
    ...rest,
    student: "ana",
    label: "Ana",
    groups: ["Ana's", "Pair"],
    material: "For Ana",
    levels: ["Ana 1", "2026"],
  };
  expect(eventThrough(event, lens)).toEqual({
    ...rest,
    student: "Z",
    label: "Student Z",
    groups: ["…'s"],
    material: "For …",
    levels: ["… 1", "2026"],
  });
});
