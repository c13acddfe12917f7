import { days, reasonsOn, risksOn, tiny } from "../../testing/tiny.ts";

// Of n students, the k-th from the bottom has the rank (k − ½) / n, and ties share their mean rank.
const near = (risks) =>
  Object.fromEntries(Object.entries(risks).map(([name, risk]) => [name, expect.closeTo(risk, 9)]));

test("five students, worked by hand", () => {
  const course = tiny({
    Ana: { scores: [90, 80] },
    Ben: { scores: [60, 70], visits: days(22) },
    Cai: { scores: [80, null], visits: days(0, 10) },
    Dee: { scores: [30, 50] },
    Eli: { scores: [50, 90], visits: days(29) },
  });
  //       mean  rank   latest  rank   days of 8 to 35  rank   sum
  // Ana    85   0.9      80    0.7          28         0.8    2.4
  // Ben    65   0.5      70    0.5          14         0.5    1.5
  // Cai    40   0.2       0    0.1           3         0.1    0.4
  // Dee    40   0.2      50    0.3          28         0.8    1.3
  // Eli    70   0.7      90    0.9           7         0.3    1.9
  expect(risksOn(course, 35)).toEqual(
    near({ Ana: 1 - 2.4 / 3, Ben: 1 - 1.5 / 3, Cai: 1 - 0.4 / 3, Dee: 1 - 1.3 / 3, Eli: 1 - 1.9 / 3 }),
  );
});

test.each([
  ["a visit just before the last 28 days", { visits: ["7 23:59:59", ...days(9)] }, 0.75],
  ["a visit just inside them", { visits: ["8 00:00:00", ...days(9)] }, 0.5],
  ["a second visit in a day", { visits: ["9 08:00", ...days(9)] }, 0.75],
  ["all 14 days since a late enrolment", { joined: "21 23:59:59", visits: days(22) }, 0.5],
  ["13 of those 14", { joined: "21 23:59:59", visits: days(23) }, 0.75],
  ["nothing known", { linked: false }, 0.5],
])("against a classmate who comes daily, %s", (_, Ana, risk) => {
  expect(risksOn(tiny({ Ana, Ben: {} }), 35).Ana).toBeCloseTo(risk, 9);
});

test("an unknown rank is left out, and so is someone who has left", () => {
  const course = tiny({ Ana: { scores: [90], linked: false }, Ben: { scores: [50] }, Cai: { scores: [10], left: 9 } });
  // Ana has 0.75 twice. Ben has 0.25 twice, and 0.5 as the only one with days.
  expect(risksOn(course, 10)).toEqual({ ...near({ Ana: 0.25, Ben: 1 - 1 / 3 }), Cai: null });
});

test("with a log alone, having sat a quiz stands in for its score", () => {
  const [first, second] = [{ at: 7 }, { at: 14 }];
  const course = tiny({
    Ana: { scores: [first, second] },
    Ben: { scores: [null, second] },
    Cai: { scores: [first, null] },
    Dee: { scores: [null, null] },
  });
  // In eighths, the ranks for mean, latest and days are 7 6 4, 4 6 4, 4 2 4 and 1 2 4.
  expect(risksOn(course, 20)).toEqual(near({ Ana: 1 - 17 / 24, Ben: 1 - 14 / 24, Cai: 1 - 10 / 24, Dee: 1 - 7 / 24 }));
});

test("the highest risk puts nobody on the list", () => {
  const course = tiny({ Ana: { scores: [70], visits: days(0, 70, 3) }, Rest: { copies: 9, scores: [80] } });
  expect(risksOn(course, 20).Ana).toBeCloseTo(0.95, 9);
  expect(reasonsOn(course, 20)).toEqual({});
});
