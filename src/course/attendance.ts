import { at, count, leaders } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import { isoTime, type Span, type Time } from "../core/time.ts";
import { parseFileName } from "../sources/moodle/file-name.ts";
import type { Presence, Register } from "../sources/register.ts";
import type { Attended, Student } from "./course.ts";
import { studentDirectory } from "./people/names.ts";
import { matchRows } from "./people/notes.ts";
import { OLD } from "./records.ts";

const came = (mark: Presence | null): boolean => mark === "present" || mark === "late";

/** Warns where every register is an export that, by its name, was made long before the log ends. */
function warnIfOld(registers: readonly Register[], logTo: Time, notices: Notices): void {
  const dated = registers.map(({ file }) => ({ file, madeAt: parseFileName(file).stamp ?? logTo }));
  const [newest] = leaders(dated, ({ madeAt }) => madeAt);
  if (!newest || newest.madeAt >= logTo - OLD) return;
  notices.warn("old-record/attendance", { file: newest.file, madeAt: isoTime(newest.madeAt), logTo: isoTime(logTo) });
}

/** Each student's marks from every register. Where two mark the same class, the newer file is right. */
export function attendanceOf(
  students: readonly Student[],
  registers: readonly Register[],
  { from, to }: Span,
  notices: Notices,
): Attended[][] | null {
  if (!registers.length) return null;
  warnIfOld(registers, to, notices);
  const byStudent = new Map(students.map((student) => [student, new Map<Time, Attended>()]));
  const directory = studentDirectory(students);
  for (const { file, byMoodle, classes, rows } of registers) {
    const turnouts = classes.map((_, place) => {
      const marks = rows.map((row) => at(row.marks, place)).filter((mark) => mark !== null && mark !== "excused");
      return marks.length ? count(marks, came) / marks.length : 0;
    });
    const current = byMoodle ? rows.filter(({ person }) => directory.find(person).length) : rows;
    for (const [student, { marks }] of matchRows(students, file, current.length ? current : rows, notices)) {
      for (const [place, mark] of marks.entries()) {
        const time = at(classes, place);
        if (mark && time >= from) byStudent.get(student)?.set(time, { time, mark, turnout: at(turnouts, place) });
      }
    }
  }
  return [...byStudent.values()].map((own) => [...own.values()].sort((a, b) => a.time - b.time));
}
