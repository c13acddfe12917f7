import { figuresIn } from "./figures.ts";

const german = figuresIn({
  decimal: ",",
  thousands: ".",
  months: ["Jan.", "Feb.", "März"],
  dayAndMonth: "{day}. {month}",
});

test("figures follow the notation that they are given", () => {
  expect(german.number(-1234.56)).toBe("−1.234,6");
  expect(german.number(null)).toBe("–");
  expect([german.signed(0.25, 2), german.signed(0.04)]).toEqual(["+0,25", "0,0"]);
  expect([german.pValue(0.0009), german.pValue(0.001)]).toEqual(["<0,001", "0,001"]);
  expect(german.shortDate("2026-03-04T10:00:00")).toBe("4. März");
});

test("a written figure is read back for sorting", () => {
  expect(["−1.234,6", "<0,001", "–"].map(german.parse)).toEqual([-1234.6, 0.001, Number.NaN]);
});
