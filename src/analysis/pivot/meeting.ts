import { ascending, at, count, entry, quantile } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { compareText, listed } from "../../core/text.ts";
import { HOUR, isoDate, isoTime, MINUTE, type Span, startOfDay, type Time, weekday } from "../../core/time.ts";
import { type Course, hasJoined, isActive, moduleName } from "../../course/course.ts";
import type { Slot } from "../../settings/settings.ts";
import { slotText } from "../../settings/slots.ts";
import type { Meeting, MeetingMaterial, Person } from "./result.ts";
import { type Chosen, type Selection, select } from "./selection.ts";

/** How long a meeting lasts if the timetable does not have it. */
const USUAL_LENGTH = 1.5 * HOUR;
/** A material belongs to a meeting if this share of those present opened it. */
const SHARED = 0.2;
/** An old material still belongs to it if this share of those present opened it, as when it is taught again. */
const TAUGHT_AGAIN = 2 / 3;

/** The timetabled meeting on a day, or the one at or from a given time. */
export function meetingSpan(when: Time, timetable: Slot[]): Span {
  const day = startOfDay(when);
  const today = timetable.filter((slot) => slot.weekday === weekday(when));
  const slot = when === day ? today[0] : today.find(({ from, to }) => when >= day + from && when < day + to);
  if (slot) return { from: day + slot.from, to: day + slot.to - 1 };
  if (when > day) return { from: when, to: when + USUAL_LENGTH - 1 };
  const known = timetable.length
    ? `Class meets on ${listed(timetable.map(slotText))}.`
    : "No timetable could be inferred.";
  throw new ClassheatError(
    `--meeting: there is no class on ${isoDate(day)}. ${known} Give its start, as in --meeting "${isoDate(day)} 10:00", or add --timetable.`,
  );
}

export function requireInLog(meeting: Span, log: Span): void {
  if (meeting.from <= log.to && meeting.to >= log.from) return;
  throw new ClassheatError(
    `--meeting: the class on ${isoDate(meeting.from)} is outside the log, which is read from ${isoDate(log.from)} to ${isoDate(log.to)}. Check the date and any --as-of, or download the log again.`,
  );
}

/** One student's use of one material: the first time ever, and the times nearest to the meeting's start. */
interface Use {
  first: Time;
  before?: Time;
  during?: Time;
  after?: Time;
}

/** By material, then by student. */
function usesOf({ time, student, module }: Selection, span: Span): Map<number, Map<number, Use>> {
  const uses = new Map<number, Map<number, Use>>();
  time.forEach((when, event) => {
    if (module[event]! < 0) return;
    const byStudent = entry(uses, module[event]!, () => new Map<number, Use>());
    const use = entry(byStudent, student[event]!, (): Use => ({ first: when }));
    if (when < span.from) use.before = when;
    else if (when <= span.to) use.during ??= when;
    else use.after ??= when;
  });
  return uses;
}

const isoOrNull = (time: Time | undefined): string | null => (time === undefined ? null : isoTime(time));

/** Who opened each of a meeting's materials before it, during it or after it, and how long after the class did. */
export function meetingOf(course: Course, span: Span, chosen: Chosen, allEvents: boolean): Meeting {
  const expected = [...course.students.keys()].filter((student) => {
    const one = at(course.students, student);
    return one.linked && isActive(one, span.from) && hasJoined(one, span.to);
  });
  const present = new Set(expected.filter((student) => (course.index.lastVisit(student, span.to) ?? 0) >= span.from));
  const shown = expected.filter((student) => chosen.students?.has(at(course.students, student)) ?? true);
  const personOf = (student: number): Person => {
    const { key, label } = at(course.students, student);
    return { student: key, label };
  };

  const wholeLog = { from: course.span.from, to: course.settings.asOf ?? course.span.to };
  const wholeClass = select(course, { ...chosen, students: null }, wholeLog, allEvents);
  const materials: MeetingMaterial[] = [];
  const revisited: string[] = [];
  for (const [module, uses] of usesOf(wholeClass, span)) {
    const opens = [...present].flatMap((student) => uses.get(student)?.during ?? []);
    const isAskedFor = chosen.modules !== null;
    const isShared = opens.length >= SHARED * present.size;
    if (!opens.length || !(isShared || isAskedFor)) continue;
    const name = moduleName(course, module);
    const isOld = count([...uses.values()], ({ first }) => first < startOfDay(span.from)) > opens.length;
    const isTaughtAgain = opens.length >= TAUGHT_AGAIN * present.size;
    if (isOld && !isTaughtAgain && !isAskedFor) {
      revisited.push(name);
      continue;
    }
    const middle = quantile(ascending(opens), 0.5);
    const students = shown.map((student) => {
      const { before, during, after }: Partial<Use> = uses.get(student) ?? {};
      return {
        ...personOf(student),
        opened: isoOrNull(during),
        before: isoOrNull(before),
        after: isoOrNull(after),
        delay: during === undefined ? null : (during - middle) / MINUTE,
        present: present.has(student),
      };
    });
    materials.push({ name, openedBy: opens.length, classOpened: isoTime(middle), students });
  }
  return {
    from: isoTime(span.from),
    to: isoTime(span.to),
    present: present.size,
    absent: shown.filter((student) => !present.has(student)).map(personOf),
    materials: materials.sort((a, b) => compareText(a.classOpened, b.classOpened)),
    revisited,
  };
}
