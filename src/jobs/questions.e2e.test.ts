import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csv, LOG, logFile, logRows, person, QUIZ, quizRows } from "../testing/exports.ts";
import { fixture, folder, records } from "../testing/run.ts";
import { analyseCourse, report } from "./report.ts";

const letters = (n) => String.fromCharCode(97 + (n % 26));
const classOf = (size) =>
  Array.from({ length: size }, (_, n) => person(11 + n, `Kim${letters(n)}`, `Vale${letters(n)}`, 2, 5));

/** A course whose one quiz has these further columns, with a row of cells for each student. */
function filesWith(heads, cells, name = QUIZ) {
  const students = classOf(cells.length);
  const [header, ...rows] = quizRows(students).slice(0, -1);
  return {
    [LOG]: logFile(logRows(students)),
    [name]: csv([[...header, ...heads], ...rows.map((row, n) => [...row, ...cells[n]])]),
  };
}
const marked = (cells) =>
  filesWith(
    cells[0].map((_, n) => `Q. ${n + 1} /2.00`),
    cells,
  );
const questionsIn = async (files, options = {}) => (await analyseCourse([folder(files)], options)).questions;
const times = (count, row) => Array.from({ length: count }, () => row);

describe("against Moodle's statistics", () => {
  const truth = records(fixture("truth", "coursework", "questions.csv")).filter(({ slot }) => slot);

  test("figures, names and findings", async () => {
    const { questions } = await analyseCourse([fixture("coursework")]);
    expect(questions).toHaveLength(truth.length);
    for (const [place, row] of truth.entries()) {
      const got = questions[place];
      const random = row.question === "(random)";
      expect(got).toMatchObject({
        quiz: row.quiz,
        number: Number(row.slot),
        name: random ? null : row.question,
        random,
      });
      expect(got.strongDidWorse).toBe(row.planted === "strong_do_worse");
      expect(got.mostWrong).toBe(Number(row.facility_pct) < 50);
      // Moodle's figures for Quiz 1 keep a student who was unenrolled.
      if (row.quiz.startsWith("Quiz 1")) continue;
      expect(100 * got.facility).toBeCloseTo(Number(row.facility_pct), 1);
      expect(100 * got.discrimination).toBeCloseTo(Number(row.discrimination_index_pct), 1);
    }
  });

  test("a report for an earlier day has no later quiz or attempt", async () => {
    const { questions } = await analyseCourse([fixture("coursework")], { asOf: "2026-11-06" });
    expect(questions.at(-1).counts.marked).toBeLessThan(30);
    const earlier = await analyseCourse([fixture("coursework")], { asOf: "2026-10-11" });
    expect(new Set(earlier.questions.map(({ quiz }) => quiz))).toEqual(new Set(["Quiz 1: Ecosystems"]));
  });

  test("a tutor and a student get no class figure", async () => {
    const out = join(folder(), "out");
    await report([fixture("coursework")], { out, perGroup: true, perStudent: true });
    const { files } = JSON.parse(readFileSync(join(out, "result.json"), "utf8"));
    const page = (part) =>
      readFileSync(
        join(
          out,
          files.find((name) => name.includes(part)),
        ),
        "utf8",
      );
    expect(page("index.html")).toContain("28 of 30 students got it wrong");
    expect(page("groups/")).toContain("Most of the class got it wrong");
    expect(page("groups/")).not.toMatch(/of 30 students|Every question/);
    // In Quiz 3 he earned only the marks for question 4.
    expect(page("aled-coyle")).toContain(
      "Question 3 (Aquifers), Question 5 (Eutrophication), Question 6 (drawn at random)",
    );
  });
});

test("a dash is wrong, half marks are not, and an unmarked answer is left out", async () => {
  const cells = ["-", "0,98", "0,90", "2,00", "-0,50", "Requires grading"].map((mark) => [mark]);
  const [question] = await questionsIn(marked(cells));
  expect(question.counts).toMatchObject({ marked: 5, wrong: 3, unmarked: 1 });
  expect(question.facility).toBeCloseTo(3.88 / 10);
});

test.each([
  [4, 0, false],
  [3, 2, true],
  [3, 3, false],
])("%i wrong and %i right: most got it wrong is %s", async (wrong, right, mostWrong) => {
  const [question] = await questionsIn(marked([...times(wrong, ["0.00"]), ...times(right, ["2.00"])]));
  expect(question.mostWrong).toBe(mostWrong);
});

test.each([
  [10, 10, 4, true, null],
  [10, 9, 4, false, "answers-to-compare"],
  [10, 10, 3, false, "questions-to-compare"],
  [17, 3, 4, true, null],
  [18, 2, 4, false, null],
])("a wrong key with %i strong and %i weak students in %i questions", async (strong, weak, length, found, tooFew) => {
  const row = (first, rest) => [first, ...times(length - 1, rest)];
  const [question] = await questionsIn(marked([...times(strong, row("0", "2")), ...times(weak, row("2", "0"))]));
  expect(question).toMatchObject({ strongDidWorse: found, tooFew });
});

test.each([
  ["P. 1 /2,00", "1"],
  ["Пит.1 /2,00", "1"],
  ["Q..1..2.00", "1"],
  ["Q. 1a /2.00", "1a"],
])("reads the header %s", async (header, label) => {
  expect(await questionsIn(filesWith([header], times(5, ["1.00"])))).toMatchObject([{ label, facility: 0.5 }]);
});

test("columns that were moved keep their questions", async () => {
  expect(await questionsIn(filesWith(["Q. 2 /2.00", "Q. 1 /2.00"], times(5, ["2.00", "0.00"])))).toMatchObject([
    { number: 1, facility: 0 },
    { number: 2, facility: 1 },
  ]);
});

describe("names", () => {
  const grades = marked(times(5, ["2.00", "0.00"]));
  const expected = [
    { name: "Why tides?", random: false, facility: 1 },
    { name: null, random: true, facility: 0 },
  ];
  const statistics = (course, quiz = "Tides") =>
    csv([
      ["Nombre del cuestionario", "Nombre del curso", ...times(8, "Promedio")],
      [quiz, course, ...times(8, "50,00%")],
      ["N", "Tipo", "Nombre", "Intentos", "Facilidad", "Desviación", "Azar", "Deseada", "Peso", "Índice", "Eficiencia"],
      ["1", "Opción múltiple", "Why tides?", "5", "100,00%", "0,00%", "25,00%", "50,00%", "", "", ""],
      ["2", "Aleatoria", "Pregunta aleatoria", "5", "0,00%", "0,00%", "", "50,00%", "", "", ""],
      ["2.1", "Opción múltiple", "Neaps", "5", "0,00%", "0,00%", "25,00%", "50,00%", "", "", ""],
    ]);

  test("come from the Statistics download in any language", async () => {
    expect(await questionsIn({ ...grades, "SEA-Tides-completestats.csv": statistics("Oceans") })).toMatchObject(
      expected,
    );
  });

  test("never come from another course's or another quiz's", async () => {
    const others = { "GEO-Tides-completestats.csv": statistics("Rocks"), "stats.csv": statistics("Oceans", "Waves") };
    expect(await questionsIn({ ...grades, ...others })).toMatchObject(times(2, { name: null, random: null }));
  });

  test.each(["A-responses.csv", "SEA-Tides-responses.csv"])("come from the wording in %s", async (name) => {
    const cells = [0, 1, 0, 1, 0].map((n) => [
      `Why tides?\n: ${n ? "Sun; Moon" : "Moon; Sun"}`,
      "Moon",
      `Pool ${n}`,
      "No",
    ]);
    const responses = filesWith(["Question 1", "Response 1", "Question 2", "Response 2"], cells, name);
    expect(await questionsIn({ ...grades, ...responses })).toMatchObject(expected);
    expect(await questionsIn({ ...responses, ...grades })).toMatchObject(expected);
  });
});

test("pseudonyms stand for those who missed a question", async () => {
  process.env.CLASSHEAT_KEY_FILE = join(folder(), "key");
  const files = filesWith(["Q. Kima Valea /2.00"], times(5, ["0.00"]));
  const questions = await questionsIn(files, { anonymise: true });
  expect(questions[0].missedBy).toHaveLength(5);
  expect(JSON.stringify(questions)).not.toMatch(/kim|vale/i);
});
