import { at, count, entry, groupBy, leaders } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import { isoTime, MINUTE, type Span, startOfDay, type Time } from "../core/time.ts";
import { parseFileName } from "../sources/moodle/file-name.ts";
import type { Presence, Register, RegisterRow } from "../sources/register.ts";
import type { Attended, Student } from "./course.ts";
import { studentDirectory } from "./people/names.ts";
import { matchRows } from "./people/notes.ts";
import { OLD } from "./records.ts";
import { WHOLE_GROUP } from "./snapshot/thresholds.ts";

const came = (mark: Presence | null): boolean => mark === "present" || mark === "late";

/** Warns where every register is an export that, by its name, was made long before the log ends. */
function warnIfOld(registers: readonly Register[], logTo: Time, notices: Notices): void {
  const dated = registers.map(({ file }) => ({ file, madeAt: parseFileName(file).stamp ?? logTo }));
  const [newest] = leaders(dated, ({ madeAt }) => madeAt);
  if (!newest || newest.madeAt >= logTo - OLD) return;
  notices.warn("old-record/attendance", { file: newest.file, madeAt: isoTime(newest.madeAt), logTo: isoTime(logTo) });
}

/** The members of each group of which nobody came to a class. It was for other groups. */
function groupsAway(matched: [Student, RegisterRow][], place: number): Set<Student> {
  const groups = new Map<string, [Student, RegisterRow][]>();
  for (const pair of matched) {
    const [student, { group }] = pair;
    for (const name of group ? [group] : student.groups) entry(groups, name, () => []).push(pair);
  }
  const away = [...groups.values()].filter(
    (members) => members.length >= WHOLE_GROUP && !members.some(([, { marks }]) => came(at(marks, place))),
  );
  return new Set(away.flat().map(([student]) => student));
}

/** A register, as far as it must be known to settle what it and another say of one class. */
interface Source {
  workbook: string;
  students: Set<Student>;
}

/**
 * Whether what an `older` register says of a student stands. They were there if another group's register says so, and
 * absent if one of a workbook's tabs for the same students does. Of two copies, the newer is right.
 */
function stands(mark: Presence, older: Source, newer: Source): boolean {
  if (older === newer) return false;
  const both = count(older.students, (student) => newer.students.has(student));
  const areOfOneClass = both > Math.min(older.students.size, newer.students.size) / 2;
  return areOfOneClass ? mark === "absent" && older.workbook === newer.workbook : mark !== "absent";
}

/** A typed date with no time is the class that another register has on that day. They came to it if either says so. */
function withoutRepeats(marks: Attended[]): { own: Attended[]; isDisputed: boolean } {
  const hasTime = ({ time }: Attended): boolean => time - startOfDay(time) >= MINUTE;
  let isDisputed = false;
  const own = [...groupBy(marks, ({ time }) => startOfDay(time)).values()].flatMap((day) => {
    const [timed, typed] = [day.filter(hasTime), day.find((one) => !hasTime(one))];
    if (!typed || !timed.length) return day;
    if (timed.some(({ mark }) => mark === typed.mark)) return timed;
    isDisputed ||= day.some(({ mark }) => came(mark)) && day.some(({ mark }) => mark === "absent");
    return timed.map((one) => (one.mark === "absent" ? { ...typed, time: one.time } : one));
  });
  return { own, isDisputed };
}

/** Each student's marks from every register. */
export function attendanceOf(
  students: readonly Student[],
  registers: readonly Register[],
  { from, to }: Span,
  notices: Notices,
): Attended[][] | null {
  warnIfOld(registers, to, notices);
  if (!registers.some(({ classes }) => classes.length)) return null;
  const byStudent = new Map(students.map((student) => [student, new Map<Time, Attended>()]));
  const directory = studentDirectory(students);
  const sources = new Map<Attended, Source>();
  for (const { file, byMoodle, classes, rows } of registers) {
    const turnouts = classes.map((_, place) => {
      const marks = rows.map((row) => at(row.marks, place)).filter((mark) => mark !== null && mark !== "excused");
      return marks.length ? count(marks, came) / marks.length : 0;
    });
    const current = byMoodle ? rows.filter(({ person }) => directory.find(person).length) : rows;
    const matched = matchRows(students, file, current.length ? current : rows, notices);
    const source = {
      workbook: file.replace(/ \(sheet \d+\)$/, ""),
      students: new Set(matched.map(([student]) => student)),
    };
    const notTheirs = byMoodle ? [] : classes.map((_, place) => groupsAway(matched, place));
    for (const [student, { marks, byRemark }] of matched) {
      for (const [place, mark] of marks.entries()) {
        const time = at(classes, place);
        if (mark === "absent" && notTheirs[place]?.has(student)) continue;
        if (!mark || time < from) continue;
        const known = byStudent.get(student)?.get(time);
        if (known && known.mark !== mark && stands(known.mark, sources.get(known) ?? source, source)) continue;
        const attended: Attended = {
          time,
          mark,
          turnout: at(turnouts, place),
          ...(byRemark?.[place] && { byRemark: true }),
        };
        byStudent.get(student)?.set(time, attended);
        sources.set(attended, source);
      }
    }
  }
  const merged = [...byStudent.values()].map((own) =>
    withoutRepeats([...own.values()].sort((a, b) => a.time - b.time)),
  );
  const personal = students.filter((_, index) => at(merged, index).isDisputed).map(({ label }) => label);
  if (personal.length) notices.warn("two-marks/attendance", { personal });
  return merged.map(({ own }) => own);
}
