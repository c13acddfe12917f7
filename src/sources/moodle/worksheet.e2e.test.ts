import { isoTime } from "../../core/time.ts";
import { analyseCourse } from "../../index.ts";
import {
  codes,
  courseFiles,
  csv,
  LOG,
  logFile,
  logRow,
  logRows,
  QUIZ,
  STUDENTS,
  TEACHER,
  visit,
} from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";
import { deadlineFromLateness, deadlineFromOverdue, listedDeadline } from "./worksheet-deadline.ts";
import { markingOf } from "./worksheet-marks.ts";
import { readStatus } from "./worksheet-status.ts";

const [A, B, C, D, E] = STUDENTS;
const NAME = "Grades-SEA-Essay-40.csv";
const HEADER =
  "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission)";
const time = (iso) => Date.parse(`${iso}Z`) / 1000;

const event = (when, who, did) => logRow(when, who, "Assignment: Essay", "Assignment", "-", did);
const IN_ESSAY = "the assignment with course module id '40'";
const handsIn = (when, who) => event(when, who, `has submitted the submission with id '${who.id}' for ${IN_ESSAY}.`);
const setStatus = (when, who, status) =>
  event(
    when,
    TEACHER,
    `has updated the status of the submission with id '${who.id}' for ${IN_ESSAY} to the status '${status}'.`,
  );
const HAND_INS = [handsIn("14/10/26, 10:00:05", A), handsIn("16/10/26, 19:30:10", B)];

const ROWS = [
  [A, "Submitted for grading - Graded -  - ", "15.00", "Wednesday, 14 October 2026, 10:00 AM"],
  [B, "Submitted for grading - 2 hours 30 mins late -  - ", "", "Friday, 16 October 2026, 7:30 PM"],
  [C, "No submission - Assignment is overdue by: 4 days 2 hours -  - ", "", "-"],
  [D, "Draft (not submitted) -  - ", "", "Thursday, 15 October 2026, 9:00 AM"],
  [E, "No submission - Extension granted until: Friday, 30 October 2026, 5:00 PM -  - ", "", "-"],
];
const cells = ([who, status, grade, modified]) => [
  `Participant ${who.id + 90}`,
  who.name,
  who.email,
  status,
  grade,
  "20.00",
  "Yes",
  modified,
];
const worksheet = (rows = ROWS) => csv([HEADER.split(","), ...rows.map(cells)]);

const analyse = (files, rows = HAND_INS) =>
  analyseCourse([folder({ ...courseFiles(), [LOG]: logFile([...rows, ...logRows()]), ...files })]);
const states = ({ coursework, students }) =>
  [A, B, C, D, E].map(({ name }) => {
    const { key } = students.find((one) => one.name === name);
    return coursework[0].cells.find(({ student }) => student === key).state;
  });

describe("a grading worksheet", () => {
  test.each([
    [["15/10/26, 09:00:00"], "missing"],
    [["15/10/26, 09:00:00", "19/10/26, 09:00:00"], "unknown"],
  ])("with no date of its own, after extensions on %j, leaves the work %s", async (times, state) => {
    const grant = (when) =>
      event(when, TEACHER, `has granted an extension for the user with id '${E.id}' for ${IN_ESSAY}.`);
    const extended = [E, "No submission - Extension granted until: Tuesday, 20 October 2026, 5:00 PM -  - ", "", "-"];
    const rows = [...[A, B, C, D].map((who) => [who, ...ROWS[0].slice(1)]), extended];
    expect(states(await analyse({ [NAME]: worksheet(rows) }, [...HAND_INS, ...times.map(grant)]))[4]).toBe(state);
  });

  test("is another course's if the log has neither its assignment nor its many submissions", async () => {
    const allIn = worksheet(ROWS.map(([who]) => [who, ...ROWS[0].slice(1)]));
    const rows = [...HAND_INS, visit("1/10/26, 09:00:00", A), visit("22/10/26, 09:00:00", A)];
    await expect(analyse({ "Grades-SEA-LAB-Essay-555.csv": allIn }, rows)).rejects.toThrow("different courses");
    expect((await analyse({ [NAME]: allIn }, rows)).coursework).toHaveLength(1);
  });

  test.each([
    ["20/10/26, 09:00:00", "2026-10-16T17:00:00", []],
    ["21/10/26, 09:00:00", null, ["old-record"]],
  ])("of 20 October, for work that was edited on %s, gives the deadline %s", async (when, due, warnings) => {
    const edit = event(when, TEACHER, "updated the 'assign' activity with course module id '40'.");
    const result = await analyse({ [NAME]: worksheet() }, [...HAND_INS, edit]);
    expect([result.coursework[0].due, codes(result)]).toEqual([due, warnings]);
  });

  test.each([NAME, "from Tess.csv", "Grades-SEA-Essay-Group A-40 (1).csv"])(
    "gives each state when called %s",
    async (name) => {
      const result = await analyse({ [name]: worksheet() });
      expect(result.coursework).toMatchObject([{ name: "Essay", due: "2026-10-16T17:00:00" }]);
      expect(states(result)).toEqual(["on time", "late", "missing", "draft", "not due"]);
      expect(codes(result)).toEqual([]);
    },
  );

  test("is read alike with a row of totals, other dashes and its columns reversed", async () => {
    const total = ["Total", "", "", "", "15", "100", "", ""];
    const rows = [HEADER.split(","), total, ...ROWS.map(cells)];
    const result = await analyse({ [NAME]: csv(rows.map((row) => row.toReversed())).replaceAll(" - ", " – ") });
    expect(states(result)).toEqual(["on time", "late", "missing", "draft", "not due"]);
    expect(codes(result)).toEqual([]);
  });

  test("is warned of if nothing shows its assignment", async () => {
    const result = await analyse({ "from Tess.csv": worksheet(ROWS.slice(2)) });
    expect(codes(result)).toEqual(["unused-sheet"]);
    expect(result.coursework).toHaveLength(1);
  });

  test("of another course is not used", async () => {
    const result = await analyse({ "Grades-ART200-Sketch-77.csv": worksheet(ROWS.slice(2)) });
    expect(result.coursework.map(({ name }) => name)).toEqual(["Essay"]);
  });

  test("gives the deadline under blind marking, which names nobody", async () => {
    const blind = [HEADER.split(","), ...ROWS.map(cells)].map((row) => row.toSpliced(1, 2));
    const result = await analyse({ [NAME]: csv(blind) });
    expect(result.coursework).toMatchObject([{ name: "Essay", due: "2026-10-16T17:00:00" }]);
    expect(codes(result)).toEqual([]);
  });

  test("in an unknown language gives dates by position", async () => {
    const header =
      "Tunniste,Koko nimi,Sähköposti,Tila,Alkaen,Palautettava,Takaraja,Arvosana,Enintään,Muutettavissa,Muokattu";
    const row = (who, day) => [
      `Osallistuja ${who.id}`,
      who.name,
      who.email,
      "Jotakin -  - ",
      "",
      `${day}.10.2026, 17:00`,
      "",
      "",
      "20,00",
      "Kyllä",
      "-",
    ];
    const result = await analyse({
      [NAME]: csv([header.split(","), ...[A, B, C, D].map((who) => row(who, 16)), row(E, 30)]),
    });
    expect(states(result)).toEqual(["on time", "late", "missing", "missing", "not due"]);
  });

  test("made before the deadline does not excuse work that is still not in", async () => {
    const header = HEADER.split(",").toSpliced(4, 0, "Due date");
    const early = STUDENTS.map((who) =>
      cells([who, "No submission -  - ", "", "-"]).toSpliced(4, 0, "16 October 2026, 5:00 PM"),
    );
    expect(states(await analyse({ [NAME]: csv([header, ...early]) })).slice(0, 3)).toEqual([
      "on time",
      "late",
      "missing",
    ]);
  });

  test.each([
    [`has granted an extension for the user with id '${C.id}' for ${IN_ESSAY}`, []],
    ["updated the 'assign' activity with course module id '40'", ["old-record/edited"]],
  ])("made before the deadline does not hold once the teacher %s", async (did, warnings) => {
    const header = HEADER.split(",").toSpliced(4, 0, "Due date");
    const early = STUDENTS.map((who) =>
      cells([who, "No submission -  - ", "", "-"]).toSpliced(4, 0, "16 October 2026, 5:00 PM"),
    );
    const log = [...HAND_INS, event("15/10/26, 09:00:00", TEACHER, did).with(2, C.name)];
    const result = await analyse({ [NAME]: csv([header, ...early]) }, log);
    expect(states(result)[2]).not.toBe("missing");
    expect(result.warnings.map(({ id }) => id)).toEqual(warnings);
  });

  test("of one group does not give its override to the rest of the class", async () => {
    const header = HEADER.split(",").toSpliced(4, 0, "Due date");
    const group = [D, E].map((who) =>
      cells([who, "No submission -  - ", "", "-"]).toSpliced(4, 0, "18 November 2026, 5:00 PM"),
    );
    const { cells: all } = (await analyse({ [NAME]: csv([header, ...group]) })).coursework[0];
    const later = all.filter(({ due }) => due === "2026-11-18T17:00:00");
    expect(later.map(({ student }) => student).sort()).toEqual([D.email, E.email]);
  });

  describe("of team work", () => {
    const header = HEADER.split(",").toSpliced(4, 0, "Group");
    const joins = (who) =>
      logRow(
        ...["12/10/26, 08:00:00", TEACHER, "Course: Oceans", "System", "Group member added"],
        ...[`added the user with id '${who.id}' to the group with id '1'`, who.name],
      );
    const statesWith = async (rows, members = [A, B, C]) => {
      const files = { [NAME]: csv([header, ...rows.map((row) => cells(row).toSpliced(4, 0, "Team"))]) };
      const log = logFile([HAND_INS[0], ...members.map(joins), visit("21/10/26, 09:00:00", A), ...logRows()]);
      const settings = { assignments: { Essay: { due: "2026-10-16 17:00" } } };
      return states(await analyseCourse([folder({ ...courseFiles(), [LOG]: log, ...files })], settings));
    };

    test("that has no submission for a student beats their group, and its silence does not", async () => {
      expect((await statesWith([ROWS[0], ROWS[2]])).slice(0, 3)).toEqual(["on time", "on time", "missing"]);
    });

    test("from before the hand-in takes it from nobody", async () => {
      const early = [A, B, C].map((who) => [who, "No submission -  - ", "", "-"]);
      expect((await statesWith(early)).slice(0, 3)).toEqual(["on time", "on time", "on time"]);
    });

    test("settles the state of someone in no known team, which is otherwise unknown", async () => {
      expect((await statesWith([ROWS[0], ROWS[2]], [A, B])).slice(2, 4)).toEqual(["missing", "unknown"]);
    });
  });
});

test.each([
  ["Submitted for grading - 1 day 1 hour late - Graded -  - ", { state: "submitted", late: 90_000, isBehind: true }],
  ["Enviado para calificar - 10 minutos 45 segundos después", { state: "submitted", late: 645, isBehind: true }],
  ["Keine Abgabe - Abgabeende überschritten seit: 2 Tage", { state: "none", overdue: 172_800, isBehind: true }],
  ["Submitted for grading - 1 year 2 days late", { state: "submitted", isBehind: true }],
  ["Rascunho (não enviado) -  - ", { state: "draft", isBehind: false }],
  ["Reopened -  - ", { isBehind: false }],
  ["Ei palautusta - 2 päivää", { isBehind: true }],
])("the status %s", (cell, expected) => expect(readStatus(cell)).toEqual(expected));

describe("the class's deadline", () => {
  const row = (status, modified?) => ({ status: readStatus(status), modified: modified && time(modified) });
  const late = row("Submitted for grading - 3 days late", "2026-10-05T17:10:00");

  test("is the latest that rounded lateness allows", () => {
    expect(isoTime(deadlineFromLateness([late]))).toBe("2026-10-02T17:10:00");
  });

  test("is not taken from work that overran a time limit", () => {
    expect(deadlineFromLateness([late, row("Submitted for grading", "2026-10-04T09:00:00")])).toBeUndefined();
  });

  test("is never before work that was in time", () => {
    const rows = [
      row("No submission - Assignment is overdue by: 5 days"),
      row("Submitted for grading", "2026-10-02T16:00:00"),
    ];
    expect(isoTime(deadlineFromOverdue(rows, time("2026-10-07T18:00:00")))).toBe("2026-10-02T18:00:00");
    expect(isoTime(deadlineFromOverdue(rows, time("2026-10-04T18:00:00")))).toBe("2026-10-02T16:00:00");
  });

  test("is not taken from a worksheet that may be old", () => {
    const rows = [
      row("No submission - Assignment is overdue by: 5 days"),
      row("Submitted for grading", "2026-10-02T16:00:00"),
    ];
    expect(isoTime(deadlineFromOverdue(rows, time("2026-10-09T16:00:00")))).toBe("2026-10-04T16:00:00");
    expect(deadlineFromOverdue(rows, time("2026-10-09T16:01:00"))).toBeUndefined();
  });

  test("is the first that a quarter of the class has", () => {
    const listed = (...dates) => listedDeadline(dates.map((one) => ({ ...row(""), listed: one })));
    expect([listed(1, 2, 2, 2), listed(1, 2, 2, 2, 2)]).toEqual([1, 2]);
  });
});

test("a scale's marks count from 0, and a pass is the top in either order", () => {
  expect(markingOf("Poor\nFair\nGood", []).scoreOf("Fair")).toBe(1);
  expect(markingOf("Pass\nFail", []).facts).toEqual({ maximum: 1, pass: 1, scale: ["Fail", "Pass"] });
  expect(markingOf("5\n4\n3", []).facts).toEqual({});
  expect(["20,00", "20,50", ""].map(markingOf("20,00", []).scoreOf)).toEqual([20, NaN, undefined]);
});

test.each([
  ["draft", "draft"],
  ["new", "missing"],
  ["submitted", "on time"],
])("a hand-in whose status the log sets to %s is %s", async (status, state) => {
  const result = await analyse({ [NAME]: worksheet(ROWS.slice(1)) }, [
    ...HAND_INS,
    setStatus("15/10/26, 08:00:00", A, status),
  ]);
  expect(states(result)[0]).toBe(state);
});

describe("a completion report", () => {
  const report = (...times) => ({
    "progress.sea.csv": csv([
      ["", "Email address", "Essay", "Completed"],
      ...[A, B, C, D].map((who, row) => [
        who.name,
        who.email,
        times[row] ? "Completed" : "Not completed",
        times[row] ?? "",
      ]),
    ]),
  });
  const [first, second] = ["2026-10-14 10:00:05", "2026-10-16 19:30:10"];

  test("shows a team's hand-in to each member", async () => {
    const result = await analyse(report(first, second, first, second));
    expect(result.coursework[0].team).toBe(true);
    expect(result.coursework[0].cells.filter(({ handedIn }) => handedIn)).toHaveLength(4);
  });

  test("adds nothing where completion may be a view", async () => {
    const result = await analyse(report(first, second, "2026-10-13 08:00:00"));
    expect(result.coursework).toEqual((await analyse({})).coursework);
    expect(codes(result)).toEqual([]);
  });
});

describe("a quiz report", () => {
  const header = "Last name,First name,Email address,Status,Started,Completed,Duration".split(",");
  const attempt = (who) => {
    const when = `20 October 2026 10:${who.id} AM`;
    const times = who.score === null ? ["Not started", when, "-"] : ["Submitted", when, when];
    return [who.last, who.first, who.email, ...times, "-"];
  };
  const reasons = async (rows) => {
    const later = STUDENTS.map((who) => visit("30/10/26, 09:00:00", who));
    const { contacts } = await analyseCourse([folder({ [LOG]: logFile([...later, ...logRows()]), [QUIZ]: csv(rows) })]);
    return contacts.flatMap((contact) => contact.reasons.map(({ text }) => text)).join(" ");
  };

  test("takes Not started for no attempt", async () => {
    const graded = STUDENTS.map((who) => [...attempt(who), who.score === null ? "-" : "7.00"]);
    expect(await reasons([[...header, "Grade/10.00"], ...graded])).toMatch(/Missed “Tides”/);
  });

  test("with no grade is of a practice quiz, which nobody misses", async () => {
    expect(await reasons([header, ...STUDENTS.map(attempt)])).toBe("");
  });
});

test.each([
  [0, "2026-10-15T10:00:59", ["old-record/passed"]],
  [1, "2026-10-13T17:00:00", []],
])("with a deadline that %i of five met, the work ends at %s", async (inTime, due, warnings) => {
  const five = [A, B, C, D, E];
  const dayOf = (place) => (place < inTime ? 13 : 15);
  const rows = five.map((who, place) => [
    who,
    `Submitted for grading - ${place < inTime ? "" : "1 day 17 hours late"} -  - `,
    "",
    `${place < inTime ? "Tuesday" : "Thursday"}, ${dayOf(place)} October 2026, 10:00 AM`,
  ]);
  const log = five.map((who, place) => handsIn(`${dayOf(place)}/10/26, 10:00:05`, who));
  const result = await analyse({ [NAME]: worksheet(rows) }, log);
  expect([result.coursework[0].due, result.warnings.map(({ id }) => id)]).toEqual([due, warnings]);
});

test("a student whose row was deleted keeps the more time that the log gives them", async () => {
  const grant = event(
    "13/10/26, 09:00:00",
    TEACHER,
    `has granted an extension for the user with id '${D.id}' for ${IN_ESSAY}.`,
  );
  const log = [...HAND_INS, grant.with(2, D.name)];
  const without = await analyse({ [NAME]: worksheet(ROWS.filter(([who]) => who !== D)) }, log);
  expect([states(await analyse({ [NAME]: worksheet() }, log))[3], states(without)[3]]).toEqual(["draft", "unknown"]);
});
