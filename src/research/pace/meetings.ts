import { ascending, countUpTo, groupBy, leaders, quantile, range } from "../../core/collections.ts";
import { MINUTE, type Span, type Time } from "../../core/time.ts";
import { STEP } from "../series.ts";
import type { PagedMaterial, Reader, Turn } from "./page-turns.ts";

/** A teacher who turns no page for this long has ended the meeting. */
const LONGEST_PAUSE = 30 * MINUTE;
/** A page opened this long before a meeting is still open when it starts. */
const OPENED_EARLY = 15 * MINUTE;
const FEWEST_STUDENTS = 3;

/** A teacher going through a material, and the turns of each reader who was there. */
export interface Meeting extends Span {
  material: PagedMaterial;
  teacher: Reader;
  teacherPages: number[];
  teacherTurns: Turn[];
  students: Map<Reader, Turn[]>;
}

/** The page at each step, carried forward from the last turn. */
export function pagesAt(turns: Turn[], { from, to }: Span): (number | null)[] {
  let next = 0;
  return range(Math.floor((to - from) / STEP) + 1).map((step) => {
    while (next < turns.length && turns[next]!.time <= from + step * STEP) next++;
    return turns[next - 1]?.page ?? null;
  });
}

/** A teacher's runs of turns. Each ends once its last page has been shown for the usual time. */
function sessionsOf(turns: Turn[], given: Span[]): Span[] {
  if (given.length)
    return given.flatMap(({ from, to }) =>
      turns
        .filter(({ time }) => time >= from - OPENED_EARLY && time <= to)
        .slice(0, 1)
        .map(({ time }) => ({ from: Math.max(from, time), to })),
    );
  const starts = turns.flatMap((turn, index) =>
    index && turn.time - turns[index - 1]!.time <= LONGEST_PAUSE ? [] : [index],
  );
  return starts
    .map((start, index) => turns.slice(start, starts[index + 1]))
    .filter((run) => new Set(run.map(({ page }) => page)).size > 1)
    .map((run) => ({
      from: run[0]!.time,
      to:
        run.at(-1)!.time + quantile(ascending(run.slice(1).map(({ time }, index) => time - run[index]!.time)), 0.5) - 1,
    }));
}

/** The mean gap between a reader's pages and a meeting's teacher's, over the time that two meetings share. */
function meanGap(pages: (number | null)[], from: Time, meeting: Meeting): number {
  const shift = Math.round((from - meeting.from) / STEP);
  const gaps = pages.flatMap((page, step) =>
    page === null || meeting.teacherPages[step + shift] === undefined
      ? []
      : [Math.abs(page - meeting.teacherPages[step + shift]!)],
  );
  return gaps.length ? gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length : Infinity;
}

const overlaps = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

/** The meetings in which one of `teachers` led a class through this material. `given` fixes their times. */
export function meetingsOf(material: PagedMaterial, teachers: Set<Reader>, given: Span[]): Meeting[] {
  const { turns } = material;
  const times = turns.map(({ time }) => time);
  const between = (from: Time, to: Time): Turn[] => turns.slice(countUpTo(times, from - 1), countUpTo(times, to));
  const readersIn = (from: Time, to: Time): Set<Reader> =>
    new Set(
      between(from, to)
        .map(({ reader }) => reader)
        .filter(({ role }) => role !== "staff"),
    );

  const found = [...groupBy(turns, ({ reader }) => (teachers.has(reader) ? reader : null))].flatMap(([teacher, own]) =>
    sessionsOf(own, given).flatMap((span): Meeting[] => {
      const present = readersIn(span.from, span.to);
      present.delete(teacher);
      // A teacher preparing at night is no meeting, though in a large class someone is always reading.
      const length = span.to - span.from;
      const usual = Math.min(
        readersIn(span.from - 2 * length, span.from - length).size,
        readersIn(span.to + length, span.to + 2 * length).size,
      );
      if (present.size < (given.length ? 1 : Math.max(FEWEST_STUDENTS, 2 * usual))) return [];
      const byReader = groupBy(between(span.from - OPENED_EARLY, span.to), ({ reader }) => reader);
      return [
        {
          ...span,
          material,
          teacher,
          teacherPages: pagesAt(own, span) as number[],
          teacherTurns: own,
          students: new Map([...present].map((reader) => [reader, byReader.get(reader)!])),
        },
      ];
    }),
  );

  // Of two who show the same pages at the same time, the first is the teacher and the other is following.
  const meetings: Meeting[] = [];
  for (const meeting of found.sort((a, b) => a.from - b.from)) {
    if (!meetings.some((other) => overlaps(meeting, other) && meanGap(meeting.teacherPages, meeting.from, other) < 0.3))
      meetings.push(meeting);
  }
  // Classes that meet at once share their readers, and each belongs with the teacher whom they follow best.
  const strays = meetings.flatMap((meeting) => {
    const lastStep = meeting.to - ((meeting.to - meeting.from) % STEP);
    const rivals = meetings.filter((other) => overlaps(meeting, other));
    const fit = (reader: Reader, other: Meeting): number =>
      other.students.has(reader) ? -meanGap(pagesAt(other.students.get(reader)!, other), other.from, other) : -Infinity;
    const belongs = (reader: Reader): boolean =>
      !rivals.some(({ teacher }) => teacher === reader) &&
      (rivals.length === 1 || leaders(rivals, (other) => fit(reader, other))[0] === meeting);
    return [...meeting.students]
      .filter(([reader, [first]]) => !belongs(reader) || first!.time > lastStep)
      .map(([reader]) => ({ meeting, reader }));
  });
  for (const { meeting, reader } of strays) meeting.students.delete(reader);
  return meetings.filter(({ students }) => students.size);
}
