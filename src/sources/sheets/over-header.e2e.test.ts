import { ADA, HEALTHY, marks, outcome, sheet, workbook } from "../../testing/typed-sheets.ts";

const testsIn = ({ quizzes }) =>
  quizzes
    .filter(({ name }) => !name.startsWith("Quiz"))
    .map(({ name, windowEnd }) => `${name} ${windowEnd.slice(0, 10)}`);
const BOTH = ["Test 1 2026-09-21", "Test 2 2026-09-28"];

test.each([
  ["Date,21/9/2026,28/9/2026\nMax,20,20\n", "Test 1,Test 2"],
  ["Biology marks\nOut of:,20,20\nDate:,21 Sep,28 Sep\n\n", "Test 1,Test 2"],
  ["Date,21/9/2026,28/9/2026\nMax,20,20\nWeight,10,10\n", "Test 1,Test 2"],
  [",2026-09-21,2026-09-28\n", "Test 1 /20,Test 2 /20"],
  [",Mon 21 Sep,Mon 28 Sep\n", "Test 1 /20,Test 2 /20"],
  [",Test 1 (21/9/2026),Test 2 (28/9/2026)\n", "20,20"],
  [",Test 1 (21/9/2026),Test 2 (28/9/2026)\n", "/20,/20"],
  [",Test 1,Test 2\n,21/9/2026,28/9/2026\n", "Mark out of 20,Mark out of 20"],
  [",Test 1,Test 2\nMax,20,20\n", "2026-09-21,2026-09-28"],
])("%j above %s names and dates both tests", async (above, header) => {
  const { result, listed, warned } = await outcome({ ...HEALTHY, "marks.csv": above + marks(header, "ABS,ABS") });
  expect([listed, testsIn(result), warned]).toEqual([[ADA], BOTH, []]);
});

test("a name that was merged over a mark and its percentage is the test's", async () => {
  const text = sheet("Mark /20,%,Mark /20,%", (one) =>
    one ? [12 + (one % 7), 13 + (one % 5)].map((mark) => `${mark},${5 * mark}`).join() : "ABS,,ABS,",
  );
  const above = ",Test 1 (21/9/2026),,Test 2 (28/9/2026),\n";
  const { result, listed, warned } = await outcome({ ...HEALTHY, "marks.csv": above + text });
  expect([listed, testsIn(result), warned]).toEqual([[ADA], BOTH, []]);
});

test.each([
  ["Test #", "Date:,@/9/2026\nOut of:,20\n", "Mark"],
  ["Test #", "Date: @/9/2026,Out of 20\n", "Score"],
  ["Sheet#", "Test # - @ September 2026\n", "Mark /20"],
  ["Sheet#", "Test:,Test #\nDate:,@ Sep,Max:,20\n\n", "Mark"],
  ["Sheet#", "Date:,@/9/2026\n", "Test # /20"],
])("tabs like %s, with %j above %s, are dated tests", async (...form) => {
  const tabs = [21, 28].map((day, place) => {
    const [tab, above, header] = form.map((text) => text.replace("#", place + 1).replace("@", day));
    return [tab, above + marks(header, "ABS")];
  });
  const { result, listed, warned } = await outcome({
    ...HEALTHY,
    "marks.xlsx": await workbook(Object.fromEntries(tabs)),
  });
  expect([listed, testsIn(result), warned]).toEqual([[ADA], BOTH, []]);
});

test("a title names and dates a test that was marked by question", async () => {
  const text = `Midterm exam\nDate:,28/9/2026\n${marks("Q1 /20,Q2 /20", "2,3")}`;
  const { result, listed } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, testsIn(result)]).toEqual([[ADA], ["Midterm exam 2026-09-28"]]);
});

test.each(["Date:,28/9/2026\n", "Last updated,28/9/2026\n", "Test 2 marks as of 28 Sep\n", ""])(
  "%j above two tests dates neither, and a warning names who missed them",
  async (above) => {
    const text = above + marks("Test 1 /20,Test 2 /20", "ABS,ABS");
    const { result, listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
    expect([listed, testsIn(result), warned]).toEqual([[], [], ["undated/missed"]]);
    expect(result.warnings[0].message).toContain(ADA);
  },
);

test("one missed test with no date gets no warning", async () => {
  expect((await outcome({ ...HEALTHY, "marks.csv": marks("Test 1 /20,Test 2 /20", "15,ABS") })).warned).toEqual([]);
});

test("a register's dates may be above its weeks", async () => {
  const text = sheet("Week 1,Week 2,Week 3,Week 4", (one) => (one ? "P,P,P,P" : "P,A,A,A"));
  const { listed, warned } = await outcome({
    ...HEALTHY,
    "register.csv": `,9/9/2026,16/9/2026,23/9/2026,30/9/2026\n${text}`,
  });
  expect([listed, warned]).toEqual([[ADA], []]);
});

test("a title that calls the only test optional leaves it out", async () => {
  const text = `Optional mock exam\n${marks("Exam (2026-09-28) /20", "ABS")}`;
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, warned]).toEqual([[], ["unread-column/extra"]]);
});

test.each([
  ["P,A,A,P,A", [ADA]],
  ["P,P,A,A,A", []],
])("a session that the row above calls optional is passed over in %s", async (own, names) => {
  const text = sheet("2026-09-02,2026-09-09,2026-09-16,2026-09-23,2026-09-30", (one) => (one ? "P,P,P,P,P" : own));
  const above = ",Lecture,Lecture,Lecture,Optional revision,Lecture\n";
  const { listed, warned } = await outcome({ ...HEALTHY, "attendance.csv": above + text });
  expect([listed, warned]).toEqual([names, []]);
});

test("a club's title is about its whole register, in whichever column it stands", async () => {
  const text = sheet("2026-09-09,2026-09-16,2026-09-23,2026-09-30", (one) => (one ? "P,P,P,P" : "P,A,A,A"));
  const { listed, warned } = await outcome({ ...HEALTHY, "register.csv": `,Chess club,,,\n${text}` });
  expect([listed, warned]).toEqual([[], ["unread-attendance/optional"]]);
});
