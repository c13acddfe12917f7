import { utimesSync } from "node:fs";
import { join } from "node:path";
import { Notices } from "../../core/notices.ts";
import { isoDate } from "../../core/time.ts";
import { settleExcuses } from "../../course/assessments/typed-excuses.ts";
import { analyseCourse } from "../../jobs/report.ts";
import { folder } from "../../testing/run.ts";
import { nameOf, simulate, weeklyQuizzes } from "../../testing/simulate.ts";
import { listFiles } from "../files.ts";
import { gather } from "../gather.ts";

// Twelve simulated students from 7 September to 4 October.
const MOODLE = Object.fromEntries(
  Object.entries(
    simulate({ size: 12, lastDay: 27, quizzes: weeklyQuizzes(2), score: (student) => 4 + student / 2 }),
  ).filter(([name]) => /^logs_| Grades/.test(name)),
);
const table = (header, rows) => [`Name,${header}`, ...rows.map((row, one) => `${nameOf(one)},${row}`), ""].join("\n");
async function read(name, header, rows, others = {}) {
  const { files } = listFiles([folder({ ...others, [name]: table(header, rows) })]);
  return (await gather(files, { notices: new Notices(), dateOrder: "dmy" })).sources;
}
const granted = ({ rows }) => rows.map(({ title, due }) => `${title} ${isoDate(due)}`);
const unread = ({ remarked }) => remarked.map(({ remark }) => remark.column);

test("a column for each piece of work gives it its date, and an unknown one is remarked on", async () => {
  const row = "2026-10-20,2026-10-22,2026-10-21";
  const [list] = (await read("extensions.csv", "Quiz 2,Quiz 1 extension,Poster", [row], MOODLE)).extensions;
  expect([granted(list), unread(list)]).toEqual([["Quiz 2 2026-10-20", "Quiz 1 2026-10-22"], ["Poster"]]);
});

test.each([
  ["Further extension", "2026-11-20", ["Essay 2026-10-16", "Essay 2026-11-20"], []],
  ["Further extension", "a week", ["Essay 2026-10-16"], ["Further extension"]],
  ["Now", "2026-10-17", ["Essay 2026-10-16"], ["Now"]],
  ["Now", "2026-10-16", ["Essay 2026-10-16"], []],
])("beside a new deadline, %s holds %s", async (title, cell, dates, columns) => {
  const sources = await read("extensions.csv", `Assignment,New deadline,${title}`, [`Essay,2026-10-16,${cell}`]);
  expect([granted(sources.extensions[0]), unread(sources.extensions[0])]).toEqual([dates, columns]);
});

test.each([
  ["extended to", "2026-11-30", "2026-11-30", undefined],
  ["excused until 2", "2026-11-30", "2026-11-30", undefined],
  ["Back on", "2026-11-03", "2026-11-02", "Back on"],
  ["Back on", "2026-11-02", "2026-11-02", undefined],
])("beside an excuse, %s holds %s", async (title, cell, end, column) => {
  const sources = await read("contacted.csv", `date,excused until,${title}`, [`2026-10-26,2026-11-02,${cell}`]);
  const [{ excusedUntil, unreadColumn }] = sources.contacted[0].rows;
  expect([isoDate(excusedUntil), unreadColumn]).toEqual([end, column]);
});

test.each([
  // The sheet's entry, the known one, whether that is Moodle's, whether they are copies; then excused, disagree.
  ["excused", 4, true, true, 1, 0],
  ["excused", 4, true, false, 0, 1],
  ["excused", 4, false, true, 0, 1],
  ["excused", 0, false, false, 1, 0],
  [0, "excused", false, false, 1, 0],
  [4, "excused", false, true, 1, 1],
  [4, "excused", false, false, 0, 1],
])("%s against %s (%#)", (typed, known, isMoodles, isCopy, ...expected) => {
  const { excused, disagree } = settleExcuses([{ student: 0, typed, known, isMoodles }], { isCopy, isMakeUp: false });
  expect([excused.size, disagree]).toEqual(expected);
});

test("a corrected copy's excuse replaces a 0", async () => {
  const marks = (own) => table("Test 1 (2026-09-23) /20", [own, 8, 17, 11, 9, 16, 15, 10, 12, 18, 7, 13]);
  const path = folder({ ...MOODLE, "marks.csv": marks(0), "marks v2.csv": marks("EX") });
  utimesSync(join(path, "marks.csv"), 1e9, 1e9);
  const { quizzes, students } = await analyseCourse([path], {});
  const first = students.findIndex(({ name }) => name === nameOf(0));
  expect(quizzes.find(({ name }) => name === "Test 1").cells[first].status).toBe("excused");
});

test.each([
  [4, "absent"],
  [5, null],
])("%i blanks at the end of a column of ticks are %s", async (blanks, mark) => {
  const rows = Array.from({ length: 12 }, (_, row) => (row < 12 - blanks ? "✓,✓" : "✓,"));
  const [register] = (await read("register.csv", "2026-09-15,2026-09-22", rows)).registers;
  expect(register.rows.at(-1).marks).toEqual(["present", mark]);
});
