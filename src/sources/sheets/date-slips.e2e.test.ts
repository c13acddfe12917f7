import ExcelJS from "exceljs";
import fc from "fast-check";
import { Notices } from "../../core/notices.ts";
import { DAY } from "../../core/time.ts";
import { ADA, HEALTHY, marks, outcome, SILENT, sheet } from "../../testing/typed-sheets.ts";
import { withoutSlip } from "./date-slips.ts";

const register = (dates, own) => sheet(dates, (one) => (one ? own.replaceAll("A", "P") : own));
const SLIP = ["date-order/slip"];

test.each([
  ["15/9,17/9,22/9,24/9,29/9,1/9", "P,P,A,A,A,P", [], SLIP],
  ["15/9,17/9,22/9,24/9,29/9,1/11", "P,P,P,A,A,A", [ADA], SLIP],
  ["15/9/26,17/9/26,22/9/26,24/9/26,29/9/26,1/10/25", "P,P,P,A,A,A", [ADA], SLIP],
  ["15/9,22/9,24/9,29/9,1/10,17/9", "P,P,A,A,A,P", [ADA], []],
  ["1/10,29/9,24/9,22/9,17/9,15/9", "A,A,A,P,P,P", [ADA], []],
  ["15/9,17/9,22/9,24/9,29/9,", "P,P,P,P,A,P", [], ["unread-attendance/undated"]],
])("a register headed %s with %s lists %j", async (dates, own, names, ids) => {
  const { listed, warned } = await outcome({ ...HEALTHY, "register.csv": register(dates, own) });
  expect([listed, warned]).toEqual([names, ids]);
});

test.each([
  ["2/9", [], SLIP],
  ["17/9", [ADA], []],
])("a good third test dated %s, after a bad second on 28/9, lists %j", async (date, names, ids) => {
  const typed = marks(`Test 1 14/9 /20,Test 2 28/9 /20,Test 3 ${date} /20`, "8,3,18");
  const { listed, warned } = await outcome({ ...HEALTHY, "marks.csv": typed });
  expect([listed, warned]).toEqual([names, ids]);
});

test("dates that run in order inside the log are left alone", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 20_000, max: 20_250 }), { maxLength: 8 }), (days) => {
      const times = days.toSorted().map((day) => day * DAY);
      const context = { notices: new Notices(), span: { from: 20_000 * DAY, to: 20_250 * DAY } };
      expect(withoutSlip("register.csv", times, context, true)).toEqual(times);
    }),
    { seed: 1 },
  );
});

/** What a month-first spreadsheet makes of text typed day first. */
async function monthFirst(text) {
  const converted = (cell) => {
    const [, month, day] = /^(\d+)\/(\d+)\/2026$/.exec(cell) ?? [];
    return month <= 12 ? new Date(Date.UTC(2026, month - 1, day)) : cell;
  };
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Sheet1").addRows(text.split("\n").map((row) => row.split(",").map(converted)));
  return Buffer.from(await book.xlsx.writeBuffer());
}

describe.each([
  "22/9/2026,24/9/2026,29/9/2026,1/10/2026,2/10/2026,3/10/2026",
  "8/9/2026,9/9/2026,10/9/2026,1/10/2026,2/10/2026,3/10/2026",
])("in a register typed as %s into a month-first spreadsheet", (dates) => {
  test.each([
    ["A,A,A,P,P,P", []],
    ["P,P,P,A,A,A", [ADA]],
  ])("%s lists %j", async (own, names) => {
    const { listed, warned } = await outcome({ ...HEALTHY, "register.xlsx": await monthFirst(register(dates, own)) });
    expect([listed, warned]).toEqual([names, []]);
  });
});

test("a sick note keeps its days in a month-first spreadsheet, and one of last year is warned of", async () => {
  const note = (from, to) => `Name,From,To,Reason\n${ADA},${from},${to},flu\n`;
  const swapped = await outcome({ ...SILENT, "sick notes.xlsx": await monthFirst(note("1/10/2026", "5/10/2026")) });
  expect([swapped.listed, swapped.warned]).toEqual([[], []]);
  const old = await outcome({ ...SILENT, "sick notes.csv": note("2025-10-01", "2025-10-05") });
  expect([old.listed, old.warned]).toEqual([[ADA], ["date-in-note"]]);
});
