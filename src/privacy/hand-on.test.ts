import { analyse } from "../analysis/report.ts";
import { Notices } from "../core/notices.ts";
import { snapshot } from "../course/snapshot/snapshot.ts";
import { days, tiny } from "../testing/tiny.ts";
import { groupView } from "./group-view.ts";
import { pseudonymLens } from "./lenses.ts";
import { reportThrough } from "./report-view.ts";
import { scrubber } from "./scrub.ts";
import { studentViews } from "./student-view.ts";

const scrub = (text) => scrubber([{ name: "Ana" }, { name: "Zed" }])(text);
const GROUP = {
  Ana: { groups: ["A", "Choir"], scores: [10, 10], clicks: [2], notes: [{ on: 3, text: "Rang home" }] },
  Mate: { copies: 4, groups: ["A"], scores: [80, 80], clicks: days(1, 20, 2) },
};
/** `size` students outside the group, of whom Zed scores 90 and the rest 70. */
const outside = (size, zed = {}, rest = {}) => ({
  Zed: { scores: [90, 90], clicks: days(1, 20), ...zed },
  Other: { copies: size - 1, scores: [70, 70], clicks: days(1, 20, 3), ...rest },
});

function reportOf(students) {
  const course = tiny(students, { log: [0, 20] });
  course.name = "Tiny, by Zed";
  course.assessments[1].name = "Resit for Zed";
  course.assessments[0].name = "Oral for Ana";
  const warnings = [{ id: "unread-forum", figures: { file: "Zed.csv", personal: ["Ana"] } }];
  const files = [{ name: "Zed.csv", kind: "scores", rows: 2, items: [{ name: "Ana 1", scores: [{ name: "Ana" }] }] }];
  const account = { files, skipped: [{ name: "Kim.pdf", code: "other" }], tally: null, facts: [], inferences: [] };
  return { ...analyse(snapshot(course, course.span.to), new Notices()), account, warnings };
}
const viewOf = (others) => groupView(reportOf({ ...GROUP, ...others }), "A", scrub);
const meansOf = ({ report }) => [...report.quizzes, report.term].map(({ score }) => score.mean);

describe("a group's view", () => {
  test("with five others it has the class's figures, and nothing of the others", () => {
    const whole = reportOf({ ...GROUP, ...outside(5) });
    const view = groupView(whole, "A", scrub);
    expect(meansOf(view)).toEqual([70, 70, 70]);
    expect(view.withheld).toEqual({ activity: false, any: false });
    const { report } = view;
    expect(JSON.stringify(report)).not.toMatch(/Zed|Other|Choir|Rang|Kim/);
    expect(report.students[0]).toEqual({
      ...whole.students[0],
      groups: ["A"],
      note: { ...whole.students[0].note, text: "" },
    });
    expect(report.quizzes[0]).toEqual({ ...whole.quizzes[0], cells: whole.quizzes[0].cells.slice(0, 5) });
    expect(report.quizzes[1].name).toBe("Resit for …");
    expect([report.activity, report.materials[0].reach]).toEqual([whole.activity, 1]);
    expect([report.account, report.warnings]).toEqual([
      { files: [], skipped: [], tally: null, facts: [], inferences: [] },
      [],
    ]);
  });

  test("its list is the group's alone, and is cut at the top again", () => {
    const whole = reportOf({ ...GROUP, Bea: { ...GROUP.Ana, scores: [15, 15] }, ...outside(5, { scores: [0, 0] }) });
    const { report } = groupView({ ...whole, course: { ...whole.course, top: 1 } }, "A", scrub);
    const lists = [whole.contacts, report.contacts, report.moreContacts];
    expect(lists.map((list) => list.map(({ student }) => student).sort())).toEqual([
      ["Ana", "Bea", "Zed"],
      ["Ana"],
      ["Bea"],
    ]);
  });

  test("with nobody outside it has them too", () => expect(meansOf(viewOf({}))).toEqual([66, 66, 66]));

  test.each([1, 4])("with %d outside it has the same list and quadrants, and no class figure", (size) => {
    const whole = reportOf({ ...GROUP, ...outside(size) });
    const { report, withheld } = groupView(whole, "A", scrub);
    expect(withheld).toEqual({ activity: true, any: true });
    expect(report.contacts.map(({ student }) => student)).toEqual(["Ana"]);
    const none = { mean: null, median: null, sd: null, centre: null };
    expect(report.quizzes[0]).toMatchObject({ name: "Oral for Ana", placed: 5, score: none, clicks: none, gaps: [] });
    expect(report.quizzes[0].quadrants.QIII).toBe(1);
    expect(report.quizzes[0].cells[0]).toEqual({
      ...{ student: "Ana", status: whole.quizzes[0].cells[0].status, clicks: 1, score: 10, quadrant: "QIII" },
      ...{ clicksDeviation: null, scoreDeviation: null, nearBoundary: false, t2: null, p: null },
    });
    // Among the five, Ana ranks 0.1 on scores (weight 5) and the rest 0.6. All tie at 0.5 on the others (weight 3).
    expect(report.students.map(({ risk }) => risk)).toEqual([0.75, 0.4375, 0.4375, 0.4375, 0.4375]);
    expect(report.materials).toEqual([]);
    expect(report.activity).toEqual({
      ...{ weeks: whole.activity.weeks, timetable: whole.activity.timetable, medianClicks: [null, null, null] },
      ...{ studentsSeen: [], thresholds: [2, 4, 8, 16], days: [], byHour: [], otherViews: [] },
    });
  });

  test("an open quiz counts only the group's finishers", () => {
    const { report } = viewOf({
      Ana: { ...GROUP.Ana, scores: [10, 10, { at: 19, score: 5 }] },
      Bea: { groups: ["A"], scores: [50, 50, { at: 19, unfinished: true }] },
      ...outside(1, { scores: [90, 90, { at: 19, score: 6 }] }),
    });
    expect(report.openQuizzes).toMatchObject([
      { name: "Quiz 3", finished: 1, inProgress: ["Bea"], scores: [{ student: "Ana", score: 5 }] },
    ]);
  });

  test("a quiz that four others sat loses its mean, and so does the term", () => {
    const view = viewOf(outside(5));
    const fewer = viewOf({ ...outside(4), Absent: { scores: [70, null], clicks: [1] } });
    expect([meansOf(view), meansOf(fewer)]).toEqual([
      [70, 70, 70],
      [70, null, null],
    ]);
    expect(fewer.withheld).toEqual({ activity: false, any: true });
    expect(fewer.report.materials).toMatchObject([{ name: "Notes", reachBeforeQuiz: null, openedMean: null }]);
  });

  test("so does a quiz in which the others all scored the same", () =>
    expect(meansOf(viewOf(outside(5, { scores: [90, 70] })))).toEqual([70, null, null]));

  test("others who never clicked hide nobody's clicks", () =>
    expect(viewOf(outside(5, { clicks: [] })).withheld.activity).toBe(true));
});

describe("a student's view", () => {
  const ownOf = (others, ana = {}) => studentViews(reportOf({ Ana: { ...GROUP.Ana, ...ana }, ...others }), scrub)(0);
  const classOf = ({ quizzes, weeks }) => [...quizzes.map(({ classMean }) => classMean), weeks[0].classMedian];

  test("has the class's figures with five classmates, and not with four", () => {
    expect(classOf(ownOf(outside(5), { scores: [50, null] }))).toEqual([70, 74, 2]);
    expect(classOf(ownOf(outside(4), { scores: [50, null] }))).toEqual([null, null, null]);
  });

  test("has no mean where the classmates all scored the same", () => {
    expect(classOf(ownOf(outside(5, { scores: [70, 70] }), { scores: [10, 70] }))).toEqual([null, null, 2]);
    expect(classOf(ownOf(outside(5), { scores: [90, 70] })).map(Boolean)).toEqual([true, true, true]);
  });

  test("has no median for a week in which only four classmates came", () =>
    expect(classOf(ownOf(outside(5, { visits: [10], clicks: [] }))).at(-1)).toBeNull());

  test("names nobody else", () =>
    expect(ownOf(outside(5))).toMatchObject({
      name: "Ana",
      course: { name: "Tiny, by …", asOf: "2026-09-20T23:59:59" },
      quizzes: [{ name: "Oral for Ana", score: 10, maximum: 100 }, { name: "Resit for …" }],
      weeks: [{ monday: "2026-08-31", clicks: 1 }, { clicks: 0 }, { clicks: 0 }],
    }));
});

describe("the view under pseudonyms", () => {
  const codes = { Ana: "Z", Zed: "B" };
  const tutored = () => reportOf({ ...GROUP, ...outside(5, { groups: ["Tutor Zed"] }, { groups: ["Tutor Zed"] }) });
  const through = (report) =>
    reportThrough(
      report,
      pseudonymLens((key) => codes[key] ?? `K${key[0]}${key.at(-1)}`, scrub, report.students),
    );

  test("names nobody, and is in the order of the pseudonyms", () => {
    const whole = tutored();
    const view = through(whole);
    expect(JSON.stringify(view)).not.toMatch(/Ana|Zed|Mate|Other|Choir|Rang|Kim/);
    expect(view.students[0]).toMatchObject({ key: "B", name: "Student B", label: "Student B", groups: ["Tutor …"] });
    expect(view.students.at(-1)).toMatchObject({ key: "Z", groups: ["A"], clicks: 1, meanPercent: 10 });
    expect(view.quizzes[0].cells.at(-1)).toEqual({ ...whole.quizzes[0].cells[0], student: "Z" });
    expect(view.contacts).toEqual([{ ...whole.contacts[0], student: "Z" }]);
    expect(view.outliers[0]).toEqual({ ...whole.outliers[0], student: "Z" });
    expect(view.materials[0]).toEqual({ ...whole.materials[0], quiz: "Oral for …" });
    expect(view.course).toEqual({ ...whole.course, name: "Tiny, by …" });
    expect(view.warnings).toEqual([{ id: "unread-forum", figures: { file: "….csv" } }]);
    expect(view.account.files).toEqual([
      { name: "….csv", kind: "scores", rows: 2, items: [{ name: "… 1", scores: [] }] },
    ]);
    expect(view.account.skipped).toEqual([{ name: "file 1", code: "other" }]);
  });

  test("numbers groups that are alike once blanked, and hides one of four", () => {
    const members = (size, group) => Array(size).fill({ groups: [group] });
    const lens = pseudonymLens(String, scrub, [...members(5, "Ana"), ...members(5, "Zed"), ...members(4, "Four")]);
    expect(["Ana", "Zed", "Four"].map(lens.group)).toEqual(["… 1", "… 2", null]);
  });

  test("leaves times and codes in a warning alone", () => {
    const figures = {
      on: "2026-09-01",
      at: "2026-09-01T10:00:00",
      codes: ["x"],
      names: ["x 2026-09-01", "2026-09-01 x"],
      none: null,
      size: 2,
    };
    const lens = pseudonymLens(String, () => "hidden");
    const [shown] = reportThrough({ ...tutored(), warnings: [{ id: "x", figures }] }, lens).warnings;
    expect(shown.figures).toEqual({ ...figures, names: ["hidden", "hidden"] });
  });
});
