import { isTermOver } from "./term-over.ts";

const work = (name, deadline?) => ({ name, counts: true, facts: { deadline: deadline && { value: deadline } } });
const isOver = ({ settings = {}, ended = [], later = [], kind = "term" }) => {
  const course = { settings, assessments: [...ended, ...later] };
  const graded = { ended: ended.map((assessment) => ({ assessment })) };
  return isTermOver({ course, asOf: 100, graded } as never, { kind } as never);
};

test("term is over after its last second, and not at it", () => {
  expect([99, 100].map((to) => isOver({ settings: { term: { to } } }))).toEqual([true, false]);
});

test("a final that is set decides, whatever the titles", () => {
  const course = { settings: { final: "Viva" }, ended: [work("Final exam")] };
  expect(["final", "term"].map((kind) => isOver({ ...course, kind }))).toEqual([true, false]);
});

test.each([
  ["Final Exam (2026)", true],
  ["Examen final", true],
  ["Abschlussprüfung", true],
  ["期末テスト", true],
  ["Final exam practice", false],
  ["Final essay", false],
])("after %s: %s", (title, over) => expect(isOver({ ended: [work("Quiz 1"), work(title)] })).toBe(over));

test("a final exam ends nothing while other work follows it", () => {
  expect(isOver({ ended: [work("Final exam"), work("Quiz 9")] })).toBe(false);
  expect(isOver({ ended: [work("Final exam")], later: [work("Essay", 101)] })).toBe(false);
});
