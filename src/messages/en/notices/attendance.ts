import type { AttendanceNotices } from "../../../core/notices/attendance.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { plural, quoted } from "../../../core/text.ts";
import { longDate } from "../../../core/time.ts";
import { naming } from "./parts.ts";

const SPELL_OUT =
  'Use P, L, E and A for present, late, excused and absent, or put a key above the table, such as "X = present, O = absent".';

export const attendanceNotices: Sentences<AttendanceNotices> = {
  "old-record/attendance": ({ file, madeAt, logTo }) =>
    `${file} is from ${longDate(madeAt)}, and the log runs to ${longDate(logTo)}, so it says nothing of the classes since. Export the attendance again.`,
  "two-marks/attendance": ({ personal }) =>
    `Two registers disagree on whether some students came on a day, and they count as present. If those were two classes, add the time to the date in your own.${naming("Who", personal)}`,
  "unread-attendance/beside-marks": ({ file }) =>
    `${file} seems to hold attendance beside marks, and the attendance is not used. Move it to a sheet or file of its own.`,
  "unread-attendance/direction": ({ file }) =>
    `${file}: it is not certain which of its signs or blanks mean absent, so nobody counts as absent because of it. Put a key above the table, such as "1 = present, 0 = absent" or "X = present, blank = absent".`,
  "unread-attendance/hidden": ({ file }) =>
    `${file} is a hidden sheet, so its attendance is not used. To use it, unhide it and save the workbook.`,
  "unread-attendance/layout": ({ file }) =>
    `${file} seems to be a register, but it is not used. Give it a row for each student and a column for each class, headed by its date, or the three columns Date, Name and Status. Write P, L, E or A for everyone.`,
  "unread-attendance/may-be-marks": ({ file }) =>
    `${file}: its dated columns could be attendance or marks, so they are not used as attendance. If it is a register, put "attendance" in the file's name or in a title above the table.`,
  "unread-attendance/nobody-present": ({ file }) =>
    `${file}: nothing in it plainly says who was present, so it is not used as attendance. A blank says nothing, and X can mean either. ${SPELL_OUT}`,
  "unread-attendance/optional": ({ file }) =>
    `${file} is named after something optional, or other than a class, so nobody counts as absent because of it. If it is the register of a class, call it "attendance". If not, name it under ignore in classheat.yaml.`,
  "unread-attendance/signs": ({ file, line, count, personal }) =>
    `${file}:${line}: the meaning of ${plural(count, "attendance mark")} is not certain, so ${count === 1 ? "it counts" : "they count"} as neither present nor absent. ${SPELL_OUT}${naming("Not used", personal?.map(quoted), 8)}`,
  "unread-attendance/unrecorded": ({ file, personal }) =>
    `${file} has "?" for some students in its last classes, where most are marked. That is not counted as an absence. If it is one, mark them absent in Moodle and export it again.${naming("Who", personal)}`,
  "unread-attendance/undated": ({ file, personal }) =>
    `${file}: some columns look like classes but have no date, so they are not used, and absences may be wrongly counted. Put each one's date in its header.${naming("Not used", personal)}`,
  "old-record/register": ({ last, personal }) =>
    `Some students were absent from the last classes in their register, but their marks there stop by ${longDate(last)}, too long ago to list them for it. If classes have been held since, bring it up to date.${naming("Who", personal)}`,
  "two-marks/registers": ({ file, personal }) =>
    `${file} has some students absent from its last classes, but another register has them present in the same weeks, so they are not listed for it. Check whether they have changed group.${naming("Who", personal)}`,
  "unread-attendance/part-of-class": ({ count, personal }) =>
    `No current register has ${plural(count, "student")} of the class, so their latest absences are unknown. If it is one group's, add the other groups' or export it for all participants.${naming("Who", personal)}`,
  "unread-attendance/blanks": ({ file, personal }) =>
    `${file}: some students' last classes have blanks, which may be absences but do not count as such. Mark them absent, or put "blank = absent" above the table.${naming("Who", personal)}`,
};
