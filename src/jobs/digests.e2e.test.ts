import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import PostalMime from "postal-mime";
import { codes, courseFiles, csv, LOG, STUDENTS } from "../testing/exports.ts";
import { folder } from "../testing/run.ts";
import { batch } from "./batch.ts";
import { report } from "./report.ts";

const FROM = { digestsFrom: "reports@example.org" };
/** Everyone scores below the pass mark, so a digest names all of its students. Ana, Ben and Chloé are Red. */
const CLASS = STUDENTS.map((one, index) => ({ ...one, score: 1 + index / 10, groups: [index < 3 ? "Red" : "Blue"] }));
const [RED, BLUE] = [
  ["Ana", "Ben", "Chloé"],
  ["Dev", "Eva", "Finn"],
];
const ALL = [...RED, ...BLUE];
const staff = (name, role, groups = [], more = {}) => ({
  name,
  email: `${name}@example.org`,
  roles: [role],
  groups,
  ...more,
});
const STAFF = [staff("lead", "editingteacher"), staff("red", "teacher", ["Red"]), staff("blue", "teacher", ["Blue"])];

function files({ people = STAFF, students = CLASS, readAt = "2026-10-23T09:00:00", yaml = "", ...more } = {}) {
  const everyone = [
    ...students.map((one) => ({ ...one, roles: ["student"], student: true })),
    ...people.map((one, index) => ({ id: 100 + index, student: false, ...one })),
  ].map((one) => ({ suspended: false, ...one }));
  const participants = { readAt, ownGroups: false, people: everyone };
  const facts = {
    format: "classheat-facts",
    version: 1,
    courseId: 2,
    readAt,
    participants,
    activities: [],
    excluded: [],
    attendance: [],
  };
  return {
    ...courseFiles(CLASS),
    "marks.csv": csv([["Email", "Test 2026-10-21 /10"], ...CLASS.map(({ email, score }) => [email, `${4 - score}`])]),
    "moodle-facts.json": JSON.stringify(facts),
    "classheat.yaml": `pass: 50\n${yaml}`,
    ...more,
  };
}
const run = (given?, options = {}) => report([folder(files(given))], { ...FROM, out: folder(), ...options });

const namesIn = (text) =>
  CLASS.filter(({ first, last, email }) => [`${first} `, last, email].some((one) => text.includes(one))).map(
    ({ first }) => first,
  );
const sheetText = (bytes) =>
  Object.values(unzipSync(new Uint8Array(bytes)))
    .map((part) => strFromU8(part))
    .join();
const digestsIn = (out) => (existsSync(join(out, "digests")) ? readdirSync(join(out, "digests")) : []);
async function mailsIn(out) {
  const mails = await Promise.all(
    digestsIn(out).map((name) => PostalMime.parse(readFileSync(join(out, "digests", name)))),
  );
  return Object.fromEntries(mails.map((mail) => [mail.to[0].address.replace("@example.org", ""), mail]));
}
const whoHears = async (out) =>
  Object.fromEntries(Object.entries(await mailsIn(out)).map(([to, { text }]) => [to, namesIn(text)]));
const named = ({ warnings }, id) => warnings.find((one) => one.id === id)?.figures.personal;
function aWeekOld(out) {
  const then = new Date(Date.now() - 7 * 864e5);
  utimesSync(join(out, "result.json"), then, then);
}

test("a tutor's digest, page and workbook hold their own students, and a teacher's the class", async () => {
  const { out, result } = await run({}, { perGroup: true });
  expect(result.warnings).toEqual([]);
  expect(await whoHears(out)).toEqual({ lead: ALL, red: RED, blue: BLUE });
  const { red, lead } = await mailsIn(out);
  expect([red.from.address, red.subject]).toEqual(["reports@example.org", "Oceans: Report for 23 Oct 2026"]);
  const [page, sheet] = red.attachments;
  expect([page.filename, sheet.filename, lead.attachments]).toEqual(["red.html", "red.xlsx", []]);
  expect(namesIn(Buffer.from(page.content).toString())).toEqual(RED);
  expect(namesIn(sheetText(sheet.content))).toEqual(RED);
  expect(namesIn(sheetText(readFileSync(join(out, "groups/blue.xlsx"))))).toEqual(BLUE);
});

test("whoever is in doubt gets none and is named, and whoever has left gets none", async () => {
  const people = [
    staff("nogroup", "teacher"),
    staff("edits", "editingteacher", ["Red"]),
    staff("boss", "manager"),
    staff("peer", "teacher", ["Red"], { student: true }),
    staff("both", "editingteacher", ["Red", "Blue"]),
    staff("gone", "editingteacher", [], { suspended: true }),
    staff("ended", "editingteacher", [], { to: "2026-10-01T00:00:00" }),
    staff("hidden", "editingteacher", [], { email: null }),
    staff("two", "editingteacher", [], { email: "a,b@example.org" }),
  ];
  const { out, result } = await run({ people: people.filter(({ student }) => !student) });
  expect(await whoHears(out)).toEqual({ both: ALL });
  expect(named(result, "no-digest/in-doubt")).toEqual(["nogroup", "edits", "boss"].map((one) => `${one}@example.org`));
  expect(named(result, "no-digest/no-address")).toEqual(["hidden", "two"]);
  const peer = await run({ people: people.filter(({ student }) => student) });
  expect([digestsIn(peer.out), named(peer.result, "no-digest/in-doubt")]).toEqual([[], ["peer@example.org"]]);
});

test("a tutor gets none whose groups overlap, as Lab, Red and Lab, Blue do once split at the comma", async () => {
  const students = CLASS.map((one) => ({ ...one, groups: ["Lab", ...one.groups] }));
  const { out } = await run({ students, people: [staff("red", "teacher", ["Lab", "Red"]), STAFF[2]] });
  expect(await whoHears(out)).toEqual({ blue: BLUE });
});

test("roles count for six days", async () => {
  expect(digestsIn((await run({ readAt: "2026-10-17T09:00:00" })).out)).toHaveLength(3);
  expect(digestsIn((await run({ readAt: "2026-10-17T08:59:00" })).out)).toEqual([]);
});

test("the settings beat the roles and set a language, and a row that matches nobody is named", async () => {
  const yaml = `recipients:
  Lead@example.org: { role: none }
  red@example.org: { lang: es }
  blue@example.org: { role: teacher }
  new@example.org: { groups: Blue }
  slip@example.org: { groups: [Red, Bleu] }
  who@example.org: { lang: fr }`;
  const { out, result } = await run({ yaml });
  expect(await whoHears(out)).toEqual({ red: RED, blue: ALL, new: BLUE });
  expect((await mailsIn(out)).red.text).toContain("No lo reenvíe");
  expect(named(result, "unmatched-recipient")).toEqual(["slip@example.org", "who@example.org"]);
  await expect(run({ yaml: 'recipients:\n  "a@x.org, b@x.org": { role: teacher }' })).rejects.toThrow(
    /yaml:3.*one email address/,
  );
  await expect(run({}, { digestsFrom: "a@x.org\nBcc: b@x.org" })).rejects.toThrow("one email address");
  expect(codes((await run({ people: [] })).result)).toEqual(["no-digest"]);
});

test("a table assigns tutors where Moodle has no groups, and changes no answer", async () => {
  const students = CLASS.map((one) => ({ ...one, groups: [] }));
  const people = [staff("tom", "teacher", [], { name: "Tom Reed" })];
  const table = csv([
    ["Student", "Tutor"],
    ["Ana Núñez", "Tom Reed"],
    ["s14@example.org", "Tom Reed"],
    ["Ben Okafor", "Una Bell <una@example.org>"],
    ["Eva Lind", "Vic Stone"],
    ["Finn Weiß", "s11@example.org"],
    ["Zed Nobody", "Tom Reed"],
  ]);
  const { out, result } = await run({ students, people, "tutors.csv": table }, { perGroup: true });
  expect(await whoHears(out)).toEqual({ tom: ["Ana", "Dev"], una: ["Ben"] });
  expect(namesIn(sheetText(readFileSync(join(out, "groups/vic-stone.xlsx"))))).toEqual(["Eva"]);
  expect(named(result, "unmatched-rows/record")).toMatchObject([{ who: "Zed Nobody", line: 7 }]);
  expect(named(result, "no-digest/no-address")).toEqual(["Vic Stone"]);
  expect(named(result, "no-digest/in-doubt")).toEqual(["s11@example.org"]);
  expect(result.contacts).toEqual((await run({ students, people })).result.contacts);
  const hidden = await run({ students, people, "tutors.csv": table }, { anonymise: true });
  expect(JSON.stringify(hidden.result)).not.toMatch(/Reed|Stone|una@|tom@/);
});

test("no row of the tutors' table is dropped without a warning", async () => {
  const table = csv([
    ["Student email", "Tutor"],
    ["s11@example.org", "una@example.org"],
    ["s12@example.org", ""],
    ["", "una@example.org"],
    ["s13.example.org", "una@example.org"],
    ["s14@example.org", "s15@example.org"],
  ]);
  const { out, result } = await run({ people: [], "tutors.csv": table });
  const warning = (id) => result.warnings.find((one) => one.id === id);
  expect(await whoHears(out)).toEqual({ una: ["Ana"] });
  expect(warning("unmatched-rows/tutors").figures.lines).toEqual([3, 4]);
  expect(named(result, "unmatched-rows/record")).toMatchObject([{ who: "s13.example.org", line: 5 }]);
  expect(warning("no-digest/in-doubt").message).toMatch(/address is a student's.*s15@example.org/);
});

test("no name becomes a header or a second recipient", async () => {
  const name = 'Zoë", <x@example.org>\r\nBcc: y@example.org';
  const { out } = await run({ people: [{ ...STAFF[0], name }] }, { course: "Sea\nCc: z@example.org" });
  const { to, cc, bcc } = (await mailsIn(out)).lead;
  expect([to.map(({ address }) => address), cc, bcc]).toEqual([["lead@example.org"], undefined, undefined]);
});

describe("the last digests do not stay", () => {
  let [course, out] = ["", ""];
  const again = (options = {}) => report([course], { ...FROM, out, ...options });
  beforeEach(async () => {
    [course, out] = [folder(files()), folder()];
    await again();
    expect(digestsIn(out)).toHaveLength(3);
  });

  test("when the course fails, though its report and an edited one are kept", async () => {
    appendFileSync(join(out, "digests/red-example-org.eml"), "PS");
    rmSync(join(course, LOG));
    await expect(again()).rejects.toThrow("no course log");
    expect([digestsIn(out), existsSync(join(out, "index.html"))]).toEqual([[], true]);
    expect(readdirSync(join(out, "edited-copies/digests"))).toEqual([expect.stringMatching(/^red.*\.eml\.txt$/)]);
  });

  test("when it is anonymised", async () => {
    expect([codes((await again({ anonymise: true })).result), digestsIn(out)]).toEqual([["no-digest"], []]);
  });

  test("when the log has not moved since an earlier day, however often it is run", async () => {
    await again();
    expect(digestsIn(out)).toHaveLength(3);
    aWeekOld(out);
    for (const _ of [1, 2]) expect([codes((await again()).result).at(-1), digestsIn(out)]).toEqual(["no-digest", []]);
  });

  test("when the log has not moved, though reports were made without digests in between", async () => {
    const without = () => report([course], { out });
    await without();
    await again();
    expect(digestsIn(out)).toHaveLength(3);
    aWeekOld(out);
    for (const _ of [1, 2]) {
      await without();
      await without();
      expect([(await again()).result.warnings.at(-1)?.id, digestsIn(out)]).toEqual(["no-digest/stale", []]);
    }
  });
});

(process.platform === "win32" ? test.skip : test)(
  "only readableBy lets the group read, and it can be taken back",
  async () => {
    const shared = folder();
    chmodSync(shared, 0o2750);
    const out = join(shared, "reports/sea");
    const modes = () =>
      ["..", ".", "groups", "index.html", "groups/red.xlsx"].map((name) => statSync(join(out, name)).mode & 0o777);
    await run({ yaml: "readableBy: group" }, { out, perGroup: true });
    expect(modes()).toEqual([0o750, 0o750, 0o750, 0o640, 0o640]);
    await run({}, { out, perGroup: true });
    expect(modes().slice(2)).toEqual([0o700, 0o600, 0o600]);
  },
);

test("in a batch each adviser hears of their own students, in the courses that are up to date", async () => {
  const inside = (name, own) => Object.entries(own).map(([file, text]) => [`${name}/${file}`, text]);
  const parent = folder({
    ...Object.fromEntries(["Sea", "Sky"].flatMap((name) => inside(name, files({ yaml: `course: ${name}` })))),
    "classheat.yaml":
      "recipients:\n  bo@example.org: { lang: de }\n  red@example.org: { lang: es }\n  slip@example.org: { role: none }",
    "advisers.csv": csv([
      ["Student email", "Adviser"],
      ["s11@example.org", "al@example.org"],
      ["s14@example.org", "al@example.org"],
      ["s12@example.org", "bo@example.org"],
      ["s13@example.org", "Cy Moss"],
    ]),
  });
  const out = folder();
  const again = () => batch(parent, { ...FROM, out, jobs: 1 });
  const { result } = await again();
  expect(await whoHears(out)).toEqual({ al: ["Ana", "Dev"], bo: ["Ben"] });
  expect(await whoHears(join(out, "Sky"))).toEqual({ lead: ALL, red: RED, blue: BLUE });
  expect((await mailsIn(out)).bo.subject).toBe("Ihre Studierenden in allen Kursen");
  expect(named(result, "no-digest/no-address")).toEqual(["Cy Moss"]);
  expect(named(result, "unmatched-recipient")).toEqual(["slip@example.org"]);
  expect(result.courses.flatMap(codes)).toEqual([]);

  expect((await mailsIn(out)).al.text).not.toContain("could not be reported on");

  rmSync(join(parent, "Sky", LOG));
  mkdirSync(join(parent, "Sun"));
  writeFileSync(join(parent, "Sun", LOG), "<!DOCTYPE html>");
  await again();
  expect(digestsIn(join(out, "Sky"))).toEqual([]);
  const { text } = (await mailsIn(out)).al;
  expect(text.split("\n").filter((line) => line.includes("Sky"))).toEqual([expect.stringContaining("Left out")]);
  expect(text).toContain("Sea · Log ends: 23 Oct 2026");
  expect(text).toContain("1 course could not be reported on");

  writeFileSync(join(parent, "classheat.yaml"), "top: many");
  await expect(again()).rejects.toThrow("top");
  expect([digestsIn(out), digestsIn(join(out, "Sea"))]).toEqual([[], []]);
}, 60_000);
