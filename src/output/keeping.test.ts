import fs from "node:fs";
import { join } from "node:path";
import { jest } from "@jest/globals";
import { contentsOf, folder } from "../testing/run.ts";

let renameFault = (_from) => null;
const fail = (code) => {
  throw Object.assign(new Error(code), { code });
};
jest.unstable_mockModule("node:fs", () => ({
  ...fs,
  default: fs,
  linkSync: () => fail("EPERM"),
  renameSync: (from, to) => {
    const code = renameFault(from);
    return code ? fail(code) : fs.renameSync(from, to);
  },
}));
const { publish, publishFile } = await import("./publish.ts");
const { placeOf, publishAt } = await import("../jobs/place.ts");
const { pseudonyms } = await import("../privacy/pseudonyms.ts");
afterEach(() => {
  renameFault = () => null;
});

const filesOf = (week) => [
  ["index.html", `<meta name="generator" content="classheat">${week}`],
  ["report.xlsx", week],
  ["contacts.csv", `student_key\n${week}`],
];
const write = async (out, week, anonymised?) =>
  (await publish(out, "report", { warnings: [] }, filesOf(week), anonymised)).result.warnings.map(({ id }) => id);
const copiesIn = (out) => Object.values(contentsOf(join(out, "edited-copies")));

test.each([[[]], [["result.json"]], [["result.json", ".classheat-files.json"]]])(
  "without %j, an edited file is kept for good and the others are replaced",
  async (deleted) => {
    const out = folder();
    await write(out, "1");
    for (const name of deleted) fs.rmSync(join(out, name));
    fs.writeFileSync(join(out, "contacts.csv"), "rang on Tuesday");
    fs.utimesSync(join(out, "contacts.csv"), new Date(), new Date(Date.now() + 60_000));
    expect([await write(out, "2"), await write(out, "3")]).toEqual([["edited-output"], []]);
    expect(await write(out, "4", true)).toEqual(["edited-output/may-name"]);
    expect([copiesIn(out), contentsOf(out)["contacts.csv"]]).toEqual([["rang on Tuesday"], "student_key\n4"]);
  },
);

test("where a copy has lost the record and the files' times, all that is replaced is kept", async () => {
  const out = folder();
  await write(out, "1");
  fs.rmSync(join(out, ".classheat-files.json"));
  fs.writeFileSync(join(out, "contacts.csv"), "rang on Tuesday");
  fs.utimesSync(join(out, "contacts.csv"), 1e9, 1e9);
  expect([await write(out, "2"), await write(out, "3")]).toEqual([["edited-output"], []]);
  expect(copiesIn(out)).toContain("rang on Tuesday");
});

test("an open workbook is left, the rest is written, and the next run replaces it", async () => {
  const out = folder();
  await write(out, "1");
  renameFault = (from) => from === join(out, "report.xlsx") && "EBUSY";
  expect(await write(out, "2")).toEqual(["output-in-use"]);
  expect(contentsOf(out)).toMatchObject({ "report.xlsx": "1", "contacts.csv": "student_key\n2" });
  renameFault = () => null;
  expect([await write(out, "3"), contentsOf(out)["report.xlsx"]]).toEqual([[], "3"]);
});

test("a rename that fails for a moment is tried again", async () => {
  const out = folder();
  await write(out, "1");
  let calls = 0;
  renameFault = () => ++calls % 2 && "EPERM";
  expect([await write(out, "2"), contentsOf(out)["report.xlsx"]]).toEqual([[], "2"]);
});

test("a single file keeps a teacher's table that starts like ours, and refuses any other", async () => {
  const out = folder({ "marks.csv": "student_key,mark", "mine.csv": "name,mark" });
  const path = join(out, "marks.csv");
  expect((await publishFile(path, "student_key,1"))[0].message).toContain(join(out, "edited-copies", "marks "));
  expect([await publishFile(path, "student_key,2"), copiesIn(out)]).toEqual([[], ["student_key,mark"]]);
  await expect(publishFile(join(out, "mine.csv"), "student_key")).rejects.toThrow("not written by classheat");
});

test("an anonymous report under another default name takes the named one's place", async () => {
  const lens = { title: (text) => text.replace("Ana", "…"), key: () => "CODE" };
  const place = placeOf({ lens }, undefined, "Stats Ana");
  expect(place).toMatchObject({ out: join("reports", "stats-code"), named: join("reports", "stats-ana") });
  const parent = folder();
  const [out, named] = [join(parent, "stats-code"), join(parent, "stats-ana")];
  await write(named, "1");
  await publishAt({ ...place, out, named }, "report", { warnings: [] }, filesOf("2"));
  expect(fs.readdirSync(parent)).toEqual(["stats-code"]);
});

test("the key is made on a disk that has no hard links", () => {
  const home = folder();
  const env = jest.replaceProperty(process, "env", { CLASSHEAT_KEY_FILE: join(home, "key") });
  pseudonyms();
  env.restore();
  expect(contentsOf(home)).toEqual({ key: expect.stringMatching(/^[\da-f]{64}\n$/) });
});

test.each([
  ["report - Copy.xlsx", "1", ["edited-output/other-files"]],
  ["week 3.csv", "student_key\n1", ["edited-output/other-files"]],
  ["week 6.xlsx", "1", ["edited-output/other-files"]],
  [".DS_Store", "1", []],
])("%s is left beside an anonymous report, with a warning if it may name students", async (name, text, ids) => {
  const out = folder({ [name]: text });
  expect([await write(out, "1"), await write(out, "2", true), contentsOf(out)[name]]).toEqual([[], ids, text]);
});

test.each([
  [false, ["edited-output/other-files"]],
  [true, []],
])("beside a folder whose report has anonymised: %s, the warnings are %j", async (anonymised, ids) => {
  const out = folder();
  await publish(join(out, "env101"), "report", { warnings: [], course: { anonymised } }, filesOf("1"));
  expect(await write(out, "2", true)).toEqual(ids);
});
