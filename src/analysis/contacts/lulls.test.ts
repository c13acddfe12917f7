import { anaCodesOn, days, reasonsOn, tiny } from "../../testing/tiny.ts";

// Ana is last seen at noon on day 27, so she is silent from noon on day 34 unless some days do not count.
const Ana = { visits: days(0, 27) };
const except = (...off) => days(0).filter((day) => !off.includes(day));
const off = (copies, ...some) => ({ copies, visits: except(...some) });
const TWO_DAYS = ["29 12:00", "31 12:00"];

test.each([
  ["no days off", 34, { Rest: off(29) }, {}],
  ["a break of two days", 36, { Rest: off(29) }, { breaks: [TWO_DAYS] }],
  ["a gap of two days between logs", 38, { Rest: off(29) }, { gaps: [TWO_DAYS] }],
  ["a break that is also a gap", 38, { Rest: off(29) }, { breaks: [TWO_DAYS], gaps: [TWO_DAYS] }],
  ["a term that starts at noon on day 30", 37, { Rest: off(29) }, { term: ["30 12:00", 70] }],
  ["one empty day", 34, { Rest: off(29, 29) }, {}],
  ["two empty days", 36, { Rest: off(29, 29, 30) }, {}],
  ["two empty days apart", 34, { Rest: off(29, 29, 31) }, {}],
  ["two days with 10 of the usual 30", 36, { In: off(10), Out: off(19, 29, 30) }, {}],
  ["two days with 11 of the usual 30", 34, { In: off(11), Out: off(18, 29, 30) }, {}],
  ["two quiet days on which 14 of 30 came", 36, { A: off(7, 29), B: off(7, 30), Out: off(15, 29, 30) }, {}],
  ["two quiet days on which 15 of 30 came", 34, { A: off(8, 29), B: off(7, 30), Out: off(14, 29, 30) }, {}],
  ["two empty weekdays that were empty in one of four weeks", 36, { Rest: off(29, 22, 23, 29, 30) }, {}],
  ["two empty weekdays that were empty in three of four", 34, { Rest: off(29, 8, 9, 15, 16, 22, 23, 29, 30) }, {}],
])("with %s, silence starts at noon on day %i", (_, day, rest, options) => {
  const course = tiny({ Ana, ...rest }, options);
  expect([anaCodesOn(course, `${day} 11:59:59`), anaCodesOn(course, `${day} 12:00:00`)]).toEqual([[], ["silent"]]);
});

test.each([
  ["34 11:59:59", []],
  ["34 12:00:00", ["silent"]],
])("with the term or the log ending on day %s: %j", (end, codes) => {
  for (const options of [{ term: [0, end] }, { log: [0, end] }])
    expect(anaCodesOn(tiny({ Ana, Rest: off(9) }, options), 50).filter((code) => code === "silent")).toEqual(codes);
});

test.each([7, 14])("a holiday of %i days flags nobody, during it or as the class comes back", (length) => {
  const holiday = days(28, 27 + length);
  const course = tiny({
    LeavesEarly: { visits: except(25, 26, 27, ...holiday) },
    BackLate: { visits: except(...days(28, 30 + length)) },
    LooksIn: off(3, ...holiday.filter((day) => day % 3 > 0)),
    Rest: off(25, ...holiday),
  });
  for (const day of days(28, 46)) expect([day, reasonsOn(course, day)]).toEqual([day, {}]);
});

test("in a class that comes only on Wednesdays, a week off flags nobody and a missed week does", () => {
  const course = tiny({ Ana: { visits: [2, 9, 16, 23, 37] }, Rest: { copies: 9, visits: [2, 9, 16, 23, 37, 44] } });
  for (const day of [29, 30, 32, 36, 37, 43]) expect([day, reasonsOn(course, day)]).toEqual([day, {}]);
  expect(Object.keys(reasonsOn(course, 45))).toEqual(["Ana"]);
});

test("a class that settles down after a busy first week is not on holiday", () => {
  const everyFourth = (first) => ({ copies: 7, visits: [...days(0, 6), ...days(first, 70, 4)] });
  const course = tiny({ Ana: { visits: days(0, 6) }, ...[7, 8, 9, 10].map(everyFourth) });
  expect(Object.keys(reasonsOn(course, 15))).toEqual(["Ana"]);
});

test("someone silent before the class went away stays listed, with the days counted up to then", () => {
  const course = tiny({ Ana: { visits: days(0, 20) }, Rest: { copies: 9, visits: days(0, 30) } });
  for (const day of [30, 33, 41]) expect(Object.keys(reasonsOn(course, day))).toEqual(["Ana"]);
  expect(reasonsOn(course, 60).Ana.silent).toContain("Silent for 10 days up to 30 Sep: last seen on 20 Sep");
});

test("the days after term flag nobody", () => {
  const course = tiny({ ...[44, 45, 46, 47].map((last) => ({ copies: 5, visits: days(0, last) })) });
  for (const day of [49, 51, 53, 56, 70]) expect([day, reasonsOn(course, day)]).toEqual([day, {}]);
});

test("three weeks off are a holiday though most of the class looks in once", () => {
  const holiday = days(28, 48);
  const looksIn = holiday.map((day) => [`On${day}`, off(1, ...holiday.filter((other) => other !== day))]);
  const course = tiny({ Ana: { visits: days(0, 26) }, ...Object.fromEntries(looksIn), Rest: off(8, ...holiday) });
  expect(anaCodesOn(course, 50)).toEqual([]);
});
