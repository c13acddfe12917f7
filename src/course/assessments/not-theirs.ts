import { count } from "../../core/collections.ts";
import { spacedWords } from "../../core/text.ts";
import type { Assessment, Student } from "../course.ts";
import { hasNothing } from "./work.ts";

/** A name such as "A" or "2" may be in a title by chance. */
const SHORTEST_GROUP_NAME = 4;
/** Work that is named after a group is for it alone if at most this share of everyone else has done it. */
const STRAYS = 0.1;

/** Relieves the rest of the class of work that is named after some groups, and a student of what their former account did. */
export function addOthersWork(all: Assessment[], students: readonly Student[]): void {
  const groups = [...new Set(students.flatMap((one) => one.groups))].filter(
    ({ length }) => length >= SHORTEST_GROUP_NAME,
  );
  const spaced = groups.map(spacedWords);
  for (const { name, work } of all) {
    const title = spacedWords(name);
    const named = groups.filter((_, place) => title.includes(spaced[place]!));
    const others = named.length ? students.filter((one) => !one.groups.some((group) => named.includes(group))) : [];
    const outside = new Set(others);
    const strays = count(students.keys(), (student) => outside.has(students[student]!) && !hasNothing(work[student]));
    for (const [student, one] of students.entries()) {
      const isOthers = outside.has(one) && strays <= STRAYS * others.length;
      const own = work[student];
      if (own && hasNothing(own) && (isOthers || !hasNothing(work[one.formerAccount ?? -1]))) own.notTheirs = true;
    }
  }
}
