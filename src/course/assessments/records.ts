import type { Time } from "../../core/time.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { ActivityRecord, CourseRecord, WorkRecord } from "../../sources/record.ts";
import type { Assessment, Work } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import { factFrom } from "../facts/fact.ts";
import type { Candidate } from "./builder.ts";
import { noWork } from "./builder.ts";
import type { Groups } from "./groups.ts";
import { membersOf } from "./groups.ts";

/** One activity, as one of Moodle's records has it, and the assessment that it is. */
export interface Recorded {
  record: CourseRecord;
  activity: ActivityRecord;
  assessment: Candidate;
}

export function addRecordedFacts({ activity, assessment }: Recorded): void {
  const { due, maximum, pass, method, team, visible, offline, restricted } = activity;
  assessment.facts = withFacts(assessment.facts, "moodle", {
    deadline: due,
    maximum,
    pass,
    method,
    team,
    hidden: visible === undefined ? null : !visible,
    optional: offline || restricted || null,
  });
}

/** A student's work, made if there is none yet. */
export function workOf(assessment: Assessment, student: number): Work {
  const work = assessment.work[student] ?? noWork();
  assessment.work[student] = work;
  return work;
}

/** Adds what the log and the gradebook do not have already. They may be newer than the record. */
function addWork(work: Work, recorded: WorkRecord, madeAt: Time): void {
  const { state, modified = null, score, excluded, inTime } = recorded;
  const isHandedIn = work.tries.some(({ done, assumed }) => done && !assumed);
  if (state === "submitted" && !isHandedIn)
    work.tries = [{ started: null, finished: modified, done: true, grade: null }];
  if (state === "draft" && !work.tries.length)
    work.tries = [{ started: modified, finished: null, done: false, grade: null }];
  if (excluded) work.recorded = "excused";
  else if (score !== undefined && (work.recorded === null || work.recorded === "blank")) work.recorded = score;
  if (inTime) work.inTimeUntil = Math.max(work.inTimeUntil ?? 0, state === "submitted" ? Infinity : madeAt);
}

/** Lays a record's rows over each student's work. Records must come newest first. */
export function addRecordedWork(
  { record, activity, assessment }: Recorded,
  {
    studentFor,
    groups,
    logEnd,
  }: { studentFor: (person: PersonRef) => number | undefined; groups: Groups; logEnd: Time },
): void {
  for (const recorded of activity.work ?? []) {
    const student = studentFor(recorded.person);
    if (student === undefined) continue;
    const work = workOf(assessment, student);
    addWork(work, recorded, record.madeAt ?? logEnd);
    const isOwn = recorded.due !== undefined && recorded.due !== activity.due;
    if (isOwn) work.deadline ??= factFrom("moodle", recorded.due) ?? undefined;
  }
  if (activity.work?.some(({ score }) => score !== undefined)) assessment.files.push(record.file);

  const audiences = activity.groups?.map((name) => membersOf(groups, name));
  if (!audiences) return;
  if (audiences.includes(null)) assessment.facts = withFacts(assessment.facts, "moodle", { optional: true });
  else {
    const audience = new Set(audiences.flat());
    for (const student of assessment.work.keys())
      if (!audience.has(student)) workOf(assessment, student).notTheirs = true;
  }
}
