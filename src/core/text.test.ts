import { matching, quoted, slug } from "./text.ts";

test.each(["203.0.113.7", "2001:db8::1", "2001:db8:0:0:0:0:0:1"])("a quoted value hides the address %s", (address) => {
  expect(quoted(`web ${address}`)).toBe('"web (IP address)"');
});

test("a quoted value stays on one line and cannot steer the terminal", () => {
  expect(quoted("a\nb\u001b[2J")).toBe('"a b [2J"');
});

test("Quiz 1 does not mean Quiz 10", () => {
  expect(matching("quiz 1", ["Quiz 10: Ice", "Quiz 1: Tides"], (name) => [name])).toEqual(["Quiz 1: Tides"]);
});

test("a slug cannot leave its folder or be a Windows device", () => {
  expect(["../STAT 2026/27", "CON", "?"].map(slug)).toEqual(["stat-2026-27", "con-1", "untitled"]);
});
