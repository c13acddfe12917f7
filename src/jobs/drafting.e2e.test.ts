import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messagesIn } from "../messages/catalogue.ts";
import { courseFiles } from "../testing/exports.ts";
import { classheat, folder, records } from "../testing/run.ts";
import { init } from "./init.ts";
import { report } from "./report.ts";

const FILE = "classheat-drafts.txt";
const finnIn = (out) => records(join(out, "mail-merge.csv")).find(({ first_name }) => first_name === "Finn");

async function finnsDraft(path, options = {}) {
  const { out, result } = await report([path], { ...options, out: folder() });
  expect([...result.warnings, ...result.account.skipped]).toEqual([]);
  return finnIn(out);
}
const draftWith = (files, options?) => finnsDraft(folder({ ...courseFiles(), ...files }), options);
const MESSAGES = "[missed-quizzes]\nFirst. {missing}\n[after-term]\nOver.";

test("the usual draft names the missing work", async () => {
  expect((await draftWith({})).message).toMatch(/^Dear Finn,\n\n.*no result from you for “Tides”.*\n\nBest wishes,\n$/);
});

test("the teacher's words replace the usual ones, as Notepad saves them", async () => {
  const text =
    "\uFEFF[subject]\r\n={course}\r\n[greeting]\r\n[missed-quizzes]\r\n{name}: {work}\r\n[signature]\r\nTess";
  expect(await draftWith({ "Classheat-drafts.txt.txt": text })).toMatchObject({
    subject: "'=Oceans",
    message: "Finn Weiß: “Tides”\n\nTess\n",
  });
});

test.each([
  [{}, "First. I have no result from you for “Tides”."],
  [{ "classheat.yaml": "final: Tides" }, "Over."],
])("the message fits the moment: %j", async (files, message) => {
  expect((await draftWith({ [FILE]: MESSAGES, ...files })).message).toBe(`Dear Finn,\n\n${message}\n\nBest wishes,\n`);
});

test("a classmate's name in a title is blanked", async () => {
  const retitled = (text) => text.replaceAll("Tides", "Tides by Ben Okafor");
  const files = Object.entries(courseFiles()).map(([name, text]) => [retitled(name), retitled(text)]);
  expect((await finnsDraft(folder(Object.fromEntries(files)))).message).toContain("“Tides by …”");
});

test.each([
  [{ [FILE]: "[greeting]\nDear ana nunez," }, `${FILE}:2: "Ana Núñez" is a student`],
  [{ [FILE]: Buffer.from("[signature]\nInés", "latin1") }, `${FILE}:2: some letters cannot be read`],
  [{ [FILE]: "{\\rtf1 [signature]}" }, "must be plain text"],
  [{ [FILE]: "", "classheat-drafts (1).txt": "" }, "Keep one"],
])("a file that would spoil a draft is refused: %#", (files, message) =>
  expect(draftWith(files)).rejects.toThrow(message),
);

test("init adds the drafts beside older settings, and left alone they follow the language", async () => {
  const path = folder({ ...courseFiles(), "classheat.yaml": "top: 5" });
  expect(await init([path])).toMatchObject({ path: null, drafts: join(path, FILE) });
  writeFileSync(join(path, "classheat.yaml"), "draftsLang: de");
  const { greeting } = (await messagesIn("de")).drafts.templates;
  expect((await finnsDraft(path)).message).toContain(greeting.replace(/\{first_name\}/, "Finn").split("{")[0]);
});

test("an edited file keeps its language in a report in another", async () => {
  const path = folder(courseFiles());
  await init([path]);
  writeFileSync(join(path, FILE), readFileSync(join(path, FILE), "utf8").replace("Best wishes,", "Yours, Tess"));
  expect((await finnsDraft(path, { lang: "ja" })).message).toMatch(/^Dear Finn,.*Yours, Tess\n$/s);
});

test("a course's words lie over its batch's", () => {
  const course = Object.entries({ ...courseFiles(), [FILE]: "[signature]\nTess" });
  const inner = Object.fromEntries(course.map(([name, text]) => [`one/${name}`, text]));
  const [parent, out] = [folder({ ...inner, [FILE]: `${MESSAGES}\n[signature]\nThe faculty` }), folder()];
  expect(classheat(["batch", parent, "--out", out]).status).toBe(0);
  expect(finnIn(join(out, "one")).message).toMatch(/\nFirst\..*\nTess\n$/s);
});
