import { countUpTo } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { matching, resembles, suggestion } from "../../core/text.ts";
import type { Span, Time } from "../../core/time.ts";
import { opensMaterial } from "../../course/clicks.ts";
import { By, type Course, moduleName, type Student } from "../../course/course.ts";
import { namesOf } from "../../course/people/names.ts";
import type { Narrowing } from "./result.ts";

/** What the user typed to narrow a table. */
export interface Filters {
  student?: string[];
  group?: string[];
  material?: string[];
}

/** Null stands for all. */
export interface Chosen {
  students: Set<Student> | null;
  /** Whether students were asked for by name. */
  byName: boolean;
  groups: Set<string> | null;
  modules: Set<number> | null;
}

/** The events that a table counts, in order of time. */
export interface Selection {
  time: Uint32Array;
  student: Int32Array;
  module: Int32Array;
  /** Its place among all of that student's events. */
  visit: Uint32Array;
}

/** Finds what each filter means, and refuses one that matches nothing. */
export function choose(course: Course, filters: Filters, allEvents: boolean): Chosen {
  const pick = <T>(filter: keyof Filters, items: readonly T[], namesOf: (item: T) => string[]): Set<T> | null => {
    const found = filters[filter]?.flatMap((typed) => {
      const fits = matching(typed, items, namesOf);
      if (fits.length) return fits;
      const names = course.settings.anonymise ? [] : items.flatMap((item) => namesOf(item).slice(0, 1));
      const nearest = suggestion(typed, filter === "student" ? names.filter((name) => resembles(typed, name)) : names);
      const none = filter === "group" ? " Groups come from the participants list." : "";
      throw new ClassheatError(`--${filter}: no ${filter} matches "${typed}".${nearest || none}`);
    });
    return found ? new Set(found) : null;
  };
  const groups = pick("group", [...new Set(course.students.flatMap((student) => student.groups))], (group) => [group]);
  const named = pick("student", course.students, (student) => [...namesOf(student), String(student.moodleId ?? "")]);
  const modules = [...course.log.modules.keys()].filter((module) => allEvents || course.isMaterial[module]);
  const students = course.students.filter(
    (student) => (named?.has(student) ?? true) && (!groups || student.groups.some((group) => groups.has(group))),
  );
  if (!students.length) throw new ClassheatError("--student and --group together match nobody. Leave one of them out.");
  return {
    students: named || groups ? new Set(students) : null,
    byName: named !== null,
    groups,
    modules: pick("material", modules, (module) => [
      moduleName(course, module),
      ...course.log.modules[module]!.names,
      `m${course.log.modules[module]!.id}`,
    ]),
  };
}

export function narrowingOf(course: Course, chosen: Chosen, only: Narrowing["only"]): Narrowing {
  const named = chosen.byName ? [...(chosen.students ?? [])] : [];
  return {
    students: named.map(({ key, label }) => ({ student: key, label })),
    groups: [...(chosen.groups ?? [])],
    materials: [...(chosen.modules ?? [])].map((module) => moduleName(course, module)),
    only,
  };
}

/** The students' own clicks, or all their events, within `span` and the filters. */
export function select(
  course: Course,
  chosen: Chosen,
  span: Span,
  allEvents: boolean,
  wanted?: (time: Time) => boolean,
): Selection {
  const { time, account, by, module } = course.log.events;
  const isClick = opensMaterial(course);
  const studentOf = course.studentOf.map((student) =>
    student < 0 || chosen.students?.has(course.students[student]!) === false ? -1 : student,
  );
  const [first, end] = [countUpTo(time, span.from - 1), countUpTo(time, span.to)];
  const room = Math.max(0, end - first);
  const found = {
    time: new Uint32Array(room),
    student: new Int32Array(room),
    module: new Int32Array(room),
    visit: new Uint32Array(room),
  };
  const nextVisit = course.index.visits.map((visits) => countUpTo(visits, span.from - 1));
  let length = 0;
  for (let row = first; row < end; row++) {
    const student = by[row] === By.self && account[row]! >= 0 ? studentOf[account[row]!]! : -1;
    if (student < 0) continue;
    const visit = nextVisit[student]!++;
    if (!(allEvents || isClick(row)) || chosen.modules?.has(module[row]!) === false || wanted?.(time[row]!) === false)
      continue;
    found.time[length] = time[row]!;
    found.student[length] = student;
    found.visit[length] = visit;
    found.module[length++] = module[row]!;
  }
  return {
    time: found.time.subarray(0, length),
    student: found.student.subarray(0, length),
    module: found.module.subarray(0, length),
    visit: found.visit.subarray(0, length),
  };
}
