import { marksOn, quizzesOn, tiny } from "../../testing/tiny.ts";
import { snapshot } from "./snapshot.ts";
import { commonestScore } from "./standing.ts";

/** The first quiz of a course, changed in ways that `tiny` has no words for. */
function withQuiz(course, change) {
  const [quiz] = course.assessments;
  return { ...course, assessments: [{ ...quiz, ...change(quiz) }] };
}

test("a gradebook score with no time of its own is unknown until the deadline", () => {
  const scores = [{ gradebook: 60 }];
  const course = tiny({ Ana: { scores }, Rest: { copies: 4, scores } }, { quizzes: [{ end: 10 }] });
  expect(marksOn(course, "10 23:59:58").Ana).toEqual([]);
  expect(marksOn(course, 10).Ana).toEqual([60]);
});

test("with no maximum given, the highest score stands in, unless that is 0", () => {
  const maximumOf = (best) => {
    const course = withQuiz(tiny({ Ana: { scores: [best] }, Rest: { copies: 4, scores: [0] } }), ({ facts }) => ({
      facts: { ...facts, maximum: null },
    }));
    return snapshot(course, course.span.to).ended[0].maximum?.value ?? null;
  };
  expect([maximumOf(8), maximumOf(0)]).toEqual([8, null]);
});

describe("an open quiz is shown", () => {
  const courseWith = (sitting) => tiny({ Ana: { scores: [sitting] }, Rest: { copies: 4, scores: [null] } });
  const shownOn = (course, when) => Object.keys(quizzesOn(course, when));

  test("once someone has started it, and not before", () => {
    const course = courseWith({ at: 9, unfinished: true });
    expect([shownOn(course, 8), shownOn(course, 9)]).toEqual([[], ["Quiz 1"]]);
  });

  test("or at the end of the log, if a file lists it", () => {
    const course = courseWith(null);
    expect([shownOn(course, 69), shownOn(course, 70)]).toEqual([[], ["Quiz 1"]]);
    expect(
      shownOn(
        withQuiz(course, () => ({ files: [] })),
        70,
      ),
    ).toEqual([]);
  });
});

test("an item that was not chosen is left out", () => {
  const course = withQuiz(tiny({ Ana: { copies: 5, scores: [70] } }), () => ({ chosen: false }));
  expect(quizzesOn(course, 20)).toEqual({});
});

test("the commonest score needs three takers, and absence is not a score", () => {
  const of = (...scores) => commonestScore({ marks: scores.map((score) => ({ score })) });
  expect(of(5, 5, 7, null, null, null)).toEqual({ score: 5, share: 2 / 3 });
  expect(of(5, 5, null)).toBeNull();
});
