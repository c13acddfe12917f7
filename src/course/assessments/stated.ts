import { at, count, mapKnown } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { matching, nearestTo, quoted } from "../../core/text.ts";
import { DAY, longDate, type Time } from "../../core/time.ts";
import type { Settings } from "../../settings/settings.ts";
import type { QuizSettings } from "../../settings/values.ts";
import type { PersonRef } from "../../sources/people.ts";
import { typedPerson } from "../../sources/people.ts";
import { relieve, type Work } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import { assessmentNamed } from "./choose.ts";
import type { Groups } from "./groups.ts";
import { membersOf } from "./groups.ts";
import { workOf } from "./records.ts";
import { isDone, markIn } from "./work.ts";

export interface People {
  studentFor(person: PersonRef): number | undefined;
  groups: Groups;
}

/** Lays one entry of the settings over an assessment. Its `end` is the deadline too, unless it has a `due`. */
function addStated(assessment: Candidate, stated: QuizSettings, { studentFor, groups }: People): void {
  const { from, end, due = end, extensions = {}, excused = [], ...plain } = stated;
  assessment.facts = withFacts(assessment.facts, "setting", {
    ...plain,
    deadline: due,
    windowStart: from,
    windowEnd: end,
  });
  const scale = assessment.inPercent && plain.maximum !== undefined ? plain.maximum / 100 : 1;
  assessment.inPercent &&= plain.maximum === undefined;
  for (const work of assessment.work) {
    if (typeof work?.recorded === "number") work.recorded *= scale;
    if (!work || due === undefined) continue;
    // A deadline in the settings replaces any earlier one, and Moodle's word on what was in time.
    if ((work.deadline?.value ?? Infinity) < due) work.deadline = undefined;
    work.inTimeUntil = undefined;
  }

  const worksOf = (typed: string): Work[] => {
    const student = studentFor(typedPerson(typed));
    const students = student === undefined ? membersOf(groups, typed) : [student];
    if (!students) {
      throw new ClassheatError(
        `Settings, ${quoted(assessment.name)}: ${quoted(typed)} is not one student or a group, so their extension or excuse would be lost. Check the spelling, or give an email.`,
      );
    }
    return students.map((one) => workOf(assessment, one));
  };
  // A student's own extension beats their group's.
  const groupsFirst = Object.entries(extensions).sort(([a], [b]) => worksOf(b).length - worksOf(a).length);
  for (const [typed, value] of groupsFirst) {
    for (const work of worksOf(typed))
      relieve(work, "extension", {
        deadline: { value, source: "setting" },
        moreTime: undefined,
        inTimeUntil: undefined,
      });
  }
  for (const work of excused.flatMap(worksOf)) relieve(work, "excuse", { recorded: "excused" });
}

/** Lays the `quizzes` and `assignments` settings over the assessments that they name. */
export function addSettings(all: Candidate[], settings: Settings, people: People, notices: Notices): void {
  const names = all.map(({ name }) => name);
  for (const setting of ["quizzes", "assignments"] as const) {
    for (const [typed, stated] of Object.entries(settings[setting] ?? {})) {
      const isKnown = matching(typed, names, (name) => [name]).length > 0;
      // An extension that is dropped would list a student who has done nothing wrong.
      if (isKnown || stated.extensions || stated.excused)
        addStated(assessmentNamed(typed, all, `Settings, ${setting}`), stated, people);
      else notices.warn("unused-setting/quizzes", { personal: { typed, nearest: nearestTo(typed, names) } });
    }
  }
}

/** A deadline this long before the log begins has the wrong year, and would pass for one before the student enrolled. */
const LONG_BEFORE = 90 * DAY;
export const earliestDeadline = ({ log }: JoinContext): Time => at(log.events.time, 0) - LONG_BEFORE;

/** A deadline this long after half of the class did the work has next year's number. */
const YEAR_LATER = { from: 350 * DAY, to: 385 * DAY };

function isYearLate(deadline: Time, work: Candidate["work"]): boolean {
  const waits = mapKnown(work, (one) => one?.tries[0]?.finished).map((finished) => deadline - finished);
  return count(waits, (wait) => wait >= YEAR_LATER.from && wait <= YEAR_LATER.to) > work.length / 2;
}

/** Refuses a deadline that the teacher typed and has the wrong year, and a pass mark that nobody could reach. */
export function checkTypedFacts(all: Candidate[], context: JoinContext): void {
  const earliest = earliestDeadline(context);
  for (const { name, work, facts } of all) {
    const { deadline, pass, maximum } = facts;
    const top = maximum?.value ?? work.reduce((most, one) => Math.max(most, markIn(one) ?? 0), 0);
    if (pass?.source === "setting" && top && pass.value > (maximum ? top : 2 * top))
      throw new ClassheatError(
        `Settings, ${quoted(name)}: its pass mark of ${pass.value} is above its ${maximum ? "maximum" : "highest score"} of ${top}. Give it in points, not percent${maximum ? "" : ", or give its maximum"}.`,
      );
    if (deadline?.source === "setting" && deadline.value < earliest && work.some(isDone))
      throw new ClassheatError(
        `Settings, ${quoted(name)}: it is due on ${longDate(deadline.value)}, long before the log begins. Correct the year.`,
      );
    if (deadline?.source === "setting" && isYearLate(deadline.value, work))
      throw new ClassheatError(
        `Settings, ${quoted(name)}: it is due on ${longDate(deadline.value)}, a year after most of the class did it. Correct the year.`,
      );
    if ((facts.deadline?.value ?? Infinity) < earliest) continue;
    const student = work.findIndex((one) => one?.relieved && (one.deadline?.value ?? Infinity) < earliest);
    if (student < 0) continue;
    const date = longDate(work[student]?.deadline?.value ?? 0);
    throw new ClassheatError(
      `The extension of ${quoted(name)} for ${quoted(at(context.students, student).label)} ends on ${date}, long before the log begins. Correct its year in classheat.yaml, or remove it.`,
    );
  }
}
