import fc from "fast-check";
import { Notices } from "../core/notices.ts";
import { monthsFor } from "../sources/moodle/dates.ts";
import { DateColumn } from "./date-column.ts";
import { Problems } from "./problems.ts";

function read(cells, hints = {}) {
  const column = new DateColumn();
  const provisional = cells.map((cell, index) => column.add(cell, index + 2));
  const context = { file: "a.csv", months: monthsFor(null), problems: new Problems("a.csv"), notices: new Notices() };
  const timeOf = column.settle({ ...context, ...hints });
  return provisional
    .map((value) => (value < 0 ? null : timeOf(value)))
    .map((time) => time && new Date(time * 1000).toISOString().slice(0, 16));
}

test.each([
  "24 December 2026  3:45 PM",
  "December 24, 2026 3:45 p.m.",
  "24 de diciembre de 2026  15:45",
  "24 déc. 26, 15:45:00",
  "24 dezembro 2026  15:45 PM",
  "24 декабря 2026  15:45",
  "24 ديسمبر 2026، 3:45 PM",
  "24 grudnia 2026, 15:45",
  "24 12월 2026  3:45 PM",
  "26年 12月 24日 15:45",
  "2026(e)ko abenduaren 24(e)n  15:45(e)tan",
  "2026-12-24T15:45:00",
  "24.12.2026 15:45",
  "12/24/2026 15:45",
  "46380.65625",
])("%s is a quarter to four on Christmas Eve", (cell) => expect(read([cell])).toEqual(["2026-12-24T15:45"]));

test("12 AM is midnight and 12 PM is noon", () => {
  expect(read(["4 May 2026 12:05 AM", "4 May 2026 12:05 PM"])).toEqual(["2026-05-04T00:05", "2026-05-04T12:05"]);
});

test("a day or hour that does not exist is never rolled over", () => {
  expect(read(["28/02/2018 10:00", "29/02/2018 10:00", "28/02/2018 25:00"])).toEqual(["2018-02-28T10:00", null, null]);
});

describe("a date that reads both ways", () => {
  const cells = ["3/7/2025 2:18"];
  test("is refused with its line and the flag", () => {
    expect(() => read(cells)).toThrow(/a\.csv:2: .*"3\/7\/2025 2:18".*--date-order/);
  });
  test("follows --date-order", () => expect(read(cells, { given: "mdy" })).toEqual(["2025-03-07T02:18"]));
  test("follows another row's value", () => expect(read([...cells, "13/7/2025 2:18"])[0]).toBe("2025-07-03T02:18"));
  test("cannot be later than the download", () => {
    expect(read(cells, { downloaded: Date.UTC(2025, 3, 1) / 1000 })).toEqual(["2025-03-07T02:18"]);
  });
  test("follows the order of the rows", () => {
    expect(read(["2/4/2025 9:00", "9/3/2025 9:00", "5/3/2025 9:00"])[0]).toBe("2025-04-02T09:00");
  });
});

test("dates that a spreadsheet converted the wrong way round are swapped back", () => {
  expect(read(["24/09/26 10:00", "2026-04-09T10:00:00"], { native: "dmy" })[1]).toBe("2026-09-04T10:00");
});

describe("beside a typed 14/10/2026, with a log of that autumn", () => {
  const span = { from: Date.UTC(2026, 8, 1) / 1000, to: Date.UTC(2026, 9, 19) / 1000 };
  test.each([
    ["2026-11-02 00:00", "2026-11-02"],
    ["2026-02-11 00:00", "2026-02-11"],
    ["2026-11-02T00:00:00", "2026-11-02"],
    ["2026-02-11T00:00:00", "2026-11-02"],
  ])("%s is %s", (cell, day) => {
    expect(read(["14/10/2026 00:00", cell], { typed: true, span })[1]).toBe(`${day}T00:00`);
  });
});

test("days that a year-first spreadsheet took for years are put back, and true year-first dates are not", () => {
  const days = (cells) => read(cells.map((cell) => `${cell} 9:00`)).map((time) => time.slice(0, 10));
  expect(days(["2019/10/26", "1930/9/26", "2004/9/26"])).toEqual(["2026-10-19", "2026-09-30", "2026-09-04"]);
  expect(days(["2026/10/19", "2026/9/30", "2026/9/4"])).toEqual(["2026-10-19", "2026-09-30", "2026-09-04"]);
});

test("a log whose every date cell was swapped is put back, going by its download", () => {
  const cells = ["2026-08-09T10:00:00", "2026-07-09T10:00:00", "2026-04-09T10:00:00"];
  expect(read(cells, { downloaded: Date.UTC(2026, 8, 9) / 1000 })[2]).toBe("2026-09-04T10:00");
});

test("a term's times in any numeric order are read rightly or refused, never misread", () => {
  const two = (value) => String(value).padStart(2, "0");
  const dates = [
    (y, m, d) => `${d}/${m}/${y}`,
    (y, m, d) => `${m}/${d}/${y}`,
    (y, m, d) => `${d}/${two(m)}/${y % 100},`,
    (y, m, d) => `${y % 100}/${two(m)}/${d}`,
    (y, m, d) => `${two(d)}.${two(m)}.${y}`,
    (y, m, d) => `${y}-${two(m)}-${two(d)}`,
  ];
  const minutes = fc.array(fc.nat(100 * 1440), { minLength: 1, maxLength: 30 });
  let settled = 0;
  const property = fc.property(fc.nat(4000), minutes, fc.constantFrom(...dates), (start, offsets, write) => {
    const times = offsets
      .sort((a, b) => b - a)
      .map((offset) => new Date(Date.UTC(2015, 0, 1 + start, 0, offset)).toISOString().slice(0, 16));
    const cells = times.map((time) => `${write(...time.slice(0, 10).split("-").map(Number))} ${time.slice(11)}`);
    let found = times;
    try {
      found = read(cells);
      settled++;
    } catch (error) {
      expect(error.message).toContain("--date-order");
    }
    expect(found).toEqual(times);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(settled).toBeGreaterThan(240);
});
