import { count, range, reached } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import { DAY, endOfDay, endOfMinute, HOUR, overlap, type Time, WEEK } from "../../core/time.ts";
import { type Assessment, type Course, isActive } from "../course.ts";
import { applyGrace } from "./grace.ts";
import { isFinished, isMissed, markOf } from "./marks.ts";
import type { Ended, Snapshot, Standing } from "./standing.ts";

export function standingOf(assessment: Assessment, asOf: Time): Standing {
  const marks = assessment.work.map((work) => markOf(assessment, work, asOf));
  const firsts = [...marks.map(({ finishes }) => finishes), ...assessment.others].map((finishes) =>
    Math.min(...finishes),
  );
  const highest = marks.reduce((most, { score }) => Math.max(most, score ?? 0), 0);
  return {
    assessment,
    marks,
    maximum: assessment.maximum ?? (highest || null),
    firstFinishes: firsts.filter((time) => time <= asOf).sort((a, b) => a - b),
  };
}

/** Second 59 of the last finish on the day by which 80% of takers had finished once. Null if nothing dates it. */
export function endOf({ assessment, marks, firstFinishes }: Standing, asOf: Time): Time | null {
  if (assessment.settings.end !== undefined) return assessment.settings.end;
  if (!firstFinishes.length) return null;
  const limit = Math.min(asOf, endOfDay(reached(firstFinishes, 0.8)));
  let last = 0;
  for (const finishes of [...marks.map((mark) => mark.finishes), ...assessment.others]) {
    for (const time of finishes) if (time <= limit && time > last) last = time;
  }
  return endOfMinute(last);
}

function isOpen({ assessment, marks }: Standing, active: number[], asOf: Time): boolean {
  const { end } = assessment.settings;
  // A date from the teacher ends a Moodle quiz whatever its turnout. A sheet's column may still be an optional test.
  if (end !== undefined && (asOf < end || assessment.module !== null)) return asOf < end;
  const expected = active.filter((student) => marks[student]!.status !== "unknown");
  return !expected.length || count(expected, (student) => isFinished(marks[student]!)) < expected.length / 2;
}

function windowOf(course: Course, standing: Standing, end: Time, previous: Time | null): Ended {
  const { settings } = standing.assessment;
  const start = settings.from === undefined ? previous : settings.from - 1;
  const { firstFinishes } = standing;
  const spread = firstFinishes.length ? reached(firstFinishes, 0.8) - reached(firstFinishes, 0.1) : 0;
  const selfPaced =
    settings.selfPaced ??
    (settings.from === undefined && (spread > 3 * DAY || (start !== null && end - start < 36 * HOUR)));
  const from = selfPaced ? Math.max(end - WEEK - spread, course.span.from) : (start ?? course.span.from);
  const missing = overlap({ from, to: end }, [...course.gaps, { from: 0, to: course.span.from }]);
  const coverage = end < course.span.from ? 0 : missing < DAY ? 1 : 1 - missing / (end - from);
  return { ...standing, start, end, selfPaced, coverage };
}

export function snapshot(course: Course, asOf: Time): Snapshot {
  const { students } = course;
  const known = range(students.length).filter((student) => (students[student]!.joined ?? 0) <= asOf);
  const active = known.filter((student) => isActive(students[student]!, asOf));
  const result: Snapshot = { course, asOf, known, active, ended: [], open: [], undated: [] };
  const dated: { standing: Standing; end: Time }[] = [];
  for (const assessment of course.assessments.filter(({ chosen }) => chosen)) {
    const standing = standingOf(assessment, asOf);
    const end = endOf(standing, asOf);
    const begun = standing.marks.some((mark) => isFinished(mark) || mark.status === "unfinished");
    if (isOpen(standing, active, asOf)) {
      if (begun || (asOf >= course.span.to && assessment.files.length)) result.open.push(standing);
    } else if (end === null) result.undated.push(standing);
    else dated.push({ standing, end });
  }

  dated.sort((a, b) => a.end - b.end || compareText(a.standing.assessment.name, b.standing.assessment.name));
  result.ended = dated.map(({ standing, end }, index) =>
    windowOf(course, standing, end, dated[index - 1]?.end ?? null),
  );
  for (const { marks, end } of result.ended) {
    marks.forEach((mark, index) => {
      const student = students[index]!;
      // Someone enrolled in the last two days before a quiz had no fair chance to sit it.
      if (
        isMissed(mark) &&
        (((student.joined ?? 0) > end - 2 * DAY && student.joined! > course.span.from + 2 * DAY) ||
          !isActive(student, end))
      )
        mark.status = "not enrolled";
    });
  }
  applyGrace(result);
  return result;
}

/** A student's clicks in a quiz's window. Null if they are not linked to the log, or the log lacks most of the window. */
export function clicksFor({ course, asOf }: Snapshot, quiz: Ended, student: number): number | null {
  if (!course.students[student]!.linked || quiz.coverage < 0.5) return null;
  if (!quiz.selfPaced) return course.index.count(student, quiz.start ?? 0, Math.min(quiz.end, asOf));
  const { finishes } = quiz.marks[student]!;
  const own = finishes.length ? endOfMinute(Math.min(...finishes)) : quiz.end;
  return own < course.span.from ? null : course.index.count(student, own - WEEK, Math.min(own, asOf));
}
