import { at, count, entry, groupBy, leaders } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import { endOfDay, isoTime, MINUTE, type Span, startOfDay, type Time } from "../core/time.ts";
import { originalOf, parseFileName } from "../sources/moodle/file-name.ts";
import { identityOf } from "../sources/people.ts";
import type { Presence, Register, RegisterRow } from "../sources/register.ts";
import { type Attended, isActive, type Student } from "./course.ts";
import { studentDirectory } from "./people/names.ts";
import { matchRows } from "./people/notes.ts";
import { OLD } from "./records.ts";
import { WHOLE_GROUP } from "./snapshot/thresholds.ts";

const came = (mark: Presence | null): boolean => mark === "present" || mark === "late";

/** The registers that were not, by their names, exported long before the log ends. If all were, it warns and gives all. */
function upToDate(registers: readonly Register[], logTo: Time, notices: Notices): readonly Register[] {
  const madeAt = ({ file }: Register): Time => parseFileName(file).stamp ?? logTo;
  const recent = registers.filter((one) => madeAt(one) >= logTo - OLD);
  const [newest] = leaders(registers, madeAt);
  if (recent.length || !newest) return recent;
  notices.warn("old-record/attendance", { file: newest.file, madeAt: isoTime(madeAt(newest)), logTo: isoTime(logTo) });
  return registers;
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

/** What one register says of a student's class. */
type Said = Attended & { series: string };

const seriesOf = ({ file, byMoodle }: Register): string => (byMoodle ? "" : originalOf(file));

const hasTime = ({ time }: Attended): boolean => time - startOfDay(time) >= MINUTE;

/** What several registers say of each of a day's classes. A date with no time stands for those that have one. */
function classesOn(day: Said[]): Said[][] {
  const byTime = [...groupBy(day, ({ time }) => time).values()];
  const timed = byTime.filter((said) => said.some(hasTime));
  if (!timed.length) return byTime;
  const untimed = day.filter((one) => !hasTime(one) && !timed.flat().some(({ mark }) => mark === one.mark));
  return timed.map((said) => [...said, ...untimed.map((one) => ({ ...one, time: at(said, 0).time }))]);
}

/** One student's classes. Of a register's copies the newest is right, and otherwise an absence needs every register's word. */
function settled(all: Said[]): { own: Attended[]; isDisputed: boolean } {
  const classes = [...groupBy(all, ({ time }) => startOfDay(time)).values()]
    .flatMap(classesOn)
    .map((said) => said.filter((one) => one === said.findLast(({ series }) => series === one.series)));
  const own = classes.map((said) => {
    const { series, ...attended } = said.findLast(({ mark }) => mark !== "absent") ?? at(said, said.length - 1);
    return attended;
  });
  return {
    own: own.sort((a, b) => a.time - b.time),
    isDisputed: classes.some(
      (said) => said.some(({ mark }) => came(mark)) && said.some(({ mark }) => mark === "absent"),
    ),
  };
}

/** An export that lacks this many of some people, and this share of them, is another group's or one group's. */
const LACKING = { fewest: 3, share: 1 / 5 };
const areMany = (some: number, all: number): boolean =>
  some >= Math.min(LACKING.fewest, all) && some >= LACKING.share * all;

function hasSamePeople(older: Register, { rows }: Register): boolean {
  const people = new Set(rows.map(({ person }) => identityOf(person)));
  return !areMany(
    count(older.rows, ({ person }) => !people.has(identityOf(person))),
    older.rows.length,
  );
}

/** The classes in one of Moodle's exports that a newer export of the same register has moved or deleted. */
function calledOff(register: Register, newer: readonly Register[]): Set<Time> {
  const copies = register.byMoodle ? newer.filter((one) => one.byMoodle && hasSamePeople(register, one)) : [];
  return new Set(
    copies.flatMap(({ classes }) => {
      const [from, to] = [startOfDay(Math.min(...classes)), endOfDay(Math.max(...classes))];
      const within = register.classes.filter((time) => time >= from && time <= to);
      const gone = within.filter((time) => !classes.includes(time));
      return gone.length <= within.length / 3 ? gone : [];
    }),
  );
}

/** Each student's marks from every register. */
export function attendanceOf(
  students: readonly Student[],
  registers: readonly Register[],
  { from, to }: Span,
  notices: Notices,
): Attended[][] | null {
  const recent = upToDate(registers, to, notices);
  if (!registers.some(({ classes }) => classes.length)) return null;
  const byStudent = new Map(students.map((student) => [student, [] as Said[]]));
  const directory = studentDirectory(students);
  const active = students.filter((student) => isActive(student, to));
  const lacking = new Set(active);

  for (const [age, register] of registers.entries()) {
    const { file, byMoodle, classes, rows } = register;
    const gone = calledOff(register, registers.slice(age + 1));
    const series = seriesOf(register);
    const turnouts = classes.map((_, place) => {
      const marks = rows.map((row) => at(row.marks, place)).filter((mark) => mark !== null && mark !== "excused");
      return marks.length ? count(marks, came) / marks.length : 0;
    });
    const current = byMoodle ? rows.filter(({ person }) => directory.find(person).length) : rows;
    const matched = matchRows(students, file, current.length ? current : rows, notices);
    const notTheirs = byMoodle ? [] : classes.map((_, place) => groupsAway(matched, place));
    for (const [student, { marks, byRemark }] of matched) {
      if (recent.includes(register)) lacking.delete(student);
      for (const [place, mark] of marks.entries()) {
        const time = at(classes, place);
        if (mark === "absent" && (notTheirs[place]?.has(student) || gone.has(time))) continue;
        if (!mark || time < from) continue;
        const said: Said = { time, mark, file, turnout: at(turnouts, place), series };
        byStudent.get(student)?.push(byRemark?.[place] ? { ...said, byRemark: true } : said);
      }
    }
  }
  // A list of absences alone has no row for those who always came.
  const showsPresence = registers.some(({ byMoodle, rows }) => byMoodle || rows.some(({ marks }) => marks.every(came)));
  if (showsPresence && lacking.size && areMany(lacking.size, active.length))
    notices.warn("unread-attendance/part-of-class", {
      count: lacking.size,
      personal: [...lacking].map(({ label }) => label),
    });
  const merged = [...byStudent.values()].map(settled);
  const personal = students.filter((_, index) => at(merged, index).isDisputed).map(({ label }) => label);
  if (personal.length) notices.warn("two-marks/attendance", { personal });
  return merged.map(({ own }) => own);
}
