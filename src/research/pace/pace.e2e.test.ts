import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { logOf } from "../../testing/log.ts";
import { classheat, fixture, folder, json } from "../../testing/run.ts";
import { pace } from "./job.ts";

const at = (second, day = 1) => new Date(Date.UTC(2026, 9, day, 10, 0, second)).toISOString().slice(0, 19);
const run = async (files, options = {}) => (await pace([folder(files)], { out: folder(), ...options })).result;

/** A teacher turns a page every 2 minutes. Each student follows after their lag, and `user` names the teacher 0. */
const lecture = (lags, user, day = 1) =>
  [0, ...lags].flatMap((lag, who) =>
    [1, 2, 3, 4].map((page) => ({ user: user(who), page, time: at(120 * (page - 1) + (page > 1 ? lag : who), day) })),
  );
const ebook = (turns) =>
  `user,material,page,time\n${turns.map(({ user, page, time }) => `${user},Slides,${page},${time}`).join("\n")}\n`;
const LAGS = [5, 10, 15, 20, 100];

test("a student's series is their page less the teacher's, every 10 seconds", async () => {
  const { meetings, warnings } = await run({ "log.csv": ebook(lecture(LAGS, (who) => (who ? `s${who}` : "Teacher"))) });
  const [{ from, to, students, teacherPages }] = meetings;
  expect([from, to, teacherPages.length, warnings]).toEqual([at(0), at(479), 48, []]);
  expect(students.find(({ key }) => key === "s3").series.slice(0, 16)).toEqual([
    null,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    -1,
    -1,
    0,
    0,
  ]);
  expect(students.filter(({ stayedBehind }) => stayedBehind).map(({ key, behind }) => [key, behind])).toEqual([
    ["s5", 30 / 47],
  ]);
});

test("an unnamed teacher is inferred from whom the class follows, with a warning", async () => {
  const { meetings, warnings } = await run({ "log.csv": ebook(lecture(LAGS, (who) => `u${who}`)) });
  expect([meetings.map(({ teacher, students }) => [teacher, students.length]), warnings[0].code]).toEqual([
    [["u0", 5]],
    "teacher-inferred",
  ]);
});

test("BookRoll's rows give the page that an action left, and its lecture table the meetings", async () => {
  const row = (user, operation, page, second) =>
    `${user},c1,${operation},${page},,0,pc,${at(second).replace("T", " ")}`;
  const stream = [
    "userid,contentsid,operationname,pageno,marker,memo_length,devicecode,eventtime",
    row("T", "OPEN", 1, 0),
    row("S", "OPEN", 1, 0),
    row("T", "NEXT", 1, 10),
    row("S", "PAGE_JUMP", 1, 20),
    row("S", "PREV", 5, 30),
  ];
  const { meetings } = await run(
    {
      "Course_1_EventStream.csv": `${stream.join("\n")}\n`,
      "Course_1_LectureTime.csv": `lecture,starttime,endtime\n1,${at(0)},${at(40)}\n`,
    },
    { teacher: ["T"] },
  );
  expect(meetings[0].students[0].series).toEqual([0, -1, 3, 2]);
});

test("Moodle's chapters are put in the order that people read them, unless it is given", async () => {
  const chapters = [7, 3, 9, 5];
  const rows = lecture(LAGS, (who) => 10 + who).map(({ user, page, time }) => ({
    time,
    user,
    context: "Book: Notes",
    says: `viewed the chapter with id '${chapters[page - 1]}' for the book with course module id '1'`,
  }));
  const files = { "log.csv": logOf(rows) };
  expect((await run(files, { staff: ["10"] })).meetings[0].order).toEqual(chapters);
  expect((await run(files, { teacher: ["10"], order: ["3,5,7,9"] })).meetings[0].teacherPages[0]).toBe(3);
  await expect(run(files)).rejects.toThrow("--teacher");
});

test("the semester has its two meetings, and a course with no Book says so", async () => {
  const { meetings } = json(["pace", fixture("semester"), "--out", folder()]);
  expect(meetings.map(({ from, teacher, order }) => [from.slice(0, 13), teacher, order.length])).toEqual([
    ["2026-09-30T10", "Elena Santamaría", 8],
    ["2026-11-11T10", "Elena Santamaría", 8],
  ]);
  // The log has the teacher on chapter 4 at 10:05:32, and again at 10:25:02.
  const { pages, looksAhead } = meetings[1];
  expect(looksAhead.map(({ page, from }) => [page, from.slice(11)])).toEqual([
    [2, "10:04:07"],
    [3, "10:05:17"],
    [4, "10:05:32"],
  ]);
  expect(pages.map(({ page }) => page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(pages[3]).toMatchObject({ from: "2026-11-11T10:25:02", following: expect.closeTo(0.775), lost: false });
  await expect(pace([fixture("paper")])).rejects.toThrow("no views of Book chapters");
});

test("each showing of a page is judged on its own", async () => {
  const turns = (user, pages) => pages.map((page, index) => ({ user, page, time: at(120 * index) }));
  const students = ["a", "b", "c"].flatMap((user) => turns(user, [1, 1, 3, 2]));
  const { meetings } = await run({ "log.csv": ebook([...turns("Teacher", [1, 2, 3, 2]), ...students]) });
  expect(meetings[0].pages.map(({ page, following, lost }) => [page, following, lost])).toEqual([
    [1, 1, false],
    [2, 0, true],
    [3, 1, false],
    [2, 1, false],
  ]);
});

const logOfClass = (teacher, days = [1]) => {
  const turns = days.flatMap((day) => lecture(LAGS, (who) => (who ? `s${who}` : teacher), day));
  return join(folder({ "EventStream.csv": ebook(turns) }), "EventStream.csv");
};

test.each([
  [[], "eventstream-pace"],
  [["--anonymise"], "e-book-log-pace"],
])("with %j, a second teacher's log gets its own folder, and a longer log its earlier one", (flags, name) => {
  const cwd = folder();
  const logs = [logOfClass("Teacher A"), logOfClass("Teacher B"), logOfClass("Teacher B", [1, 2])];
  for (const log of logs) classheat(["pace", log, ...flags], { cwd });
  const meetingsIn = (out) =>
    JSON.parse(readFileSync(join(cwd, "reports", out, "result.json"), "utf8")).meetings.length;
  expect(
    readdirSync(join(cwd, "reports"))
      .sort()
      .map((out) => [out, meetingsIn(out)]),
  ).toEqual([
    [`2-${name}`, 2],
    [name, 1],
  ]);
});

test("replacing other meetings in a chosen folder is said, though their teacher has the same name", async () => {
  const out = folder();
  const codes = async (days) =>
    (await pace([logOfClass("Teacher", days)], { out })).result.warnings.map(({ code }) => code);
  expect([await codes([1]), await codes([1, 2]), await codes([3])]).toEqual([[], [], ["series-replaced"]]);
});

test("styles reads the series that pace writes, and names the page to look at", async () => {
  const turns = [1, 2, 3, 4].flatMap((day) =>
    lecture(day % 2 ? [5, 5, 10, 10] : [80, 90, 90, 100], (who) => (who ? `s${day}${who}` : `Teacher ${day % 2}`), day),
  );
  const { out } = await pace([folder({ "log.csv": ebook(turns) })], { out: folder() });
  const { auc, materials } = json(["styles", join(out, "series.tsv"), "--out", folder()]);
  expect([auc, materials[0].heldOut, materials[0].teachers[0].shapelets[0].page]).toEqual([
    1,
    "meetings",
    expect.any(Number),
  ]);
});

const taught = lecture(LAGS, (who) => (who ? `s${who}` : "Teacher"));

test.each([
  [370, false],
  [360, true],
])("a latecomer on page 1 from second %i of 480 stayed behind: %s", async (second, stayedBehind) => {
  const { meetings } = await run({ "log.csv": ebook([...taught, { user: "late", page: 1, time: at(second) }]) });
  expect(meetings[0].students.find(({ key }) => key === "late")).toMatchObject({ behind: 1, stayedBehind });
});

test("a day with no teaching is not blamed on the whole log", async () => {
  await expect(run({ "log.csv": ebook(taught) }, { meeting: ["2026-10-02"] })).rejects.toThrow(
    "no teacher turned a page on 2026-10-02",
  );
});
