import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import timers from "node:timers/promises";
import { jest } from "@jest/globals";
import { siteAddress } from "../sources/moodle/site/address.ts";
import { moodleSite, PASSWORD } from "../testing/moodle-site.ts";
import { contentsOf, folder, json, start } from "../testing/run.ts";

// The pauses between tries would add two seconds to each failure.
jest.unstable_mockModule("node:timers/promises", () => ({ ...timers, setTimeout: () => timers.setTimeout(1) }));
const { pullAll } = await import("./pull-all.ts");
const { pull } = await import("./pull.ts");

const LOG = "report/log/index.php";
const LOGIN = { user: "tess", password: PASSWORD };
const inDays = (days) => Math.round(Date.now() / 1000 + days * 86_400);
let site;
let out;
beforeEach(async () => {
  site = await moodleSite();
  site.courses = [
    { id: 21, shortname: "ART" },
    { id: 22, shortname: "BIO" },
    { id: 23, shortname: "CHEM" },
  ];
  site.files.log.body = `${site.files.log.body.toString().split("\n").slice(0, 50).join("\n")}\n`;
  out = folder();
});
afterEach(() => site.close());

const run = (options?, login = LOGIN) => pullAll(`${site.origin}/lms`, login, { out, ...options });
const statuses = async (...given) => (await run(...given)).courses.map(({ status }) => status);
const command = (...flags) =>
  start(["pull", `${site.origin}/lms/`, "--all", "--out", out, ...flags], {
    env: { CLASSHEAT_USER: "tess", CLASSHEAT_PASSWORD: PASSWORD },
  }).done;
const logins = () => site.requests.filter((one) => one === "POST login/index.php").length;
const failIn = (id, path, fault) => {
  site.faults[path] = (request) => (request.url.searchParams.get("id") === `${id}` ? fault(request) : request.answer());
};
const refused = ({ refuse }) => refuse("nopermissions");
const loggedOut = ({ answer }) => {
  site.sessions.clear();
  answer();
};

test("one login fills the folders that batch reads, and passes over a course taken as a student", async () => {
  site.courses[1].role = "student";
  expect(await command("--strict")).toEqual({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/art-21: 5 files\n {2}BIO: passed over.*\n {2}chem-23: 5 files\nSaved 2 courses/),
  });
  expect([logins(), site.sessions.has("logged-in")]).toEqual([1, false]);
  expect(json(["batch", out, "--out", folder()]).courses).toMatchObject([
    { folder: "art-21", status: "ok" },
    { folder: "chem-23", status: "ok" },
  ]);
});

test("the exit code is 3 if some courses fail and 1 if all do, and no output holds a secret", async () => {
  failIn(22, LOG, refused);
  const some = await command("--json");
  expect(some).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^error: BIO: Moodle refused the course log/),
  });
  expect(JSON.parse(some.stdout).courses.map(({ status }) => status)).toEqual(["ok", "failed", "ok"]);
  expect(readdirSync(out)).toEqual(["art-21", "chem-23"]);

  const before = contentsOf(out);
  site.faults[LOG] = refused;
  const all = await command("--quiet");
  expect([all.status, all.stdout, all.stderr.match(/^error: /gm).length]).toEqual([1, "", 3]);
  expect(contentsOf(out)).toEqual(before);
  expect(JSON.stringify([some, all, before])).not.toMatch(/wörd|logged-in|key1234567/);
});

test("in progress is what Moodle says, and a course removed from view goes by its dates", async () => {
  site.graceDays = 7;
  site.courses = [
    { id: 21, shortname: "grace", enddate: inDays(-6) },
    { id: 22, shortname: "past", enddate: inDays(-8) },
    { id: 23, shortname: "future", startdate: inDays(1) },
    { id: 24, shortname: "removed", hidden: true, startdate: inDays(-1), enddate: inDays(1) },
    { id: 25, shortname: "removed past", hidden: true, enddate: inDays(-1) },
    { id: 26, shortname: "removed future", hidden: true, startdate: inDays(1) },
    { id: 27, shortname: "draft", visible: false },
  ];
  expect(await statuses()).toEqual(["ok", "ok", "hidden"]);
  expect(readdirSync(out)).toEqual(["grace-21", "removed-24"]);
});

test("any short name gives a safe folder of its own", async () => {
  const names = ["R&D 1", "r&d/1", "../..", "統計".repeat(60)];
  site.courses = names.map((shortname, index) => ({ id: 21 + index, shortname }));
  expect((await run()).courses.map(({ name }) => name)).toEqual(names);
  expect(readdirSync(out)).toEqual(["r-d-1-21", "r-d-1-22", "untitled-23", `${"統計".repeat(30)}-24`]);
});

test("a course keeps its folder when either is renamed, or when it was pulled alone", async () => {
  await pull(`${site.origin}/lms/course/view.php?id=23`, LOGIN, { out: join(out, "23") });
  await run();
  site.courses[0].shortname = "Painting";
  renameSync(join(out, "bio-22"), join(out, "biology"));
  expect(await statuses()).toEqual(["ok", "ok", "ok"]);
  expect(readdirSync(out)).toEqual(["23", "art-21", "biology"]);
});

test("the folders of courses that have ended or been left are kept, and having none to pull is a warning", async () => {
  await run();
  const before = contentsOf(out);
  site.courses = [{ id: 21, shortname: "ART", enddate: inDays(-1) }];
  const { courses, warnings } = await run();
  expect(courses.map(({ folder, status }) => `${folder} ${status}`)).toEqual([
    "art-21 ended",
    "bio-22 unlisted",
    "chem-23 unlisted",
  ]);
  expect(warnings.map(({ id }) => id)).toEqual(["not-downloaded/no-course"]);
  expect(contentsOf(out)).toEqual(before);
  await expect(run({ strict: true })).rejects.toThrow(/--strict: 1 warning/);
});

test("a lost teaching role or a damaged ledger fails that course alone", async () => {
  await run();
  site.courses[0].role = "student";
  writeFileSync(join(out, "bio-22", ".classheat-pull.json"), "{");
  expect((await run()).courses.map(({ error }) => error)).toEqual([
    expect.stringContaining("refused the course log"),
    expect.stringContaining(".classheat-pull.json cannot be read"),
    null,
  ]);
});

test("under --strict, only the course with a warning fails", async () => {
  failIn(22, "grade/export/txt/index.php", refused);
  expect(await statuses({ strict: true })).toEqual(["ok", "failed", "ok"]);
  expect(readdirSync(out)).toEqual(["art-21", "chem-23"]);
  expect((await run()).courses.map(({ warnings }) => warnings.length)).toEqual([0, 1, 0]);
});

test.each([false, true])("a session that dies is begun again (the site logs in guests: %s)", async (logsInGuests) => {
  site.logsInGuests = logsInGuests;
  failIn(22, "user/index.php", (request) => (logins() === 1 ? loggedOut(request) : request.answer()));
  const { courses } = await run();
  expect(courses.map(({ files, warnings }) => files.length - warnings.length)).toEqual([5, 5, 5]);
  expect(logins()).toBe(2);
});

test.each([
  ["a password's that dies twice", LOGIN, 2, /^Not tried. The login expired/],
  ["a cookie's", { cookie: "from-browser" }, 0, /^Not tried.*copy the cookie again/],
])("a dead session, %s, fails the courses that are left", async (_, login, times, message) => {
  failIn(22, "user/index.php", loggedOut);
  const { courses } = await run({}, login);
  expect(courses.map(({ status }) => status)).toEqual(["ok", "failed", "failed"]);
  expect([logins(), courses[2].error]).toEqual([times, expect.stringMatching(message)]);
});

test("a server error fails one course, and a site that is down is asked for no more", async () => {
  const down = ({ response }) => response.writeHead(503).end();
  failIn(21, LOG, down);
  expect(await statuses()).toEqual(["failed", "ok", "ok"]);
  failIn(21, LOG, (request) => {
    site.faults["user/preferences.php"] = down;
    down(request);
  });
  site.queries.length = 0;
  expect(await statuses()).toEqual(["failed", "failed", "failed"]);
  expect(site.queries.join()).not.toMatch(/id=2[23]/);
});

test.each([
  "",
  "/",
  "/index.php",
  "/?redirect=0",
  "/my/",
  "/my/courses.php",
  "/login/index.php",
  "/course/view.php?id=2",
])("the site's root is found from %j", (page) => {
  expect(siteAddress(`https://moodle.invalid${page}`).href).toBe("https://moodle.invalid/");
  expect(siteAddress(`https://moodle.invalid/academy${page}`).href).toBe("https://moodle.invalid/academy/");
});

test.each([
  ["moodle.invalid", /not the address of a Moodle site/],
  ["https://moodle.invalid/mod/quiz/view.php?id=2", /not the address of a Moodle site/],
  ["http://moodle.invalid", /must start with https/],
  ["https://tess:hunter2@moodle.invalid", /out of the address/],
])("%s is refused", (address, message) => {
  expect(() => siteAddress(address)).toThrow(message);
});
