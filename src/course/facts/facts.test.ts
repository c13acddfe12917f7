import { marksOn, quizzesOn, tiny } from "../../testing/tiny.ts";
import { NO_FACTS, withFacts } from "./assessment-facts.ts";
import { factFrom, mostTrusted } from "./fact.ts";

test.each([
  ["setting", "moodle"],
  ["moodle", "sheet"],
  ["sheet", "log"],
  ["log", "inferred"],
])("%s beats %s, whichever is read first", (stronger, weaker) => {
  const [strong, weak] = [factFrom(stronger, 0), factFrom(weaker, 9)];
  expect([mostTrusted(strong, weak), mostTrusted(weak, null, strong)]).toEqual([strong, strong]);
});

test("a source that says nothing leaves a fact as it was, and an equal one does not replace it", () => {
  const known = withFacts(NO_FACTS, "moodle", { maximum: 10 });
  expect(withFacts(known, "setting", {}).maximum).toEqual({ value: 10, source: "moodle" });
  expect(withFacts(known, "moodle", { maximum: 20 }).maximum.value).toBe(10);
});

test("a student's own deadline delays their miss, and does not move the click window", () => {
  const course = tiny({ Ana: { scores: [null] }, Ben: { scores: [null] }, Rest: { copies: 4, scores: [80] } });
  course.assessments[0].work[0].deadline = factFrom("setting", Date.UTC(2026, 8, 12, 23, 59, 59) / 1000);
  expect(marksOn(course, 11)).toMatchObject({ Ana: ["pending"], Ben: ["absent"] });
  expect(marksOn(course, 12)).toMatchObject({ Ana: ["absent"] });
  expect(quizzesOn(course, 11)["Quiz 1"].end).toBe("7 10:00:59");
});
