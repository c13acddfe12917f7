import { reviewFigures } from "../../privacy/review-figures.ts";
import { followUpFinding } from "../../render/review/sentences.ts";
import { days, listOn, tiny } from "../../testing/tiny.ts";
import { otherRunOf } from "./other-run.ts";
import { reviewOf } from "./review.ts";

// Day 0 is a Monday, so the Sundays are days 6, 13, 20 and so on. Someone last seen on day 10 is silent on day 20.
const Rest = { copies: 100 };
const gone = { visits: days(0, 10) };
const back = { visits: [...days(0, 10), ...days(24)] };
const written = { notes: [{ on: 22 }] };
const exactly = (value) => ({ least: value, most: value });
const figuresOf = (students, exact = false) => reviewFigures(reviewOf(tiny({ Rest, ...students })), String, exact);

test("each week's list is that Sunday's report, past --top and without the excused", () => {
  const course = tiny(
    { Rest, Ana: back, Ben: gone, Cy: { ...gone, notes: [{ on: 22, excusedUntil: 30 }] } },
    { top: 1 },
  );
  const { weeks } = reviewOf(course);
  expect(weeks.slice(1, 5).map(({ listed }) => listed.toSorted())).toEqual([
    [],
    ["Ana", "Ben", "Cy"],
    ["Ben"],
    ["Ben", "Cy"],
  ]);
  expect(weeks).toHaveLength(10);
  for (const { week, listed } of weeks) {
    const report = listOn(course, 7 * week - 1);
    expect(listed).toEqual([...report.listed, ...report.more]);
  }
});

test("a week gives its activity, and the work and scores so far", () => {
  const course = tiny({ Rest: { copies: 9, scores: [80, 60] }, Ana: { visits: [0, 15], scores: [20, null] } });
  expect(reviewOf(course).weeks[2]).toMatchObject({
    asOf: "2026-09-20",
    activity: { students: 10, seen: 10, days: 64 },
    work: { set: 20, done: 19, behind: 1 },
    scores: { students: 10, mean: expect.closeTo(0.65) },
  });
});

test.each([
  [49, "2026-09-07"],
  [50, "2026-08-31"],
])("with %i of 100 students a week early, week 1 starts on %s", (copies, from) => {
  expect(reviewOf(tiny({ Early: { copies }, Rest: { copies: 100 - copies, visits: days(7) } })).from).toBe(from);
});

test("a week counts once the log reaches its Sunday, and a long course is thinned", () => {
  expect(() => reviewOf(tiny({ Rest }, { log: [0, 5] }))).toThrow(/no whole week/);
  expect(reviewOf(tiny({ Rest }, { log: [0, "6 18:00"] })).weeks).toHaveLength(1);
  const long = reviewOf(tiny({ Rest: { copies: 3, visits: days(0, 300) } }, { log: [0, 300] }));
  expect([long.length, long.weeks.length, long.weeks.at(-1).week]).toEqual([43, 22, 43]);
});

test("a contact is followed for a fortnight, beside those on the same list who had none by its end", () => {
  const { contacts, followUp } = reviewOf(
    tiny({
      Rest,
      Ana: { ...back, notes: [{ on: 22 }, { on: 23 }] },
      Ben: gone,
      Cy: { ...gone, notes: [{ on: 36 }] },
      Di: { ...gone, notes: [{ on: 37 }], left: 39 },
      Ed: written,
    }),
  );
  expect(contacts[0]).toMatchObject({
    student: "Ana",
    wasListed: true,
    sequel: { daysBefore: 3, daysAfter: 13, standing: "off the list" },
    others: { students: 2, cameIn: 0, offList: 0 },
  });
  expect(contacts.at(-1)).toMatchObject({ student: "Di", sequel: { standing: "left" } });
  expect(followUp).toMatchObject({
    contacted: { students: 3, offList: 1 },
    notContacted: { students: 2 },
    contactedUnlisted: { students: 1 },
    notFollowed: 0,
  });
});

test.each([
  [{ on: 2 }, "too-early"],
  [{ on: 22, excusedUntil: 60 }, "excused"],
  [{ on: 55 }, expect.objectContaining({ standing: "listed" })],
  [{ on: 56 }, "too-recent"],
])("what can be said of the contact %j", (note, sequel) => {
  expect(reviewOf(tiny({ Rest, Ana: { ...gone, notes: [note] } })).contacts[0].sequel).toEqual(sequel);
});

test("a count of under five is a range with no reasons, unless exact figures are asked for", () => {
  const thirdWeek = (copies, exact?) => figuresOf({ Gone: { ...gone, copies } }, exact).weeks[2];
  expect(thirdWeek(4)).toMatchObject({
    listedCount: { least: 1, most: 4 },
    seenPercent: { least: 96, most: 100 },
    kinds: { away: null },
  });
  expect(thirdWeek(5)).toMatchObject({
    listedCount: exactly(5),
    seenPercent: exactly(95),
    kinds: { away: exactly(5) },
  });
  expect(thirdWeek(1, true).listedCount).toEqual(exactly(1));
});

test("a group of under ten is not split, and a mean does not rest on a few of it", () => {
  const contacted = (returned, stayed) =>
    figuresOf({ Back: { ...back, ...written, copies: returned }, Gone: { ...gone, ...written, copies: stayed } });
  expect(contacted(5, 4).followUp.contacted).toMatchObject({ students: exactly(9), offList: null });
  expect(followUpFinding(contacted(5, 4))).toMatch(/^The 9 students .* too few/);
  expect(contacted(5, 5).followUp.contacted).toMatchObject({ offList: exactly(5), daysAfter: exactly(6.5) });
  expect(contacted(1, 9).followUp.contacted).toMatchObject({ offList: { least: 0, most: 4 }, daysAfter: null });
  expect(contacted(9, 1).followUp.contacted.offList).toEqual({ least: 6, most: 10 });
});

test("another run is set by week of term, and goes on past a term in progress", () => {
  const course = tiny({ Rest }, { log: [0, 20] });
  const other = tiny({ Old: { copies: 20, visits: days(28) }, Ana: { visits: days(28, 38) } }, { log: [28, 70] });
  const { weeks } = otherRunOf(reviewOf(course), course, other);
  expect(weeks.map(({ week, listedCount }) => [week, listedCount])).toEqual([
    [1, 0],
    [2, 0],
    [3, 1],
    [4, 1],
    [5, 1],
    [6, 1],
  ]);
  expect(JSON.stringify(weeks)).not.toContain("Ana");
});
