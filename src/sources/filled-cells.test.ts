import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { strToU8, zipSync } from "fflate";
import { Notices } from "../core/notices.ts";
import { bodyOf } from "../read/table.ts";
import { openWorkbook } from "../read/workbook.ts";
import { folder } from "../testing/run.ts";
import { gather } from "./gather.ts";
import { withMergesFilled } from "./merged-cells.ts";

async function read(name, ...lines) {
  const path = join(folder({ [name]: `${lines.join("\n")}\n` }), name);
  const notices = new Notices();
  const { sources } = await gather([{ name, path }], { notices, dateOrder: "dmy" });
  return {
    ...sources,
    warnings: notices.warnings.map(({ id, figures }) => ({ id, ...figures })),
    warned: notices.warnings.map(({ id }) => id),
  };
}
const marksIn = ({ sheets }) => sheets.flatMap(({ items }) => items.map(({ name, entries }) => [name, ...entries]));

describe.each([
  [
    "C1 Grades.csv",
    "First name,Last name,Phone,Email address,Quiz: Tides (Real),Quiz: Tides (Feedback),Last downloaded from this course",
    (who) => `${who},Ruiz,12,${who}@example.org,5.00,Good,1794776406`,
  ],
  [
    "C1-Tides-grades.csv",
    "Last name,First name,Email address,Status,Started,Completed,Duration,Grade/10.00,Feedback,Q. 1 /10.00",
    (who) => `Ruiz,${who},${who}@example.org,Finished,1 May 2026 9:00 AM,1 May 2026 9:05 AM,5 mins,5.00,Good,5.00`,
  ],
  [
    "Grades-C1-Essay-35.csv",
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments",
    (who) => `Participant 1,${who} Ruiz,${who}@example.org,No submission -  - ,,100.00,Yes,-,-,Good`,
  ],
  [
    "courseid_2_participants.csv",
    "First name,Last name,Email address,Groups",
    (who) => `${who},Ruiz,${who}@example.org,A`,
  ],
])("columns added to %s", (name, header, row) => {
  const added = (titles, ana, ben) => read(name, `${header},${titles}`, `${row("Ana")},${ana}`, `${row("Ben")},${ben}`);

  test("are not found in a clean download", async () => {
    const found = await read(name, header, row("Ana"), row("Ben"));
    expect([found.warned, found.sheets, found.remarks]).toEqual([[], [], []]);
  });
  test("give marks and an excuse side by side", async () => {
    const found = await added("Lab 4 /20,Test 4 /20,Excused until", "9,13,", "8,15,2026-11-30");
    expect(marksIn(found).at(-1)).toEqual(["Test 4", 13, 15]);
    expect(found.contacted.flatMap(({ rows }) => rows.map(({ person }) => person.name))).toEqual(["Ben Ruiz"]);
  });
  test("give a remark", async () => {
    const { remarks } = await added("Notes", "", "exempt");
    expect(remarks[0].remarked).toMatchObject([{ person: { name: "Ben Ruiz" }, remark: { line: 3, hints: true } }]);
  });
  test("are named if nothing uses them", async () => {
    expect((await added("Seat,Spare", "window,", "door,")).warnings).toMatchObject([
      { id: "unread-column/added", personal: ["Seat"] },
    ]);
  });
});

test("marks added to the participants list make no student of a teacher", async () => {
  const { sheets } = await read(
    "courseid_2_participants.csv",
    "First name,Last name,Email address,Groups,Test 1 /20",
    "Ana,Ruiz,ana@example.org,A,12",
    "Tom,Tutor,tom@example.org,A,",
  );
  expect(sheets[0].people.map(({ name }) => name)).toEqual(["Ana Ruiz"]);
});

describe("a row that names nobody", () => {
  const extensions = (...rows) => read("extensions.csv", "Student,Assignment,New deadline", ...rows);
  test("takes the name above it for another item", async () => {
    const found = await extensions("Ana Ruiz,Essay,2026-11-20", ",Poster,2026-11-21");
    expect([found.extensions[0].rows.map(({ person }) => person.name), found.warned]).toEqual([
      ["Ana Ruiz", "Ana Ruiz"],
      [],
    ]);
  });
  test.each([
    [[",Essay,2026-11-21"], 3],
    [[",,", ",Poster,2026-11-21"], 4],
  ])("is warned of if it repeats an item or stands apart (%#)", async (rows, line) => {
    const { warnings } = await extensions("Ana Ruiz,Essay,2026-11-20", ...rows);
    expect(warnings).toMatchObject([{ id: "unused-sheet/nameless", lines: [line] }]);
  });
  test.each([
    ["marks.csv", ["Name,Test 1 /20", "Ana Ruiz,12", ",3", "Ben Cole,14"]],
    ["register.csv", ["Name,2026-10-06,2026-10-13", "Ana Ruiz,P,P", ",A,P", "Ben Cole,P,A"]],
  ])("is warned of in %s", async (name, lines) => {
    expect((await read(name, ...lines)).warnings).toMatchObject([{ id: "unused-sheet/nameless", lines: [3] }]);
  });
  test("may be an average, or only numbered", async () => {
    const found = await read("marks.csv", "No,Name,Test 1 /20", "1,Ana Ruiz,12", "2,Ben Cole,14", "3,,", "Average,,13");
    expect(found.warned).not.toContain("unused-sheet/nameless");
  });
});

test.each([
  ["extensions.csv", "New deadline,Notes", "illness", 1],
  ["extensions.csv", "New deadline,Notes", "refused", 0],
  ["extensions.csv", "New deadline,Reason", "Not yet granted", 0],
  ["extensions.csv", "Requested deadline,Reason", "busy", 0],
  ["extension requests.csv", "New deadline,Reason", "busy", 0],
  ["extension requests.csv", "Agreed deadline,Reason", "busy", 1],
  ["extension requests.csv", "Requested deadline,Approved", "yes", 1],
])("%s with %s and %s grants %i", async (name, header, cell, granted) => {
  const [list] = (await read(name, `Student,Assignment,${header}`, `Ana Ruiz,Essay,2026-11-20,${cell}`)).extensions;
  const inDoubt = granted || cell === "refused" ? 0 : 1;
  expect([list.rows.length, list.remarked.filter(({ remark }) => remark.hints).length]).toEqual([granted, inDoubt]);
});

describe("merged cells", () => {
  const place = join(folder(), "book");
  async function seen(bytes) {
    writeFileSync(place, bytes);
    const [table] = (await openWorkbook(place, "book")).tables;
    return (await bodyOf(await withMergesFilled(table), -1)).map(({ cells }) => cells.join());
  }
  const HEADER = "Name,Test 1,Test 2";

  test.each([
    ["an excuse", ["Ana,sick"], "B3:C3", ["Ana,sick,sick"]],
    ["one mark", ["Ana,12"], "B3:C3", ["Ana,12,n/a"]],
    ["a name", ["Ana,1,2", ",3,4"], "A3:A4", ["Ana,1,2", "Ana,3,4"]],
    ["a team's mark", ["Ana,1,2", "Ben,,4"], "B3:B4", ["Ana,1,2", "Ben,1,4"]],
    ["a tall row", ["Ana,1,2", ",,late"], "A3:A4 B3:B4", ["Ana,1,2", ",,late"]],
    ["a subheading", ["Group B"], "A3:C3", ["Group B"]],
  ])("in XLSX: %s", async (_, rows, ranges, expected) => {
    const book = new ExcelJS.Workbook();
    const sheet = book.addWorksheet("A");
    sheet.addRows(["Marks", HEADER, ...rows].map((row) => row.split(",")));
    for (const range of ["A1:C1", ...ranges.split(" ")]) sheet.mergeCells(range);
    expect(await seen(await book.xlsx.writeBuffer())).toEqual(["Marks", HEADER, ...expected]);
  });

  test("in ODS", async () => {
    const cell = (text, more = "") => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
    const rows = [
      HEADER.split(",").map((title) => cell(title)),
      [cell("Ana"), cell("sick", 'table:number-columns-spanned="2"'), "<table:covered-table-cell/>"],
    ].map((cells) => `<table:table-row>${cells.join("")}</table:table-row>`);
    const xml = `<office:spreadsheet><table:table>${rows.join("")}</table:table></office:spreadsheet>`;
    expect(await seen(zipSync({ "content.xml": strToU8(xml) }))).toEqual([HEADER, "Ana,sick,sick"]);
  });
});
