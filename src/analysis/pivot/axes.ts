import { compareText } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import { type Course, moduleName, typeLabel } from "../../course/course.ts";
import type { Dimension } from "./result.ts";
import type { Chosen, Selection } from "./selection.ts";

/** One label of a dimension. */
export interface Member {
  key: string;
  label: string;
  /** For a member that is one student. */
  student?: number;
  /** For one that is a set of students, or of modules. */
  students?: Set<number>;
  modules?: Set<number>;
}

/** A dimension of the rows. An event can fall under several members, as a student can be in several groups. */
export interface Axis {
  members: Member[];
  membersOf(event: number): readonly number[];
}

export const NO_MODULE = "Course page and other";
export const OTHER_KEY = "other";
export const NO_GROUP = "No group";
export const WHEN = ["In class", "At home"] as const;

interface Context {
  course: Course;
  chosen: Chosen;
  selection: Selection;
  /** The students who have a row. */
  students: number[];
  allEvents: boolean;
  inClass: (time: Time) => boolean;
}

function studentAxis({ course, selection, students }: Context): Axis {
  const places: number[][] = course.students.map(() => []);
  for (const [place, student] of students.entries()) places[student] = [place];
  const members = students.map((student) => ({
    key: course.students[student]!.key,
    label: course.students[student]!.label,
    student,
  }));
  return { members, membersOf: (event) => places[selection.student[event]!]! };
}

function groupAxis({ course, selection, students, chosen }: Context): Axis {
  const namesOf = (student: number): string[] => {
    const { groups } = course.students[student]!;
    const shown = groups.filter((group) => chosen.groups?.has(group) ?? true);
    return shown.length ? shown : [NO_GROUP];
  };
  const names = [...new Set(students.flatMap(namesOf))].sort(
    (a, b) => Number(a === NO_GROUP) - Number(b === NO_GROUP) || compareText(a, b),
  );
  const places = course.students.map((_, student) =>
    namesOf(student)
      .map((name) => names.indexOf(name))
      .filter((place) => place >= 0),
  );
  const members = names.map((name, place) => ({
    key: name,
    label: name,
    students: new Set(students.filter((student) => places[student]!.includes(place))),
  }));
  return { members, membersOf: (event) => places[selection.student[event]!]! };
}

/** Materials or their types, in the order in which they were first opened. */
function moduleAxis(
  { course, selection, chosen, allEvents }: Context,
  describe: (module: number) => { key: string; label: string },
): Axis {
  const used = new Uint8Array(course.log.modules.length + 1);
  const order: number[] = [];
  for (const module of selection.module) {
    if (!used[module + 1]) order.push(module);
    used[module + 1] = 1;
  }
  const unused = [...course.log.modules.keys()].filter(
    (module) => !used[module + 1] && (chosen.modules?.has(module) ?? (!allEvents && course.isMaterial[module])),
  );
  const members: Member[] = [];
  const places: number[][] = [];
  for (const module of [...order, ...unused]) {
    const { key, label } = module < 0 ? { key: OTHER_KEY, label: NO_MODULE } : describe(module);
    const known = members.findIndex((member) => member.key === key);
    const place = known < 0 ? members.push({ key, label, modules: new Set() }) - 1 : known;
    members[place]!.modules!.add(module);
    places[module + 1] = [place];
  }
  for (const member of members.filter(({ label }) => members.filter((other) => other.label === label).length > 1))
    member.label += ` (${member.key})`;
  return { members, membersOf: (event) => places[selection.module[event]! + 1]! };
}

export function axisOf(dimension: Dimension, context: Context): Axis {
  const { course, selection, inClass } = context;
  const { modules } = course.log;
  switch (dimension) {
    case "student":
      return studentAxis(context);
    case "group":
      return groupAxis(context);
    case "material":
      return moduleAxis(context, (module) => ({
        key: modules[module]!.id === null ? `n${module}` : `m${modules[module]!.id}`,
        label: moduleName(course, module),
      }));
    case "type":
      return moduleAxis(context, (module) => {
        const label = typeLabel(modules[module]!.type ?? "other");
        return { key: label, label };
      });
    case "when": {
      const places = [[0], [1]] as const;
      return {
        members: WHEN.map((label) => ({ key: label, label })),
        membersOf: (event) => places[inClass(selection.time[event]!) ? 0 : 1],
      };
    }
  }
}
