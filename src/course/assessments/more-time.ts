import { ascending, at, entry, groupBy, mapKnown, quantile, tally } from "../../core/collections.ts";
import { DAY, startOfMinute, type Time, WEEK } from "../../core/time.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { Kind, rowsOfKind } from "../../sources/moodle/log/events.ts";
import { type ActivityRecord, type GroupOverride, usualDeadline } from "../../sources/record.ts";
import { WHOLE_GROUP } from "../snapshot/thresholds.ts";
import type { Candidate } from "./builder.ts";
import type { Groups } from "./groups.ts";
import { allGroups, membersOf } from "./groups.ts";
import type { Recorded } from "./records.ts";
import { workOf } from "./records.ts";
import type { People } from "./stated.ts";

/** An extension or override, as the log has it: with no date. */
interface Grant {
  time: Time;
  /** When it was deleted. */
  until?: Time;
  /** It follows one for the same student on an earlier day. */
  isFurther: boolean;
  /** One of these is set. */
  student: number | null;
  groupId: number | null;
}

interface Context extends People {
  log: Log;
  studentOf: Int32Array;
  recorded: Recorded[];
}

function grantsByModule({ log: { events }, studentOf }: Context): Map<number, Grant[]> {
  const grants = new Map<number, Grant[]>();
  for (const row of ascending(rowsOfKind(events, Kind.moreTime, Kind.moreTimeEnded))) {
    const [account, object] = [at(events.account, row), at(events.object, row)];
    const student = account < 0 ? null : at(studentOf, account);
    if (student !== null && student < 0) continue;
    const [time, earlier] = [at(events.time, row), entry(grants, at(events.module, row), () => [])];
    const isFurther = student !== null && earlier.some((one) => one.student === student && one.time < time - DAY);
    const grant = { time, isFurther, student, groupId: student === null && object >= 0 ? object : null };
    if (events.kind[row] === Kind.moreTime) earlier.push(grant);
    else
      for (const one of earlier) if (one.student === student && one.groupId === grant.groupId) one.until ??= grant.time;
  }
  return grants;
}

/** Where no file says who is in a group, anyone might be. Those in other groups are told apart by how each group does. */
function possibleMembers(assessment: Candidate, groups: Groups): number[][] {
  const known = allGroups(groups);
  return known.length ? known : [[...assessment.work.keys()]];
}

function giveUndated(assessment: Candidate, { time: from, until }: Grant, members: number[], shared: number[]): void {
  for (const student of members) {
    const work = assessment.work[student];
    // Their own extension outlasts any that their group has.
    if (work && (!work.moreTime || !shared.length)) work.moreTime = { from, until, shared };
  }
}

/** Group overrides from Moodle's record. A student's own deadline beats them, and of two groups' the later holds. */
function addOverrides(assessment: Candidate, overrides: GroupOverride[], groups: Groups): void {
  for (const { group, groupId, due } of overrides.toSorted((a, b) => b.due - a.due)) {
    const members = membersOf(groups, group, groupId);
    for (const student of members ?? []) workOf(assessment, student).deadline ??= { value: due, source: "moodle" };
    if (members || due <= (assessment.facts.deadline?.value ?? 0)) continue;
    for (const work of assessment.work) if (work) work.deadline ??= { value: due, source: "inferred" };
  }
}

/** Whether a record was made after a grant, and holds such grants, so that it has the date if there is one. */
function isOnRecord(grant: Grant, member: number, recorded: Recorded[], { studentFor }: Context): boolean {
  return recorded.some((one) => {
    const { record, activity } = one;
    if (record.madeAt === null ? grant.isFurther : record.madeAt < grant.time) return false;
    if (grant.student === null && activity.overrides?.some(({ groupId }) => groupId === grant.groupId)) return true;
    const hasOwn = entry(withDeadlines, one, () => {
      const [usual, rows = []] = [usualDeadline(activity), hasDeadlines(activity) ? activity.work : []];
      return new Map(rows.map(({ person, due = usual }) => [studentFor(person), due !== usual]));
    }).get(member);
    // A record with no date of its own counts only if it shows the student a deadline of their own.
    return hasOwn !== undefined && (grant.student === null || record.madeAt !== null || hasOwn);
  });
}

/** The students whose deadlines a record shows, and whether each differs from the usual. A worksheet may be one group's, or have lost rows. */
const withDeadlines = new WeakMap<Recorded, Map<number | undefined, boolean>>();

const hasDeadlines = ({ work }: ActivityRecord): boolean => !!work?.some(({ due }) => due !== undefined);

/** An override on this many of a student's quizzes is for longer to sit them, and ends a week after most of the class has. */
const STANDING = { quizzes: 3, share: 0.8, lasts: WEEK };

function endStandingOverrides(quizzes: Candidate[]): void {
  const ownOverrides = ({ work }: Candidate): number[] =>
    [...work.keys()].filter((student) => work[student]?.moreTime?.shared.length === 0);
  const counts = new Map<number, number>();
  for (const student of quizzes.flatMap(ownOverrides)) tally(counts, student);
  for (const quiz of quizzes) {
    const standing = ownOverrides(quiz).filter((student) => Number(counts.get(student)) >= STANDING.quizzes);
    const finishes = standing.length ? ascending(mapKnown(quiz.work, (work) => work?.tries[0]?.finished)) : [];
    // One that was given once the class had begun is for a make-up.
    for (const moreTime of mapKnown(standing, (student) => quiz.work[student]?.moreTime))
      if (moreTime.from < (finishes[0] ?? 0)) moreTime.until ??= quantile(finishes, STANDING.share) + STANDING.lasts;
  }
}

/** Gives students the deadlines of their groups, and marks those whom the log shows to have been given more time. Many at once are a group. */
export function addMoreTime(all: Candidate[], context: Context): void {
  const { groups } = context;
  const grants = grantsByModule(context);
  const records = groupBy(context.recorded, ({ assessment }) => assessment);
  for (const assessment of all) {
    const recorded = records.get(assessment) ?? [];
    addOverrides(assessment, recorded.find(({ activity }) => activity.overrides)?.activity.overrides ?? [], groups);
    const undated = (assessment.module === null ? undefined : grants.get(assessment.module)) ?? [];
    const unrecorded = undated.filter(
      (one) => one.student === null || !isOnRecord(one, one.student, recorded, context),
    );
    const batches = [
      ...groupBy(unrecorded, ({ student, time }) => (student === null ? null : startOfMinute(time))).values(),
    ];
    const inBulk = batches.filter(({ length }) => length >= WHOLE_GROUP);
    for (const batch of inBulk) {
      const members = mapKnown(batch, ({ student }) => student);
      giveUndated(assessment, at(batch, 0), members, members);
    }
    const given = new Set(inBulk.flat());
    for (const grant of unrecorded.filter((one) => !given.has(one))) {
      const { student, groupId } = grant;
      const members = student === null ? membersOf(groups, null, groupId) : [student];
      const lacksDate = (member: number): boolean => !isOnRecord(grant, member, recorded, context);
      for (const some of members ? [members] : possibleMembers(assessment, groups))
        giveUndated(assessment, grant, some.filter(lacksDate), student === null ? some : []);
    }
  }
  endStandingOverrides(all.filter(({ type }) => type === "quiz"));
}
