import { weeklyQuizzes } from "../../testing/simulate.ts";
import {
  ADA,
  downloads,
  HEALTHY,
  marks,
  outcome,
  SILENT,
  sheet,
  TWO_TESTS,
  workbook,
} from "../../testing/typed-sheets.ts";

test.each([
  ["Problem set 1 /20", "Problem set 1", null],
  ["Homework 2 (set 24/9) /20", "Homework 2", "2026-09-24"],
  ["Oral exam (14/9/2026 - 25/9/2026) /20", "Oral exam", "2026-09-25"],
  ["Homework 2 (set 14/9, due 24/9) /20", "Homework 2", "2026-09-24"],
  ["Oral exam (14-25 Sep) /20", "Oral exam", "2026-09-25"],
  ["Test 3 - 25 Sep /20", "Test 3", "2026-09-25"],
  ["Test 3 25 Sep 2026/27 /20", "Test 3", "2026-09-25"],
  ["Test A 9/25 (20 pts)", "Test A", "2026-09-25"],
  ["Midterm exam, Friday 25 September 2026 /20", "Midterm exam", "2026-09-25"],
  ["Test 3 25Sep /20", "Test 3", "2026-09-25"],
  ["Test 3 w/c 21/9/2026 /20", "Test 3", "2026-09-25"],
  ["Test 3 (25 Sep, 45 min) /20", "Test 3 (45 min)", "2026-09-25"],
  ["Essay (1500 words) 25 Sep /20", "Essay (1500 words)", "2026-09-25"],
])("%s is %s, of %s", async (title, name, date) => {
  const { result, listed, warned } = await outcome({ ...HEALTHY, "marks.csv": marks(`"${title}"`, "2") });
  const test = result.quizzes.find((one) => one.name === name);
  expect([listed, warned, test?.windowEnd.slice(0, 10) ?? null]).toEqual([[ADA], [], date]);
});

test.each([
  ["Test 2 (2026-09-28) Q1 /20,Q2 /20,Q3 /20", "2,20,20", []],
  ["Test 2 (2026-09-28) essay /20,Test 2 (2026-09-28) multiple choice /20", "ABS,ABS", []],
  [TWO_TESTS, "ABS,ABS", [ADA]],
])("under %s, %s lists %j", async (header, own, names) => {
  expect((await outcome({ ...HEALTHY, "marks.csv": marks(header, own) })).listed).toEqual(names);
});

test.each([
  [0, [], []],
  [5, [ADA], ["unread-column/extra"]],
])(
  "a bare Retest is of the test before it only if those who sat it did badly there (%i)",
  async (other, names, warnings) => {
    const text = sheet(
      "Test 1 (2026-09-28) /20,Retest /20",
      (one) => `${one ? 12 + (one % 7) : 2},${one && one !== other ? "" : 15}`,
    );
    const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
    expect([listed, warned]).toEqual([names, warnings]);
  },
);

test.each([
  ["Test 1 (2026-09-21) /20,Essay (2026-09-28) /20,Handed in?", (one) => (one ? "15,14,yes" : "ABS,,yes"), []],
  ["Test 1 (2026-09-21) /20,Essay (2026-09-28) /20,Handed in?", (one) => (one ? "15,14,yes" : "ABS,,no"), [ADA]],
  [
    "Essay 2 (2026-09-28) /20,Test 1 (2026-09-21) /20,Essay 2 received",
    (one) => (one ? "15,14," : ",ABS,2026-09-28"),
    [],
  ],
  [
    "Midterm (2026-09-28) /100,Midterm weighted (20%)",
    (one) => (one ? `${60 + 5 * (one % 7)},${12 + (one % 7)}` : "EX,0"),
    [],
  ],
  ["Test 1 (2026-09-28) /20,Notes", (one) => (one ? `${12 + (one % 7)},` : "0,did not sit"), []],
  ["Test 1 (2026-09-28) /20,Notes", (one) => (one ? `${12 + (one % 7)},` : "0,copied"), [ADA]],
  ["Test 1 (2026-09-28) /20,Absent for Test 1", (one) => (one ? `${12 + (one % 7)},` : "0,Y"), []],
  ["Test 1 (2026-09-28) /20,Present?", (one) => (one ? `${12 + (one % 7)},Yes` : "0,No"), []],
  [
    "Test 1 (2026-09-21) /20,Essay (2026-09-28) /20,Poster task (2026-09-28) /20",
    (one) => `${one ? 15 : "ABS"},${one % 4 ? `${12 + (one % 7)},` : ",14"}`,
    [],
  ],
  [
    "Test 1 (2026-09-21) /20,Oral (2026-09-28) /20,Oral (2026-10-12) /20",
    (one) => (one ? `15,${12 + (one % 7)},` : "ABS,,"),
    [],
  ],
  ["Entry test score /20", (one) => (one ? 12 + (one % 7) : 1), []],
])("a sheet headed %s (%#) lists whom a teacher would", async (header, cells, names) => {
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": sheet(header, cells) });
  expect([listed, warned]).toEqual([names, []]);
});

test("a tab of make-ups is for the test that its workbook is named after", async () => {
  const book = await workbook({ Marks: marks(TWO_TESTS, "ABS,ABS"), "Make-up": `Name,Mark\n${ADA},17` });
  const { listed, warned } = await outcome({ ...HEALTHY, "Test 2 marks.xlsx": book });
  expect([listed, warned]).toEqual([[], []]);
});

test.each([
  ["Quiz 2 (paper) /10", "8", []],
  ["Quiz,Mark", "2,8", []],
  ["Quiz 2 draft /10", "8", [ADA]],
  ["Quiz 3 (paper) /10", "8", [ADA]],
])("one mark under %s stands for the quiz that she missed, or not", async (header, cells, names) => {
  const files = downloads({ quizzes: weeklyQuizzes(2, (one, day) => (one ? day : null)), lastDay: 40 });
  expect((await outcome({ ...files, "marks.csv": `Name,${header}\n${ADA},${cells}\n` })).listed).toEqual(names);
});

test.each([
  [(one) => one % 2, []],
  [(one) => one, [ADA]],
])("a pair's mark is both of theirs only if it is typed once for most pairs (%#)", async (isTyped, names) => {
  const text = sheet(
    `Pair,${TWO_TESTS}`,
    (one) => `P${one >> 1},${isTyped(one) ? `${12 + (one % 7)},${13 + (one % 5)}` : ","}`,
  );
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual(names);
});

test("a mark for a quiz on paper is no visit", async () => {
  const { result } = await outcome({ ...SILENT, "Quiz 2 on paper.csv": `Name,Score\n${ADA},8\n` });
  expect(result.contacts[0].reasons.map(({ code }) => code)).toEqual(["silent"]);
});

test("a Turnitin score is no mark", async () => {
  const text = sheet("Essay /100,Turnitin score", (one) => (one ? `${60 + one},${one}%` : "20,88%"));
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
  expect([listed, warned]).toEqual([[ADA], ["unread-column/not-a-mark"]]);
});

test("a slot in which nobody has a mark is still to come", async () => {
  const text = sheet(`Slot,${TWO_TESTS}`, (one) => (one > 2 ? `early,15,${12 + (one % 7)}` : "next week,ABS,"));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual([]);
});

test.each(["Tutor group", "Marker"])("the blanks of one %s are not marked yet, and no absences", async (title) => {
  const by = (rest, own) => (one) => (one % 2 ? `T1,${rest}` : `T2,${own}`);
  const files = {
    "marks.csv": sheet(`${title},${TWO_TESTS}`, (one) => by(`${12 + (one % 7)},${13 + (one % 5)}`, ",")(one)),
    "attendance.csv": sheet(`${title},2026-09-14,2026-09-21,2026-09-28`, by("P,P,P", "A,A,A")),
  };
  expect((await outcome({ ...HEALTHY, ...files })).listed).toEqual([]);
});

test.each([
  ["Last year exam", [], ["unread-column/other-run"]],
  ["2025 exam", [], ["unread-column/other-run"]],
  ["Prerequisite exam", [], ["unread-column/other-run"]],
  ["2026 exam", [ADA], []],
  ["Mock exam (2025 paper)", [ADA], []],
  ["Year 1 exam (2026-09-28)", [ADA], []],
])("a low mark under %s lists %j", async (title, names, warnings) => {
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": marks(`${title} /20`, "2") });
  expect([listed, warned]).toEqual([names, warnings]);
});

test("numbers under Remark replace the test before them", async () => {
  const text = sheet("Test 1 (2026-09-28) /20,Remark", (one) => (one ? `${12 + (one % 7)},` : "3,14"));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual([]);
});

describe("with no column of groups", () => {
  const twoGroups = downloads({ group: (one) => (one % 2 ? "Odd" : "Even"), size: 12 }, /./);
  const forOdd = (rest) => sheet(TWO_TESTS, (one) => (one % 2 ? `${12 + (one % 7)},${13 + (one % 5)}` : rest));

  test.each([",", "-,-"])("a Moodle group's %j lists nobody", async (rest) => {
    const { listed, warned } = await outcome({ ...twoGroups, "marks.csv": forOdd(rest) });
    expect([listed, warned]).toEqual([[], ["scores-missing", "scores-missing"]]);
  });

  test("an absence in the other group's sheet still counts", async () => {
    const even = sheet(TWO_TESTS, (one) => (one ? `${12 + (one % 7)},15` : "ABS,ABS"), [0, 2, 4, 6, 8, 10]);
    expect((await outcome({ ...twoGroups, "marks.csv": forOdd(","), "marks 2.csv": even })).listed).toEqual([ADA]);
  });

  test.each([
    [[0, 3, 6, 9], 4, []],
    [[0, 2, 4, 6, 9], 0, ["scores-missing/blanks"]],
  ])("the blanks of %j list %i", async (absent, names, warnings) => {
    const text = sheet(TWO_TESTS, (one) => (absent.includes(one) ? "," : `${12 + (one % 7)},${13 + (one % 5)}`));
    const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": text });
    expect([listed.length, warned]).toEqual([names, warnings]);
  });
});

test("a tab called old gives way to the corrected one", async () => {
  const [Marks, old] = ["15,14", "2,3"].map((own) => marks(TWO_TESTS, own));
  expect((await outcome({ ...HEALTHY, "marks.xlsx": await workbook({ Marks, "Marks (old)": old }) })).listed).toEqual(
    [],
  );
});

test.each([
  ["Test 14/9,Test 21/9,Test 28/9", 3],
  ["Test 1/10,Test 2/10,Test 3/10", 0],
])("with marks up to 18, %s gives %i dated tests", async (header, dated) => {
  const { result } = await outcome({ ...HEALTHY, "marks.csv": marks(header, "17,16,15") });
  expect(result.quizzes.filter(({ name }) => name.startsWith("Test"))).toHaveLength(dated);
});

test("a total of the one test marked so far gets no warning", async () => {
  const text = sheet(`${TWO_TESTS},Total`, (one) => `${12 + (one % 7)},,${12 + (one % 7)}`);
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).warned).toEqual([]);
});

test.each([
  "Test # (@ Sep) - Soils /20",
  "Test # (@ Sep) %",
  "Test # @/9 %",
  "Test # (Mon @/9) /20",
  "@ Sep Test # /20",
  "Test # (@ Sep) max 20",
  "Test # (@ Sep) score",
  "Test # (@ Sep) 20 pts",
  "Test # - @ Sep - 20 marks",
  "Test # (Mon @/9) [20]",
])("two absences under %s are two missed tests", async (form) => {
  const header = [21, 28].map((day, place) => form.replace("#", place + 1).replace("@", day)).join();
  const { listed, result, warned } = await outcome({ ...HEALTHY, "marks.csv": marks(header, "ABS,ABS") });
  const ends = result.quizzes
    .filter(({ name }) => name.startsWith("Test"))
    .map(({ windowEnd }) => windowEnd.slice(0, 10));
  expect([listed, ends, warned]).toEqual([[ADA], ["2026-09-21", "2026-09-28"], []]);
});

test.each([
  ["no show again - see me 14 Oct", [ADA]],
  ["meeting 14 Oct", [ADA]],
  ["sits 14 Oct", []],
])("two absences beside %s list %j", async (note, names) => {
  const text = sheet(`${TWO_TESTS},Notes`, (one) => (one ? `${12 + (one % 7)},${13 + (one % 5)},` : `ABS,ABS,${note}`));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual(names);
});

test.each([
  "A, B, C, D, F",
  "Distinction, Merit, Pass",
  "Excellent, Good, Fair, Poor",
  "Green, Amber, Red",
  "Sehr gut, Gut, Ausreichend, Mangelhaft",
  "Exceeds, Meets, Below",
])("the scale %s has the same lowest grade typed either way", async (scale) => {
  const grades = scale.split(", ");
  const [best, next, lowest] = [grades[0], grades[1], grades.at(-1)];
  const text = sheet("Test 1 (2026-09-21),Test 2 (2026-09-28)", (one) =>
    (one
      ? [
          [best, next],
          [next, best],
          [best, best],
        ][one % 3]
      : [lowest, lowest]
    ).join(),
  );
  for (const typed of [grades, grades.toReversed()]) {
    const files = { "marks.csv": text, "classheat.yaml": `scales: [[${typed}]]` };
    expect((await outcome({ ...HEALTHY, ...files })).listed).toEqual([ADA]);
  }
});

test.each([
  ["Attended", "Yes", "No"],
  ["Sat exam?", "Y", "N"],
  ["Attendance", "Present", "Absent"],
  ["Absent?", "No", "Yes"],
  ["Status", "Present", "Absent"],
  ["Marked?", "N", "Y"],
  ["Script received", "yes", "no"],
])("a blank exam is not marked yet where %s says %s, and missed where it says %s", async (title, there, away) => {
  const listedWith = async (own) => {
    const text = sheet(`${title},Midterm exam (2026-09-30) /20`, (one) =>
      one ? `${there},${12 + (one % 7)}` : `${own},`,
    );
    return (await outcome({ ...HEALTHY, "marks.csv": text })).listed;
  };
  expect([await listedWith(there), await listedWith(away)]).toEqual([[], [ADA]]);
});

test.each([
  ["Exam (2026-09-30) Q1 /20,Q2 /80", []],
  ["Exam (2026-09-30) Q1 /80,Q2 /80", [ADA]],
])("under %s, a blank second question lists %j", async (header, names) => {
  const text = sheet(header, (one) => (one ? `18,${60 + one}` : "15,"));
  expect((await outcome({ ...HEALTHY, "marks.csv": text })).listed).toEqual(names);
});

test.each([
  ["Y,,,0", []],
  ["N,,,0", [ADA]],
  ["Y,,2,2", [ADA]],
])("an exam that is marked by question, with %s, lists %j", async (own, names) => {
  const text = sheet("Attended,Q1 /10,Q2 /10,Total /20", (one) =>
    one ? `Y,${5 + (one % 5)},8,${13 + (one % 5)}` : own,
  );
  expect((await outcome({ ...HEALTHY, "Midterm 2026-09-30.csv": text })).listed).toEqual(names);
});

test.each(["No longer in this class", "Transferred to another class"])(
  "nobody under %s has missed a test",
  async (heading) => {
    const text = marks(TWO_TESTS, "15,15").replace(/.*Pupil00.*\n/, "");
    expect((await outcome({ ...HEALTHY, "marks.csv": `${text}\n${heading}\n${ADA},,\n` })).listed).toEqual([]);
  },
);
