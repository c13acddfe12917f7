import { fit, wrapped } from "./terminal.ts";
import { textWidth } from "./text-width.ts";

test.each([
  ["José…", 5],
  ["Jose\u0301", 4],
  ["山田 花子", 9],
  ["👩‍👩‍👧", 2],
])("%s takes %i columns", (text, width) => expect(textWidth(text)).toBe(width));

test("a wide name is cut to exactly the width", () => {
  expect(fit("山田花子", 6)).toBe("山田… ");
});

test("a line may fill the screen and no more, and the next is indented", () => {
  expect(wrapped("one two", { width: 11 }, 4, "  - ")).toEqual(["  - one two"]);
  expect(wrapped("one two", { width: 10 }, 4, "  - ")).toEqual(["  - one", "    two"]);
});

test("Japanese wraps with no spaces, but a long path stays whole", () => {
  expect(wrapped("小テストを受けていません", { width: 13 }, 2)).toEqual(["  小テストを", "  受けていま", "  せん"]);
  expect(wrapped("see reports/statistics/index.html", { width: 13 })).toEqual(["see", "reports/statistics/index.html"]);
});

test("users' line breaks and escape codes become spaces", () => {
  expect(wrapped("a\nb\u001B[31mc", { width: 80 })).toEqual(["a b [31mc"]);
});
