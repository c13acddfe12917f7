import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { logOf, opens } from "../testing/log.ts";
import { classheat, contentsOf, folder, records } from "../testing/run.ts";

const log = (...users) => logOf(users.map((user) => opens("2026-09-30T10:00:00", user, 1)));
const LOGIN_PAGE = '<!DOCTYPE html><body id="page-login-index">';
const statuses = (out) =>
  records(join(out, "courses.csv")).map((row) => `${row.course_key} ${row.status} ${row.students}`);

test("one bad course does not stop the rest, and keeps its last good report", () => {
  const [parent, out] = [folder({ "a/log.csv": log(11, 12), "b/log.csv": log(11, 12, 13) }), folder()];
  expect(classheat(["batch", parent, "--out", out, "--quiet"])).toMatchObject({ status: 0, stdout: "", stderr: "" });
  const before = contentsOf(join(out, "a"));
  writeFileSync(join(parent, "a/log.csv"), LOGIN_PAGE);
  expect(classheat(["batch", parent, "--out", out])).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^error: a: log.csv: this is a saved login page/),
  });
  expect(statuses(out)).toEqual(["a stale 2", "b ok 3"]);
  expect(contentsOf(join(out, "a"))).toEqual(before);
  expect(contentsOf(out)["index.html"]).toContain("Stale");
});

test("the parent's settings are defaults, which a course's own override", () => {
  const [parent, out] = [
    folder({
      "classheat.yaml": "exclude: [11]",
      "a/log.csv": log(11, 12, 13),
      "b/log.csv": log(11, 12, 13),
      "b/classheat.yaml": "exclude: [11, 12]",
    }),
    folder(),
  ];
  classheat(["batch", parent, "--out", out]);
  expect(statuses(out)).toEqual(["a ok 2", "b ok 1"]);
});

test("an anonymous batch keeps no named report, and a course that has gone keeps none at all", () => {
  const [parent, out] = [folder({ "a/log.csv": log(11), "b/log.csv": log(12), "c/log.csv": log(13) }), folder()];
  classheat(["batch", parent, "--out", out]);
  writeFileSync(join(parent, "a/log.csv"), LOGIN_PAGE);
  rmSync(join(parent, "c"), { recursive: true });
  expect(classheat(["batch", parent, "--out", out, "--anonymise"]).status).toBe(3);
  expect(statuses(out)).toEqual(["a failed ", "b ok 1"]);
  expect(Object.values(contentsOf(out)).join()).not.toContain("Pupil");
  expect(existsSync(join(out, "c"))).toBe(false);
});
