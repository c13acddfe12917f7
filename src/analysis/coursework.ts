import { at, count, groupBy, pick } from "../core/collections.ts";
import { compareText } from "../core/text.ts";
import type { Time } from "../core/time.ts";
import { isoTime, WEEK } from "../core/time.ts";
import type { Course } from "../course/course.ts";
import { deadlineOf, isAssignment } from "../course/course.ts";
import type { AssessmentFacts } from "../course/facts/assessment-facts.ts";
import type { Fact } from "../course/facts/fact.ts";
import type { Coursework } from "../course/snapshot/coursework.ts";
import { classesOf } from "../course/snapshot/duty.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import type { Assignment, DueSoon, KnownFacts, StudentResult, WorkCell } from "./result.ts";

const isoOrNull = (time: Time | null | undefined): string | null => (time ? isoTime(time) : null);

/** The grid of who has handed in what. */
export function assignmentsOf({ course, known, asOf }: Snapshot, coursework: Coursework[]): Assignment[] {
  return coursework.map(({ assessment, due, maximum, marks, handIns }) => ({
    name: assessment.name,
    due: isoOrNull(due?.value),
    dueSource: due?.source ?? null,
    team: !!assessment.facts.team?.value,
    maximum: maximum && maximum.source !== "inferred" ? maximum.value : null,
    cells: known.map((student): WorkCell => {
      const { state, done, due: own, handedIn } = at(handIns, student);
      const moreTime = (assessment.work[student]?.moreTime?.from ?? Infinity) <= asOf;
      return {
        student: at(course.students, student).key,
        ...{ state, done, moreTime },
        due: moreTime ? null : isoOrNull(own),
        handedIn: isoOrNull(handedIn),
        ...pick(at(marks, student), "begun", "score"),
      };
    }),
  }));
}

/** Who has yet to finish what is due for them in the coming week, with an entry for each known deadline. */
export function dueSoonOf({ course, graded, active, asOf }: Snapshot): DueSoon[] {
  const soon = [...graded.ended, ...graded.undated, ...graded.open].flatMap(({ assessment, marks }): DueSoon[] => {
    const dueFor = (student: number): Time => {
      const deadline = deadlineOf(assessment, at(assessment.work, student));
      return deadline && deadline.source !== "inferred" ? deadline.value : Infinity;
    };
    const waiting = active.filter(
      (student) => at(marks, student).excuse === "not-due" && dueFor(student) <= asOf + WEEK,
    );
    if (assessment.module === null || assessment.facts.optional?.value) return [];
    const keys = (students: number[], begun: boolean): string[] =>
      students
        .filter((student) => at(marks, student).begun === begun)
        .map((student) => at(course.students, student).key);
    return [...groupBy(waiting, dueFor)].map(([due, students]) => ({
      name: assessment.name,
      assignment: isAssignment(assessment),
      due: isoTime(due),
      notStarted: keys(students, false),
      begun: keys(students, true),
    }));
  });
  return soon.sort((a, b) => compareText(a.due, b.due));
}

/** A student's marks in the register. */
export function attendanceSummary(snapshot: Snapshot, student: number): Pick<StudentResult, "attendance" | "classes"> {
  const classes = classesOf(snapshot, student);
  const attendance = { present: 0, late: 0, excused: 0, absent: 0 };
  for (const { mark } of classes) attendance[mark]++;
  return {
    attendance: snapshot.course.attendance && attendance,
    classes: classes.map(({ time, mark }) => ({ time: isoTime(time), mark })),
  };
}

const TIMES: (keyof AssessmentFacts)[] = ["deadline", "windowStart", "windowEnd"];

/** Every fact about the graded work, with its source. */
export function knownFactsOf({ assessments }: Course): KnownFacts[] {
  const all = assessments
    .filter(({ counts, facts }) => counts || facts.hidden?.value)
    .map(({ name, facts, work, isPassOrFail }): KnownFacts => {
      const stated = Object.entries(facts) as [keyof AssessmentFacts, Fact<string | number | boolean> | null][];
      return {
        name,
        facts: stated.flatMap(([own, fact]) => {
          // The points of a scale are ours, and are nowhere in Moodle.
          const isOurs = isPassOrFail && (own === "maximum" || own === "pass") && fact?.source === "moodle";
          if (!fact || fact.value === false || isOurs) return [];
          return [
            { name: own, value: TIMES.includes(own) ? isoTime(Number(fact.value)) : fact.value, source: fact.source },
          ];
        }),
        ownDeadlines: count(work, (one) => one?.deadline && one.deadline.value !== facts.deadline?.value),
        moreTime: count(work, (one) => one?.moreTime),
      };
    });
  return all.filter(({ facts, ownDeadlines, moreTime }) => facts.length || ownDeadlines || moreTime);
}
