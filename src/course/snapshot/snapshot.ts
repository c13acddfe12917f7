import { ascending, at, count, quantile, range } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import type { Span, Time } from "../../core/time.ts";
import { DAY, endOfDay, endOfMinute, overlap } from "../../core/time.ts";
import type { Assessment, Course } from "../course.ts";
import { hasJoined, isActive, isAssignment } from "../course.ts";
import { factFrom, mostTrusted } from "../facts/fact.ts";
import { withGrace, withOwnExcuses } from "./excuses.ts";
import { isFinished, markOf } from "./marks.ts";
import type { Ended, Snapshot, Standing } from "./standing.ts";
import { ENDS_AT, LEAST_COVERAGE, OPEN_UNTIL, SELF_PACED } from "./thresholds.ts";

export function standingOf(assessment: Assessment, asOf: Time): Standing {
  const marks = assessment.work.map((work) => markOf(assessment, work, asOf));
  const firsts = [...marks.map(({ finishes }) => finishes), ...assessment.others].map((times) => Math.min(...times));
  const highest = marks.reduce((most, { score }) => Math.max(most, score ?? 0), 0);
  return {
    assessment,
    marks,
    maximum: mostTrusted(assessment.facts.maximum, factFrom("inferred", highest || null)),
    firstFinishes: ascending(firsts.filter((time) => time <= asOf)),
  };
}

/**
 * The end of the click window: as stated, or else second 59 of the last finish on the day by which most takers had
 * finished once. Null if nothing dates it.
 */
export function endOf({ assessment, marks, firstFinishes }: Standing, asOf: Time): Time | null {
  if (assessment.facts.windowEnd) return assessment.facts.windowEnd.value;
  if (!firstFinishes.length) return null;
  const limit = Math.min(asOf, endOfDay(quantile(firstFinishes, ENDS_AT)));
  let last = 0;
  for (const finishes of [...marks.map((mark) => mark.finishes), ...assessment.others]) {
    for (const time of finishes) if (time <= limit && time > last) last = time;
  }
  return endOfMinute(last);
}

function isOpen({ assessment, marks }: Standing, active: number[], asOf: Time): boolean {
  const { windowEnd } = assessment.facts;
  if (windowEnd && asOf < windowEnd.value) return true;
  // A date from the teacher ends a Moodle quiz whatever its turnout, but a sheet's dated column may be an optional test.
  if (windowEnd && assessment.module !== null) return false;
  const isClassDue = asOf >= (assessment.facts.deadline?.value ?? Infinity);
  const isExpected = (student: number): boolean => {
    const [mark, work] = [at(marks, student), assessment.work[student]];
    if (isFinished(mark)) return true;
    if (mark.status === "unknown" || work?.notTheirs) return false;
    return !isClassDue || asOf >= (work?.deadline?.value ?? 0);
  };
  const expected = active.filter(isExpected).map((student) => at(marks, student));
  return !expected.length || count(expected, isFinished) < OPEN_UNTIL * expected.length;
}

/** How much of a window the logs cover. Under a day missing is the usual wait for a course's first row. */
function coverageOf({ span, gaps }: Course, window: Span): number {
  if (window.to < span.from) return 0;
  const missing = overlap(window, [...gaps, { from: 0, to: span.from }]);
  return missing < DAY ? 1 : 1 - missing / (window.to - window.from);
}

function windowOf(course: Course, standing: Standing, end: Time, previous: Time | null): Ended {
  const { firstFinishes, assessment } = standing;
  const { windowStart } = assessment.facts;
  const start = windowStart ? windowStart.value - 1 : previous;
  const spread = firstFinishes.length ? quantile(firstFinishes, ENDS_AT) - quantile(firstFinishes, SELF_PACED.from) : 0;
  const isSpreadOut = spread > SELF_PACED.spread;
  const isTooShort = start !== null && end - start < SELF_PACED.shortestWindow;
  const selfPaced = assessment.facts.selfPaced?.value ?? (!windowStart && (isSpreadOut || isTooShort));
  const from = selfPaced ? Math.max(end - SELF_PACED.window - spread, course.span.from) : (start ?? course.span.from);
  return { ...standing, start, end, selfPaced, coverage: coverageOf(course, { from, to: end }) };
}

export function snapshot(course: Course, asOf: Time): Snapshot {
  const { students } = course;
  const known = range(students.length).filter((student) => hasJoined(at(students, student), asOf));
  const active = known.filter((student) => isActive(at(students, student), asOf));
  const open: Standing[] = [];
  const undated: Standing[] = [];
  const dated: { standing: Standing; end: Time }[] = [];
  for (const assessment of course.assessments.filter(
    ({ counts, deletedAt = Infinity }) => counts && asOf < deletedAt,
  )) {
    const standing = standingOf(assessment, asOf);
    const end = endOf(standing, asOf);
    if (isOpen(standing, active, asOf)) open.push(standing);
    else if (end === null) undated.push(withOwnExcuses({ course, asOf }, standing, "undated"));
    else dated.push({ standing: withOwnExcuses({ course, asOf }, standing, end), end });
  }

  dated.sort((a, b) => a.end - b.end || compareText(a.standing.assessment.name, b.standing.assessment.name));
  const isChosen = ({ assessment }: Standing): boolean => assessment.chosen;
  let previous: Time | null = null;
  const windows = dated.map(({ standing, end }) => {
    const quiz = windowOf(course, standing, end, isChosen(standing) ? previous : null);
    if (isChosen(standing)) previous = end;
    return quiz;
  });
  const isUnderWay = ({ assessment, marks }: Standing): boolean =>
    marks.some((mark) => isFinished(mark) || mark.begun) || (asOf >= course.span.to && assessment.files.length > 0);
  const snapshotOf = (ended: Ended[]): Snapshot => ({
    ...{ course, asOf, known, active },
    ended: ended.filter(isChosen),
    open: open.filter((one) => isChosen(one) && !isAssignment(one.assessment) && isUnderWay(one)),
    undated: undated.filter(isChosen),
    graded: { ended, undated, open: open.map((standing) => withOwnExcuses({ course, asOf }, standing, "open")) },
  });
  const beforeGrace = snapshotOf(windows);
  return snapshotOf(windows.map((quiz) => withGrace(beforeGrace, quiz)));
}

/** A student's clicks in a quiz's window. Null if they are not linked to the log, or the log lacks most of the window. */
export function clicksFor({ course, asOf }: Snapshot, quiz: Ended, student: number): number | null {
  if (!at(course.students, student).linked || quiz.coverage < LEAST_COVERAGE) return null;
  if (!quiz.selfPaced) return course.index.count(student, quiz.start ?? 0, Math.min(quiz.end, asOf));
  const { finishes } = at(quiz.marks, student);
  const own = finishes.length ? endOfMinute(Math.min(...finishes)) : quiz.end;
  return own < course.span.from ? null : course.index.count(student, own - SELF_PACED.window, Math.min(own, asOf));
}
