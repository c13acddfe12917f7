import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { logOf, opens } from "../testing/log.ts";
import { classheat, fixture, folder, json, records } from "../testing/run.ts";
import { pivot } from "./pivot.ts";

const course = (clicks) => folder({ "log.csv": logOf(clicks.map((click) => opens(...click))) });
const SMALL = course([
  ["2026-09-30T10:05:00", 11, 1],
  ["2026-09-30T10:20:00", 11, 1],
  ["2026-09-30T10:21:00", 12, 1],
  ["2026-09-30T20:00:00", 12, 2],
  ["2026-10-02T09:00:00", 11, 1],
]);
const cells = ({ rows }) => Object.fromEntries(rows.map(({ label, counts }) => [label, counts]));

test("the semester's daily clicks equal those in Moodle's database", () => {
  const { rows, columns } = json(["pivot", fixture("semester"), "--by", "day"]);
  const got = rows.flatMap(({ moodleId, counts }) =>
    counts.flatMap((n, day) => (n ? [`${moodleId} ${columns[day]} ${n}`] : [])),
  );
  const unenrolled = "92";
  const want = records(fixture("truth/semester/daily-clicks.csv")).filter(
    (row) => row.user_id !== unenrolled && row.clicks_dedup !== "0",
  );
  expect(got.sort()).toEqual(want.map((row) => `${row.user_id} ${row.day} ${row.clicks_dedup}`).sort());
  expect(rows.find(({ label }) => label === "Carmen de la Fuente").total).toBe(0);
});

test("empty periods stay unless they are dropped", async () => {
  expect(cells(await pivot([SMALL], { by: "day" }))).toEqual({ "Pupil 11": [2, 0, 1], "Pupil 12": [2, 0, 0] });
  expect((await pivot([SMALL], { by: "day", dropEmpty: true })).columns).toEqual(["2026-09-30", "2026-10-02"]);
});

test("totals of distinct counts are counted afresh", async () => {
  const { rows, totals } = await pivot([SMALL], { by: "day", value: "materials" });
  expect(rows.map(({ counts, total }) => [...counts, total])).toEqual([
    [1, 0, 1, 1],
    [2, 0, 0, 2],
  ]);
  expect([...totals.counts, totals.total]).toEqual([2, 0, 1, 2]);
  expect((await pivot([SMALL], { rows: "material", value: "students" })).totals.total).toBe(2);
  expect((await pivot([SMALL], { value: "days" })).rows.map(({ total }) => total)).toEqual([2, 1]);
});

test("a week is cut where its month ends, and one stretch can be opened", async () => {
  expect((await pivot([SMALL], { by: "week,month" })).periods.map(({ path }) => path.join(" "))).toEqual([
    "2026-09 2026-09-28",
    "2026-10 2026-09-28",
  ]);
  const opened = await pivot([SMALL], { by: "day", open: "2026-09-30 10:00..10:30", openBy: "15min" });
  expect(opened.periods.map(({ path }) => path.at(-1))).toEqual([
    "earlier",
    "10:00",
    "10:15",
    "later",
    "2026-10-01",
    "2026-10-02",
  ]);
  expect(opened.totals.counts).toEqual([0, 1, 2, 1, 0, 1]);
});

test("a timetable splits class time from home study, and is otherwise proposed from bursts", async () => {
  const split = await pivot([SMALL], { by: "year", split: true, timetable: ["Wed 10:00-11:30"] });
  expect(cells(split)).toEqual({
    "Pupil 11 / In class": [2],
    "Pupil 11 / At home": [1],
    "Pupil 12 / In class": [1],
    "Pupil 12 / At home": [1],
  });
  expect(json(["pivot", fixture("semester"), "--only", "class"]).timetable).toEqual([
    { weekday: 2, from: 36000, to: 41400 },
  ]);
  await expect(pivot([SMALL], { split: true })).rejects.toThrow("--timetable");
});

test("a meeting shows who opened each material, how late, and who never did", async () => {
  const paths = [
    course([
      ["2026-09-30T10:05:00", 11, 1],
      ["2026-09-30T10:05:00", 12, 1],
      ["2026-09-30T10:17:00", 13, 1],
      ["2026-09-30T10:30:00", 14, 2],
      ["2026-10-01T10:00:00", 15, 1],
    ]),
  ];
  const { meeting } = await pivot(paths, { meeting: "2026-09-30 10:00" });
  expect(meeting.materials[0].students.map(({ delay, present }) => [delay, present])).toEqual([
    [0, true],
    [0, true],
    [12, true],
    [null, true],
    [null, false],
  ]);
});

const around = (start, days) =>
  fc
    .integer({ min: 0, max: days * 86400 })
    .map((second) => new Date(Date.parse(`${start}T00:00:00Z`) + second * 1000).toISOString().slice(0, 19));

test.each([
  ["a clock change", "2026-10-24"],
  ["a new year", "2026-12-30"],
])("finer levels sum to coarser ones across %s", async (_, start) => {
  const click = fc.tuple(around(start, 3), fc.integer({ min: 11, max: 13 }), fc.constant(1));
  const prefixes = { year: 4, month: 7, day: 10, hour: 13 };
  await fc.assert(
    fc.asyncProperty(fc.array(click, { minLength: 1, maxLength: 40 }), async (clicks) => {
      const table = await pivot([course(clicks)], { by: "year,half-year,month,week,day,hour,30min,15min" });
      for (const [index, { path, start: from, after }] of table.subtotalPeriods.entries()) {
        const inside = table.periods.flatMap((period, column) =>
          path.every((label, depth) => period.path[depth] === label) ? [column] : [],
        );
        expect(inside.at(-1)).toBe(after);
        expect(table.totals.subtotals[index]).toBe(
          inside.reduce((sum, column) => sum + table.totals.counts[column], 0),
        );
        const length = prefixes[table.levels[path.length - 1]];
        if (length)
          expect(table.totals.subtotals[index]).toBe(
            clicks.filter(([time]) => time.startsWith(from.slice(0, length))).length,
          );
      }
    }),
    { seed: 5, numRuns: 5 },
  );
});

test("the machine's time zone makes no difference", () => {
  const path = course([
    ["2026-10-25T02:30:00", 11, 1],
    ["2026-03-29T02:30:00", 11, 1],
    ["2026-12-31T23:59:59", 12, 1],
    ["2027-01-01T00:00:00", 12, 1],
  ]);
  for (const TZ of ["Europe/Madrid", "Pacific/Kiritimati", "America/St_Johns"]) {
    const { columns } = json(["pivot", path, "--by", "year,hour", "--drop-empty"], { env: { TZ } });
    expect(columns).toEqual([
      "2026-03-29T02:00:00",
      "2026-10-25T02:00:00",
      "2026-12-31T23:00:00",
      "2027-01-01T00:00:00",
    ]);
  }
});

test("a pipe gets CSV, wide or long, and a semicolon file is for Excel", () => {
  expect(classheat(["pivot", SMALL, "--by", "month"]).stdout).toBe(
    "student_key,student,2026-09-01,2026-10-01,total\nu11,Pupil 11,2,1,3\nu12,Pupil 12,2,0,2\n",
  );
  expect(classheat(["pivot", SMALL, "--by", "year", "--long", "--format", "tsv"]).stdout.split("\n")[1]).toBe(
    "u11\tPupil 11\t2026\t2026-01-01 00:00:00\t3",
  );
  const out = join(folder(), "pivot.csv");
  classheat(["pivot", SMALL, "--by", "year", "--csv", "semicolon", "--out", out]);
  expect(readFileSync(out, "utf8")).toMatch(/^\uFEFFstudent_key;student;2026-01-01;total\n/);
});

test("a workbook folds nested levels, and lists the clicks with real dates", async () => {
  const out = join(folder(), "pivot.xlsx");
  await pivot([SMALL], { by: "month,day", events: true, out });
  const book = await new ExcelJS.Workbook().xlsx.readFile(out);
  const [sheet, events] = book.worksheets;
  expect(book.worksheets.map(({ name }) => name)).toEqual(["Pivot", "Events", "About"]);
  expect(sheet.getRow(3).values.slice(2)).toEqual(["Pupil 11", 2, 2, 0, 1, 1, 3]);
  expect([3, 4, 5, 6, 7].map((column) => sheet.getColumn(column).outlineLevel)).toEqual([1, 0, 1, 1, 0]);
  expect(sheet.views[0]).toMatchObject({ state: "frozen", ySplit: 2 });
  expect([events.rowCount, events.getCell("F2").value]).toEqual([6, new Date("2026-09-30T10:05:00Z")]);
});

test("--out replaces its own file, and nobody else's", async () => {
  const out = join(folder(), "pivot.csv");
  await pivot([SMALL], { out });
  await pivot([SMALL], { out, by: "year" });
  expect(records(out)[0]["2026-01-01"]).toBe("3");
  writeFileSync(out, "my,own\n1,2\n");
  await expect(pivot([SMALL], { out })).rejects.toThrow("not written by classheat");
  expect(readFileSync(out, "utf8")).toBe("my,own\n1,2\n");
});

test("a table that is too large, or a filter that matches nothing, is refused with a way out", async () => {
  const term = course([
    ["2026-09-01T10:00:00", 11, 1],
    ["2026-12-15T10:00:00", 11, 1],
  ]);
  await expect(pivot([term], { by: "minute" })).rejects.toThrow(/16,384 columns.*--by 15min/);
  await expect(pivot([SMALL], { student: ["Zebedee"] })).rejects.toThrow(/no student matches "Zebedee".$/);
  await expect(pivot([SMALL], { material: ["Ntoes 1"] })).rejects.toThrow('Did you mean "Notes 1"');
  expect(classheat(["pivot", SMALL, "--by", "weak"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "week"'),
  });
});
