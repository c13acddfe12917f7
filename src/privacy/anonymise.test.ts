import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { logOf, opens } from "../testing/log.ts";
import { classheat, contentsOf, fixture, folder, json, records } from "../testing/run.ts";

const people = records(fixture("truth/semester/students.csv")).filter(
  ({ role }) => role !== "guest" && role !== "admin",
);
const secrets = people
  .flatMap((person) => [person.email, person.full_name, person.last_name, person.id_number])
  .filter((text) => text.length > 5);
const readable = ([name, bytes]) =>
  name.endsWith(".xlsx")
    ? Object.values(unzipSync(Buffer.from(bytes, "latin1"))).map((part) => strFromU8(part))
    : Buffer.from(bytes, "latin1").toString();

const downloads = folder();
cpSync(fixture("semester"), downloads, { recursive: true });
writeFileSync(
  join(downloads, "contacted Peñalver.csv"),
  "student,date,note\nMateo Peñalver,2026-11-02,Rang Quirós\nRaul Vilalón,2026-11-02,typo\n",
);
writeFileSync(join(downloads, "resit_Echevarría.csv"), "Name,Oral with Großkopf (2026-11-20)\nÓscar Echevarría,7\n");

test.each([
  ["report", "--per-student", "--per-group", "--out", "out"],
  ["inspect"],
  ["pace", "--teacher", "Elena", "--out", "out"],
  ["network", "--with-staff", "--out", "out"],
  ["pivot", "--rows", "group,student", "--events", "--out", "out/pivot.xlsx"],
  ["pivot", "--meeting", "2026-09-30", "--student", "Villalón", "--out", "out/meeting.html"],
  ["backtest", "--final", "Final exam", "--pass-mark", "60"],
])("%s %s leaves no identity in any file, file name or warning", (command, ...flags) => {
  const cwd = folder();
  const { status, stdout, stderr } = classheat([command, downloads, ...flags, "--anonymise", "--json"], { cwd });
  const files = Object.entries(contentsOf(cwd));
  const everything = [stdout, stderr, ...files.map(([name]) => name), ...files.flatMap(readable)].join().toLowerCase();
  expect(status).toBe(0);
  expect(
    [...secrets, "Vilalón"].filter((secret) => new RegExp(`(?<![\\d.])${secret.toLowerCase()}`).test(everything)),
  ).toEqual([]);
  expect(stdout).not.toMatch(/"moodleId":\d|"u\d\d"/);
});

test("pseudonyms are stable across weeks, differ under another key, and set the order", () => {
  const week = (users, env) => {
    const rows = users.flatMap((user) =>
      Array.from({ length: user - 10 }, () => opens("2026-09-30T10:00:00", user, 1)),
    );
    return json(["pivot", folder({ "log.csv": logOf(rows) }), "--anonymise"], { env }).rows.map(
      ({ label, total }) => `${label} ${total}`,
    );
  };
  const first = week([11, 12, 13, 14]);
  expect(first).toEqual(first.toSorted());
  expect(week([11, 12, 13, 14, 15])).toEqual(expect.arrayContaining(first));
  expect(
    week([11, 12, 13, 14], { CLASSHEAT_KEY_FILE: join(folder(), "key") }).filter((row) => first.includes(row)),
  ).toEqual([]);
});
