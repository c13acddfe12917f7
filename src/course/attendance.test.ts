import { Notices } from "../core/notices.ts";
import { attendanceOf } from "./attendance.ts";

const LOG = { from: 0, to: Date.UTC(2026, 10, 15, 21) / 1000 };
const exported = (stamp) => `SEA_Attendances_${stamp}.xlsx`;

test.each([
  [[exported("20261108-2100")], []],
  [[exported("20261108-2059")], ["old-record/attendance"]],
  [[exported("20261115-2100"), exported("20261011-2100")], []],
  [["register.csv"], []],
])("beside a log to 15 November, %j warns of %j", (files, ids) => {
  const notices = new Notices();
  const registers = files.map((file) => ({ file, classes: [], rows: [] }));
  attendanceOf([], registers, LOG, notices);
  expect(notices.warnings.map(({ id }) => id)).toEqual(ids);
});

test.each([
  ["moved", [3, 10, 17.5], [3, 10, 17.5]],
  ["deleted", [3, 17, 24], [3, 17, 24]],
  ["exported from a later day", [17, 24], [3, 10, 17, 24]],
  ["in another register", [4, 11, 18], [3, 4, 10, 11, 17, 18]],
])("where a class is %s, a newer export of %j leaves absences on %j", (_, newer, expected) => {
  const student = {
    key: "a@example.org",
    email: "a@example.org",
    name: "Ana Abbot",
    label: "Ana Abbot",
    groups: [],
    aliases: [],
    away: [],
  };
  const register = (stamp, days) => ({
    file: exported(stamp),
    byMoodle: true,
    classes: days.map((day) => (day + 0.4) * 86_400),
    rows: [{ person: { email: student.email }, marks: days.map(() => "absent") }],
  });
  const registers = [register("20261111-2100", [3, 10, 17]), register("20261115-2100", newer)];
  const [own] = attendanceOf([student], registers, LOG, new Notices());
  expect(own.map(({ time }) => time)).toEqual(expected.map((day) => (day + 0.4) * 86_400));
});

const student = (id) => ({
  key: `${id}@x.org`,
  email: `${id}@x.org`,
  name: id,
  label: id,
  groups: [],
  aliases: [],
  away: [],
});
const exportOf = (stamp, ids, days) => ({
  file: exported(stamp),
  byMoodle: true,
  classes: days.map((day) => day * 86_400),
  rows: [...ids].map((id) => ({ person: { email: `${id}@x.org` }, marks: days.map(() => "absent") })),
});

test("another group's newer export calls off none of this group's classes", () => {
  const registers = [exportOf("20261115-2000", "abc", [1, 2, 3, 5]), exportOf("20261115-2001", "def", [1, 2, 4, 5])];
  const notices = new Notices();
  const marks = attendanceOf([..."abcdef"].map(student), registers, LOG, notices);
  expect([marks.map(({ length }) => length), notices.warnings]).toEqual([[4, 4, 4, 4, 4, 4], []]);
});

test.each([
  ["abcd", []],
  ["abc", ["unread-attendance/part-of-class"]],
])("an export of %s, after an old one of all six, warns of %j", (ids, warnings) => {
  const notices = new Notices();
  attendanceOf(
    [..."abcdef"].map(student),
    [exportOf("20261011-2000", "abcdef", [1]), exportOf("20261115-2000", ids, [1, 2])],
    LOG,
    notices,
  );
  expect(notices.warnings.map(({ id }) => id)).toEqual(warnings);
});
