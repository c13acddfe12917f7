import { folder } from "../testing/run.ts";
import { advisersOf, advisersTableIn } from "./batch-advisers.ts";

const student = (key, name, moodleId, idNumber) => ({
  key,
  ids: { email: `${key}@u.org`, moodleId, idNumber },
  realNames: [name],
});
const STUDENTS = [
  student("ana", "Ana Núñez", "11", "117"),
  student("ben", "Ben Okafor", "12", "127"),
  student("cy", "Cy Lind", "13", "s1370"),
];

async function assigned(content, name = "advisers.csv") {
  const { advisers, findings } = advisersOf(await advisersTableIn(folder({ [name]: content })), STUDENTS, false);
  return [
    ...advisers.map((one) => `${one.name} ${one.email}: ${one.students}`),
    ...findings.map(({ id, figures }) => `${id} ${figures.lines}`),
  ];
}

const BY_NAME = ["Jo Roy null: ana,ben", "Zoë Kim null: cy"];
const WITH_EMAIL = ["Jo Roy jo@u.org: ana,ben", "Zoë Kim zk@u.org: cy"];
const PLAIN = "Student email,Adviser\nana@u.org,Jo Roy\nben@u.org,Jo Roy\ncy@u.org,Zoë Kim\n";

test.each([
  ["plainly", PLAIN, BY_NAME],
  ["as Unicode text", Buffer.from(`\uFEFF${PLAIN.replaceAll(",", "\t")}`, "utf16le"), BY_NAME],
  [
    "with a title, semicolons, spaces and capitals",
    "\uFEFFAdvisers 2026;\r\n;\r\nAdvisor;E-mail\r\nJo Roy; ANA@u.org \r\nroy, jo;mailto:ben@u.org\r\n;\r\nZoë Kim;cy@u.org\r\n",
    BY_NAME,
  ],
  ["by ID number", "Student ID,Personal tutor\n00117,Jo Roy\n127.0,Jo Roy\nS1370,Zoë Kim\n", BY_NAME],
  ["by Moodle id", "Moodle id,Adviser's name\n11,Jo Roy\n12,Jo Roy\n13,Zoë Kim\n", BY_NAME],
  ["with a list in a cell", "Adviser,Students\nJo Roy,ana@u.org; ben@u.org\nZoë Kim,Cy Lind <cy@u.org>\n", BY_NAME],
  ["in Spanish", "Correo del estudiante;Asesor\nana@u.org;Jo Roy\nben@u.org;Jo Roy\ncy@u.org;Zoë Kim\n", BY_NAME],
  [
    "with the student's email after the adviser",
    "Name,Adviser,Email\nAna,Jo Roy,ana@u.org\nBen,Jo Roy,ben@u.org\nCy,Zoë Kim,cy@u.org\n",
    BY_NAME,
  ],
  [
    "with the adviser's email after the adviser",
    "ID number,Adviser,Email\n117,Jo Roy,jo@u.org\n127,Jo Roy,jo@u.org\nS1370,Zoë Kim,zk@u.org\n",
    WITH_EMAIL,
  ],
  [
    "with two columns headed Email",
    "Adviser,Email,Student,Email\nJo Roy,jo@u.org,Ana,ana@u.org\nJo Roy,,Ben,ben@u.org\nZoë Kim,zk@u.org,Cy,cy@u.org\n",
    WITH_EMAIL,
  ],
  [
    "with names in halves",
    "First name,Last name,Email address,Adviser first name,Adviser last name,Adviser email\nAna,Núñez,ana@u.org,Jo,Roy,jo@u.org\nBen,Okafor,ben@u.org,Jo,Roy,jo@u.org\nCy,Lind,cy@u.org,Zoë,Kim,zk@u.org\n",
    WITH_EMAIL,
  ],
  [
    "as a mail program writes advisers",
    "Student,Adviser\nana@u.org,Jo Roy <jo@u.org>\n127,jo@u.org\nS1370,Zoë Kim (zk@u.org)\n",
    WITH_EMAIL,
  ],
])("a table saved %s", async (_, content, expected) => {
  expect(await assigned(content)).toEqual(expected);
});

test("a workbook's table may be on any sheet", async () => {
  const rows = PLAIN.trim()
    .split("\n")
    .map((line) => line.split(","));
  const { default: ExcelJS } = await import("exceljs");
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Notes").addRow(["Ask the office"]);
  book.addWorksheet("2026").addRows(rows);
  expect(await assigned(Buffer.from(await book.xlsx.writeBuffer()), "Advisor list.xlsx")).toEqual(BY_NAME);
});

test("a row that is in doubt gives nobody a student, and is warned of", async () => {
  const rows = ["Ana Núñez,,,Jo", ",who@u.org,,Jo", ",ana@u.org,127,Jo", "Max Other,,127,Jo", ",cy@u.org,,"];
  expect(await assigned(["Name,Email,ID number,Adviser", ...rows].join("\n"))).toEqual([
    "Jo null: ",
    "adviser-rows/name-only 2",
    "adviser-rows/nobody 3",
    "adviser-rows/conflict 4,5",
    "adviser-rows/no-adviser 6",
  ]);
});

test("a mistyped address or a blank student is warned of, and an empty row is not", async () => {
  const table = "Student email,Adviser\nana@u.org,Jo\nben(at)u.org,Jo\nCy Lind,Jo\n,Al\n,\n";
  expect(await assigned(table)).toEqual([
    "Al null: ",
    "Jo null: ana",
    "adviser-rows/nobody 3,4",
    "adviser-rows/no-student 5",
  ]);
});

test("an outsider's ID number is not taken for someone's Moodle id", async () => {
  expect(await assigned("ID,Adviser\n117,Jo\n127,Jo\n13,Jo\n")).toEqual(["Jo null: ana,ben", "adviser-rows/nobody 4"]);
});

test("advisers who share a name or a mailbox stay apart, and a student may have two", async () => {
  const table = "Email,Adviser,Adviser email\nana@u.org,Jo,a@u.org\nben@u.org,Jo,b@u.org\nana@u.org,Al,b@u.org\n";
  const { advisers } = advisersOf(await advisersTableIn(folder({ "advisers.csv": table })), STUDENTS, false);
  expect(advisers.map(({ students }) => students.join())).toEqual(["ana", "ana", "ben"]);
  expect(new Set(advisers.map(({ key }) => key)).size).toBe(3);
});

test.each([
  [{ "advisers.csv": "Who,Whom\na,b\n" }, /advisers.csv: no row of headers/],
  [{ "advisers.csv": Buffer.from(PLAIN, "latin1") }, /advisers.csv:4: .*UTF-8/],
  [{ "advisers.csv": "Adviser,Email\nRoy, Jo,ana@u.org\n" }, /advisers.csv:2: .*quotes/],
  [{ "advisers.csv": PLAIN, "advisers (1).csv": PLAIN }, /more than one advisers table/],
])("a table that cannot be trusted is refused: %#", async (files, message) => {
  await expect(advisersTableIn(folder(files))).rejects.toThrow(message);
});
