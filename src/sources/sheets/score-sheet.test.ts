import { analyseCourse } from "../../index.ts";
import { byName, codes, courseFiles, csv, GRADEBOOK, LOG, STUDENTS, truth } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

const FILES = courseFiles();
// With the sheet's own scores in it, the sheet would be a copy of the gradebook's quiz.
const WITH_GRADEBOOK = { [GRADEBOOK]: FILES[GRADEBOOK].replace("8.50", "8.00") };
const HEADER = "Name,Test 2026-10-19\n";
const rows = (label = (who) => who.name) => STUDENTS.map((who) => `${label(who)},${who.score ?? "ABS"}\n`).join("");
const analyse = (sheet, others = {}) =>
  analyseCourse([folder({ [LOG]: FILES[LOG], "marks.csv": sheet, ...others })], { assessments: ["sheets"] });
const warning = ({ warnings }, code) => warnings.find((one) => one.code === code)?.message;
const reasons = ({ contacts }) => contacts.flatMap((contact) => contact.reasons.map(({ code }) => code));

function expectTruth(result) {
  expect(byName(result, "score")).toEqual(truth("score"));
  expect(byName(result, "clicks")).toEqual(truth("clicks"));
  expect(result.quizzes.map(({ windowEnd }) => windowEnd)).toEqual(["2026-10-19T23:59:59"]);
  expect(codes(result)).toEqual([]);
}

const participants = csv([
  ["First name", "Last name", "Email address", "Groups"],
  ...STUDENTS.map(({ first, last, email }) => [first, last, email, ""]),
]);

test.each([
  ["name", "Name", (who) => who.name, {}],
  ["family name first, in capitals", "Student", (who) => `"${who.last.toUpperCase()}, ${who.first}"`, {}],
  ["two name columns", "Nom,Prénom", (who) => `${who.last},${who.first}`, {}],
  ["Moodle id", "ID", (who) => who.id, {}],
  ["ID number that lost its zeros", "Student number", (who) => `${who.id}7`, WITH_GRADEBOOK],
  ["email, with a gradebook", "Email", (who) => who.email.toUpperCase(), WITH_GRADEBOOK],
  ["email, with a participants list", "Email", (who) => who.email, { "people.csv": participants }],
])("students are found by %s", async (_, header, label, others) => {
  expectTruth(await analyse(`${header},Test 2026-10-19\n${rows(label)}`, others));
});

test.each([
  "Test (19/10/2026)",
  "Test 10/19/26",
  "test_2026_10_19",
  "Test 19.10.",
  "19/10",
  "Test 1 Oct 19",
  "19 October 2026 /10",
  "Test\nDate,19/10/2026",
])("a test is dated by %j", async (title) => expectTruth(await analyse(`Name,${title}\n${rows()}`)));

test.each([
  "\nSecond marking pending\n",
  "Marked by JS\n",
  "ABS = absent\n",
  "Class mean,6.3\nStandard deviation,2.1\nHighest,9\n",
  ",6.3\n",
])("%j below the table is not a student", async (footer) => expectTruth(await analyse(HEADER + rows() + footer)));

test("a misspelt name is left out and reported when the gradebook lists the class", async () => {
  const result = await analyse(HEADER + rows().replace("Finn Weiß", "Fin Wise"), WITH_GRADEBOOK);
  expect(result.students).toHaveLength(6);
  expect(warning(result, "unmatched-rows")).toContain("Fin Wise");
});

test.each(["Fin Weis", "Phineas Weiß"])(
  "%s, who may be Finn Weiß of the log, is not called never seen",
  async (name) => {
    const result = await analyse(HEADER + rows().replace("Finn Weiß", name));
    expect(byName(result, "clicks")[name]).toBeNull();
    expect(reasons(result)).not.toContain("never-seen");
  },
);

test("someone like nobody in the log has unknown clicks, with a warning to check the name", async () => {
  const result = await analyse(`${HEADER + rows()}Gus Tanaka,ABS\n`);
  expect(byName(result, "clicks")["Gus Tanaka"]).toBeNull();
  expect(reasons(result)).not.toContain("never-seen");
  expect(warning(result, "only-in-sheet")).toContain("Gus Tanaka");
});

test("a typed name that fits nobody is not listed, however low its mark", async () => {
  const { contacts } = await analyse(`${HEADER + rows()}Benny O.,0\n`);
  expect(contacts.map(({ student }) => student)).not.toContain("Benny O.");
});

test("two rows with one student's name give that student neither score", async () => {
  const result = await analyse(`${HEADER + rows()}Ana Núñez,2\n`, WITH_GRADEBOOK);
  expect(byName(result, "score")["Ana Núñez"]).toBeNull();
  expect(codes(result)).toContain("ambiguous-rows");
});

test.each(["about 9", "#DIV/0!", "3 1/4", "90%", "9,5"])(
  "the score %j is reported with its line and spoils no other",
  async (cell) => {
    const result = await analyse(HEADER + rows().replace(",9\n", `,${cell}\n`));
    expect(byName(result, "score")).toEqual({ ...truth("score"), "Ana Núñez": null });
    expect(warning(result, "unreadable-rows")).toContain("marks.csv:2:");
  },
);

test("90 among marks below 10 is pointed out", async () => {
  expect(warning(await analyse(HEADER + rows().replace(",9\n", ",90\n")), "odd-score")).toContain("marks.csv:2:");
});

test("a dated column of letter grades is not dropped in silence", async () => {
  const result = await analyse(`Name,Essay 2026-10-15,Test 2026-10-19\n${rows((who) => `${who.name},B`)}`);
  expect(warning(result, "unread-column")).toContain("Essay");
});

test("a sheet with a row for each test is not mistaken for a class of namesakes", async () => {
  expect(codes(await analyse(HEADER + rows() + rows()))).toContain("unused-sheet");
});

test("pseudonyms join the log even where one of them is all digits", async () => {
  const renamed = (text) =>
    STUDENTS.reduce((done, { id, name }) => done.replaceAll(name, id === 11 ? "900011" : `ab${id}`), text);
  const result = await analyse(renamed(HEADER + rows()), { [LOG]: renamed(FILES[LOG]) });
  expect(byName(result, "clicks")).toMatchObject({ 900011: 5, ab12: 1 });
});

test("a subheading between groups is not a student", async () => {
  expectTruth(await analyse(HEADER + rows().replace("Dev", "Group B\nDev")));
});

test("students sorted above the header are not dropped in silence", async () => {
  expect(codes(await analyse(rows().replace("Dev", `${HEADER}Dev`), WITH_GRADEBOOK))).toContain("rows-above-header");
});
