import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { report } from "../index.ts";
import { classheat, folder, records } from "../testing/run.ts";
import { dateOf, emailOf, nameOf, simulate, weeklyQuizzes } from "../testing/simulate.ts";

/** The text of every file written, by name, with workbooks unzipped. */
async function written(files, options = {}) {
  const out = folder();
  await report([folder(files)], { out, dateOrder: "dmy", ...options });
  const names = readdirSync(out, { recursive: true }).filter((name) => statSync(join(out, name)).isFile());
  const textOf = (name, bytes = readFileSync(join(out, name))) =>
    name.endsWith(".xlsx")
      ? Object.values(unzipSync(bytes))
          .map((part) => strFromU8(part))
          .join("")
      : bytes.toString();
  return { out, texts: Object.fromEntries(names.map((name) => [name.replaceAll("\\", "/"), textOf(name)])) };
}

/** The numbers of the simulated students whose name or email is in a text. */
const peopleIn = (text) =>
  [...new Set([...text.matchAll(/pupil(\d\d)/gi)].map(([, number]) => Number(number)))].sort((a, b) => a - b);

describe("a report with pages to hand on", () => {
  let texts = {};
  beforeAll(async () => {
    const course = simulate({
      size: 12,
      group: (student) => (student < 6 ? "Red" : "Green"),
      away: (student, day) => student % 6 === 0 && day > 20,
      quizzes: [...weeklyQuizzes(5), { name: "Open", day: (student) => (student % 4 === 1 ? 47 : null) }],
    });
    const contacted = `student,date,note\n${emailOf(0)},${dateOf(30)},Fell out with ${nameOf(7)}\n${nameOf(99)},${dateOf(30)},Wrote\n`;
    ({ texts } = await written({ ...course, "contacted.csv": contacted }, { perGroup: true, perStudent: true }));
  });

  test("no output holds an IP address", () => {
    expect(Object.keys(texts)).toEqual(
      expect.arrayContaining(["index.html", "report.xlsx", "result.json", "mail-merge.csv"]),
    );
    expect(Object.keys(texts).filter((name) => texts[name].includes("203.0.113.77"))).toEqual([]);
  });

  test("a group's page holds nobody else, even in its source or in a note", () => {
    expect(peopleIn(texts["groups/red.html"])).toEqual([0, 1, 2, 3, 4, 5]);
    expect(peopleIn(texts["groups/green.html"])).toEqual([6, 7, 8, 9, 10, 11]);
    expect(texts["index.html"]).toContain("Fell out with");
  });

  test("a student's page holds nobody else, and no rank, risk, note or script", () => {
    const pages = Object.keys(texts).filter((name) => name.startsWith("students/"));
    expect(pages).toHaveLength(12);
    for (const name of pages) {
      expect(peopleIn(texts[name])).toEqual(peopleIn(name));
      expect(texts[name].split("</style>")[1]).not.toMatch(/rank|risk|silent|contact|fell out|<script/i);
    }
  });
});

test.each([
  [5, false],
  [6, true],
])("in a class of %i, a student sees the class mean: %s", async (size, shown) => {
  const score = (student) => [8 - 0.3 * size, 10][student] ?? 9;
  const { texts } = await written(simulate({ size, score }), { perStudent: true });
  expect(texts["students/ada-pupil01.html"].includes(">8.7<")).toBe(shown);
});

test("--per-group with no groups says what to add", async () => {
  await expect(written(simulate({ size: 5 }), { perGroup: true })).rejects.toThrow(/participants list/);
});

const awkward = () =>
  simulate({
    size: 10,
    name: (student) => (student ? nameOf(student).split(" ") : ["=1+1", "<i>x</i></script>\u001b[31m"]),
    away: (student, day) => student === 0 && day > 20,
    material: (week) => `@SUM(${week}) <i>`,
  });

test("text stays text in the page, pictures, tables and workbook", async () => {
  const { out, texts } = await written(awkward(), { perStudent: true, figures: "svg" });
  expect(texts["figures/heat-map.svg"]).toContain("=1+1 &lt;i&gt;x");
  for (const name of Object.keys(texts)) {
    if (/\.(html|svg|xlsx)$/.test(name)) expect([name, texts[name].includes("<i>x")]).toEqual([name, false]);
    if (name.endsWith(".svg")) expect([name, texts[name].includes("\u001b")]).toEqual([name, false]);
    if (name.endsWith(".csv"))
      expect(
        records(join(out, name))
          .flatMap(Object.values)
          .filter((cell) => /^[=@]/.test(cell)),
      ).toEqual([]);
  }
  expect(texts["report.xlsx"]).not.toMatch(/<f>[^<]*(1\+1|SUM\(\d)/);
});

test("--figures png writes pictures", async () => {
  const { texts } = await written(simulate({ size: 5, lastDay: 13, logOnly: true }), { figures: "png" });
  expect(texts["figures/clicks-by-day.png"].slice(1, 4)).toBe("PNG");
});

test.each([
  ["a pipe", {}, false],
  ["FORCE_COLOR", { FORCE_COLOR: "1" }, true],
  ["NO_COLOR", { NO_COLOR: "1" }, false],
])("the terminal summary reads under %s, and has colour only when forced", (_, env, coloured) => {
  const { status, stdout } = classheat(["report", folder(awkward()), "--out", folder()], {
    env: { NO_COLOR: "", ...env },
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Who to contact.*=1\+1.*Silent for.*Heat map.*III/s);
  expect(stdout.includes("\u001b")).toBe(coloured);
});
