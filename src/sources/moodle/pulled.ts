import { readFile, stat } from "node:fs/promises";
import { groupBy } from "../../core/collections.ts";
import { LIMITS, pastLimit } from "../../core/limits.ts";
import { parseIso, type Time } from "../../core/time.ts";
import { keptApart } from "../attendance/classes.ts";
import type { InputKind } from "../kind.ts";
import { type PersonRef, typedPerson } from "../people.ts";
import type { ActivityRecord, CourseRecord, WorkRecord } from "../record.ts";
import type { Register } from "../register.ts";
import { FACTS_FORMAT, type Facts, type PulledActivity, type PulledWork, parseFacts } from "./pulled-file.ts";

/** What `pull` saved of Moodle's own record. */
export interface Pulled {
  record: CourseRecord;
  register?: Register;
}

type PersonOf = (id: number) => PersonRef;

const timeOf = (text: string): Time => Number(parseIso(text));
const timeIfAny = (text?: string | null): Time | undefined => (text ? timeOf(text) : undefined);

function workOf({ person, state, modified, due, extension }: PulledWork, personOf: PersonOf): WorkRecord {
  const hasNoDeadline = due === null && !extension;
  return {
    person: personOf(person),
    state,
    modified: timeIfAny(modified),
    due: timeIfAny(extension ?? due),
    inTime: hasNoDeadline || undefined,
  };
}

function activityOf(activity: PulledActivity, personOf: PersonOf): ActivityRecord {
  const { id, readAt: _, due, overrides, work, restricted, ...rest } = activity;
  return {
    ...rest,
    moduleId: id,
    // Where a group has no deadline, the work is not one that everybody owes.
    restricted: restricted || overrides?.some((one) => one.due === null),
    due: timeIfAny(due),
    overrides: overrides?.flatMap((one) => (one.due ? { ...one, due: timeOf(one.due) } : [])),
    work: work.map((one) => workOf(one, personOf)),
  };
}

function activitiesOf(facts: Facts, personOf: PersonOf): ActivityRecord[] {
  const activities = facts.activities.map((activity) => activityOf(activity, personOf));
  for (const { activity: moduleId, name, person } of facts.excluded) {
    const known = activities.find((one) => one.moduleId === moduleId && (moduleId !== null || one.name === name));
    const work = { person: personOf(person), excluded: true };
    if (known) known.work?.push(work);
    else activities.push({ moduleId, type: null, name, work: [work] });
  }
  return activities;
}

/** All of the course's registers as one. */
function registerOf(file: string, { attendance }: Facts, personOf: PersonOf): Register | undefined {
  const classes = keptApart(attendance.flatMap((register) => register.classes.map(timeOf)));
  if (!classes.length) return undefined;
  const marksIn = attendance.map(({ rows }) => new Map(rows.map(({ person, marks }) => [person, marks])));
  const people = groupBy(
    attendance.flatMap(({ rows }) => rows),
    ({ person }) => person,
  );
  const rows = [...people].map(([id, [row]], index) => ({
    person: { ...personOf(id), name: row?.name ?? null },
    line: index + 1,
    marks: attendance.flatMap((register, place) =>
      register.classes.map((_, column) => marksIn[place]?.get(id)?.[column] ?? null),
    ),
  }));
  return { file, classes, rows };
}

function pulledFrom(file: string, facts: Facts): Pulled {
  const { participants, courseId } = facts;
  const listed = new Map(participants?.people.map((one) => [one.id, one]));
  const personOf: PersonOf = (id) => {
    const { name = null, email = null } = listed.get(id) ?? {};
    return { ...typedPerson(String(id)), name, email };
  };
  // A tutor is shown no enrolment dates, except in a register.
  const starts = new Map(
    facts.attendance.flatMap(({ rows }) => rows.flatMap(({ person, from }) => (from ? [[person, from] as const] : []))),
  );
  const enrolments = participants?.people.map(({ id, roles, student, suspended, groups, from, to }) => ({
    person: personOf(id),
    roles,
    student,
    suspended,
    groups,
    from: timeIfAny(from ?? starts.get(id)),
    to: timeIfAny(to),
  }));
  // The file is as old as the oldest part that was kept from an earlier pull.
  const madeAt = Math.min(...[facts, participants ?? facts, ...facts.activities].map(({ readAt }) => timeOf(readAt)));
  return {
    record: { file, madeAt, unix: false, courseId, activities: activitiesOf(facts, personOf), enrolments },
    register: registerOf(file, facts, personOf),
  };
}

export const pulledKind: InputKind<Pulled> = {
  async readFile({ path, name, start }) {
    if (!new RegExp(`^\\s*\\{.*"format":\\s*"${FACTS_FORMAT}"`, "s").test(start.toString())) return null;
    if ((await stat(path)).size > LIMITS.jsonBytes)
      throw pastLimit(name, LIMITS.jsonBytes / 1e6, "MB of JSON", "Remove the file.");
    return pulledFrom(name, parseFacts(new TextDecoder().decode(await readFile(path)), name));
  },
  account: ({ record: { file, activities, enrolments } }) => ({
    name: file,
    kind: "facts",
    rows: activities.length,
    people: enrolments?.length ?? 0,
  }),
  people: ({ record, register }) => [...(record.enrolments ?? []), ...(register?.rows ?? [])].map((one) => one.person),
  record: ({ record }) => record,
  register: ({ register }) => register,
};
