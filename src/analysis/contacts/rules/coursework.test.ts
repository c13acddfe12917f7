import { anaCodesOn, anaStandingOn, reasonsOn, tiny } from "../../../testing/tiny.ts";

// Essays are due at the end of days 7, 14, 21 and so on. In Ana's row, + is on time, - is nothing, d is a draft,
// and a digit is that many days late.
function course(row, { rest = 7, idle = 0, essays = [] } = {}) {
  const sitting = (mark, index) => {
    const day = 7 * (index + 1);
    if (mark === "-") return null;
    return mark === "d"
      ? { at: day - 1, unfinished: true }
      : { at: mark === "+" ? day : `${day + Number(mark)} 23:59:59` };
  };
  const marks = [...row];
  return tiny(
    {
      Ana: { scores: marks.map(sitting) },
      Rest: { copies: rest, scores: marks.map((_, index) => sitting("+", index)) },
      Idle: { copies: idle },
    },
    { quizzes: marks.map((_, index) => ({ essay: true, due: 7 * (index + 1), ...essays[index] })) },
  );
}

test.each([
  ["-", ["not-handed-in"]],
  ["+-", ["not-handed-in"]],
  ["-+", []],
  ["--+", ["not-handed-in"]],
  ["--++", []],
  ["d", ["draft-only"]],
  ["d+", []],
  ["-d", ["not-handed-in", "draft-only"]],
  ["1", []],
  ["11", ["often-late"]],
  ["1+1", ["often-late"]],
  ["1++1", []],
  ["11+", []],
])("%s gives %j", (row, codes) => {
  expect(anaCodesOn(course(row), 7 * row.length + 3)).toEqual(codes);
});

test("under a day late is not held against her", () => {
  const late = (at) => [{ at: `8 ${at}` }, { at: `15 ${at}` }];
  const codes = (at) =>
    anaCodesOn(
      tiny(
        { Ana: { scores: late(at) }, Rest: { copies: 4, scores: [{ at: 7 }, { at: 14 }] } },
        { quizzes: [7, 14].map((due) => ({ essay: true, due })) },
      ),
      17,
    );
  expect([codes("23:59:58"), codes("23:59:59")]).toEqual([[], ["often-late"]]);
});

test.each([
  [4, 3, {}, ["not-handed-in"]],
  [4, 4, {}, []],
  [6, 1, { due: undefined }, ["not-handed-in"]],
  [5, 1, { due: undefined }, []],
])("when %i hand in and %i more do not, an essay %j gives %j", (rest, idle, essay, codes) => {
  expect(anaCodesOn(course("-", { rest, idle, essays: [essay] }), 12)).toEqual(codes);
});

test("a team's work does not make up for her own, or make her late", () => {
  const essays = [{}, { team: true }];
  expect([anaCodesOn(course("-+", { essays }), 17), anaCodesOn(course("11", { essays }), 17)]).toEqual([
    ["not-handed-in"],
    [],
  ]);
});

test.each([
  ["-", "not-handed-in", "Has not handed in “Essay 1”, due on 7 Sep, though 88% of the class has."],
  ["-+--", "not-handed-in", "Has not handed in “Essay 3” and “Essay 4”. In all, 3 of 4 assignments are missing."],
  ["d", "draft-only", "Has left “Essay 1”, due on 7 Sep, as a draft, and still has to press Submit."],
  ["1+2", "often-late", "Late with 2 of their last 3 assignments (“Essay 1” and “Essay 3”), the latest by 2 days."],
])("the sentence for %s", (row, code, text) => {
  expect(reasonsOn(course(row), 7 * row.length + 3).Ana[code]).toBe(text);
});

test("the share of the class that has handed in counts those who still have time", () => {
  const later = { copies: 4, scores: [{ gradebook: null, due: 20 }] };
  const own = tiny(
    { Ana: {}, Rest: { copies: 5, scores: [{ at: 7 }] }, later },
    { quizzes: [{ essay: true, due: 7 }] },
  );
  expect(reasonsOn(own, 10).Ana["not-handed-in"]).toMatch("though 50% of the class has");
});

test("an attempt at a quiz that was begun and abandoned is not missed", () => {
  const quizzes = (second) => tiny({ Ana: { scores: [90, null, second] }, Rest: { copies: 7, scores: [70, 70, 70] } });
  expect([null, { at: 21, unfinished: true }].map((last) => anaCodesOn(quizzes(last), 30))).toEqual([
    ["missed-quizzes"],
    [],
  ]);
});

describe("a pass mark of 50", () => {
  const marked = (scores, quiz, pass) =>
    tiny(
      {
        Ana: { scores },
        Lower: { copies: 2, scores: scores.map(() => 55) },
        Upper: { copies: 2, scores: scores.map(() => 60) },
      },
      { quizzes: scores.map(() => quiz), pass },
    );

  test.each([
    [[49], true, true],
    [[50], true, false],
    [[49, 50], true, false],
    [[49], false, false],
    [[49, 60, 49], false, true],
    [[49, 60, 60, 49], false, false],
  ])("%j, in essays %s: listed %s", (scores, essay, listed) => {
    for (const own of [marked(scores, { essay, pass: 50 }), marked(scores, { essay }, 50)])
      expect(anaCodesOn(own, 40).includes("below-pass")).toBe(listed);
  });

  test("is given in the sentence, and she recovers by passing", () => {
    const own = marked([45, 55], { essay: true, pass: 50 });
    expect(reasonsOn(own, 12).Ana["below-pass"]).toBe("Below the pass mark in “Essay 1”: 45%, where 50% passes.");
    expect(anaStandingOn(own, 17)).toBe("recovered");
  });
});

test("a form that no score file has makes up for nothing", () => {
  const own = course("-+");
  own.assessments[1].files = [];
  expect(anaCodesOn(own, 20)).toEqual(["not-handed-in"]);
});

test.each([
  [5, ["not-handed-in"]],
  [9, []],
])(
  "an undated essay that she handed in on day %i, and others on day 10, leaves %j for one due on day 7",
  (day, codes) => {
    const essays = tiny(
      { Ana: { scores: [null, { at: day }] }, Rest: { copies: 7, scores: [{ at: 7 }, { at: 10 }] } },
      { quizzes: [{ essay: true, due: 7 }, { essay: true }] },
    );
    expect(anaCodesOn(essays, 12)).toEqual(codes);
  },
);
