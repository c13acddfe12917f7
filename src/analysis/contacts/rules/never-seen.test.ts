import { anaCodesOn, anaStandingOn, days, reasonsOn, tiny } from "../../../testing/tiny.ts";

/** Ana never comes. Of her 100 classmates, this many come each noon from day 0. */
const withIn = (copies) => tiny({ Ana: { visits: [] }, In: { copies }, Out: { copies: 100 - copies, visits: [] } });

test.each([
  [100, "2 11:59:59", []],
  [100, "2 12:00:00", ["never-seen"]],
  [79, 5, []],
  [80, 5, ["never-seen"]],
  [50, "14 11:59:59", []],
  [50, "14 12:00:00", ["never-seen"]],
  [49, 20, []],
])("with %i of 100 classmates in, on day %s: %j", (seen, when, codes) => {
  expect(anaCodesOn(withIn(seen), when)).toEqual(codes);
});

test.each([
  [5, "3 12:00:00", ["never-seen"]],
  [4, "5 11:59:59", []],
  [4, "5 12:00:00", ["never-seen"]],
])(
  "the wait starts once half have come: %i of 10 on day 0 and the rest on day 3, on day %s: %j",
  (early, when, codes) => {
    const course = tiny({
      Ana: { visits: [] },
      Early: { copies: early },
      Late: { copies: 10 - early, visits: days(3) },
    });
    expect(anaCodesOn(course, when)).toEqual(codes);
  },
);

test.each([
  ["17 11:59:59", []],
  ["17 12:00:00", ["never-seen"]],
])("enrolled at noon on day 10, on day %s: %j", (when, codes) => {
  expect(anaCodesOn(tiny({ Ana: { visits: [], joined: 10 }, Rest: { copies: 4 } }), when)).toEqual(codes);
});

test("someone who cannot be linked to the log is not called unseen", () => {
  expect(reasonsOn(tiny({ Ana: { linked: false }, Rest: { copies: 4 } }), 20)).toEqual({});
});

test.each([
  [{}, "Never seen: no activity since the log began on 31 Aug, while 80% of the rest of the class has been in."],
  [
    { joined: 10 },
    "Never seen: no activity since enrolling on 10 Sep, while 80% of the rest of the class has been in.",
  ],
  [{ edited: 12 }, "Their enrolment was edited on 12 Sep: check that they are not suspended."],
])("the sentence for %j", (ana, sentence) => {
  const course = tiny({ Ana: { visits: [], ...ana }, Ben: { visits: [] }, Rest: { copies: 4 } });
  expect(reasonsOn(course, 20).Ana["never-seen"]).toContain(sentence);
});

test.each([
  [[], "listed"],
  [[12], "recovered"],
])("with visits on days %j she is %s on day 14", (visits, standing) => {
  expect(anaStandingOn(tiny({ Ana: { visits }, Rest: { copies: 4, visits: [0, 6, 13] } }), 14)).toBe(standing);
});
