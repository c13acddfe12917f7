import { pivot } from "../../jobs/pivot.ts";
import { logOf, opens } from "../../testing/log.ts";
import { folder } from "../../testing/run.ts";
import { unmistakable } from "../short-names.ts";
import { meetingParts } from "./meeting.ts";
import { pivotPage } from "./page.ts";
import { openedPanel, wholePanel } from "./panels.ts";
import { meetingTable } from "./tables.ts";

const course = (clicks) => [folder({ "log.csv": logOf(clicks.map((click) => opens(...click))) })];
const pupils = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const all = (time, users, module) => users.map((user) => [`2026-09-${time}:00`, user, module]);
const meet = (clicks, options) => pivot(course(clicks), { meeting: "2026-09-16 10:00", ...options });
const said = (result) =>
  Object.fromEntries(meetingParts(result.meeting, result).map((part) => [part.title, part.lines]));

const CLASS = [
  ...all("16T10:05", [11, 12], 1),
  ...all("16T10:22", [13], 1),
  ...all("16T09:54", [14], 1),
  ...all("17T08:00", [15], 1),
  ...all("16T10:30", [14, 15, 16], 2),
  ...all("15T08:00", [17], 2),
];

test("a meeting tells apart before class, during it, after it and never", async () => {
  const result = await meet(CLASS);
  expect(said(result)["Notes 1"]).toEqual([
    "Opened in class by 3, half of them by 10:05.",
    "Later than the rest: Pupil 13 (17 min).",
    "Before class, but not during it: Pupil 14 (09:54).",
    "Only after class: Pupil 15 (17 Sep).",
    "Never opened it: Pupil 16.",
  ]);
  const statuses = meetingTable(result.meeting).rows.map((row) => row[3]);
  expect(statuses.slice(2, 7)).toEqual([
    "opened",
    "opened before class",
    "opened after class",
    "never opened",
    "not in Moodle",
  ]);
});

test("lateness is told apart for someone who had opened it already", async () => {
  const lines = said(await meet([...CLASS, ...all("16T09:00", [13], 1)]))["Notes 1"];
  expect(lines[1]).toBe("Later, but had opened it before class: Pupil 13 (17 min).");
});

test("what a student opens after --as-of is not known", async () => {
  expect(said(await meet(CLASS, { asOf: "2026-09-16" }))["Notes 1"].at(-1)).toBe(
    "Never opened it: Pupil 15 and Pupil 16.",
  );
});

test.each([
  { earlier: 3, inClass: 3, revisited: [] },
  { earlier: 4, inClass: 3, revisited: ["Notes 2"] },
  { earlier: 6, inClass: 4, revisited: [] },
])(
  "a material that $earlier of six opened last week and $inClass in class",
  async ({ earlier, inClass, revisited }) => {
    const { meeting } = await meet([
      ...all("16T10:05", pupils(11, 16), 1),
      ...all("09T10:05", pupils(11, 10 + earlier), 2),
      ...all("16T10:10", pupils(11, 10 + inClass), 2),
    ]);
    expect([meeting.revisited, meeting.materials.length]).toEqual([revisited, 2 - revisited.length]);
  },
);

test("one student is compared with the whole class, and the page says that it is filtered", async () => {
  const result = await meet(CLASS, { student: ["Pupil 13"] });
  expect(said(result)["Notes 1"]).toEqual([
    "Opened in class by 3, half of them by 10:05.",
    "Later than the rest: Pupil 13 (17 min).",
  ]);
  expect(pivotPage(result)).toContain("6 students in Moodle. Filtered to the student Pupil 13.");
});

test("all of the absent are listed, though no material was opened", async () => {
  const result = await meet([...all("15T10:05", pupils(11, 40), 1), ...all("17T10:05", [11], 1)]);
  expect(said(result)["Not in Moodle during the class"][0].match(/Pupil/g)).toHaveLength(30);
  expect(meetingTable(result.meeting).rows).toHaveLength(30);
});

test("a page has each cell's number, the period that was counted and its filters", async () => {
  const page = pivotPage(await pivot(course(CLASS), { from: "2026-09-16", material: ["Notes 1"] }));
  expect(page).toContain("5 in all. Filtered to the material Notes 1.");
  expect(page).toContain("From 16 Sep 2026 to 17 Sep 2026.");
  expect(page).toContain('Pupil 11</th><td class="h0">1</td>');
  expect(pivotPage(await pivot(course(CLASS)))).not.toContain("Filtered");
});

test("an opened stretch is shown apart, and is closed in the whole", async () => {
  const result = await pivot(course(CLASS), { by: "day", open: "2026-09-16 10:04..10:06", openBy: "minute" });
  const [whole, opened] = [wholePanel(result), openedPanel(result)];
  expect([whole.periods, whole.countsOf(result.totals)]).toEqual([
    ["15 Sep", "16 Sep", "17 Sep"],
    [1, 7, 1],
  ]);
  expect([opened.periods.slice(0, 2), opened.countsOf(result.totals).slice(0, 2)]).toEqual([
    ["10:04", "10:05"],
    [0, 2],
  ]);
});

test.each([
  [300, false],
  [301, true],
])("a chart of %i rows says that it has no names: %s", async (size, says) => {
  const page = pivotPage(await pivot(course(all("16T10:05", pupils(11, 10 + size), 1))));
  expect(page.includes("no room for names")).toBe(says);
  expect(page).toContain(`Pupil ${10 + size}</th><td class="h0">1</td>`);
});

test("a cut name fits nobody else", () => {
  expect(unmistakable(["María García (303)", "María García (487)", "Raúl Sáez-Roig", "Ana"], 10)).toEqual([
    "María G…3)",
    "María G…7)",
    "Raúl Sáez…",
    "Ana",
  ]);
  const alike = ["Week notes 1 with answers", "Week notes 2 with answers"];
  expect(unmistakable(alike, 10)).toEqual(alike);
});

test.each([{ meeting: "2026-09-09 10:00" }, { meeting: "2026-09-23 10:00" }, { asOf: "2026-09-15" }])(
  "a meeting outside the log is refused as such: %j",
  (options) => expect(meet(CLASS, options)).rejects.toThrow(/^--meeting: the class on .* is outside the log/),
);
