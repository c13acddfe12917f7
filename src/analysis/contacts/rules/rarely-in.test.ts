import { anaCodesOn, days, reasonsOn, tiny } from "../../../testing/tiny.ts";

/** On day 41 the last four weeks are days 14 to 41. */
const course = (Ana, Rest = {}, others = {}) => tiny({ Ana, ...others, Rest: { copies: 9, ...Rest } });
const lastDays = (count) => ({ visits: [0, ...days(42 - count, 41)] });

test.each([
  ["14 days against 28", course(lastDays(14)), true],
  ["15 against 28", course(lastDays(15)), false],
  ["2 against 4", course({ visits: [0, 28, 35] }, { visits: days(0, 70, 7) }), true],
  ["1 against 3", course({ visits: [0, 40] }, { visits: days(0, 70, 10) }), false],
  ["few, with one classmate in fewer", course(lastDays(5), {}, { Ben: lastDays(4) }), true],
  [
    "few, with two in fewer, so outside the riskiest fifth",
    course(lastDays(5), {}, { Ben: { copies: 2, ...lastDays(4) } }),
    false,
  ],
  ["few, but enrolled in those weeks", course({ joined: 14, visits: [41] }), false],
  ["few, and enrolled before them", course({ joined: 13, visits: [41] }), true],
])("%s", (_, own, isListed) => expect(anaCodesOn(own, 41).includes("rarely-in")).toBe(isListed));

test("it waits for two weeks of session, gives way to silence, and has both figures", () => {
  const weekly = course({ visits: days(0, 70, 6) });
  expect([anaCodesOn(weekly, "14 11:59:59"), anaCodesOn(weekly, "14 12:00")]).toEqual([[], ["rarely-in"]]);
  expect(anaCodesOn(course({ visits: [0] }), 41)).toEqual(["silent"]);
  expect(reasonsOn(course(lastDays(3)), 41).Ana["rarely-in"]).toMatch(
    /on 3 days in the last four weeks of class, against 28/,
  );
});
