import { count, leaders } from "../../core/collections.ts";
import { endOfMinute } from "../../core/time.ts";
import { namesTeamWork } from "../../sources/sheets/mark-words.ts";
import type { Try, Work } from "../course.ts";
import { isAssignment } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import type { Candidate } from "./builder.ts";
import type { Groups } from "./groups.ts";
import { allGroups } from "./groups.ts";
import { workOf } from "./records.ts";

/** An assignment is team work if this share of the hand-ins, counting one for a group, were a group's only one. */
const ONE_FOR_EACH_TEAM = 0.75;
/** Or if its title says so, and at most this share of the groups' members handed in, or with no groups of the class. */
const IF_TITLED = 0.85;
/** Or if this many, and this share of those with a mark, have one for work that they did not hand in. */
const MARKED_FOR_OTHERS = { students: 2, share: 0.25 };

/** With no marks to go by, a larger group is taken for a class, and not a team. */
const LARGEST_TEAM = 8;

const handedIn = (work: Work | null | undefined): Try | undefined =>
  work?.tries.find(({ done, assumed }) => done && !assumed);
const studentsWho = ({ work }: Candidate, holds: (work: Work) => unknown): number[] =>
  [...work.keys()].filter((student) => work[student] && holds(work[student]));
const isMarked = ({ recorded }: Work): boolean => typeof recorded === "number" && recorded > 0;

/** Those who handed nothing in and have the same mark as someone who did, if they are too many for that to be chance. */
function markedForOthers(assignment: Candidate): number[] {
  const marked = studentsWho(assignment, isMarked);
  const earned = new Set(assignment.work.filter(handedIn).map((work) => work?.recorded));
  const idle = marked.filter(
    (student) => !handedIn(assignment.work[student]) && earned.has(assignment.work[student]?.recorded),
  );
  const isEnough = idle.length >= Math.max(MARKED_FOR_OTHERS.students, MARKED_FOR_OTHERS.share * marked.length);
  return isEnough && idle.length < marked.length ? idle : [];
}

/** Whether the log, which has no scores, shows as many marked for nothing as handed in. Zeros for missing work are fewer. */
function isMarkedForAll(assignment: Candidate): boolean {
  const submitters = studentsWho(assignment, handedIn).length;
  const isMarkedForNothing = (work: Work): boolean => work.marked !== null && work.recorded !== 0 && !handedIn(work);
  const idle = studentsWho(assignment, isMarkedForNothing).length;
  return submitters > 0 && idle >= Math.max(MARKED_FOR_OTHERS.students, submitters);
}

function isOneForEachGroup(assignment: Candidate, teams: number[][]): boolean {
  const submitters = studentsWho(assignment, handedIn);
  const alone = teams.filter((members) => count(members, (student) => handedIn(assignment.work[student])) === 1);
  if (alone.length < teams.length / 2) return false;
  const covered = new Set(alone.flat());
  const haveTeamMates = count(alone, ({ length }) => length > 1) >= 2;
  const others = new Set(submitters.filter((student) => !covered.has(student)));
  const doubled = teams.filter((members) => count(members, (student) => others.has(student)) > 1);
  for (const student of doubled.flat()) others.delete(student);
  return haveTeamMates && alone.length >= ONE_FOR_EACH_TEAM * (alone.length + doubled.length + others.size);
}

function isTitledTeamWork(assignment: Candidate, teams: number[][]): boolean {
  if (!namesTeamWork(assignment.name)) return false;
  const members = teams.length ? teams.flat() : [...assignment.work.keys()];
  const share = count(members, (student) => handedIn(assignment.work[student])) / members.length;
  return share > 0 && share <= IF_TITLED;
}

/** Whether Moodle's record, made after a hand-in, shows that the student had no share in it. */
const hadNoShare = ({ notInAt = 0 }: Work, { finished }: Try): boolean => notInAt > endOfMinute(finished ?? 0);

/**
 * Gives each student the first submission of their team: the smallest of their groups that has anyone else in it.
 * Someone whom no file puts in a team may have a share in any.
 */
function shareSubmissions(assignment: Candidate, groups: number[][]): void {
  const own = assignment.work.map(handedIn);
  const placed = new Set<number>();
  for (const members of groups.filter(({ length }) => length > 1).sort((a, b) => a.length - b.length)) {
    const [first] = members
      .flatMap((student) => own[student] ?? [])
      .sort((a, b) => Number(a.finished) - Number(b.finished));
    for (const student of members.filter((one) => !placed.has(one))) {
      placed.add(student);
      if (!first || own[student]) continue;
      const work = workOf(assignment, student);
      if (!hadNoShare(work, first)) work.tries = [{ ...first }];
    }
  }
  const [latest] = leaders(
    own.filter((one) => one !== undefined),
    ({ finished }) => finished ?? 0,
  );
  if (!latest) return;
  const grouped = new Set(groups.flat());
  for (const [student, work] of assignment.work.entries())
    if (work && !grouped.has(student)) work.perhapsByTeam = !hadNoShare(work, latest);
}

/** Finds the assignments that one member hands in for a team, and credits the others with them. */
export function addTeamWork(all: Candidate[], known: Groups): void {
  const groups = allGroups(known);
  const teams = groups.filter(({ length }) => length <= LARGEST_TEAM);
  const assignments = all.filter(isAssignment);
  const carried = new Set(assignments.flatMap(markedForOthers));
  for (const assignment of assignments) {
    const hasScores = studentsWho(assignment, isMarked).length > 0;
    // Until it is marked, work is taken to be like any that was marked for those who handed nothing in.
    const isUnmarked = !studentsWho(assignment, ({ marked }) => marked !== null).length;
    const stillIdle = count(carried, (student) => !handedIn(assignment.work[student]));
    const submitters = studentsWho(assignment, handedIn).length;
    const sameAreIdle = submitters >= carried.size && stillIdle > ONE_FOR_EACH_TEAM * carried.size;
    const looksShared = hasScores
      ? markedForOthers(assignment).length > 0
      : isOneForEachGroup(assignment, teams) || (isUnmarked ? sameAreIdle : isMarkedForAll(assignment));
    const isTitled = !hasScores && !looksShared && isTitledTeamWork(assignment, teams);
    assignment.facts = withFacts(assignment.facts, "inferred", { team: looksShared || isTitled || null });
    const { value: isTeamWork, source } = assignment.facts.team ?? {};
    if (isTeamWork) shareSubmissions(assignment, isTitled && source === "inferred" ? teams : groups);
    // Where most work is marked without being handed in, a blank is only a mark that is still to come.
    const onPaper = studentsWho(assignment, (work) => isMarked(work) && !handedIn(work)).length;
    const isOnPaper = onPaper > submitters && assignment.module !== null;
    assignment.facts = withFacts(assignment.facts, "inferred", { optional: isOnPaper || null });
  }
}
