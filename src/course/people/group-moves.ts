import { ascending, at, count, entry, leaders, only, tally } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import { Kind, type Log, rowsOfKind } from "../../sources/moodle/log/events.ts";
import type { Class } from "./students.ts";

/** A group of the log is the named one that shares this much of their members, taken together. */
const SAME_GROUP = 2 / 3;

/** For each group's id, whether the last that the log shows of each student is their joining it. */
function loggedMembers({ events }: Log, studentOf: Int32Array): Map<number, Map<number, boolean>> {
  const groups = new Map<number, Map<number, boolean>>();
  for (const row of ascending(rowsOfKind(events, Kind.groupJoined, Kind.groupLeft))) {
    const student = studentOf[at(events.account, row)] ?? -1;
    if (student >= 0)
      entry(groups, at(events.object, row), () => new Map()).set(student, events.kind[row] === Kind.groupJoined);
  }
  return groups;
}

/** Moves those whom the log shows to have changed group since the participants list was made. */
export function applyGroupMoves({ students, studentOf }: Class, log: Log): void {
  const logged = [...loggedMembers(log, studentOf).values()];
  if (!logged.some((members) => [...members.values()].includes(false))) return;
  const sizes = new Map<string, number>();
  for (const name of students.flatMap(({ groups }) => groups)) tally(sizes, name);
  const named = logged.flatMap((members) => {
    const likeness = (name: string): number => {
      const both = count(members.keys(), (student) => at(students, student).groups.includes(name));
      return both / (members.size + (sizes.get(name) ?? 0) - both);
    };
    const name = only(
      leaders(new Set([...members.keys()].flatMap((student) => at(students, student).groups)), likeness),
    );
    return name !== undefined && likeness(name) >= SAME_GROUP ? { name, members } : [];
  });
  for (const [index, student] of students.entries()) {
    const whose = (isMember: boolean): string[] =>
      named.filter(({ members }) => members.get(index) === isMember).map(({ name }) => name);
    student.formerGroups = whose(false).filter((name) => !whose(true).includes(name));
    const left = whose(false).filter((name) => student.groups.includes(name) && !whose(true).includes(name));
    if (!left.length) continue;
    student.groups = [...new Set([...student.groups.filter((name) => !left.includes(name)), ...whose(true)])].sort(
      compareText,
    );
  }
}
