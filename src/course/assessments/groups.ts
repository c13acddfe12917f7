import { ascending, at, entry } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { Kind, rowsOfKind } from "../../sources/moodle/log/events.ts";
import { NotStudent } from "../course.ts";
import type { Class } from "../people/students.ts";

/** The students in each group, by their index. A group is known by its name, or in the log by its id. */
export interface Groups {
  byName: Map<string, number[]>;
  byId: Map<number, number[]>;
}

export function groupsOf({ students, studentOf }: Class, { events }: Log): Groups {
  const byName = new Map<string, number[]>();
  for (const [student, { groups }] of students.entries())
    for (const group of groups) entry(byName, fold(group), () => []).push(student);

  const members = new Map<number, Set<number>>();
  for (const row of ascending([...rowsOfKind(events, Kind.groupJoined), ...rowsOfKind(events, Kind.groupLeft)])) {
    const student = studentOf[at(events.account, row)] ?? NotStudent.other;
    if (student < 0) continue;
    const group = entry(members, at(events.object, row), () => new Set());
    if (events.kind[row] === Kind.groupJoined) group.add(student);
    else group.delete(student);
  }
  // A log that lacks the class's enrolments may show only the latecomers joining a group.
  const isFew = (some: number): boolean => some < students.length / 2;
  const placed = new Set([...members.values()].flatMap((group) => [...group]));
  if (isFew(placed.size) && isFew(rowsOfKind(events, Kind.enrolled).length)) members.clear();
  return { byName, byId: new Map([...members].map(([id, group]) => [id, [...group]])) };
}

/** Gives students the groups that the log puts them in, if no file names any. */
export function addGroupIds({ students }: Class, { byName, byId }: Groups): void {
  for (const [id, members] of byName.size ? [] : byId)
    for (const student of members.map((one) => at(students, one))) student.groupIds = [...(student.groupIds ?? []), id];
}

/** Null if no file says who is in it. The log may know of members who joined after the list of names was made. */
export function membersOf({ byName, byId }: Groups, name: string | null, id: number | null = null): number[] | null {
  const [named, logged] = [name === null ? undefined : byName.get(fold(name)), id === null ? undefined : byId.get(id)];
  return named || logged ? [...new Set([...(named ?? []), ...(logged ?? [])])] : null;
}

/** Every group's members. The participants list is the more complete, where there is one. */
export const allGroups = ({ byName, byId }: Groups): number[][] => [...(byName.size ? byName : byId).values()];
