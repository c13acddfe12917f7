import { countUpTo } from "../core/collections.ts";
import { DAY, type Time } from "../core/time.ts";
import { By, Kind } from "../sources/moodle/log/events.ts";
import type { Course } from "./course.ts";

type Indexed = Pick<Course, "log" | "studentOf" | "isMaterial" | "students">;

/** Makes the test of whether a row opens a material, whoever made it. A Book's opening counts by its chapter row. */
export function opensMaterial({ log, isMaterial }: Pick<Course, "log" | "isMaterial">): (row: number) => boolean {
  const { kind, module } = log.events;
  const countedKind = Uint8Array.from(log.modules, ({ type }, index) =>
    !isMaterial[index] ? 255 : type === "book" ? Kind.chapterViewed : Kind.moduleViewed,
  );
  return (row) => module[row]! >= 0 && kind[row] === countedKind[module[row]!];
}

/** Each student's own rows, in order of time. */
export class ClickIndex {
  /** By student: the times of their clicks. */
  readonly clicks: Uint32Array[];
  /** By student: the module of each click. */
  readonly modules: Int32Array[];
  /** By student: the times of all their own events. */
  readonly visits: Uint32Array[];

  constructor(course: Indexed) {
    const { time, account, by, module } = course.log.events;
    const isClick = opensMaterial(course);
    const studentAt = (row: number): number =>
      by[row] === By.self && account[row]! >= 0 ? course.studentOf[account[row]!]! : -1;
    const clickCounts = new Uint32Array(course.students.length);
    const visitCounts = new Uint32Array(course.students.length);
    for (let row = 0; row < time.length; row++) {
      const student = studentAt(row);
      if (student < 0) continue;
      visitCounts[student]!++;
      if (isClick(row)) clickCounts[student]!++;
    }
    this.clicks = Array.from(clickCounts, (length) => new Uint32Array(length));
    this.modules = Array.from(clickCounts, (length) => new Int32Array(length));
    this.visits = Array.from(visitCounts, (length) => new Uint32Array(length));
    for (let row = time.length - 1; row >= 0; row--) {
      const student = studentAt(row);
      if (student < 0) continue;
      this.visits[student]![--visitCounts[student]!] = time[row]!;
      if (!isClick(row)) continue;
      const at = --clickCounts[student]!;
      this.clicks[student]![at] = time[row]!;
      this.modules[student]![at] = module[row]!;
    }
  }

  /** Clicks after `after`, up to and including `until`. */
  count(student: number, after: Time, until: Time): number {
    return Math.max(0, countUpTo(this.clicks[student]!, until) - countUpTo(this.clicks[student]!, after));
  }

  lastVisit(student: number, until: Time): Time | null {
    return this.visits[student]![countUpTo(this.visits[student]!, until) - 1] ?? null;
  }

  /** Days with an event of the student's own, after `after`, up to and including `until`. */
  activeDays(student: number, after: Time, until: Time): number {
    const visits = this.visits[student]!;
    let days = 0;
    for (let at = countUpTo(visits, after); at < visits.length && visits[at]! <= until; days++) {
      at = countUpTo(visits, visits[at]! - (visits[at]! % DAY) + DAY - 1);
    }
    return days;
  }
}
