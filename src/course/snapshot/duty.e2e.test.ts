import { analyseCourse } from "../../index.ts";
import { courseFiles, csv, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";
import { anaCodesOn, days, resultOn, risksOn, statesOn, tiny } from "../../testing/tiny.ts";

describe("each reason against each fact that relieves a student", () => {
  // Work falls due on days 14, 21 and 28, classes are on days 15, 22 and 29, and the report is on day 33.
  const DUE = [14, 21, 28];
  const quizzes = DUE.map((day) => ({ day, due: day }));
  const essays = quizzes.map((one) => ({ ...one, essay: true }));
  const each = (work) => DUE.map(work);
  const NOTHING = each(() => ({ gradebook: null }));
  const ZEROS = each(() => ({ gradebook: 0 }));
  const sat = (score, delay = 0) => each((day) => ({ gradebook: score, attempts: [{ at: day + delay, score }] }));

  const TROUBLES = {
    "missed quizzes": ["missed-quizzes", { scores: NOTHING }, quizzes],
    "missing assignments": ["not-handed-in", { scores: NOTHING }, essays],
    drafts: [
      "draft-only",
      { scores: each((at) => ({ gradebook: null, attempts: [{ at, unfinished: true }] })) },
      essays,
    ],
    "zeros for quizzes not sat": ["missed-quizzes", { scores: ZEROS }, quizzes],
    "zeros for assignments not handed in": ["not-handed-in", { scores: ZEROS }, essays],
    lateness: ["often-late", { scores: sat(70, 3) }, essays],
    absences: ["absent", { register: "  AAA" }],
    silence: ["silent", { visits: days(0, 12) }],
    "no visit at all": ["never-seen", { visits: [] }],
    "few visits": ["rarely-in", { visits: [0, 11, 33] }],
    "low scores": ["low-scores", { scores: sat(10) }, quizzes],
    "failed assignments": ["below-pass", { scores: sat(55) }, essays.map((one) => ({ ...one, pass: 60 }))],
  };
  const all = Object.keys(TROUBLES);
  const WORK_NOT_DONE = all.slice(0, 5);
  const OWED = all.slice(0, 10);

  /** What is known of Ana, what is known of each piece of her work, and the troubles that it relieves her of. */
  const FACTS = {
    "enrolled since": [{ joined: 31 }, {}, OWED.filter((one) => one !== "silence")],
    "unenrolled at the time": [{ left: 1, rejoined: 31 }, {}, OWED],
    "an excuse from the day of contact": [{ notes: [{ on: 1, excusedUntil: 31 }] }, {}, all],
    "an excuse with its own start": [{ notes: [{ on: 30, excusedFrom: 1, excusedUntil: 31 }] }, {}, all],
    "an excuse written after the log": [{ notes: [{ on: 35, excusedFrom: 1, excusedUntil: 31 }] }, {}, all],
    "an extension": [{}, { due: 40 }, [...WORK_NOT_DONE, "lateness"]],
    "more time with no date": [{}, { moreTime: 10 }, [...WORK_NOT_DONE, "lateness"]],
    "work for another group": [{}, { notTheirs: true }, WORK_NOT_DONE],
  };

  function courseWith(trouble, student = {}, work = {}) {
    const [, own, set] = TROUBLES[trouble];
    const rest = (score) => ({ copies: 4, register: "PPPPP", scores: set && sat(score) });
    const scores = own.scores?.map((one) => ({ ...one, ...work }));
    return tiny(
      { Ana: { ...own, scores, ...student }, Lower: rest(68), Upper: rest(72) },
      { quizzes: set, log: [0, 33] },
    );
  }

  test.each(all)("%s are a reason with no such fact, or with an excuse that ended before", (trouble) => {
    expect(anaCodesOn(courseWith(trouble), 33)).toContain(TROUBLES[trouble][0]);
    expect(anaCodesOn(courseWith(trouble, { notes: [{ on: 1, excusedUntil: 3 }] }), 33)).toContain(
      TROUBLES[trouble][0],
    );
  });

  const cells = Object.entries(FACTS).flatMap(([fact, [, , troubles]]) => troubles.map((trouble) => [trouble, fact]));
  test.each(cells)("%s are none, given %s", (trouble, fact) => {
    const [student, work] = FACTS[fact];
    expect(anaCodesOn(courseWith(trouble, student, work), 33)).toEqual([]);
  });

  const EXCUSED = FACTS["an excuse from the day of contact"][0];

  test.each([...WORK_NOT_DONE, "lateness"])("%s inside an excuse weigh less in the ranking", (trouble) => {
    expect(risksOn(courseWith(trouble, EXCUSED), 33).Ana).toBeLessThan(risksOn(courseWith(trouble), 33).Ana);
  });

  test.each([{ excusedUntil: 28 }, { on: 32, excusedUntil: 28 }])(
    "%j covers only the seven days to its end",
    (note) => {
      const excused = (excusedUntil) =>
        resultOn(courseWith("absences", { notes: [{ ...note, excusedUntil }] }), 33).students[0].attendance.excused;
      expect([excused(21), excused(28), excused(29), excused(14)]).toEqual([1, 1, 1, 0]);
      expect(anaCodesOn(courseWith("no visit at all", { notes: [note] }), 33)).toContain("never-seen");
    },
  );

  test.each(all)("whoever an earlier excuse relieves of %s is named, and nobody else", (trouble) => {
    const relieved = (student) => resultOn(courseWith(trouble, student), 33).relieved;
    expect(relieved(EXCUSED)).toMatchObject(resultOn(courseWith(trouble), 33).contacts.map(() => ({ by: ["excuse"] })));
    expect(relieved({ notes: [{ on: 1, excusedUntil: 40 }] })).toEqual([]);
  });

  test("the tables say excused or not enrolled", () => {
    const zeros = "zeros for assignments not handed in";
    expect(statesOn(courseWith(zeros, EXCUSED), 33).Ana).toEqual(each(() => "excused"));
    expect(statesOn(courseWith(zeros, { joined: 31 }), 33).Ana).toEqual(each(() => "not enrolled"));
    const attendance = (student) => resultOn(courseWith("absences", student), 33).students[0].attendance;
    expect(attendance(EXCUSED)).toMatchObject({ excused: 3, absent: 0 });
    expect(attendance({ joined: 31 })).toMatchObject({ excused: 0, absent: 0 });
  });

  test("a fair score inside an excuse still clears a low one before it", () => {
    const scores = [sat(10)[0], ...sat(69).slice(1)];
    expect(anaCodesOn(courseWith("low scores", { scores, notes: [{ on: 15, excusedUntil: 31 }] }), 33)).toEqual([]);
  });

  test("a class that none of a group came to was not that group's", () => {
    const codes = (copies) =>
      anaCodesOn(
        tiny({
          Ana: { groups: ["B"], register: "PAAA" },
          Mate: { copies, groups: ["B"], register: "PAAA" },
          Other: { copies: 6, groups: ["A"], register: "APPP" },
        }),
        30,
      );
    expect([codes(4), codes(3)]).toEqual([[], ["absent"]]);
  });
});

describe("each of the teacher's files as the source of an excuse", () => {
  const FINN = "Finn Weiß";
  const table = (header, usual, finn) =>
    csv([["Name", ...header], ...STUDENTS.map(({ name }, row) => [name, ...(name === FINN ? finn : usual(row))])]);
  const marks = (cell, remark = "", title = "Comments") => ({
    "marks.csv": table(
      ["Test 1 (2026-10-21) /20", "Test 2 (2026-10-22) /20", title],
      (row) => [`${12 + row}`, `${17 - row}`, ""],
      [cell, cell, remark],
    ),
  });
  const register = (cell, remark = "", title = "Comments") => ({
    "attendance.csv": table(["2026-10-20", "2026-10-21", "2026-10-22", title], () => ["P", "P", "P", ""], [
      cell,
      cell,
      cell,
      remark,
    ]),
  });
  const FILES = {
    ABS: (...remark) => marks("ABS", ...remark),
    dashes: (...remark) => marks("-", ...remark),
    blanks: (...remark) => marks("", ...remark),
    zeros: (...remark) => marks("0", ...remark),
    absences: (...remark) => register("A", ...remark),
  };
  const kinds = Object.keys(FILES);

  const reliefsIn = async (files, options) =>
    (
      await analyseCourse(
        [folder({ ...courseFiles(STUDENTS.map((one) => ({ ...one, score: one.score ?? 7 }))), ...files })],
        options,
      )
    ).relieved;

  async function finnIn(files, score = 7) {
    const students = STUDENTS.map((one) => (one.name === FINN ? { ...one, score } : one));
    const result = await analyseCourse([folder({ ...courseFiles(students), ...files })]);
    const { key, note } = result.students.find(({ name }) => name === FINN);
    const isListed = result.contacts.some(({ student }) => student === key);
    return { isListed, remarks: note?.remarks, warnings: result.warnings.map(({ code }) => code) };
  }

  test.each(kinds)("%s list him, beside any other remark", async (kind) => {
    expect(await finnIn(FILES[kind]("see me"))).toEqual({ isListed: true, remarks: ["see me"], warnings: [] });
  });

  test.each(kinds)("%s do not, given a remark, a column of excuses or contacted.csv", async (kind) => {
    const record = { "contacted.csv": `student,date,excused until\n${FINN},2026-10-20,2026-10-22` };
    for (const files of [FILES[kind]("sick"), FILES[kind]("yes", "Excused"), { ...FILES[kind](), ...record }])
      expect(await finnIn(files)).toMatchObject({ isListed: false, warnings: [] });
  });

  test.each(["ABS", "0"])("%s does not, given the register for that day, or the settings", async (cell) => {
    const settings = {
      "classheat.yaml": `quizzes: { Test 1: { excused: [${FINN}] }, Test 2: { excused: [${FINN}] } }`,
    };
    for (const other of [register("E"), register("A", "in hospital"), settings])
      expect((await finnIn({ ...marks(cell), ...other })).isListed).toBe(false);
  });

  test.each(kinds)("%s beside a plain excuse leave him named, with the cause", async (kind) => {
    expect(await reliefsIn(FILES[kind]("Excused - medical certificate."))).toEqual([
      { student: "s16@example.org", by: ["remark"] },
    ]);
  });

  test("a remark that changes nothing names nobody, and an anonymised report names no one", async () => {
    expect(await reliefsIn(marks("15", "sick"))).toEqual([]);
    const hidden = await reliefsIn(marks("ABS", "sick"), { anonymise: true });
    expect(hidden).toHaveLength(1);
    expect(JSON.stringify(hidden)).not.toContain("s16");
  });

  test.each([
    "Excuse not accepted",
    "Sick note requested, not received",
    "Medical: nut allergy",
    "Was sick in September",
    "Sick?",
    "sick note ✗",
    "sick on 21 Oct",
    "Exempt from lab fee",
    "Plagiarism - zero; claimed he was sick",
  ])("the remark %j leaves him listed, and is shown and warned of", async (remark) => {
    for (const files of [marks("0", remark), register("A", remark)])
      expect(await finnIn(files)).toEqual({ isListed: true, remarks: [remark], warnings: ["date-in-note"] });
  });

  test.each([
    ["Medical", "asthma"],
    ["Medical", "yes"],
    ["Lab fee", "exempt"],
    ["Excused", "pending"],
  ])("a column headed %s that says %s excuses nothing", async (title, cell) => {
    const remarks = [`${title}: ${cell}`];
    expect(await finnIn(register("A", cell, title))).toEqual({ isListed: true, remarks, warnings: ["date-in-note"] });
  });

  test.each([
    ["Excused?", "yes", "broken leg", false],
    ["Excused?", "no", "sick", true],
    ["Excused?", "", "sick", true],
    ["Approved", "yes", "sick", false],
    ["Approved", "pending", "sick", true],
    ["Approved", "yes", "", true],
  ])("%s %j beside the reason %j lists him: %s", async (title, answer, reason, isListed) => {
    const header = ["2026-10-20", "2026-10-21", "2026-10-22", title, "Reason"];
    const sheet = table(header, () => [..."PPP", "", ""], [..."AAA", answer, reason]);
    expect((await finnIn({ "attendance.csv": sheet })).isListed).toBe(isListed);
  });

  test.each([
    ["(no note)", true],
    ["- excuse refused", true],
    ["(sick)", false],
  ])("an absence with %j in its cell lists him: %s", async (words, isListed) => {
    const dates = days(17, 22).map((day) => `2026-10-${day}`);
    const classes = table(dates, () => [..."PPPPPP"], [..."PPPAA", `A ${words}`]);
    const header = ["Test 1 (2026-10-21) /20", "Test 2 (2026-10-22) /20"];
    const tests = table(header, (row) => [`${12 + row}`, `${17 - row}`], ["ABS", `ABS ${words}`]);
    expect((await finnIn({ "attendance.csv": classes })).isListed).toBe(isListed);
    const { quizzes } = await analyseCourse([folder({ ...courseFiles(), "marks.csv": tests })]);
    const { cells } = quizzes.find(({ name }) => name.startsWith("Test 2"));
    expect(cells.find(({ student }) => student === "s16@example.org").status).toBe(isListed ? "absent" : "excused");
  });

  test("an excuse under the table is only warned of", async () => {
    const found = await finnIn({ "marks.csv": `${marks("ABS")["marks.csv"]}\n${FINN} is excused\n` });
    expect(found).toMatchObject({ isListed: true, warnings: ["date-in-note"] });
  });

  test.each([
    ["list.csv", "From,To,Reason", "2026-10-20,2026-10-22,Hospital", false, []],
    ["sick notes.csv", "From,To", "2026-10-20,2026-10-22", false, []],
    ["sick notes.csv", "From,To,Reason", "2026-10-20,2026-10-22,says he was away", true, ["date-in-note"]],
    ["sick notes.csv", "From,To,Reason,Status", "2026-10-20,2026-10-22,Sick,Requested", true, ["date-in-note"]],
    ["sick note requests.csv", "From,To", "2026-10-20,2026-10-22", true, ["date-in-note"]],
    ["sick notes.csv", "From,To", "2026-10-20,ongoing", false, ["odd-excuse"]],
    ["excuses.csv", "Excused until,Status", "2026-10-30,Rejected", true, ["date-in-note"]],
    ["sick notes.csv", "Date,Reason", "2026-10-20,Sick", false, []],
    ["sick notes.csv", "Date,Reason", "2026-10-08,Sick", true, []],
    ["contacted.csv", "date,extension until", "2026-10-20,2026-12-18", true, ["date-in-note"]],
    ["contacted.csv", "date,away until", "2026-10-20,2026-12-18", false, []],
    ["contacted.csv", "excused until", "2026-10-12", true, ["odd-excuse"]],
    ["contacted.csv", "date,excused until", "2026-10-20,2027-04-15", false, []],
    ["contacted.csv", "date,excused until", "2026-10-20,2027-04-25", false, ["odd-excuse"]],
  ])("%s headed %s, with %s", async (name, header, row, isListed, warnings) => {
    const found = await finnIn({ [name]: `Name,${header}\n${FINN},${row}\n`, ...register("A") });
    expect(found).toMatchObject({ isListed, warnings });
  });

  test.each([
    ["Name,Status", `${FINN},suspended`],
    ["Name,Status", `Eva Lind,ok\n${FINN},on leave until 20 Nov`],
    ["Name,Test 1,Test 2", `${FINN},EX,EX`],
    ["Name,Year,Status", `Eva Lind,1,\n${FINN},2,suspended`],
    ["Name,Email,Status", `${FINN},s16@example.org,suspended`],
  ])("a table with no marks, headed %s, is warned of beside a listed student", async (header, rows) => {
    const { remarks, warnings } = await finnIn({ "class.csv": `${header}\n${rows}\n`, ...register("A") });
    expect(remarks).toEqual(header === "Name,Status" ? [rows.split(",").at(-1)] : []);
    expect(warnings).toContain("date-in-note");
  });

  test.each([
    ["support.csv", `Name,Medical condition\n${FINN},epilepsy\n`],
    ["suspended.csv", `Name\n${FINN}\n`],
  ])("%s is warned of, and not quoted", async (name, text) => {
    const found = await finnIn({ [name]: text, ...register("A") });
    expect(found).toEqual({ isListed: true, remarks: [], warnings: ["date-in-note"] });
  });

  describe("the gradebook's feedback", () => {
    const gradebook = (grade, feedback) => ({
      "Grades.csv": csv([
        ["First name", "Last name", "Email address", "Quiz: Tides (Real)", "Quiz: Tides (Feedback)"],
        ...STUDENTS.map(({ first, last, email, score }) =>
          score === null ? [first, last, email, grade, feedback] : [first, last, email, `${score}`, ""],
        ),
      ]),
    });
    async function resultWith(files) {
      const logs = Object.entries(courseFiles()).filter(([name]) => name.startsWith("logs"));
      return analyseCourse([folder({ ...Object.fromEntries(logs), ...files })]);
    }
    const listsFinn = ({ contacts }) => contacts.some(({ student }) => student === "s16@example.org");

    test.each([
      ["-", "excused: in hospital", false],
      ["0", "<p>sick</p>", false],
      ["-", "I am sorry to hear your news, Finn. You are excused from this one.", true],
      ["-", "", true],
      ["0", "Not excused", true],
      ["0", "If you were ill, tell me.", true],
      ["0", "Every answer confuses the operation of the barrage with its cause.", true],
    ])("%s beside %j lists him: %s", async (grade, feedback, isListed) => {
      expect(listsFinn(await resultWith(gradebook(grade, feedback)))).toBe(isListed);
    });

    test("is warned of, and never repeated, where he is listed for something else", async () => {
      const result = await resultWith({ ...gradebook("-", "excused: in hospital"), ...register("A") });
      expect(result.warnings.map(({ code }) => code)).toEqual(["date-in-note"]);
      expect(JSON.stringify(result)).not.toContain("hospital");
    });
  });

  test("a detail that every row has is no remark", async () => {
    const header = ["Test 1 (2026-10-21) /20", "Test 2 (2026-10-22) /20", "Programme", "Status"];
    const usual = (row) => [`${12 + row}`, `${17 - row}`, ["Law", "Art"][row % 2], "enrolled"];
    const found = await finnIn({ "marks.csv": table(header, usual, ["ABS", "ABS", "Medical Physics", "enrolled"]) });
    expect(found).toEqual({ isListed: true, remarks: undefined, warnings: [] });
  });

  test("a list of extensions with no dates says what it needs", async () => {
    const { warnings } = await finnIn({ "extensions.csv": `Student,Assignment,Days\n${FINN},Tides,7` });
    expect(warnings).toEqual(["unused-sheet"]);
  });

  test("a remark that excuses one file is shown, with a warning, where another lists him", async () => {
    const found = await finnIn({ ...marks("15", "in hospital"), ...register("A") });
    expect(found).toEqual({ isListed: true, remarks: ["in hospital"], warnings: ["date-in-note"] });
  });

  test.each([
    ["Student,Quiz,New deadline,Reason", "Tides,30/10/2026,ill", false],
    ["Student,Assessment,Due date,Extended until", "Tides,20/10/2026,30/10/2026", false],
    ["Student,Quiz,New deadline,Approved", "Tides,30/10/2026,no", true],
    ["Student,Quiz,New deadline,Status", "Tides,30/10/2026,Refused", true],
    ["Student,Quiz,New deadline,Status", "Tides,30/10/2026,Granted", false],
    ["Student,Quiz,Agreed deadline,Approved by", "Tides,30/10/2026,Dr Lee", false],
    ["Student,Quiz,New deadline,Evidence", "Tides,30/10/2026,no", false],
    ["Student,Quiz,New deadline", "Tides,21/10/2026", true],
  ])("a list of extensions headed %s, with %s", async (header, row, isListed) => {
    const found = await finnIn({ "list.csv": `${header}\n${FINN},${row}` }, null);
    expect(found).toMatchObject({ isListed, warnings: [] });
  });

  test.each(["Requested", "Withdrawn", ""])(
    "an extension whose decision is %j is shown and not used",
    async (answer) => {
      expect(
        await finnIn({ "list.csv": `Student,Quiz,New deadline,Status\n${FINN},Tides,30/10/2026,${answer}` }, null),
      ).toEqual({
        isListed: true,
        remarks: [`Tides, New deadline: 30/10/2026, Status: ${answer || "–"}`],
        warnings: ["date-in-note"],
      });
    },
  );

  test("an extension that cannot be used stops the run", async () => {
    const list = (row) =>
      finnIn({ "list.csv": `Student,Quiz,New deadline\nEva Lind,Tides,2026-10-30\n${FINN},${row}` });
    await expect(list("Tides,next week")).rejects.toThrow('list.csv:3: cannot read "next week"');
    await expect(list("Waves,2026-10-30")).rejects.toThrow('list.csv:3: nothing graded is called "Waves"');
  });

  test.each(["Days late (Lab report)", "Days late for essay", "Test 1 time (min)"])("%s is no mark", async (title) => {
    const sheet = table(["Test 1 /20", title], (row) => [`${12 + row}`, `${20 + row}`], ["15", "2"]);
    expect(await finnIn({ "marks.csv": sheet })).toMatchObject({ isListed: false, warnings: ["unread-column"] });
  });

  test("a test's date that reads either way follows the log's order", async () => {
    const sheet = table(["Test 1 (9/10/2026) /20"], (row) => [`${12 + row}`], ["11"]);
    const { quizzes } = await analyseCourse([folder({ ...courseFiles(), "marks.csv": sheet })]);
    expect(quizzes[0].windowEnd).toBe("2026-10-09T23:59:59");
  });
});
