import { withoutLooksAhead } from "./showings.ts";

const digits = (text) => [...text].map((digit) => (digit === "-" ? null : Number(digit)));
const taught = (teacher, ...students) => withoutLooksAhead(digits(teacher), students.map(digits)).teacherPages.join("");

test.each([
  ["a look ahead and back", "1144112", "1111112", "1111112"],
  ["a look ahead, and on to the next page", "1134422", "1111122", "1111122"],
  ["a look ahead before anyone has come", "8811122", "--11122", "1111122"],
  ["going on without the class", "1122334", "1111111", "1122334"],
  ["passing through pages", "1123444", "1111444", "1123444"],
  ["pages to which the class comes late, and one to which it never does", "12344411", "11123331", "12333311"],
  ["a look back", "3311344", "3333344", "3311344"],
])("%s", (_, teacher, student, expected) => {
  expect(taught(teacher, student)).toBe(expected);
});

test("a page was taught if a fifth of the class came to it", () => {
  const staying = (length) => Array.from({ length }, () => "11111");
  expect(taught("14411", "11411", ...staying(4))).toBe("14411");
  expect(taught("14411", "11411", ...staying(5))).toBe("11111");
});
