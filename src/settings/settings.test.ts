import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { COMMANDS } from "../cli/commands.ts";
import { RESEARCH_COMMANDS } from "../cli/research-commands.ts";
import { classheat, folder, ROOT } from "../testing/run.ts";
import { byFlag, flagName } from "./check.ts";
import { checkOptions } from "./command-options.ts";
import { readSettingsFile } from "./file.ts";
import { SETTINGS } from "./schema.ts";
import { DEFAULTS, settle } from "./settings.ts";

const at = (iso) => Date.parse(`${iso}Z`) / 1000;
const fromYaml = async (yaml) =>
  settle(await readSettingsFile(join(folder({ "classheat.yaml": yaml }), "classheat.yaml")));

function fromFlags(words) {
  const command = new Command().exitOverride();
  for (const option of COMMANDS[0].flags()) command.addOption(option);
  return settle(checkOptions(command.parse(words, { from: "user" }).opts(), "report", byFlag));
}

describe.each([
  ["file", (name, value) => fromYaml(`\n${name}: ${value}`), (name) => `classheat.yaml:2: ${name}`, 1],
  ["flag", async (name, value) => fromFlags([`${flagName(name)}=${value}`]), flagName, 2],
  ["API", async (name, value) => settle(checkOptions({ [name]: value })), (name) => `The option ${name}`, 2],
])("by %s", (_, give, where, exitCode) => {
  test.each([
    ["centre", "Median", "median"],
    ["dateOrder", "DMY", "dmy"],
    ["top", 0, 0],
    ["alpha", 0.999, 0.999],
    ["final", 3, "3"],
    ["asOf", "2026-11-16", at("2026-11-16T23:59:59")],
    ["from", "2026-11-16", at("2026-11-16T00:00:00")],
    ["materials", "page", ["page"]],
    ["timetable", "none", []],
    ["timetable", "Tue 10:00-11:30", [{ weekday: 1, from: 36000, to: 41400 }]],
  ])("%s can be %j", async (name, value, used) => {
    expect(await give(name, value)).toEqual({ ...DEFAULTS, [name]: used });
  });

  test.each([
    ["centre", "middle", "mean or median"],
    ["csv", "tab", "comma or semicolon"],
    ["top", -1, "a whole number from 0"],
    ["top", 2.5, "a whole number from 0"],
    ["top", "many", "a whole number from 0"],
    ["alpha", 0, "a number between 0 and 1"],
    ["alpha", 1, "a number between 0 and 1"],
    ["asOf", "2026-02-30", "a date"],
    ["timezone", "Madrid", "a time zone"],
    ["timetable", "Wed", "a weekly meeting"],
  ])("%s cannot be %j", (name, value, what) =>
    expect(give(name, value)).rejects.toMatchObject({
      exitCode,
      message: expect.stringContaining(`${where(name)} needs ${what}, not "${value}".`),
    }),
  );
});

test("the command refuses a bad flag before it reads anything", () => {
  expect(classheat(["report", "nowhere", "--figures", "gif"])).toMatchObject({
    status: 2,
    stderr: 'error: --figures needs svg or png, not "gif".\n',
  });
});

test("the defaults are those of the manual", () => {
  expect(DEFAULTS).toEqual({ centre: "mean", alpha: 0.05, top: 10, anonymise: false, csv: "comma" });
});

test("the manual lists every setting", () => {
  const manual = readFileSync(join(ROOT, "docs/settings.md"), "utf8");
  expect([...SETTINGS.keys()].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

describe("options", () => {
  test.each([
    [{ center: "median" }, undefined, 'center does not exist. Did you mean "centre"?'],
    [{ as_of: "2026-11-16" }, undefined, 'Did you mean "asOf"?'],
    [{ perGroups: true }, "report", 'Did you mean "perGroup"?'],
    [{ anonymise: "no" }, undefined, 'anonymise needs true or false, not "no"'],
    [{ asOf: new Date(0) }, undefined, "asOf needs a date. Write it as YYYY-MM-DD"],
    [{ defaults: { top: -1 } }, undefined, "defaults: top needs a whole number"],
    [{ only: "wiki" }, "pivot", 'only needs class or home, not "wiki"'],
    [{ only: "home" }, "network", 'only needs wiki or forum, not "home"'],
    [{ distance: "far" }, "styles", 'distance needs raw or z, not "far"'],
  ])("%j is refused", (options, command, message) => expect(() => checkOptions(options, command)).toThrow(message));

  test("of another command, or of the caller's own, pass through", () => {
    const options = { perGroup: true, json: true, onProgress: () => {}, faculty: "Science", tag: 1 };
    expect(checkOptions(options, "inspect")).toEqual(options);
    expect(settle(options)).toEqual(DEFAULTS);
  });

  test("come back in their standard spelling", () => {
    expect(checkOptions({ distance: "Z", csv: "Semicolon", seed: "3" }, "styles")).toEqual({
      distance: "z",
      csv: "semicolon",
      seed: 3,
    });
  });

  test.each([...COMMANDS, ...RESEARCH_COMMANDS].map((spec) => [spec.name, spec]))(
    "of %s are all checked",
    (name, { flags }) => {
      for (const option of flags().filter(({ hidden }) => !hidden))
        expect(() => checkOptions({ [option.attributeName()]: {} }, name.split(" ")[0])).toThrow("needs");
    },
  );
});

describe("layers", () => {
  test("a later value replaces an earlier one, unless it is not set", () => {
    const weaker = { top: 3, alpha: 0.1, anonymise: true, materials: ["page"], assessments: ["all"] };
    const stronger = { top: 0, alpha: undefined, anonymise: false, materials: [], assessments: ["quizzes"] };
    expect(settle(weaker, stronger)).toMatchObject({ ...stronger, alpha: 0.1, materials: ["page"] });
  });

  test.each(["staff", "students", "exclude", "ignore"])("%s add up", (name) => {
    expect(settle({ [name]: ["a", "b"] }, { [name]: ["b", "c"] })[name]).toEqual(["a", "b", "c"]);
  });

  test("links and quizzes add up, and the later wins where they meet", () => {
    const { links, quizzes } = settle(
      { links: { a: "1", b: "2" }, quizzes: { Tides: { maximum: 10, selfPaced: true }, Waves: { maximum: 5 } } },
      { links: { b: "3" }, quizzes: { Tides: { maximum: 20 } } },
    );
    expect(links).toEqual({ a: "1", b: "3" });
    expect(quizzes).toEqual({ Tides: { maximum: 20, selfPaced: true }, Waves: { maximum: 5 } });
  });

  test("cannot make a quiz end before it starts", () => {
    const window = (from) => settle({ quizzes: { Tides: { from } } }, { quizzes: { Tides: { end: "2026-10-01" } } });
    expect(window("2026-10-01").quizzes.Tides.from).toBe(at("2026-10-01T00:00:00"));
    expect(() => window("2026-10-02")).toThrow("Tides needs to end after it starts");
  });
});

test("a file in every form that 0.1.0 documents or writes keeps its meaning", async () => {
  const yaml = `
course: Statistics 201
materials: [resource, page]
assessments: ["quizzes,sheets"]
final: Final exam
centre: median
alpha: 0.01
top: 5
dateOrder: "dmy"
timezone: Europe/Madrid
asOf: 2026-11-16
from: 2026-09-01
term: { start: 2026-09-07, end: 2026-12-18 }
breaks:
  - { from: 2026-11-02, to: 2026-11-06 }
timetable: [Wed 10:00-11:30]
staff:
  - "2" # Elena Ruiz
students:
exclude: 57
studentRole: 5
links:
  "ana@example.org": 0
quizzes:
  "Quiz 3: Variance":
    end: 2026-09-30 11:30
    maximum: 10
  "Quiz 4":
    end: 2026-10-07T11:29:59
    selfPaced: false
  "Quiz 5":
ignore: []
anonymise: true
csv: semicolon
`;
  expect(await fromYaml(yaml)).toEqual({
    course: "Statistics 201",
    materials: ["resource", "page"],
    assessments: ["quizzes,sheets"],
    final: "Final exam",
    centre: "median",
    alpha: 0.01,
    top: 5,
    dateOrder: "dmy",
    timezone: "Europe/Madrid",
    asOf: at("2026-11-16T23:59:59"),
    from: at("2026-09-01T00:00:00"),
    term: { from: at("2026-09-07T00:00:00"), to: at("2026-12-18T23:59:59") },
    breaks: [{ from: at("2026-11-02T00:00:00"), to: at("2026-11-06T23:59:59") }],
    timetable: [{ weekday: 2, from: 36000, to: 41400 }],
    staff: ["2"],
    exclude: ["57"],
    studentRole: 5,
    links: { "ana@example.org": "0" },
    quizzes: {
      "Quiz 3: Variance": { end: at("2026-09-30T11:30:00"), maximum: 10 },
      "Quiz 4": { end: at("2026-10-07T11:29:59"), selfPaced: false },
    },
    ignore: [],
    anonymise: true,
    csv: "semicolon",
  });
});
