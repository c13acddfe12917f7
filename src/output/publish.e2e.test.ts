import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { report as writeReport } from "../jobs/report.ts";
import { logOf, opens } from "../testing/log.ts";
import { BIN, classheat, contentsOf, fixture, folder, start } from "../testing/run.ts";

const PAPER = fixture("paper");
const posix = process.platform === "win32" ? test.skip : test;
const report = (out, options?) => writeReport([PAPER], { out, ...options });
const command = (out, ...flags) => classheat(["report", PAPER, "--out", out, ...flags]);
const visible = (out) => Object.fromEntries(Object.entries(contentsOf(out)).filter(([name]) => !name.startsWith(".")));
const isWhole = (out) => {
  const files = visible(out);
  const { course, files: listed } = JSON.parse(files["result.json"]);
  expect(Object.keys(files).sort()).toEqual(listed.toSorted());
  expect(files["index.html"]).toMatch(/<\/html>\n$/);
  expect([files["index.html"], files["students.csv"]].map((text) => text.includes("student01@"))).toEqual([
    !course.anonymised,
    !course.anonymised,
  ]);
};

posix("reports are readable by their owner only, and --quiet prints nothing", () => {
  const out = join(folder(), "new");
  expect(command(out, "--quiet")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect([out, join(out, "index.html"), join(out, "report.xlsx")].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600, 0o600,
  ]);
});

test("stale files of its own are removed, and the user's stay", async () => {
  const out = folder({ "notes.txt": "mine" });
  await report(out, { perStudent: true });
  writeFileSync(join(out, "students", "mine.txt"), "mine");
  await report(out);
  expect(Object.keys(contentsOf(out)).filter((name) => /txt$|students\//.test(name))).toEqual([
    "notes.txt",
    "students/mine.txt",
  ]);
});

test("a user's file with one of its names is never replaced", () => {
  const out = folder({ "index.html": "my site" });
  expect(command(out)).toMatchObject({ status: 1, stderr: expect.stringContaining("not written by classheat") });
  expect(contentsOf(out)).toEqual({ "index.html": "my site" });
});

test("an edited result.json cannot make it remove files outside its folder", async () => {
  const parent = folder({
    "keep.txt": "mine",
    "out/result.json": JSON.stringify({
      generator: "classheat",
      command: "report",
      files: ["../keep.txt", "result.json"],
    }),
  });
  await report(join(parent, "out"));
  expect(existsSync(join(parent, "keep.txt"))).toBe(true);
});

posix("a write that fails leaves the last report as it was", async () => {
  const out = folder();
  await report(out);
  const before = contentsOf(out);
  const failed = spawnSync(
    "sh",
    [
      "-c",
      'trap "" XFSZ; ulimit -f 200; exec "$@"',
      "sh",
      process.execPath,
      BIN,
      "report",
      PAPER,
      "--top",
      "1",
      "--out",
      out,
    ],
    { encoding: "utf8" },
  );
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining("larger than this system allows")]);
  expect(contentsOf(out)).toEqual(before);
});

/** Reports with names, then again with pseudonyms in a run that is killed as it makes this call for students.csv, the nth time. */
async function killedAt(call, nth) {
  const out = folder();
  await report(out);
  const before = visible(out);
  const hook = `const fs = require("node:fs");
    const real = fs.${call};
    let calls = 0;
    fs.${call} = (path, ...rest) => {
      if (String(path).endsWith("students.csv") && ++calls === ${nth}) process.kill(process.pid, "SIGKILL");
      return real(path, ...rest);
    };
    require("node:module").syncBuiltinESMExports();`;
  const env = { NODE_OPTIONS: `--require "${join(folder({ "kill.cjs": hook }), "kill.cjs")}"` };
  expect(classheat(["report", PAPER, "--anonymise", "--out", out], { env }).signal).toBe("SIGKILL");
  return { out, before };
}

async function isRepairedByNextRun(out) {
  await report(out);
  isWhole(out);
  expect(Object.keys(contentsOf(out))).toEqual([".classheat-files.json", ...Object.keys(visible(out))]);
}

posix("a kill while writing leaves the last report as it was, and the next run clears up", async () => {
  const { out, before } = await killedAt("writeFileSync", 1);
  expect(visible(out)).toEqual(before);
  await isRepairedByNextRun(out);
});

posix("a kill as the old files leave shows only old ones, and the next run puts it right", async () => {
  const { out, before } = await killedAt("renameSync", 1);
  expect(visible(out)["students.csv"]).toBeDefined();
  expect(before).toMatchObject(visible(out));
  await isRepairedByNextRun(out);
});

posix("a kill as the new files arrive shows only new ones, and the next run puts it right", async () => {
  const { out } = await killedAt("renameSync", 2);
  expect(visible(out)["index.html"]).toMatch(/<\/html>\n$/);
  expect(Object.values(visible(out)).join()).not.toContain("student01@");
  await isRepairedByNextRun(out);
});

test.each([
  ["old", "undone"],
  ["ready", "finished"],
])("a swap that stopped with files in %s is %s by the next run", async (stage) => {
  const out = folder();
  await report(out);
  mkdirSync(join(out, ".classheat-work", stage), { recursive: true });
  renameSync(join(out, "result.json"), join(out, ".classheat-work", stage, "result.json"));
  expect(command(out, "--anonymise").status).toBe(0);
  isWhole(out);
});

test("runs at once never mix their files", async () => {
  const out = folder();
  const runs = await Promise.all(
    [[], ["--anonymise"], []].map((flags) => start(["report", PAPER, "--out", out, ...flags]).done),
  );
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
  isWhole(out);
});

test("the same files give the same result.json in any time zone and locale", () => {
  const [first, second] = [
    { TZ: "UTC", LC_ALL: "C" },
    { TZ: "Pacific/Chatham", LC_ALL: "tr_TR.UTF-8" },
  ].map((env) => {
    const out = folder();
    classheat(["report", fixture("semester"), "--out", out], { env });
    return readFileSync(join(out, "result.json"), "utf8");
  });
  expect(second).toBe(first);
});

describe("a log that has stopped or shrunk", () => {
  const clicks = Array.from({ length: 20 }, (_, day) => opens(`2020-03-${day + 10}T10:00:00`, 11 + (day % 2), 1));
  const codes = async (rows, out) =>
    (await writeReport([folder({ "log.csv": logOf(rows) })], { out })).result.warnings.map(({ code }) => code);

  test("is called out against the last report", async () => {
    const out = folder();
    expect(await codes(clicks, out)).toEqual([]);
    utimesSync(join(out, "result.json"), new Date(0), new Date(0));
    expect(await codes(clicks, out)).toEqual(["stale-log"]);
    expect(await codes(clicks.slice(10), out)).toEqual(["shrunken-log"]);
    expect(await codes(clicks.slice(0, 15), out)).toEqual(["stale-log"]);
  });

  test("fails under --strict, which then writes nothing", () => {
    const out = folder();
    const run = classheat([
      "report",
      folder({ "log.csv": logOf(clicks) }),
      "--as-of",
      "2020-06-01",
      "--strict",
      "--out",
      out,
    ]);
    expect([run.status, run.stderr, contentsOf(out)]).toEqual([
      1,
      expect.stringContaining("The log ends on 29 Mar 2020"),
      {},
    ]);
  });
});

test("its own output among the downloads is skipped", async () => {
  const downloads = folder();
  cpSync(PAPER, downloads, { recursive: true });
  const run = async () => (await writeReport([downloads], { out: downloads })).result;
  const [first, second] = [await run(), await run()];
  expect([second.quizzes, second.warnings]).toEqual([first.quizzes, []]);
});
