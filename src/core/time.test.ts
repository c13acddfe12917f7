import { calendarDay, isoTime, overlap, parseIso, startOfWeek, weekday } from "./time.ts";

test("a bare date means its first or last second", () => {
  expect(isoTime(parseIso("2026-10-08", "start"))).toBe("2026-10-08T00:00:00");
  expect(isoTime(parseIso("2026-10-08", "end"))).toBe("2026-10-08T23:59:59");
  expect(isoTime(parseIso("2026-10-08 9:05", "end"))).toBe("2026-10-08T09:05:00");
});

test("a day that does not exist is not rolled over", () => {
  expect(calendarDay(2025, 2, 29)).toBeNull();
  expect(calendarDay(2024, 2, 29)).toBe(1709164800);
});

test("weeks start on Monday, across a new year", () => {
  expect(weekday(parseIso("2027-01-02"))).toBe(5);
  expect(isoTime(startOfWeek(parseIso("2027-01-02 18:00")))).toBe("2026-12-28T00:00:00");
});

test("overlapping spans count once", () => {
  expect(
    overlap({ from: 10, to: 100 }, [
      { from: 0, to: 30 },
      { from: 20, to: 40 },
      { from: 90, to: 200 },
    ]),
  ).toBe(40);
});
