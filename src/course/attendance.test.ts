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
