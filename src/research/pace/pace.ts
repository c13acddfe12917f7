import { count, range } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { compareText } from "../../core/text.ts";
import { isoTime, type Span } from "../../core/time.ts";
import { meanOf } from "../../stats/summary.ts";
import { STEP } from "../series.ts";
import { type Meeting, meetingsOf, pagesAt } from "./meetings.ts";
import { type PagedMaterial, type Reader, readersOf } from "./page-turns.ts";
import type { MeetingPace, PagePace, PageShown, StudentPace } from "./result.ts";
import { type Showing, showingsOf, withoutLooksAhead } from "./showings.ts";
import { leadingReaders } from "./teachers.ts";

/** A page shown for fewer seconds was only passed through, and cannot have lost anyone. */
const SHORTEST_LOST = 60;
/** Fewer seconds behind are no pattern, even if they are all the time that a latecomer had. */
const SHORTEST_BEHIND = 120;

/** Turns `series` from the reader's pages into their differences, in place, since a large class has millions. */
function studentPace({ key, name }: Reader, series: (number | null)[], teacherPages: number[]): StudentPace {
  series.forEach((page, step) => {
    if (page !== null) series[step] = page - teacherPages[step]!;
  });
  const known = series.filter((difference) => difference !== null);
  const share = (sign: number): number => count(known, (difference) => Math.sign(difference) === sign) / known.length;
  const secondsBehind = count(known, (difference) => difference < 0) * STEP;
  return {
    key,
    name,
    series,
    behind: share(-1),
    following: share(0),
    ahead: share(1),
    meanDifference: meanOf(known)!,
    stayedBehind: share(-1) > 0.5 && secondsBehind >= SHORTEST_BEHIND,
  };
}

/** A showing by the clock. It starts at the teacher's own turn, which may fall between two steps. */
function timed({ page, start, end }: Showing, { from, teacherTurns }: Meeting): PageShown {
  const turned = teacherTurns.findLast(({ time }) => time <= from + start * STEP)?.time ?? from;
  return { page, from: isoTime(Math.max(from, turned)), seconds: (end - start) * STEP };
}

/** At each step, how many had opened the material, and the shares of them who were following and behind. */
function classBySteps(students: StudentPace[], steps: number): Record<"opened" | "following" | "behind", number[]> {
  const zeros = (): number[] => new Array(steps).fill(0);
  const [opened, following, behind] = [zeros(), zeros(), zeros()];
  for (const { series } of students) {
    series.forEach((difference, step) => {
      if (difference === null) return;
      opened[step]!++;
      if (difference === 0) following[step]!++;
      if (difference < 0) behind[step]!++;
    });
  }
  const shareAt = (total: number, step: number): number => total / Math.max(1, opened[step]!);
  return { opened, following: following.map(shareAt), behind: behind.map(shareAt) };
}

function meetingPace(meeting: Meeting): MeetingPace {
  const { material, teacher, from, to } = meeting;
  const readers = new Map([...meeting.students].map(([reader, turns]) => [reader, pagesAt(turns, meeting)]));
  const { teacherPages, looksAhead } = withoutLooksAhead(meeting.teacherPages, [...readers.values()]);
  const students = [...readers]
    .map(([reader, pages]) => studentPace(reader, pages, teacherPages))
    .sort((a, b) => b.behind - a.behind || a.ahead - b.ahead || compareText(a.key, b.key));
  const { opened, following, behind } = classBySteps(students, teacherPages.length);
  const pages = showingsOf(teacherPages).map((showing): PagePace => {
    const steps = range(showing.end).slice(showing.start);
    const [withTeacher = 0, lagging = 0] = [following, behind].map(
      (byStep) => meanOf(steps.filter((step) => opened[step]).map((step) => byStep[step]!)) ?? 0,
    );
    const shown = timed(showing, meeting);
    return {
      ...shown,
      following: withTeacher,
      behind: lagging,
      lost: shown.seconds >= SHORTEST_LOST && withTeacher < 0.5 && lagging >= 1 / 3,
    };
  });
  return {
    material: material.name,
    teacher: teacher.name,
    teacherKey: teacher.key,
    from: isoTime(from),
    to: isoTime(to),
    order: material.order,
    teacherPages,
    following,
    behind,
    pages,
    looksAhead: looksAhead.map((showing) => timed(showing, meeting)),
    students,
  };
}

/** Each student's page less the teacher's in every class meeting: the shapelet paper's DPTS. */
export function paceOf(
  materials: PagedMaterial[],
  given: { teachers: Reader[]; meetings: Span[] },
  notices: Notices,
): MeetingPace[] {
  if (!materials.length) {
    throw new ClassheatError(
      "The log has no views of Book chapters or Lesson pages, so there are no pages to follow. Use one of those in class and keep the log's Description column, or give an e-book log with columns user, material, page and time.",
    );
  }
  const readers = readersOf(materials);
  const rolesUnknown = !given.teachers.length && readers.every(({ role }) => role === "unknown");
  const teachers = rolesUnknown
    ? leadingReaders(materials)
    : new Set(given.teachers.length ? given.teachers : readers.filter(({ role }) => role === "staff"));
  if (!teachers.size) {
    throw new ClassheatError(
      "The log has no page turns by a teacher, so there is nothing to compare with. The teacher must show the material from their own account, and the log must hold all participants. If their rows are there, name them with --teacher.",
    );
  }
  const meetings = materials
    .flatMap((material) => meetingsOf(material, teachers, given.meetings))
    .sort((a, b) => a.from - b.from);
  if (!meetings.length) {
    const where = given.meetings.length
      ? "No teacher turned a page with students at the times given."
      : "No class meeting was found: no teacher turned pages while at least three students did.";
    throw new ClassheatError(
      `${where} Give its time, as in --meeting "2026-09-30 10:00..11:30", and if need be --teacher.`,
    );
  }
  const personal = [...new Set(meetings.map(({ teacher }) => teacher.name))];
  if (rolesUnknown) notices.warn("teacher-inferred", { personal });
  else if (!given.teachers.length) notices.infer("teacher", { personal });
  if (!given.meetings.length) notices.infer("meetings", { count: meetings.length });
  return meetings.map(meetingPace);
}
