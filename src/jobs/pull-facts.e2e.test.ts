import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseFacts } from "../sources/moodle/pulled-file.ts";
import { timeIn } from "../sources/moodle/site/facts/elements.ts";
import { fileIn, moodleSite, PASSWORD, page, recordsIn } from "../testing/moodle-site.ts";
import { folder } from "../testing/run.ts";
import { pull as pullCourse } from "./pull.ts";
import { report } from "./report.ts";

const download = (pattern) => fileIn("coursework", pattern);
const CLASS = recordsIn(fileIn("truth/coursework", /^students/)).filter(({ unenrolled }) => !unenrolled);
const cells = (...texts) => texts.map((text) => `<td>${text}</td>`).join("");
const withoutLines = ({ name, body }, isDropped) => ({
  name,
  body: body
    .toString()
    .split("\n")
    .filter((line, index) => !index || !line || !isDropped(line))
    .join("\n"),
});

let site;
let out;
beforeEach(async () => {
  site = await moodleSite();
  out = folder();
  site.now = "2026-11-15T21:00:00";
  site.files = {
    log: download(/^logs_/),
    gradebook: download(/_separated/),
    participants: download(/^courseid/),
    37: download(/Quiz 1/),
    38: download(/Quiz 2/),
    39: download(/Quiz 3/),
  };
  site.people = [
    ...CLASS.map(({ userid, name, email, group, suspended }) => ({ id: +userid, name, email, group, suspended })),
    { id: 5, name: "Owen Pryce", email: "tutor@example.org", role: "Non-editing teacher", group: "Group A" },
  ];
  site.activities = [
    { id: 37, type: "quiz", name: "Quiz 1: Ecosystems", due: "Sunday, 27 September 2026, 11:59 PM", excluded: [18] },
    { id: 38, type: "quiz", name: "Quiz 2: Climate", method: "Grading method: First attempt" },
    {
      id: 39,
      type: "quiz",
      name: "Quiz 3: Water",
      due: "Sunday, 8 November 2026, 11:59 PM",
      overrides: {
        user: [{ id: 21, closes: "Sunday, 22 November 2026, 11:59 PM" }],
        group: [{ id: 2, closes: "Monday, 9 November 2026, 9:00 AM" }],
      },
    },
    {
      id: 34,
      type: "assign",
      name: "Reflective journal",
      due: "Friday, 6 November 2026, 5:00 PM",
      work: [
        { id: 35, extension: "Extension granted until: Friday, 20 November 2026, 5:00 PM" },
        { id: 40, status: "draft" },
        { id: 6, own: "Wednesday, 18 November 2026, 5:00 PM" },
        { id: 9, own: "" },
      ],
    },
    {
      id: 40,
      type: "attendance",
      name: "Attendance",
      days: ["Tue 8 Dec 2026", "Tue 5 Jan 2027"],
      classes: ["Dec 8", "Dec 15", "Jan 5"],
      marks: {
        23: cells("L (1/2)", "E (1/2)", "A (0/2)"),
        25: `<td colspan="2">User enrolment starts 20.12.2026</td>${cells("P (2/2)")}`,
      },
    },
  ];
});
afterEach(() => site.close());

const pull = (credentials = { user: "tess", password: PASSWORD }) => pullCourse(site.url, credentials, { out });
const saved = () => parseFacts(readFileSync(join(out, "moodle-facts.json"), "utf8"), "facts");
const activity = (id) => saved().activities.find((one) => one.id === id);
const reported = async () => (await report([out], { out: folder(), asOf: "2026-11-15" })).result;
const listed = ({ contacts, moreContacts }) => [...contacts, ...moreContacts].map(({ student }) => student).sort();
const reasons = ({ contacts }) => contacts.map(({ student, reasons }) => [student, reasons.map(({ text }) => text)]);
const ids = ({ warnings }) => warnings.map(({ id }) => id);

test("deadlines, extensions, overrides, exclusions, people and attendance are saved", async () => {
  expect(ids(await pull())).toEqual([]);
  expect(activity(34).work).toEqual([
    { person: 35, state: "none", due: "2026-11-06T17:00:00", extension: "2026-11-20T17:00:00" },
    { person: 40, state: "draft", due: "2026-11-06T17:00:00" },
    { person: 6, state: "none", due: "2026-11-18T17:00:00" },
    { person: 9, state: "none", due: null },
  ]);
  expect(activity(38).method).toBe("first");
  expect(activity(39)).toMatchObject({
    due: "2026-11-08T23:59:00",
    overrides: [{ groupId: 2, due: "2026-11-09T09:00:00" }],
    work: [{ person: 21, due: "2026-11-22T23:59:00" }],
  });
  const { excluded, participants, attendance } = saved();
  expect(excluded).toEqual([{ activity: 37, name: "Quiz 1: Ecosystems", person: 18 }]);
  expect(participants.people.filter(({ suspended, student }) => suspended || !student)).toMatchObject([
    { name: "Saoirse Ibarra", suspended: true },
    { name: "Owen Pryce", email: "tutor@example.org", roles: ["teacher"], groups: ["Group A"] },
  ]);
  expect(attendance).toMatchObject([
    {
      classes: ["2026-12-08T14:00:00", "2026-12-15T14:00:00", "2027-01-05T14:00:00"],
      rows: [
        { person: 23, marks: ["late", "excused", "absent"] },
        { person: 25, from: "2026-12-20T00:00:00", marks: [null, null, "present"] },
      ],
    },
  ]);
});

test.each([
  ["viernes, 2 de octubre de 2026, 17:00", "2026-10-02T17:00:00"],
  ["Verlängerung bis: Mittwoch, 14. Oktober 2026, 09:05", "2026-10-14T09:05:00"],
  ["2026年 10月 2日(金曜日) 17:00", "2026-10-02T17:00:00"],
  ["29 of 34", undefined],
])("%s is read as %s", (text, time) => expect(timeIn(text)).toBe(time));

test("a changed page warns, keeps that part's last facts, and lets the rest be renewed", async () => {
  await pull();
  const before = activity(34);
  site.now = "2026-11-16T09:00:00";
  site.faults["mod/assign/view.php"] = ({ response }) => response.end(page("page-new-design"));
  expect(ids(await pull())).toEqual(["not-downloaded/facts"]);
  expect([activity(34), activity(39).readAt]).toEqual([before, site.now]);
});

test("a site with no outline of the course still gives its downloads", async () => {
  site.faults["lib/ajax/service.php"] = ({ refuse }) => refuse("servicenotavailable");
  const pulled = await pull();
  expect([ids(pulled), pulled.files.length]).toEqual([["not-downloaded/facts"], 6]);
});

test("the teacher's own filter is lifted, and then put back", async () => {
  site.preferences = { assign_filter: "submitted", assign_perpage: "-1" };
  await pull();
  const filters = site.queries.filter((one) => one.startsWith("mod/assign/view")).map((one) => one.split("&").at(-1));
  expect(filters).toEqual(["status=", "status=submitted"]);
  expect(site.queries.filter((one) => one.startsWith("user/index") && !one.includes("treset=1"))).toEqual([]);
});

test("a quiz with no questions is passed over", async () => {
  site.activities.push({ id: 50, type: "quiz", name: "Empty", visible: false });
  site.files[50] = { name: "ENV101-Empty-grades.csv", body: page("page-mod-quiz-report") };
  const pulled = await pull();
  expect([ids(pulled), pulled.files.length]).toEqual([[], 7]);
});

test("a login page elsewhere, and a password about to expire, do not stop the login", async () => {
  site.faults["login/index.php"] = ({ response, answer, url }) => {
    if (url.searchParams.has("testsession")) return response.end(page("page-login-index", "Expires in 5 days"));
    return url.searchParams.get("loginredirect") === "0" ? answer() : response.writeHead(303, { location: "/" }).end();
  };
  expect(ids(await pull())).toEqual([]);
});

test("a cookie that Moodle takes for a guest's is called expired", async () => {
  site.faults["mod/quiz/index.php"] = ({ response }) =>
    response.end(page("page-enrol-index", '<a href="/lms/login/index.php">Log in</a>'));
  await expect(pull({ cookie: "from-browser" })).rejects.toThrow(/login expired.*copy the cookie again/);
});

test("a tutor gets the students of their own group, and no others", async () => {
  const others = CLASS.filter(({ group }) => group !== "Group A");
  const isOthers = (line) => others.some(({ name, email }) => line.includes(name) || line.includes(email));
  for (const kind of ["log", "gradebook", "participants"]) site.files[kind] = withoutLines(site.files[kind], isOthers);
  site.people = site.people.filter(({ group }) => group === "Group A");
  site.ownGroups = true;
  await pull();
  const result = await reported();
  const own = CLASS.filter(({ group }) => group === "Group A").map(({ email }) => email);
  expect(result.students.map(({ key }) => key).sort()).toEqual(own.sort());
  expect(listed(result)).toContain("noor.xiong@example.org");
});

test("someone with a team's mark and no row in the log is never seen, and not unknown", async () => {
  site.files.log = withoutLines(site.files.log, (line) => /Una Abernethy|id '15'/.test(line));
  await pull();
  const { contacts } = await reported();
  expect(contacts.find(({ student }) => student.startsWith("una.")).reasons[0].text).toMatch(/^Never seen/);
});

test("a short gradebook and quiz report beside the good ones change nobody's reasons", async () => {
  await pull();
  const before = await reported();
  const isDropped = (line) => /una\.abernethy|aled\.coyle|vera\.eriksen/.test(line);
  for (const kind of ["gradebook", 37, 39]) site.files[kind] = withoutLines(site.files[kind], isDropped);
  site.files.gradebook.name = site.files.gradebook.name.replace("2100", "2105");
  expect(ids(await pull())).toEqual(Array(3).fill("shrunken-download"));
  expect(listed(before)).toEqual(expect.arrayContaining(["aled.coyle@example.org", "una.abernethy@example.org"]));
  expect(reasons(await reported())).toEqual(reasons(before));
});

test("a gradebook that is shorter by a suspended student replaces the last", async () => {
  await pull();
  site.people.find(({ id }) => id === 15).suspended = true;
  site.files.gradebook = withoutLines(site.files.gradebook, (line) => line.includes("una.abernethy"));
  expect(ids(await pull())).toEqual([]);
  expect(listed(await reported())).not.toContain("una.abernethy@example.org");
});

test.each([
  ["Monday, 9 November 2026, 9:00 AM", false],
  ["Monday, 30 November 2026, 9:00 AM", true],
])("a silent student whose enrolment ends on %s is listed: %s", async (end, isListed) => {
  site.people.find(({ id }) => id === 39).end = end;
  await pull();
  expect(listed(await reported()).includes("noor.xiong@example.org")).toBe(isListed);
});

test.each([
  [(text) => text.slice(0, 500), /cut off or damaged/],
  [(text) => text.replace('"version": 1', '"version": 2'), /later classheat/],
  [(text) => text.replace("2026-11-20T17:00:00", "soon"), /activities\.3\.work\.0\.extension is missing or wrong/],
])("a spoilt facts file is refused with the cause, and the next pull replaces it", async (spoil, message) => {
  await pull();
  const path = join(out, "moodle-facts.json");
  writeFileSync(path, spoil(readFileSync(path, "utf8")));
  await expect(reported()).rejects.toThrow(message);
  await pull();
  expect(saved().version).toBe(1);
});
