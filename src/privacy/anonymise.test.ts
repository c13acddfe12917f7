import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { analyseCourse, backtest, inspect, network, pace, pivot, report, styles } from "../index.ts";
import { courseFiles, LOG, STUDENTS } from "../testing/exports.ts";
import { logOf, opens } from "../testing/log.ts";
import { classheat, contentsOf, folder } from "../testing/run.ts";

const newKey = () => {
  process.env.CLASSHEAT_KEY_FILE = join(folder(), "key");
};
beforeEach(newKey);

const NAMES = /núñez|okafor|o'hara|patel|weiß|marlow|quirós|vilalón|example\.org|"moodleId":\d/gi;
const readable = ([name, bytes]) =>
  name.endsWith(".xlsx")
    ? Object.values(unzipSync(Buffer.from(bytes, "latin1"))).map((part) => strFromU8(part))
    : Buffer.from(bytes, "latin1").toString();
const pageIn = (out, name) => readable([name, contentsOf(out)[name]]);
const groupsFile = (groupOf) =>
  `First name,Last name,Email address,Groups\n${STUDENTS.map((one) => `${one.first},${one.last},${one.email},${groupOf(one)}\n`).join("")}`;

const downloads = folder({
  ...courseFiles(),
  "courseid_2_participants.csv": groupsFile(() => "Tutor Marlow"),
  "contacted Okafor.csv": "student,date,note\nBen Okafor,2026-10-21,Rang Quirós\nRaul Vilalón,2026-10-21,typo\n",
  "resit_Patel.csv": "Name,Test with Quirós (2026-10-21) /10\nDev Patel,7\n",
  "classheat.yaml": "staff: [Inés Quirós]\n",
});

test.each([
  ["report", report, (out) => ({ perStudent: true, perGroup: true, out })],
  ["inspect", inspect, () => ({})],
  ["network", network, (out) => ({ withStaff: true, out })],
  ["pivot", pivot, (out) => ({ rows: "group,student", events: true, out: join(out, "pivot.xlsx") })],
  ["pivot --meeting", pivot, (out) => ({ meeting: "2026-10-12 14:00", out: join(out, "meeting.html") })],
  ["backtest", backtest, () => ({ final: "Tides", passMark: 5 })],
])("%s leaves no identity in any file, file name or warning", async (_, job, optionsFor) => {
  const out = folder();
  const result = await job([downloads], { ...optionsFor(out), anonymise: true });
  const files = Object.entries(contentsOf(out));
  expect(
    [JSON.stringify(result), ...files.map(([name]) => name), ...files.flatMap(readable)].join().match(NAMES),
  ).toBeNull();
});

test("pace and styles show no reader's name in an e-book's title", async () => {
  const rows = ["Tess Marlow", "Ben Okafor", "Dev Patel", "Li Wu", "Eva Lind"].flatMap((user, lag) =>
    Array.from({ length: 20 }, (_, page) => {
      const time = `2026-10-12 10:${10 + 2 * page}:${lag}0`;
      return `${user},Tides by Marlow for Okafor,${page + 1},${time},${lag ? "student" : "teacher"}\n`;
    }),
  );
  const path = folder({ "book.csv": `user,material,page,time,role\n${rows.join("")}` });
  const paced = await pace([path], { anonymise: true, out: folder() });
  expect(paced.result.meetings.map(({ material }) => material)).toEqual(["Tides by … for …"]);

  const series = Array.from({ length: 12 }, (_, row) => {
    const values = Array.from({ length: 12 }, (_, step) => (row % 2 ? step % 3 : step) + row / 10);
    return `${row % 2 ? "Marlow" : "Patel"},Notes for Okafor,${values}\n`;
  });
  const file = join(folder({ "s.csv": `teacher,material${",s".repeat(12)}\n${series.join("")}` }), "s.csv");
  const styled = await styles([file], { anonymise: true, out: folder() });
  expect(styled.result.materials).toHaveLength(1);
  expect(JSON.stringify([paced, styled]).match(NAMES)).toBeNull();
});

describe("an error", () => {
  const failure = (files, options) => analyseCourse([folder({ ...courseFiles(), ...files })], options).catch(String);
  const LINK = "links:\n  Ana Núñez: Benn Okafor\n";

  test.each([
    ["a link to nobody", { "classheat.yaml": LINK }, /links: "…" is not one person in the log/],
    ["a wrong setting", { "classheat.yaml": "links:\n  Ana Núñez: [1]\n" }, /classheat\.yaml:2: /],
    [
      "a cut-off file",
      { "logs_Ben Okafor.csv": `${courseFiles()[LOG]}"5/10/26, 07:00:00","Dev Pa` },
      /logs_…\.csv:\d+: .* Download it again/,
    ],
  ])("for %s keeps its place and remedy, and names nobody", async (_, files, kept) => {
    expect(await failure(files, {})).toMatch(NAMES);
    const message = await failure(files, { anonymise: true });
    expect(message).toMatch(kept);
    expect(message).not.toMatch(NAMES);
  });

  test("names nobody when settings that cannot be parsed ask for pseudonyms", async () =>
    expect(await failure({ "classheat.yaml": "anonymise: true\nstaff: *Okafor\n" }, {})).toMatch(
      /put quotes around "…"/,
    ));

  test("names nobody in the CLI, or in a batch where one course asks for pseudonyms", () => {
    const parent = folder({
      [`sea/${LOG}`]: courseFiles()[LOG],
      "sea/classheat.yaml": "anonymise: true\nstaff: *Okafor\n",
    });
    for (const args of [
      ["report", join(parent, "sea")],
      ["batch", parent],
    ]) {
      const { stdout, stderr } = classheat([...args, "--out", folder(), "--json"]);
      expect(stdout + stderr).toMatch(/classheat\.yaml:2|could not be used/);
      expect(stdout + stderr).not.toMatch(NAMES);
    }
  });
});

test("a tutor's page is the same whatever the one student outside the group did", async () => {
  const pageWith = async (outsider) => {
    const students = STUDENTS.map((one) => (one.first === "Eva" ? { ...one, ...outsider } : one));
    const groups = groupsFile(({ first }) => (first === "Eva" ? "B" : "A"));
    const out = folder();
    await report([folder({ ...courseFiles(students), "courseid_2_participants.csv": groups })], {
      perGroup: true,
      out,
    });
    return pageIn(out, "groups/a.html")
      .split("\n")
      .filter((line) => line.length < 50_000);
  };
  const page = await pageWith({ score: 7, clicks: 4 });
  expect(page.join()).toContain("figures are left out");
  expect(await pageWith({ score: 9.5, clicks: 2 })).toEqual(page);
});

test("pseudonyms are stable across weeks, differ under another key, and set the order", async () => {
  const week = async (users) => {
    const rows = users.flatMap((user) =>
      Array.from({ length: user - 10 }, () => opens("2026-09-30T10:00:00", user, 1)),
    );
    const table = await pivot([folder({ "log.csv": logOf(rows) })], { anonymise: true });
    return table.rows.map(({ label, total }) => `${label} ${total}`);
  };
  const first = await week([11, 12, 13, 14]);
  expect(first).toEqual(first.toSorted());
  expect(await week([11, 12, 13, 14, 15])).toEqual(expect.arrayContaining(first));
  newKey();
  expect((await week([11, 12, 13, 14])).filter((row) => first.includes(row))).toEqual([]);
});
