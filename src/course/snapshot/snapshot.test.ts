import { days, heatMapOn, marksOn, quizzesOn, reasonsOn, tiny } from "../../testing/tiny.ts";

const at = (when, copies = 1) => ({ copies, scores: [{ at: when, score: 70 }] });
const first = (students, options = {}, when = 40) => quizzesOn(tiny(students, options), when)["Quiz 1"];

describe("open", () => {
  test.each([
    [49, {}, true],
    [50, {}, false],
    [49, { left: 20 }, false],
    [49, { scores: ["unknown"] }, false],
  ])("when %i of 100 have finished, and the rest are %j: %s", (takers, rest, open) => {
    expect(first({ Sat: at(7, takers), Rest: { copies: 100 - takers, ...rest } }).open).toBe(open);
  });

  test.each([
    ["9 11:59:59", true],
    ["9 12:00:00", false],
  ])("with an end in the settings, whatever the turnout, on day %s: %s", (when, open) => {
    for (const copies of [0, 9])
      expect(first({ Sat: at(7), Rest: { copies } }, { quizzes: [{ end: "9 12:00" }] }, when).open).toBe(open);
  });

  test.each([
    ["14 09:59:59", true],
    ["14 10:00:00", false],
  ])("it says who has not started, and on day %s current is %s", (when, current) => {
    const students = { Sat: at(7), Ben: { scores: [{ at: 7, unfinished: true }] }, Cai: {} };
    expect(first(students, {}, when)).toEqual({
      open: true,
      finished: 1,
      current,
      inProgress: ["Ben"],
      notStarted: ["Cai"],
    });
  });

  test.each([70, null])("a quiz on which Ana alone has %s ends no window and is never missed", (score) => {
    const course = tiny({ Ana: { scores: [70, score, 70] }, Rest: { copies: 4, scores: [70, null, 70] } });
    expect(quizzesOn(course, 40)["Quiz 3"]).toMatchObject({ start: "7 10:00:59", end: "21 10:00:59" });
    expect(marksOn(course, 40)["Rest 1"]).toEqual([70, 70]);
    expect(reasonsOn(course, 40)).toEqual({});
  });

  test("a quiz that is open all term lists nobody while the class trickles through it", () => {
    const course = tiny({ ...days(3, 47, 2).map((day) => at(day)) });
    for (const day of days(20, 48, 7)) expect([day, reasonsOn(course, day)]).toEqual([day, {}]);
    expect(quizzesOn(course, 48)["Quiz 1"].selfPaced).toBe(true);
  });
});

describe("the end", () => {
  test.each([
    [80, "7 10:00:59"],
    [79, "9 10:00:59"],
  ])("when %i of 100 takers finish on day 7 and the rest on day 9, is %s", (early, end) => {
    expect(first({ Early: at(7, early), Late: at(9, 100 - early) }).end).toBe(end);
  });

  test.each([
    ["7 16:20:05", "7 16:20:59"],
    ["7 23:59:59", "7 23:59:59"],
    ["8 00:00:00", "7 10:00:59"],
  ])("with a last finish on day %s, is %s, and the score counts", (when, end) => {
    const students = { Rest: at(7, 9), Last: at(when) };
    expect(first(students).end).toBe(end);
    expect(marksOn(tiny(students), 40)["Last 1"]).toEqual([70]);
  });

  test("does not foresee a finish later that day", () => {
    expect(first({ Rest: at(7, 9), Last: at("7 16:00") }, {}, "7 12:00").end).toBe("7 10:00:59");
  });

  test("is unknown for scores with no dates", () => {
    expect(first({ Ana: { scores: [{ gradebook: 70 }] } })).toEqual({ open: false, end: null });
  });
});

describe("windows", () => {
  const clicks = [0, "7 10:00:59", "7 10:01:00", 9, "10 00:00", "14 10:00:59", "14 10:01:00"];

  test.each([
    ["run from one end, exclusive, to the next", [], [2, 4]],
    ["follow the order of the ends", [{ day: 14 }, { day: 7 }], [2, 4]],
    ["start where the settings say", [{}, { from: 10 }], [2, 2]],
    ["end where the settings say", [{ end: 9 }], [4, 2]],
  ])("%s", (_, quizzes, counts) => {
    expect(heatMapOn(tiny({ Ana: { clicks, scores: [70, 70] } }, { quizzes }), 40).Ana.clicks).toEqual(counts);
  });

  test.each([
    [{}, 1, 1],
    [{ gaps: [["8 00:00", "11 12:00:00"]] }, 0.5, 1],
    [{ gaps: [["8 00:00", "11 12:00:01"]] }, 0.5, null],
    [{ log: ["10 22:00:59", 70] }, 0.5, 1],
    [{ log: ["10 22:01:00", 70] }, 0.5, null],
    [{ log: [15, 70] }, 0, null],
  ])("with %j the log covers about %d of a week's window, and the clicks are %s", (options, coverage, count) => {
    const course = tiny({ Ana: { clicks: [13], scores: [70, 70] } }, options);
    expect(quizzesOn(course, 40)["Quiz 2"].coverage).toBeCloseTo(coverage, 4);
    expect(heatMapOn(course, 40).Ana.clicks[1]).toBe(count);
  });

  test("someone who cannot be linked to the log has unknown clicks", () => {
    expect(heatMapOn(tiny({ Ana: { linked: false, scores: [70] } }), 40).Ana.clicks).toEqual([null]);
  });
});

describe("self-paced", () => {
  test.each([
    [10, "10 10:00:00", 90, false],
    [10, "10 10:00:01", 90, true],
    [9, 20, 91, false],
    [79, 20, 21, true],
    [80, 20, 20, false],
  ])("with %i finishing on day 7 at 10:00, then on day %s %i more: %s", (early, when, late, selfPaced) => {
    expect(first({ Early: at(7, early), Late: at(when, late) }).selfPaced).toBe(selfPaced);
  });

  test.each([
    [{ day: "8 21:59" }, true],
    [{ day: "8 22:00" }, false],
    [{ day: "8 21:59", selfPaced: false }, false],
    [{ day: "8 21:59", from: 8 }, false],
    [{ selfPaced: true }, true],
  ])("after a quiz on day 7 at 10:00, one with %j: %s", (second, selfPaced) => {
    const course = tiny({ Ana: { scores: [70, 70] } }, { quizzes: [{}, second] });
    expect(quizzesOn(course, 40)["Quiz 2"].selfPaced).toBe(selfPaced);
  });

  test("clicks are those of the 7 days up to each student's own first finish", () => {
    const clicks = ["3 10:00:59", "3 10:01:00", "10 10:00:59", "10 10:01:00", 14, 15, 16];
    const twice = {
      attempts: [
        { at: 10, score: 70 },
        { at: 18, score: 80 },
      ],
      gradebook: null,
    };
    const course = tiny({ Ana: { clicks, scores: [twice] }, Ben: { clicks, scores: [{ at: 20, score: 70 }] } });
    expect(heatMapOn(course, 40)).toMatchObject({ Ana: { clicks: [2] }, Ben: { clicks: [3] } });
  });
});
