import { anaAgainst, reasonsOn } from "../../testing/tiny.ts";

function reasonsWithNoMaxima(scores, means) {
  const course = anaAgainst(scores, means);
  for (const { facts } of course.assessments) facts.maximum = null;
  return reasonsOn(course, 40).Ana ?? {};
}

test("a percentage says so where it is of the top score", () => {
  expect(reasonsWithNoMaxima([10, 10], [60, 60])["low-scores"]).toMatch(/\(Here 100% is the top score\.\)$/);
  expect(reasonsOn(anaAgainst([10, 10], [60, 60]), 40).Ana["low-scores"]).toMatch(/against the class's 60%\.$/);
});

test("scores that rose after hard quizzes are no fall, though they are further from the top score", () => {
  expect(reasonsWithNoMaxima([55, 55, 58, 58], [52, 52, 90, 90])).toEqual({});
  expect(reasonsWithNoMaxima([85, 85, 58, 58], [82, 82, 90, 90])).toHaveProperty("falling-scores");
});
