import fc from "fast-check";
import { numberReader } from "./numbers.ts";

test.each([
  ["8,5", 8.5],
  [" 80.00 %", 80],
  ["'-1.5", -1.5],
  ["−2", -2],
  ["８", 8],
  ["1.234,5", 1234.5],
  ["1 234,5", 1234.5],
  ["", null],
  ["-", null],
  ["0x10", null],
  ["Infinity", null],
  ["8½", null],
])("%j reads as %p", (cell, value) => expect(numberReader([cell])(cell)).toBe(value));

test("the other cells settle what the comma in 1,234 means, or else it is not guessed", () => {
  expect(numberReader(["7,5"])("1,234")).toBe(1.234);
  expect(numberReader(["7.5"])("1,234")).toBe(1234);
  expect(numberReader(["7"])("1,234")).toBeNaN();
});

test("a column printed for any locale reads back as its values", () => {
  const hundredths = fc.array(fc.integer({ min: -99_999, max: 9_999_999 }), { minLength: 1 });
  const property = fc.property(hundredths, fc.constantFrom("en", "de", "fr", "sv", "de-CH"), (values, locale) => {
    const cells = values.map((value) => (value / 100).toLocaleString(locale, { minimumFractionDigits: 2 }));
    expect(cells.map(numberReader(cells))).toEqual(values.map((value) => value / 100));
  });
  fc.assert(property, { seed: 1 });
});
