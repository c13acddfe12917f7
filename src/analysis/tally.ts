import { count, countUpTo } from "../core/collections.ts";
import type { Time } from "../core/time.ts";
import { opensMaterial } from "../course/clicks.ts";
import { By, type Course, Kind, NotStudent } from "../course/course.ts";
import type { LeftOut, Tally } from "./result.ts";

/** Accounts for every row of the logs and everyone in the files. The reasons and the clicks add up to the rows read. */
export function tallyOf(course: Course, asOf: Time, unreadable: number): Tally {
  const { log, studentOf, students, isMaterial, dropped } = course;
  const { account, by, kind, module, time } = log.events;
  const isClick = opensMaterial(course);
  const end = countUpTo(time, asOf);
  let [clicks, borrowed, system, staff, excluded, others, books, otherEvents] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let row = 0; row < end; row++) {
    const student = account[row]! < 0 ? null : studentOf[account[row]!]!;
    if (by[row] === By.loggedInAs) borrowed++;
    else if (student === null) system++;
    else if (student === NotStudent.staff || by[row] === By.other) staff++;
    else if (student === NotStudent.excluded) excluded++;
    else if (student === NotStudent.other) others++;
    else if (isClick(row)) clicks++;
    else if (kind[row] === Kind.moduleViewed && isMaterial[module[row]!]) books++;
    else otherEvents++;
  }
  const byCause: [LeftOut, number][] = [
    ["unreadable", unreadable],
    ["repeated", dropped.repeated],
    ["before-from", dropped.early],
    ["after-as-of", time.length - end],
    ["system", system],
    ["staff", staff],
    ["logged-in-as", borrowed],
    ["excluded", excluded],
    ["others", others],
    ["book-opening", books],
    ["other-events", otherEvents],
  ];
  const leftOut = byCause.flatMap(([code, rows]) => (rows ? [{ code, rows }] : []));
  const matched = count(studentOf, (student) => student >= 0);
  const unmatched = count(students, ({ linked }) => !linked);
  return {
    rowsRead: leftOut.reduce((sum, { rows }) => sum + rows, clicks),
    events: time.length + dropped.early,
    clicks,
    leftOut,
    people: {
      students: students.length,
      matched,
      neverSeen: students.length - matched - unmatched,
      unmatched,
      staff: count(studentOf, (student) => student === NotStudent.staff),
      others: count(studentOf, (student) => student < NotStudent.staff),
    },
  };
}
