import { ascending, at, count, quantile, range } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import type { Span, Time } from "../../core/time.ts";
import { DAY, endOfDay, endOfMinute, overlap } from "../../core/time.ts";
import type { Assessment, Course, Student } from "../course.ts";
import { deadlineOf, hasJoined, isActive } from "../course.ts";
import { factFrom, mostTrusted } from "../facts/fact.ts";
import { stillToSit } from "./grace.ts";
import type { Status } from "./marks.ts";
import { isFinished, isMissed, markOf } from "./marks.ts";
import type { Ended, Snapshot, Standing } from "./standing.ts";
import { ENDS_AT, FAIR_NOTICE, LEAST_COVERAGE, OPEN_UNTIL, SELF_PACED } from "./thresholds.ts";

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
  const { deadline } = assessment.facts;
  if (deadline && asOf < deadline.value) return true;
  // A deadline ends a Moodle quiz whatever its turnout, but a sheet's dated column may be an optional test.
  if (deadline && assessment.module !== null) return false;
  const expected = active.map((student) => at(marks, student)).filter(({ status }) => status !== "unknown");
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

function hadNoChance({ span }: Course, student: Student, due: Time): boolean {
  const joined = student.joined?.value ?? 0;
  const joinedJustBefore = joined > due - FAIR_NOTICE && joined > span.from + FAIR_NOTICE;
  return joinedJustBefore || !isActive(student, due);
}

/** The quiz, with each missed mark turned into the status that `excuse` gives for that student, if any. */
function excusing(quiz: Ended, excuse: (student: number) => Status | false): Ended {
  const marks = quiz.marks.map((mark, student) => {
    const status = isMissed(mark) && excuse(student);
    return status ? { ...mark, status } : mark;
  });
  return { ...quiz, marks };
}

/** Nobody has missed a quiz that they may yet sit: by their own deadline, or where none is known, by the class's ways. */
function withGrace(snapshot: Snapshot, quiz: Ended): Ended {
  const { assessment } = quiz;
  const waiting = assessment.facts.deadline ? new Set() : stillToSit(snapshot, quiz);
  return excusing(quiz, (student) => {
    const deadline = deadlineOf(assessment, at(assessment.work, student));
    return (deadline ? snapshot.asOf < deadline.value : waiting.has(student)) && "pending";
  });
}

export function snapshot(course: Course, asOf: Time): Snapshot {
  const { students } = course;
  const known = range(students.length).filter((student) => hasJoined(at(students, student), asOf));
  const active = known.filter((student) => isActive(at(students, student), asOf));
  const open: Standing[] = [];
  const undated: Standing[] = [];
  const dated: { standing: Standing; end: Time }[] = [];
  for (const assessment of course.assessments.filter(({ chosen }) => chosen)) {
    const standing = standingOf(assessment, asOf);
    const end = endOf(standing, asOf);
    if (isOpen(standing, active, asOf)) {
      const hasBegun = standing.marks.some((mark) => isFinished(mark) || mark.status === "unfinished");
      const isInTheFiles = asOf >= course.span.to && assessment.files.length > 0;
      if (hasBegun || isInTheFiles) open.push(standing);
    } else if (end === null) undated.push(standing);
    else dated.push({ standing, end });
  }

  dated.sort((a, b) => a.end - b.end || compareText(a.standing.assessment.name, b.standing.assessment.name));
  const ended = dated.map(({ standing, end }, index) =>
    excusing(
      windowOf(course, standing, end, dated[index - 1]?.end ?? null),
      (student) => hadNoChance(course, at(students, student), end) && "not enrolled",
    ),
  );
  const beforeGrace: Snapshot = { course, asOf, known, active, ended, open, undated };
  return { ...beforeGrace, ended: ended.map((quiz) => withGrace(beforeGrace, quiz)) };
}

/** A student's clicks in a quiz's window. Null if they are not linked to the log, or the log lacks most of the window. */
export function clicksFor({ course, asOf }: Snapshot, quiz: Ended, student: number): number | null {
  if (!at(course.students, student).linked || quiz.coverage < LEAST_COVERAGE) return null;
  if (!quiz.selfPaced) return course.index.count(student, quiz.start ?? 0, Math.min(quiz.end, asOf));
  const { finishes } = at(quiz.marks, student);
  const own = finishes.length ? endOfMinute(Math.min(...finishes)) : quiz.end;
  return own < course.span.from ? null : course.index.count(student, own - SELF_PACED.window, Math.min(own, asOf));
}
