import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { pack } from "tar-stream";
import { Notices } from "../../../core/notices.ts";
import { isoTime } from "../../../core/time.ts";
import { recordsOf } from "../../../course/records.ts";
import { analyseCourse } from "../../../index.ts";
import { load } from "../../../jobs/load.ts";
import { scrubberOf } from "../../../jobs/named.ts";
import { courseFiles, LOG, logFile, logRows, STUDENTS, view } from "../../../testing/exports.ts";
import { folder } from "../../../testing/run.ts";
import { allocate } from "../log/events.ts";
import { accessOf } from "./access.ts";
import { XmlReader } from "./xml.ts";

const FIXTURE = "fixtures/coursework";
const fixture = (pattern) =>
  readdirSync(FIXTURE)
    .filter((name) => pattern.test(name))
    .map((name) => join(FIXTURE, name));
const truth = (name) =>
  parse<Record<string, string>>(readFileSync(`fixtures/truth/coursework/${name}.csv`), { columns: true });
const REAL = readFileSync(fixture(/mbz$/)[0]!);

/** A list is a repeated element, `id` is an attribute, and null is Moodle's. */
const xml = (tree) =>
  Object.entries(tree)
    .flatMap(([name, value]) =>
      [value].flat().map((one) => {
        if (one === null || typeof one !== "object") return `<${name}>${one ?? "$@NULL@$"}</${name}>`;
        const { id, ...inside } = one;
        return `<${name}${id ? ` id="${id}"` : ""}>${xml(inside)}</${name}>`;
      }),
    )
    .join("\n");

async function archive(parts) {
  const tar = pack();
  for (const [name, part] of Object.entries(parts)) tar.entry({ name }, typeof part === "string" ? part : xml(part));
  tar.finalize();
  const chunks: Buffer[] = [];
  for await (const chunk of tar) chunks.push(chunk as Buffer);
  return gzipSync(Buffer.concat(chunks));
}

/** The parts of a backup of one activity, in one section. */
const partsOf = (type, own = {}, more = {}, { id = 2, shortname = "BIO101", date = 1_800_000_000 } = {}) => ({
  [`activities/${type}_7/module.xml`]: { module: { visible: 1 } },
  [`activities/${type}_7/${type}.xml`]: { activity: { [type]: own } },
  "course/course.xml": { course: { id, shortname } },
  "moodle_backup.xml": {
    moodle_backup: {
      information: {
        backup_date: date,
        original_course_id: id,
        original_course_shortname: shortname,
        contents: {
          activities: {
            activity: {
              moduleid: 7,
              sectionid: 1,
              modulename: type,
              title: "Q &amp; A",
              directory: `activities/${type}_7`,
            },
          },
        },
      },
    },
  },
  ...more,
});
const loaded = async (parts) => load([folder({ "a.mbz": await archive(parts) })], {});
const activityOf = async (type, own, more = {}) =>
  (await loaded(partsOf(type, own, more))).sources.backups[0]!.activities[0]!;

describe("a teacher's backup from Moodle 5.0", () => {
  test("has the settings that are in Moodle's database", async () => {
    const { activities } = (await load(fixture(/mbz$/), {})).sources.backups[0]!;
    for (const row of truth("assessments")) {
      const one = activities.find(({ moduleId }) => moduleId === Number(row.cmid))!;
      expect([
        one.name,
        one.visible,
        one.due,
        one.method ?? "",
        one.scale?.join() ?? "",
        !!one.team,
        !!one.offline,
      ]).toEqual([
        row.name,
        row.visible === "1",
        Date.parse(row.due_or_close) / 1000,
        row.grading_method,
        row.scale,
        row.group_submission === "1",
        false,
      ]);
      expect(one.maximum).toBe(row.scale ? 1 : Number(row.maximum));
    }
    const { group, due_or_close } = truth("exceptions").find(({ kind }) => kind === "group_override")!;
    expect(activities.flatMap(({ overrides }) => overrides ?? [])).toMatchObject([
      { group, due: Date.parse(due_or_close) / 1000 },
    ]);
    const { questions } = activities.find(({ name }) => name === "Quiz 3: Water")!;
    expect(questions!.map(({ random }) => random)).toEqual([...Array(5).fill(false), ...Array(3).fill(true)]);
    const known = truth("questions").flatMap(Object.values);
    for (const { name } of questions!.slice(0, 5)) expect(known).toContain(name);
  });

  test("gives deadlines on both sides of the clock change, first attempts and a group's own date, with no zone", async () => {
    const result = await analyseCourse(fixture(/mbz$|^logs_|-grades|^courseid/));
    const shown = truth("assessments").filter(({ type, visible }) => type === "assign" && visible === "1");
    expect(result.coursework.map(({ name, due }) => [name, due])).toEqual(
      shown.map(({ name, due_or_close }) => [name, due_or_close.slice(0, 19)]),
    );
    const cellOf = ({ cells }, id) => {
      const { key } = result.students.find(({ moodleId }) => moodleId === Number(id));
      return cells.find(({ student }) => student === key);
    };
    const quiz = result.quizzes.find(({ name }) => name === "Quiz 2: Climate");
    const sat = truth("quizzes").filter((row) => row.quiz === quiz.name && row.enrolment === "active" && row.grade);
    expect(sat.length).toBeGreaterThan(20);
    for (const { userid, grade } of sat) expect(cellOf(quiz, userid).score).toBeCloseTo(Number(grade));
    const journal = result.coursework.find(({ name }) => name === "Reflective journal");
    const waiting = truth("assignments").filter(
      (row) => row.effective_due.startsWith("2026-11-18") && row.enrolment === "active" && !row.submitted,
    );
    expect(waiting.length).toBeGreaterThan(5);
    for (const { userid } of waiting) expect(cellOf(journal, userid).state).toBe("not due");
  });

  test("is known by its bytes under any name", async () => {
    expect((await load([folder({ course: REAL })], {})).files).toMatchObject([{ kind: "backup", rows: 40 }]);
  });
});

test("an extension beats an override, an excluded grade is marked, and the people are blanked", async () => {
  const own = {
    duedate: 100,
    userflags: {
      userflag: [
        { userid: 5, extensionduedate: 300 },
        { userid: 6, extensionduedate: 0 },
      ],
    },
    overrides: {
      override: [
        { userid: 5, duedate: 200 },
        { userid: 6, duedate: 200 },
        { userid: 8, duedate: 0 },
        { userid: 9, duedate: null },
      ],
    },
  };
  const grades = {
    grade_grade: [
      { userid: 5, excluded: 0 },
      { userid: 4, excluded: 1_700_000_000 },
    ],
  };
  const all = await loaded(
    partsOf("assign", own, {
      "activities/assign_7/grades.xml": {
        activity_gradebook: { grade_items: { grade_item: { grade_grades: grades } } },
      },
      "users.xml": { users: { user: { id: 5, firstname: "Zoltan", lastname: "Quigley" } } },
    }),
  );
  expect(all.sources.backups[0]!.activities[0]!.work).toMatchObject([
    { person: { id: "5", name: "Zoltan Quigley" }, due: 300 },
    { person: { id: "6" }, due: 200 },
    { person: { id: "8" }, inTime: true },
    { person: { id: "9" }, due: 100 },
    { person: { id: "4" }, excluded: true },
  ]);
  expect(scrubberOf(all)("Resit for Zoltan Quigley")).not.toMatch(/Zoltan|Quigley/);
});

test.each([
  ["file", false],
  ["comments", true],
])("with only %s enabled, offline is %s", async (plugin, offline) => {
  const plugin_config = { plugin, subtype: "assignsubmission", name: "enabled", value: 1 };
  expect(await activityOf("assign", { plugin_configs: { plugin_config } })).toMatchObject({ name: "Q & A", offline });
});

test("a scale's pass mark counts from 0, and a section hides and restricts what is in it", async () => {
  expect(
    await activityOf(
      "assign",
      {},
      {
        "activities/assign_7/grades.xml": {
          activity_gradebook: { grade_items: { grade_item: { gradetype: 2, scaleid: 3, gradepass: 2 } } },
        },
        "scales.xml": { scales_definition: { scale: { id: 3, scale: "Fail, Pass, Merit" } } },
        "groups.xml": {
          groups: {
            group: { id: 4, name: "Red" },
            groupings: { grouping: { id: 9, grouping_groups: { grouping_group: { groupid: 4 } } } },
          },
        },
        "sections/section_1/section.xml": {
          section: { visible: 0, availabilityjson: '{"op":"&amp;","c":[{"type":"grouping","id":9}]}' },
        },
      },
    ),
  ).toMatchObject({ scale: ["Fail", "Pass", "Merit"], maximum: 2, pass: 1, visible: false, groups: ["Red"] });
});

const [A, B, DATE, GRADE] = [{ type: "group", id: 1 }, { type: "group", id: 2 }, { type: "date" }, { type: "grade" }];
test.each([
  ["&", [], {}],
  ["&", [DATE], {}],
  ["&", [A, DATE], { groups: ["A"] }],
  ["|", [A, B], { groups: ["A", "B"] }],
  ["&", [A, B], { groups: ["A"], restricted: true }],
  ["&", [A, GRADE], { groups: ["A"], restricted: true }],
  ["|", [A, GRADE], { restricted: true }],
  ["!&", [A], { restricted: true }],
  ["&", [{ type: "group", id: 3 }], { restricted: true }],
])("access under %s %j", (op, c, access) => {
  expect(accessOf(JSON.stringify({ op, c }), (_, id) => [["A"], ["B"]][id! - 1])).toEqual(access);
});

test("chapters go by their numbers, and a Lesson's pages by their links", async () => {
  const chapter = [
    { id: 1, pagenum: 10 },
    { id: 2, pagenum: 2 },
  ];
  expect((await activityOf("book", { chapters: { chapter } })).pages).toEqual([2, 1]);
  const page = [
    { id: 3, prevpageid: 0, nextpageid: 2 },
    { id: 1, prevpageid: 2, nextpageid: 0 },
    { id: 2, prevpageid: 3, nextpageid: 1 },
  ];
  expect((await activityOf("lesson", { pages: { page } })).pages).toEqual([3, 2, 1]);
  expect((await activityOf("lesson", { pages: { page: page.slice(0, 2) } })).pages).toBeUndefined();
});

test("a slot has its own version of a question or the latest ready one, and a description has no number", async () => {
  const version = (version, name, status = "ready", qtype = "essay") => ({
    version,
    status,
    questions: { question: { id: version, name, qtype } },
  });
  const entries = [
    {
      id: 1,
      question_version: { question_versions: [version(1, "Old"), version(2, "New"), version(3, "Draft", "draft")] },
    },
    { id: 2, question_version: { question_versions: version(1, "Read this", "ready", "description") } },
  ];
  const slot = (slot, questionbankentryid, version) => ({ slot, question_reference: { questionbankentryid, version } });
  const { questions } = await activityOf(
    "quiz",
    { question_instances: { question_instance: [slot(3, 1, 1), slot(1, 2, null), slot(2, 1, null)] } },
    {
      "questions.xml": {
        question_categories: { question_category: { question_bank_entries: { question_bank_entry: entries } } },
      },
    },
  );
  expect(questions!.map(({ name }) => name)).toEqual(["New", "Old"]);
});

test("XML reads the same wherever it is cut into chunks", async () => {
  const bytes = Buffer.from('<?xml version="1.0"?>\n<a id="1"><skip>x</skip><name>Chloé &amp; 成績</name></a>');
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: bytes.length }), async (size) => {
      async function* chunks() {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      const rows = await new XmlReader("a.mbz").read(chunks(), { rows: { "/a": ["name"] } });
      expect(rows.a).toEqual([{ fields: { id: "1", name: "Chloé & 成績" } }]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("of two backups the newer holds, even where it has taken a deadline away", async () => {
  const made = (date, duedate) => archive(partsOf("assign", { duedate }, {}, { date }));
  const { sources } = await load([folder({ "a.mbz": await made(2000, 0), "b.mbz": await made(1000, 5000) })], {});
  const records = recordsOf(sources, { events: allocate(0), modules: [] }, 2000, "UTC", new Notices());
  expect(records.map(({ madeAt, activities }) => [isoTime(madeAt!), activities[0]!.due])).toEqual([
    ["1970-01-01T00:33:20", undefined],
  ]);
});

describe("a backup that cannot be used", () => {
  const flipped = (at) => Buffer.from(REAL.map((byte, index) => (index === at ? byte ^ 1 : byte)));
  /** A tar header that promises a gigabyte. */
  function bomb() {
    const tar = pack();
    tar.entry({ name: "files/aa/aa", size: 1e9 }).on("error", () => {});
    return new Promise((resolve) => tar.once("data", (header) => resolve(gzipSync(header as Buffer))));
  }
  test.each([
    ["cut in half", () => REAL.subarray(0, 20_000), /cut off or damaged/],
    ["cut by a byte", () => REAL.subarray(0, -1), /cut off or damaged/],
    ["with a wrong bit", () => flipped(9000), /cut off or damaged/],
    ["with a wrong checksum", () => flipped(REAL.length - 6), /cut off or damaged/],
    ["empty", () => "", /cut off or damaged/],
    ["with broken XML", () => archive(partsOf("page", {}, { "groups.xml": "<groups><group></groups>" })), /damaged/],
    ["a login page", () => "<html></html>", /not a Moodle backup/],
    ["another archive", () => archive({ "notes.txt": "x" }), /not a Moodle backup/],
    ["a zip", () => "PK\u0003\u0004", /is a zip file/],
    ["a bomb", bomb, /over the limit of 100 times its own size/],
  ])("%s", async (_, bytes, cause) => {
    await expect(load([folder({ "a.mbz": await bytes() })], {})).rejects.toThrow(cause);
  });

  const OTHER = "backup-moodle2-course-77-art-20260101-1200.mbz";
  const other = (shortname) => archive(partsOf("page", {}, {}, { id: 77, shortname }));

  test("another course's is only listed among other downloads, whole or not", async () => {
    for (const bytes of [await other("ART"), REAL.subarray(0, 100)]) {
      const { skipped, notices } = await load([folder({ ...courseFiles(), [OTHER]: bytes })], {});
      expect([skipped, notices.warnings]).toEqual([[{ name: OTHER, code: "other-course" }], []]);
    }
  });

  test("another course's is refused if it was singled out, or has this one's short name", async () => {
    const course = folder(courseFiles());
    const [shortName] = (await load([course], {})).found.shortNames;
    const cause = /from another course \(.*id 77\)/;
    await expect(load([course, folder({ [OTHER]: await other("ART") })], {})).rejects.toThrow(cause);
    await expect(load([folder({ ...courseFiles(), [OTHER]: await other(shortName) })], {})).rejects.toThrow(cause);
  });
});

test.each([
  [1, true],
  [0, false],
])("a material that one student opened, with visible %s, is called skipped: %s", async (visible, skipped) => {
  const { materials } = await analyseCourse([
    folder({
      ...courseFiles(),
      [LOG]: logFile([...logRows(), view("12/10/26, 15:00:00", STUDENTS[0], "page", 7, "Page: Extra")]),
      "a.mbz": await archive(partsOf("page", {}, { "activities/page_7/module.xml": { module: { visible } } })),
    }),
  ]);
  expect(materials.find(({ moduleId }) => moduleId === 7)).toMatchObject({ skipped });
});
