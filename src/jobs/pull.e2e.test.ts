import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import timers from "node:timers/promises";
import { jest } from "@jest/globals";
import { moodleSite, PASSWORD } from "../testing/moodle-site.ts";
import { classheat, contentsOf, folder, json, start } from "../testing/run.ts";

// The pauses between tries would add two seconds to each failure.
jest.unstable_mockModule("node:timers/promises", () => ({ ...timers, setTimeout: () => timers.setTimeout(1) }));
const { pull: pullCourse } = await import("./pull.ts");

const LOG = "report/log/index.php";
let site;
let out;
beforeEach(async () => {
  site = await moodleSite();
  out = folder({ "contacted.csv": "student,date,note\n" });
});
afterEach(() => site.close());

const pull = (options?) => pullCourse(site.url, { user: "tess", password: PASSWORD }, { out, ...options });
const command = (env = { CLASSHEAT_USER: "tess", CLASSHEAT_PASSWORD: PASSWORD }, ...flags) =>
  start(["pull", site.url, "--out", out, ...flags], { env }).done;
const times = (request) => site.requests.filter((one) => one === request).length;

const refusal = (message) => ({ name: "ClassheatError", exitCode: 1, message: expect.stringMatching(message) });

async function failsAndKeepsAll(fault, message, options?) {
  await pull();
  const before = contentsOf(out);
  site.faults[LOG] = fault;
  await expect(pull(options)).rejects.toMatchObject(refusal(message));
  expect(contentsOf(out)).toEqual(before);
}

test("pull then report gives the paper's class, in private files that hold no credentials", async () => {
  const { status, stdout, stderr } = await command();
  expect([status, stderr]).toEqual([0, ""]);
  expect(json(["report", out, "--out", folder()]).quizzes[0].clicks.mean).toBeCloseTo(57.2);
  expect(stdout + Object.values(contentsOf(out)).join()).not.toMatch(/wörd|logged-in|key1234567/);
  if (process.platform !== "win32") expect(statSync(join(out, site.files.log.name)).mode & 0o777).toBe(0o600);
  expect(site.sessions.has("logged-in")).toBe(false);
});

test("a later pull replaces its own files and no others, whatever name the site offers", async () => {
  await pull();
  const first = site.files.log.name;
  site.files.log.name = "../logs_SDA2017_20171018-0900.csv";
  site.files.participants.name = "contacted.csv";
  expect(await command(undefined, "--quiet")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(readdirSync(out)).toEqual(expect.arrayContaining(["logs_SDA2017_20171018-0900.csv", "contacted (2).csv"]));
  expect(readdirSync(out)).not.toContain(first);
  expect(contentsOf(out)["contacted.csv"]).toBe("student,date,note\n");
});

test("a browser's cookie works from a file, and its session is left open", async () => {
  const file = join(folder({ cookie: "MoodleSession=from-browser\r\n" }), "cookie");
  expect((await command({}, "--cookie-file", file)).status).toBe(0);
  expect([times("POST login/index.php"), site.sessions.has("from-browser")]).toEqual([0, true]);
});

test("a rejected password is sent once, and never shown", async () => {
  const { status, stderr } = await command({ CLASSHEAT_USER: "tess", CLASSHEAT_PASSWORD: "hunter2" });
  expect([status, times("POST login/index.php")]).toEqual([1, 1]);
  expect(stderr).toMatch(/^error: Moodle rejected the login/);
  expect(stderr).not.toContain("hunter2");
});

test("a password is not sent again after a server error either", async () => {
  site.faults["login/index.php"] = ({ response, answer }) =>
    times("POST login/index.php") ? response.writeHead(503).end() : answer();
  await expect(pull()).rejects.toMatchObject(refusal(/status 503/));
  expect(times("POST login/index.php")).toBe(1);
});

test.each([
  [["https://moodle.invalid/course/view.php?id=2", "--password", "hunter2"], "cannot be a flag"],
  [["https://moodle.invalid/course/view.php?id=2", "--cookie=hunter2"], "unknown option"],
  [["https://tess:hunter2@moodle.invalid/course/view.php?id=2"], "out of the address"],
  [["http://moodle.invalid/course/view.php?id=2"], "https://"],
])("%j is refused before any request", (args, message) => {
  const { status, stderr } = classheat(["pull", ...args]);
  expect([status, stderr.includes(message), stderr.includes("hunter2")]).toEqual([2, true, false]);
});

test("a redirect to another origin is not followed", async () => {
  const other = await moodleSite();
  site.faults["login/index.php"] = ({ response, answer }) =>
    times("POST login/index.php")
      ? response.writeHead(307, { location: `${other.origin}/lms/login/index.php` }).end()
      : answer();
  await expect(pull().finally(() => other.close())).rejects.toMatchObject(refusal(/another origin.*--cookie/));
  expect(other.requests).toEqual([]);
});

test("an expired login keeps the last downloads", () =>
  failsAndKeepsAll(({ answer }) => {
    site.sessions.clear();
    answer();
  }, /login expired/));

test("a missing permission for the log keeps the last downloads", () =>
  failsAndKeepsAll(({ refuse }) => refuse("nopermissions"), /course log \(nopermissions\)/));

test("a site that falls silent is given up after three tries", async () => {
  await failsAndKeepsAll(() => {}, /silent for 0.5 seconds/, { timeout: 0.5 });
  expect(times(`GET ${LOG}`)).toBe(1 + 3);
});

test.each([
  ["a dropped connection", (response, body) => response.write(body.subarray(0, 50_000), () => response.destroy())],
  ["a clean end in the middle of a row", (response, body) => response.end(body.subarray(0, 50_000))],
  ["an error page after the rows", (response, body) => response.end(`${body}<div>Fatal error</div>\n`)],
])("a download cut off by %s never replaces a good one", (_, cut) =>
  failsAndKeepsAll(
    ({ response }) =>
      cut(response.writeHead(200, { "content-disposition": 'attachment; filename="logs.csv"' }), site.files.log.body),
    /cut off/,
  ),
);

test("a busy site is tried again, and a refused gradebook is only a warning", async () => {
  site.faults[LOG] = ({ response, answer }) => (times(`GET ${LOG}`) === 1 ? response.writeHead(503).end() : answer());
  site.faults["grade/export/txt/index.php"] = ({ refuse }) => refuse("nopermissions");
  expect(await command()).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: Moodle refused the gradebook/),
  });
  expect(readdirSync(out)).toContain(site.files.log.name);
});

test("a log with fewer rows is saved beside the last one", async () => {
  await pull();
  const whole = site.files.log;
  site.files.log = { name: whole.name, body: `${whole.body.toString().split("\n").slice(0, 100).join("\n")}\n` };
  expect((await pull()).warnings[0].message).toContain("new download only 99");
  expect(contentsOf(out)[whole.name]).toBe(whole.body.toString("latin1"));
});

test("a log whose oldest rows the site has purged is kept, though the new one is longer", async () => {
  await pull();
  const { name, body } = site.files.log;
  const [header, ...rows] = body.toString().trimEnd().split("\n");
  site.files.log = { name, body: `${[header, ...rows.slice(0, 60), ...rows.slice(0, -50)].join("\n")}\n` };
  for (const _ of [1, 2]) expect((await pull()).warnings).toEqual([]);
  expect(contentsOf(out)[name]).toBe(body.toString("latin1"));
  expect(readdirSync(out).filter((one) => one.startsWith("logs_"))).toHaveLength(2);
});

test("a download with a cell that the teacher typed is kept, with one warning", async () => {
  await pull();
  const { name, body } = site.files.gradebook;
  const typed = body.toString().replace(/\d\.00/, "9.99");
  writeFileSync(join(out, name), typed);
  expect((await pull()).warnings.map(({ id }) => id)).toEqual(["edited-download"]);
  expect((await pull()).warnings).toEqual([]);
  expect(readFileSync(join(out, name), "utf8")).toBe(typed);
});

test("a ledger with no digests is read, and its downloads are replaced", async () => {
  await pull();
  const [before, ledger] = [readdirSync(out), join(out, ".classheat-pull.json")];
  writeFileSync(ledger, readFileSync(ledger, "utf8").replace(/,"digest":"\w+"/g, ""));
  expect([(await pull()).warnings, readdirSync(out)]).toEqual([[], before]);
});

test("a quiz index that is not Moodle's stops the run, and one without the quiz keeps its report", async () => {
  await pull();
  const before = contentsOf(out);
  site.faults["mod/quiz/index.php"] = ({ response }) => response.end("<html><body>Checking your browser</body></html>");
  await expect(pull()).rejects.toMatchObject(refusal(/not Moodle's/));
  expect(contentsOf(out)).toEqual(before);
  site.faults["mod/quiz/index.php"] = ({ response }) =>
    response.end('<script>M.cfg = {"sesskey":"key1234567"}</script>');
  expect((await pull()).warnings.map(({ id }) => id)).toEqual(["not-downloaded/facts", "not-downloaded/unlisted"]);
  expect(contentsOf(out)[site.files.quiz.name]).toBe(before[site.files.quiz.name]);
});

test.each([
  ["gradebook", "rows", (lines) => lines.slice(0, -1)],
  ["quiz", "rows", (lines) => lines.slice(0, 5)],
  ["gradebook", "columns", (lines) => lines.map((line) => line.replace(/,[^,]*$/, ""))],
])("a %s with fewer %s never replaces a good one", async (kind, what, cut) => {
  await pull();
  const { name, body } = site.files[kind];
  site.files[kind] = { name, body: `${cut(body.toString().trimEnd().split("\n")).join("\n")}\n` };
  expect((await pull()).warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining(`${what}, and the new`),
  ]);
  expect(contentsOf(out)[name]).toBe(body.toString("latin1"));
});

test("--timeout sets how long the site may be silent", async () => {
  site.faults["login/index.php"] = ({ answer }) => times("POST login/index.php") || answer();
  expect((await command(undefined, "--timeout", "0.5")).stderr).toContain("silent for 0.5 seconds");
});

test("another course's folder is refused", async () => {
  writeFileSync(join(out, ".classheat-pull.json"), JSON.stringify({ version: 1, course: "other", files: [] }));
  await expect(pull()).rejects.toMatchObject(refusal(/another course/));
});

// Set CLASSHEAT_TEST_COURSE to a course's address, with CLASSHEAT_USER and CLASSHEAT_PASSWORD or CLASSHEAT_COOKIE.
const realCourse = process.env.CLASSHEAT_TEST_COURSE;
(realCourse ? test : test.skip)(
  "a real site's downloads make a report",
  () => {
    expect(json(["pull", realCourse, "--out", out]).files.map(({ id }) => id)).toContain("log");
    expect(json(["report", out, "--out", folder()]).students.length).toBeGreaterThan(0);
  },
  900_000,
);
