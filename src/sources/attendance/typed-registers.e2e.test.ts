import { ADA, HEALTHY, marks, outcome, sheet } from "../../testing/typed-sheets.ts";

test.each([
  ["attendance.csv", [ADA], []],
  ["Book1.csv", [ADA], []],
  ["Homework log.csv", [], ["unread-attendance/optional"]],
])("ticks under dates in %s list %j", async (name, names, warnings) => {
  const ticks = sheet("2026-09-08,2026-09-15,2026-09-22,2026-09-29", (one) => (one ? "✓,✓,✓,✓" : "✓,,,"));
  const { listed, warned } = await outcome({ ...HEALTHY, [name]: ticks });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  ["A", []],
  ["P", [ADA]],
])("a 0 on a day that the register has as %s lists %j", async (mark, names) => {
  const register = sheet("2026-09-21,2026-09-28", (one) => `P,${one ? "P" : mark}`);
  const files = { "marks.csv": marks("Test 1 (2026-09-28) /20", "0"), "attendance.csv": register };
  expect((await outcome({ ...HEALTHY, ...files })).listed).toEqual(names);
});

test.each([
  ["2026-09-28 09:00,2026-09-28 10:00,2026-09-28 11:00", []],
  ["2026-09-21 11:00,2026-09-28 10:00,2026-09-28 11:00", [ADA]],
])("crosses among ticks for %s list %j", async (header, names) => {
  const { listed, warned } = await outcome({
    ...HEALTHY,
    "attendance.csv": sheet(header, (one) => (one ? "✓,✓,✓" : "X,X,X")),
  });
  expect([listed, warned]).toEqual([names, []]);
});

test.each([
  ["2026-09-14", [ADA], []],
  ["2026-09-13", [], ["old-record/register"]],
])("absences in a register that stops on %s list %j", async (last, names, warnings) => {
  const register = sheet(`2026-09-08,2026-09-10,${last}`, (one) => (one ? "P,P,P" : "A,A,A"));
  const { listed, warned } = await outcome({ ...HEALTHY, "attendance.csv": register });
  expect([listed, warned]).toEqual([names, warnings]);
});

test("a register's column with no date is warned of", async () => {
  const register = sheet("2026-09-21,2026-09-28,Field trip", () => "P,P,P");
  expect((await outcome({ ...HEALTHY, "attendance.csv": register })).warned).toEqual(["unread-attendance/undated"]);
});

test.each([
  ["✓,moved to Thursday group,,,", []],
  ["✓,?,,,", [ADA]],
])("ticks of %s list %j", async (own, names) => {
  const register = sheet("2026-09-14,2026-09-17,2026-09-21,2026-09-24,2026-09-28", (one) => (one ? "✓,✓,✓,✓,✓" : own));
  expect((await outcome({ ...HEALTHY, "attendance.csv": register })).listed).toEqual(names);
});

test.each([
  ["A,A,A,A", ["two-marks/registers"]],
  ["P,A,A,A", []],
])("lectures of %s between labs that she came to warn of %j", async (own, warnings) => {
  const { listed, warned } = await outcome({
    ...HEALTHY,
    "lecture attendance.csv": sheet("2026-09-07,2026-09-14,2026-09-21,2026-09-28", (one) => (one ? "P,P,P,P" : own)),
    "lab attendance.csv": sheet("2026-09-08,2026-09-15,2026-09-22,2026-09-29", () => "P,P,P,P"),
  });
  expect([listed, warned]).toEqual([[], warnings]);
});

test.each([
  ["x,✓,x,x,x", "x,✓,,,"],
  ["x,x,x,✓,✓", "x,x,,x,x"],
  ["P,,,,", "P,P,A,A,A"],
])("beside the class's %s, %s is three absences", async (rest, own) => {
  const register = sheet("2026-09-14,2026-09-17,2026-09-21,2026-09-24,2026-09-28", (one) =>
    one === 11 && rest.startsWith("x") ? rest.replaceAll("x", "") : one ? rest : own,
  );
  const { result } = await outcome({ ...HEALTHY, "attendance.csv": register });
  expect(result.students[0].attendance).toMatchObject({ present: 2, absent: 3 });
});

test.each([
  ["?,?,?", ["unread-attendance/unrecorded"]],
  ["P (2/2),?,?", []],
])("%s in an export that has an absence elsewhere warns of %j", async (own, warnings) => {
  const header = [15, 22, 29].map((day) => `${day} Sep 2026 10.00AM All students`).join();
  const register = sheet(header, (one) => (one ? `${one === 1 ? "A (0/2)" : "P (2/2)"},P (2/2),P (2/2)` : own));
  expect((await outcome({ ...HEALTHY, "attendance.csv": register })).warned).toEqual(warnings);
});

test.each([
  ["attends online", []],
  ["quiet", [ADA]],
])("no tick at all beside %j lists %j", async (note, names) => {
  const register = sheet("2026-09-14,2026-09-21,2026-09-28,Notes", (one) => (one ? "✓,✓,✓," : `,,,${note}`));
  expect((await outcome({ ...HEALTHY, "attendance.csv": register })).listed).toEqual(names);
});

test.each([
  ["absences.csv", "Name,Date,Reason", (day) => `${ADA},2026-09-${day},overslept`],
  [
    "Attendance (Responses).csv",
    "Timestamp,Email Address,Name",
    (day) => `2026-09-${day} 09:00:00,pupil00@example.org,${ADA}`,
  ],
])("%s, with a row for each time, is warned of", async (file, header, row) => {
  const { warned } = await outcome({ ...HEALTHY, [file]: [header, ...[14, 21, 28].map(row), ""].join("\n") });
  expect(warned).toEqual(["unread-attendance/layout"]);
});

test.each([
  ["sick", []],
  ["", [ADA]],
])("with %j in a column added to Moodle's export, it lists %j", async (note, names) => {
  const header = `${[22, 24, 29].map((day) => `${day} Sep 2026 10.00AM All students`)},Points,Percentage,Notes`;
  const cells = (one) => (one ? "P (2/2),P (2/2),P (2/2),6 / 6,100.0," : `A (0/2),A (0/2),A (0/2),0 / 6,0.0,${note}`);
  const { listed, warned } = await outcome({ ...HEALTHY, "SIM_Attendances_20261004-2100.csv": sheet(header, cells) });
  expect([listed, warned]).toEqual([names, []]);
});

test.each([
  ["", [], ["unread-attendance/blanks"]],
  ["blank = absent\n", [ADA], []],
])("with the key %j, a class that under half came to lists %j", async (key, names, warnings) => {
  const days = "2026-09-09,2026-09-16,2026-09-23,2026-09-30";
  const register = sheet(days, (one) => (one ? `✓,✓,✓,${one % 2 && one > 1 ? "✓" : ""}` : "✓,,,"));
  const { listed, warned } = await outcome({ ...HEALTHY, "register.csv": key + register });
  expect([listed, warned]).toEqual([names, warnings]);
});

test("signs that cannot be read are no blanks", async () => {
  const register = sheet("2026-09-09,2026-09-16,2026-09-23,2026-09-30", (one) => (one ? "P,P,P,P" : "P,Z,Z,Z"));
  expect((await outcome({ ...HEALTHY, "register.csv": register })).warned).toEqual(["unread-attendance/signs"]);
});

test("a key that tells A from a lists nobody, and gets a warning", async () => {
  const register = sheet("2026-09-09,2026-09-16,2026-09-23,2026-09-30", (one) => (one ? "P,P,P,P" : "P,a,a,a"));
  const { listed, warned } = await outcome({ ...HEALTHY, "register.csv": `a = excused; A = absent\n${register}` });
  expect([listed, warned]).toEqual([[], ["unread-attendance/signs"]]);
});

test.each([
  ["Yes", []],
  ["No", [ADA]],
])("absences with %s under Note received? list %j", async (answer, names) => {
  const rows = ["09", "16", "23", "30"].map((day) =>
    sheet("", (one) => `2026-09-${day},${one || day === "09" ? "P," : `A,${answer}`}`).replace(/.*\n/, ""),
  );
  const register = `Name,Date,Status,Note received?\n${rows.join("")}`;
  expect((await outcome({ ...HEALTHY, "register.csv": register })).listed).toEqual(names);
});
