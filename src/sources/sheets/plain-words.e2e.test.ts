import { nameOf } from "../../testing/simulate.ts";
import { ADA, downloads, HEALTHY, outcome, sheet } from "../../testing/typed-sheets.ts";
import { isPlainDeparture, isPlainExcuse, namesExcuses, namesLeavers } from "./plain-words.ts";

/** Ada has not come since 13 September. */
const SILENT = downloads({ away: (student, day) => student === 0 && day > 6 });
const TESTS = "Test 1 (2026-09-21) /20,Test 2 (2026-09-28) /20";
const marks = (own, more = "") => sheet(TESTS + more, (one) => (one ? `${12 + (one % 7)},${18 - (one % 5)}` : own));
const list = (header, cells) => sheet(header, () => cells, [0]);

test.each([
  [
    isPlainExcuse,
    ["Medical leave", "absent - excused", "doctor's note provided", "off sick with flu", "on leave"],
    true,
  ],
  [
    isPlainExcuse,
    ["not excused", "mother is ill", "sick?", "medical note requested", "absent", "says he was sick"],
    false,
  ],
  [isPlainDeparture, ["Withdrawn", "withdrew on 3 Oct", "has left the course", "dropped out", "abgemeldet"], true],
  [
    isPlainDeparture,
    ["seems withdrawn", "left early", "left class", "may withdraw", "left a message", "withdrawn?", "baja"],
    false,
  ],
  [
    namesExcuses,
    ["ENV101 sick notes.csv", "authorised_absences.xlsx", "Mitigating circumstances.csv", "exemptions.csv"],
    true,
  ],
  [namesExcuses, ["absences.csv", "unexcused absences.csv", "sick note requests.csv"], false],
  [namesLeavers, ["Withdrawals.csv", "withdrawn students.xlsx", "Date withdrawn", "Withdrawn?"], true],
  [namesLeavers, ["withdrawal risk.csv", "Left", "cash withdrawals.csv"], false],
])("a text counts only if all its words are known (%#)", (holds, texts, expected) => {
  expect(texts.filter((text) => holds(text) !== expected)).toEqual([]);
});

test.each([
  ["leave.csv", "Start date,End date,Type", "2026-09-14,2026-10-09,Medical leave", false],
  ["away.csv", "Off from,Back on,Why", "2026-09-14,2026-10-05,sick", false],
  ["sick notes.csv", "From,To,Reason", "2026-09-14,2026-10-09,broken leg", false],
  ["Mitigating circumstances.csv", "Start date,End date,Outcome", "2026-09-14,2026-10-09,Approved", false],
  ["absences.csv", "From,To,Reason,Authorised", "2026-09-14,2026-10-09,family wedding,yes", false],
  ["absences.csv", "From,To,Reason,Authorised", "2026-09-14,2026-10-09,sick,no", true],
  ["absences.csv", "From,To,Reason", "2026-09-14,2026-10-09,family wedding", true],
  ["sick notes.csv", "From,To,Reason", "2026-09-14,2026-10-09,claims flu", true],
  ["absences.csv", "From,To,Reason,Excused", "2026-09-14,2026-10-09,sick,no", true],
  ["absences.csv", "From,To,Reason,Excused", "2026-09-14,2026-10-09,football,yes", false],
  ["sick notes rejected.csv", "From,To,Reason", "2026-09-14,2026-10-09,sick", true],
  ["lift passes.csv", "From,To,Reason", "2026-09-14,2026-10-09,injury", true],
  ["sick notes.csv", "From,To,Reason,Notes", "2026-09-14,2026-10-09,sick,entered by mistake", true],
  ["sick notes.csv", "From,To,Reason,Notes", "2026-09-14,2026-10-09,sick,note seen", false],
  ["absences.csv", "From,To,Reason,Type", "2026-09-14,2026-10-09,sick,U", true],
  ["contact log.csv", "Date,Outcome,Excused until", "2026-10-02,in hospital,2026-10-09", false],
  ["PE exemptions.csv", "From,To,Reason", "2026-09-14,2026-10-09,injury", true],
  ["access arrangements.csv", "From,To,Reason", "2026-09-14,2026-10-09,medical", true],
  ["sick notes.csv", "From,To,Actually returned", "2026-09-14,2026-10-09,2026-09-16", true],
  ["sick notes 2025.csv", "From,To", "14 Sep,9 Oct", true],
  ["sick notes 2025.csv", "From,To", "14 Sep 2026,9 Oct 2026", false],
  ["extensions.csv", "From,To,Approved", "2026-09-14,2026-10-09,yes", true],
])("%s with %s as %s lists a silent student: %s", async (file, header, cells, isListed) => {
  expect((await outcome({ ...SILENT, [file]: list(header, cells) })).listed).toEqual(isListed ? [ADA] : []);
});

test.each([
  ["Approved", []],
  ["Not approved", [ADA]],
])("a sick note under the heading %s", async (heading, names) => {
  const text = `Name,From,To,Reason\n${heading},,,\n${ADA},2026-09-14,2026-10-09,sick\n`;
  expect((await outcome({ ...SILENT, "sick notes.csv": text })).listed).toEqual(names);
});

test.each([
  ["follow-ups.csv", "Date,Notes", "2026-10-02,asked if all is well", "written", []],
  ["contact log.csv", "Date,Method,Outcome", "2026-10-02,email,no reply", "written", []],
  ["contacted.csv", "Date,Message", "2026-10-02,Left", "written", ["date-in-note"]],
  ["presentations.csv", "Date,Notes", "2026-10-02,needs a projector", "to-write", ["unused-sheet/contacts"]],
  ["contacted.csv", "Date,Contacted,Notes", "2026-10-02,no,must phone", "to-write", []],
  ["contacted.csv", "Date,Notes", "2026-10-02,will email tomorrow", "to-write", []],
  ["contacted.csv", "Date,Status", "2026-10-02,Not contacted yet", "to-write", []],
  ["contacted.csv", "Date,Status", "2026-10-02,Emailed", "written", []],
  ["contacted.csv", "Date,Contacted?", "2026-10-02,Not yet", "to-write", []],
  ["contacted.csv", "Date,Contacted?", "2026-10-02,", "to-write", []],
  ["contacted.csv", "Date,Email sent,Replied", "2026-10-02,No,", "to-write", []],
  ["contacted.csv", "Date,Email sent,Replied", "2026-10-02,Yes,Not yet", "written", []],
  ["contacted.csv", "Date,Emailed,Phoned", "2026-10-02,No,Yes", "written", []],
])("%s with %s is a contact only if something says so", async (file, header, cells, stage, warnings) => {
  const { result, warned } = await outcome({ ...SILENT, [file]: list(header, cells) });
  expect([result.contacts[0].stage, warned]).toEqual([stage, warnings]);
});

test.each([
  ["Excuse cancelled", [ADA]],
  ["Asked how it is going", []],
])("after an excuse, the note %s", async (note, names) => {
  const record = `student,date,note,excused until\n${ADA},2026-09-14,ill,2026-10-30\n${ADA},2026-09-16,${note},no\n`;
  expect((await outcome({ ...SILENT, "contacted.csv": record })).listed).toEqual(names);
});

test("the day on which a student is back is not excused", async () => {
  const { result } = await outcome({ ...SILENT, "away.csv": list("From,Back on,Why", "2026-09-14,2026-10-09,ill") });
  expect(result.students[0].note.excusedUntil).toBe("2026-10-08");
});

test.each([
  [{ "marks.csv": marks(",,withdrawn", ",Status") }],
  [{ "marks.csv": marks("withdrawn,") }],
  [{ "marks.csv": marks(",,yes", ",Withdrawn") }],
  [{ "Withdrawals.csv": list("Date withdrawn", "2026-09-15") }],
  [{ "Withdrawals.csv": list("Date,Reason", "2026-09-15,New job") }],
  [{ "class list.csv": list("Status", "withdrawn") }],
  [{ "marks.csv": `${marks("").replace(/.*Pupil00.*\n/, "")}\nWithdrawn\n${ADA},15,\n` }],
  [{ "leavers.csv": `Name\n${ADA}\n` }],
  [{ "contacted.csv": list("date,note", "2026-09-22,Has left the course") }],
])("a student who has plainly left is named under the list, and not on it (%#)", async (files) => {
  const { listed, relieved, warned } = await outcome({ ...SILENT, ...files });
  expect([listed, relieved, warned]).toEqual([[], [`${ADA}: departure`], []]);
});

test.each([
  [{ "marks.csv": marks(",,seems withdrawn", ",Notes") }],
  [{ "Withdrawals.csv": list("Date,Status", "2026-09-15,pending") }],
  [{ "Withdrawals.csv": list("Withdrawn,Reinstated", "2026-09-15,2026-09-22") }],
  [{ "Withdrawals.csv": list("Date,Withdrawn from", "2026-09-15,Field trip") }],
  [{ "Withdrawals.csv": list("Leaving on", "2026-12-18") }],
  [{ "marks.csv": marks(",,Withdrawn", ",Behaviour") }],
  [{ "Withdrawals.csv": list("Date,Type", "2026-09-15,Enquiry") }],
  [{ "chess club.csv": list("Status", "Withdrawn") }],
])("a doubtful word of leaving only gets a warning (%#)", async (files) => {
  const { listed, warned } = await outcome({ ...SILENT, ...files });
  expect([listed, warned]).toEqual([[ADA], ["date-in-note/remark"]]);
});

test.each([
  [{}, [ADA], []],
  [{ "exemptions.csv": `Name,Test,Reason\n${ADA},Test 1,sick\n${ADA},Test 2,funeral\n` }, [], []],
  [{ "exemptions.csv": list("Test", "Test 1 and Test 2") }, [], []],
  [{ "handed in by email.csv": list("Test,Date received", "Test 2,2026-09-29") }, [], []],
  [{ "cases.csv": list("Test,Reason,Decision", "Test 2,sick,refused") }, [ADA], []],
  [{ "cases.csv": list("Test,Reason", "Test 2,says he was sick") }, [ADA], ["date-in-note/remark"]],
  [{ "exemptions.csv": list("Test", "Test 9") }, [ADA], ["date-in-note/remark"]],
  [{ "marks.csv": marks(",,moved to another class", ",Notes") }, [], []],
  [{ "marks.csv": marks(",,not excused", ",Notes") }, [ADA], []],
  [{ "marks.csv": marks("15,0,paper not marked yet", ",Notes") }, [], []],
  [{ "marks.csv": `${marks("15,0")}\n0 = not marked yet\n` }, [], []],
  [{ "missing work.csv": list("Test,Notes", "Test 2,emailed") }, [ADA], ["date-in-note/remark"]],
  [
    {
      "extensions.csv": `Name,Test,New deadline,Status\n${ADA},Test 2,2026-10-12,approved\n${ADA},Test 2,2026-10-12,revoked\n`,
    },
    [ADA],
    ["date-in-note/remark"],
  ],
  [
    { "late work.csv": list("Test,Date received,Notes", "Test 2,2026-09-29,empty file") },
    [ADA],
    ["date-in-note/remark"],
  ],
  [{ "marks.csv": `${marks("").replace(/.*Pupil00.*\n/, "")}${ADA},〃,〃\n` }, [], []],
  [{ "marks.csv": marks("✓,✓") }, [], []],
  [{ "exemptions.csv": list("Email,Test", "pupil00@example.org,Test 2") }, [], []],
  [{ "exemptions.csv": list("Email,Test", "pupil00b@example.org,Test 2") }, [ADA], ["unmatched-rows/record"]],
  [{ "make-ups.csv": list("Test,Date", "Test 2,2026-10-07") }, [], []],
  [{ "missing work.csv": list("Test,Date", "Test 2,2026-10-07") }, [ADA], ["date-in-note/remark"]],
  [{ "extensions.csv": list("Test,Due,Extra days", "Test 2,2026-09-28,14") }, [], []],
  [
    { "extensions.csv": list("Test,New deadline,Notes", "Test 2,2026-10-12,cancelled") },
    [ADA],
    ["date-in-note/remark"],
  ],
  [{ "extensions.csv": list("Module,Test,New deadline", "Simulated course,Test 2,2026-10-12") }, [], []],
  [
    {
      "extensions.csv": `${list("Module,Test,New deadline", "Chemistry,Test 2,2026-10-12")}${nameOf(1)},Simulated course,Test 2,2026-10-12\n`,
    },
    [ADA],
    [],
  ],
])("a list about pieces of work covers the tests that it names (%#)", async (files, names, warnings) => {
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": marks("ABS,ABS"), ...files });
  expect([listed, warned]).toEqual([names, warnings]);
});

test.each([
  ["2026-09-14", [ADA]],
  ["2026-09-16", []],
])("a student who sat a quiz on 16 September has not left on %s", async (date, names) => {
  const files = downloads({ away: (student, day) => student === 0 && day > 9 });
  expect((await outcome({ ...files, "withdrawals.csv": list("Date", date) })).listed).toEqual(names);
});

describe("three absences running", () => {
  const DAYS = ["2026-09-14", "2026-09-21", "2026-09-23", "2026-09-28"];
  const register = (title, own) => sheet(`${DAYS},${title}`, (one) => (one ? "P,P,P,P," : `P,A,A,A,${own}`));
  const long = (answer) =>
    DAYS.map((day, place) =>
      sheet("Date,Status,Authorised", (one) => `${day},${one || !place ? "Present," : `Absent,${answer}`}`),
    ).join("");
  test.each([
    [{ "register.csv": register("Excused", "") }, [ADA], []],
    [{ "register.csv": register("Excused", 3) }, [], []],
    [{ "register.csv": register("Excused", 2) }, [ADA], ["date-in-note/remark"]],
    [{ "register.csv": register("Authorised", "yes") }, [], []],
    [{ "register.csv": register("Notes", "").replaceAll(",A", ",O").replaceAll(",P", ",/") }, [ADA], []],
    [
      { "register.csv": register("Notes", ""), "absences.csv": list("Date,Reason,Excused", "2026-09-28,football,yes") },
      [],
      [],
    ],
    [{ "lab register.csv": sheet(DAYS, (one) => (one ? "Y,Y,Y,Y" : "Y,N,N,N")) }, [ADA], []],
    [
      { "homework register.csv": sheet(DAYS, (one) => (one ? "Y,Y,Y,Y" : "Y,N,N,N")) },
      [],
      ["unread-attendance/optional"],
    ],
    [
      {
        "register.csv": sheet(DAYS, (one) => (one ? "P,P,P,P" : "P,P,A,A")),
        "register 2.csv": sheet(
          DAYS.map((day) => `${day} 10:00`),
          (one) => (one ? "P,P,P,P" : "P,P,A,A"),
        ),
      },
      [],
      [],
    ],
    [
      {
        "register.csv": register("Notes", ""),
        "register 2.csv": sheet(
          DAYS.map((day) => `${day} 10:00`),
          () => "P,P,P,P",
        ),
      },
      [],
      ["two-marks/attendance"],
    ],
    [{ "出席.csv": sheet("9月14日,9月21日,9月23日,9月28日", (one) => (one ? "○,○,○,○" : "○,×,×,×")) }, [ADA], []],
    [{ "chess club register.csv": register("Notes", "") }, [], ["unread-attendance/optional"]],
    [
      { "online.csv": sheet(DAYS, () => "P,P,P,P", [0, 1]), "register.csv": register("Notes", "") },
      [],
      ["two-marks/attendance"],
    ],
    [
      {
        "register.csv": sheet(
          DAYS.map((day) => `${day},Note`),
          (one) => (one ? "P,,P,,P,,P," : "A,sick,A,,A,,A,"),
        ),
      },
      [ADA],
      [],
    ],
    [
      {
        "register.csv": sheet(
          DAYS.map((day) => `${day},Note`),
          (one) => (one ? "P,,P,,P,,P," : "P,,A,sick,A,,A,"),
        ),
      },
      [],
      [],
    ],
    [{ "register.csv": sheet(DAYS, () => "P,P,P,P"), "register (1).csv": register("Notes", "") }, [ADA], []],
    [{ "register.csv": register("Notes", "").replace(",A", ",A (auth)") }, [], []],
    [{ "register.csv": register("Notes", "").replace(",A", ",A (online)") }, [], []],
    [{ "register.csv": register("Notes", "").replace("09-28", "09-28 (optional)") }, [], []],
    [{ "register.csv": long("yes") }, [], []],
    [{ "register.csv": long("no") }, [ADA], []],
    [
      {
        "register.csv": `A = attended; N = not there\n${register("Notes", "").replaceAll(",A", ",N").replaceAll(",P", ",A")}`,
      },
      [ADA],
      [],
    ],
    [
      {
        "register.csv": register("Notes", ""),
        "excused absences.csv": `Name,Date\n${DAYS.map((day) => `${ADA},${day}\n`).join("")}`,
      },
      [],
      [],
    ],
  ])("are excused only on the teacher's plain word (%#)", async (files, names, warnings) => {
    const { listed, warned } = await outcome({ ...HEALTHY, ...files });
    expect([listed, warned]).toEqual([names, warnings]);
  });
});

test.each([
  ["Reason", "timetable clash", []],
  ["Reason", "Thursdays only - timetable clash", [ADA]],
  ["Reason", "leaves 10 min early for bus", [ADA]],
  ["Days,Reason", "Thursdays,timetable clash", [ADA]],
])("a term's excuse with %s %s lists %j", async (header, cells, names) => {
  const text = list(`From,To,${header}`, `2026-09-07,2026-10-30,${cells}`);
  expect((await outcome({ ...SILENT, "Excused absences.csv": text })).listed).toEqual(names);
});

test.each([
  ["Dropped in", [ADA], []],
  ["Dropped by on 2 Oct", [ADA], []],
  ["Dropped her an email", [ADA], []],
  ["Withdrawn in class", [ADA], ["date-in-note"]],
  ["Not enrolled", [ADA], ["date-in-note"]],
  ["Dropped out", [], []],
  ["No longer enrolled", [], []],
  ["Not on this course any more", [], []],
  ["Left uni", [], []],
  ["W/D", [], []],
])("after the note %s, the list is %j", async (note, names, warnings) => {
  const record = `student,date,note\n${ADA},2026-10-02,${note}\n`;
  const { listed, warned } = await outcome({ ...SILENT, "contacted.csv": record });
  expect([listed, warned]).toEqual([names, warnings]);
});
