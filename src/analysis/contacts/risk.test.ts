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
  //       mean  rank   latest  rank   days of 8 to 35  rank   days late  rank   3, 2, 2 and 1 times the ranks
  // Ana    85   0.9      80    0.7          28         0.8        0      0.6    6.3
  // Ben    65   0.5      70    0.5          14         0.5        0      0.6    4.1
  // Cai    40   0.2       0    0.1           3         0.1        7      0.1    1.1
  // Dee    40   0.2      50    0.3          28         0.8        0      0.6    3.4
  // Eli    70   0.7      90    0.9           7         0.3        0      0.6    5.1
  expect(risksOn(course, 35)).toEqual(
    near({ Ana: 1 - 6.3 / 8, Ben: 1 - 4.1 / 8, Cai: 1 - 1.1 / 8, Dee: 1 - 3.4 / 8, Eli: 1 - 5.1 / 8 }),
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
  // For scores Ana has 0.75 and Ben 0.25. They tie on lateness, and Ben has 0.5 as the only one with days.
  expect(risksOn(course, 10)).toEqual({ ...near({ Ana: 1 - 4.25 / 6, Ben: 1 - 2.75 / 8 }), Cai: null });
});

test("with a log alone, lateness stands in for the scores", () => {
  const [first, second] = [{ at: 7 }, { at: 14 }];
  const course = tiny({
    Ana: { scores: [first, second] },
    Ben: { scores: [null, second] },
    Cai: { scores: [first, null] },
    Dee: { scores: [null, null] },
  });
  // They are 0, 7, 7 and 14 days late. In eighths, that ranks them 7, 4, 4 and 1, and all have 4 for their days.
  expect(risksOn(course, 20)).toEqual(near({ Ana: 1 - 11 / 16, Ben: 0.5, Cai: 0.5, Dee: 1 - 5 / 16 }));
});

test.each([
  ["before the middle of the class", { at: 5 }, 0.5],
  ["later in the same sitting", { at: "7 12:00" }, 0.5],
  ["after it", { at: "7 12:01" }, 0.7],
  ["after it, with an extension", { attempts: [{ at: 12 }], gradebook: null, due: 13 }, 0.5],
])("finishing %s", (_, sitting, risk) => {
  // Last of five is the rank 0.1, beside 0.5 for her days.
  expect(risksOn(tiny({ Ana: { scores: [sitting] }, Rest: { copies: 4, scores: [{ at: 7 }] } }), 20).Ana).toBeCloseTo(
    risk,
    9,
  );
});

test("two weeks late is as late as never", () => {
  const risks = risksOn(
    tiny({
      Ana: { scores: [{ at: 21 }] },
      Ben: { scores: [null] },
      Cai: { scores: [{ at: 20 }] },
      Rest: { copies: 9, scores: [{ at: 7 }] },
    }),
    40,
  );
  expect([risks.Ana === risks.Ben, risks.Cai < risks.Ana]).toEqual([true, true]);
});

test("the highest risk puts nobody on the list", () => {
  const course = tiny({ Ana: { scores: [70], visits: days(1) }, Rest: { copies: 9, scores: [80] } });
  expect(risksOn(course, 20).Ana).toBeCloseTo(1 - (7 * 0.05 + 0.5) / 8, 9);
  expect(reasonsOn(course, 20)).toEqual({});
});
