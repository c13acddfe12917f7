import type { Time } from "../../core/time.ts";
import { endOfMinute } from "../../core/time.ts";
import type { WorksheetActivity } from "../../sources/moodle/worksheet.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { CourseRecord, WorkRecord } from "../../sources/record.ts";
import type { Assessment, Work } from "../course.ts";
import { deadlineOf } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import { factFrom } from "../facts/fact.ts";
import type { Candidate } from "./builder.ts";
import type { Groups } from "./groups.ts";
import { membersOf } from "./groups.ts";
import { noWork } from "./work.ts";

/** One activity, as one of Moodle's records has it, and the assessment that it is. */
export interface Recorded {
  record: CourseRecord;
  activity: WorksheetActivity;
  assessment: Candidate;
}

export function addRecordedFacts({ activity, assessment }: Recorded): void {
  const { due, maximum, pass, method, team, visible, offline, restricted } = activity;
  const isPractice = assessment.type === "quiz" && maximum === 0;
  assessment.facts = withFacts(assessment.facts, "inferred", { deadline: activity.estimatedDue });
  assessment.facts = withFacts(assessment.facts, "moodle", {
    deadline: due,
    maximum: maximum || null,
    pass,
    method,
    team,
    hidden: visible === undefined ? null : !visible,
    optional: offline || restricted || isPractice || null,
  });
}

/** A student's work, made if there is none yet. */
export function workOf(assessment: Assessment, student: number): Work {
  const work = assessment.work[student] ?? noWork();
  assessment.work[student] = work;
  return work;
}

const isNotIn = ({ state }: WorkRecord): boolean => state === "none" || state === "draft";

/** Adds what the log and the gradebook do not have already. They may be newer than the record. */
function addWork(work: Work, recorded: WorkRecord, madeAt: Time): void {
  const { state, modified = null, score, excluded } = recorded;
  const isHandedIn = work.tries.some(({ done, assumed }) => done && !assumed);
  const isDraftSince = work.tries.some(
    ({ done, started }) => !done && Number(started) > endOfMinute(modified ?? madeAt),
  );
  if (state === "submitted" && !isHandedIn && !isDraftSince)
    work.tries = [{ started: null, finished: modified, done: true, grade: null }];
  if (state === "draft" && !work.tries.length)
    work.tries = [{ started: modified, finished: null, done: false, grade: null }];
  if (isNotIn(recorded)) work.notInAt = Math.max(work.notInAt ?? 0, madeAt);
  if (excluded) work.recorded = "excused";
  else if (score !== undefined && (work.recorded === null || work.recorded === "blank")) work.recorded = score;
  if (score === work.recorded) work.recordedBy ??= madeAt;
}

/** For a record with no date: it is older than the first hand-in that it lacks. */
function madeBy(rows: { work: Work; recorded: WorkRecord }[], logEnd: Time): Time {
  return rows
    .filter(({ recorded }) => isNotIn(recorded))
    .flatMap(({ work }) => work.tries.filter(({ assumed }) => !assumed))
    .reduce((first, { finished }) => Math.min(first, finished ?? first), logEnd);
}

/** The deadline that a record's rows have when they have none of their own. A worksheet can only guess which that is. */
function classDeadline({ activity, assessment }: Recorded): Time | undefined {
  const settled = assessment.facts.deadline?.value;
  return settled !== undefined && activity.work?.some(({ due }) => due === settled) ? settled : activity.due;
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
  const rows = (activity.work ?? []).flatMap((recorded) => {
    const student = studentFor(recorded.person);
    return student === undefined ? [] : { work: workOf(assessment, student), recorded };
  });
  const madeAt = record.madeAt ?? madeBy(rows, logEnd);
  const classDue = classDeadline({ record, activity, assessment });
  for (const { work, recorded } of rows) {
    addWork(work, recorded, madeAt);
    if (recorded.due !== classDue) work.deadline ??= factFrom("moodle", recorded.due) ?? undefined;
    if (!recorded.inTime) continue;
    // A deadline says more than a record that may have been made before it.
    const isDated = record.madeAt !== null || !deadlineOf(assessment, work);
    const until = recorded.state === "submitted" ? Infinity : isDated ? madeAt : 0;
    work.inTimeUntil = Math.max(work.inTimeUntil ?? 0, until);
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
