import { ascending, entry, quantile } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { listed } from "../../core/text.ts";
import { HOUR, isoDate, isoTime, MINUTE, type Span, startOfDay, type Time, weekday } from "../../core/time.ts";
import { type Course, hasJoined, isActive, moduleName } from "../../course/course.ts";
import type { Slot } from "../../settings/settings.ts";
import { slotText } from "../../settings/slots.ts";
import type { Meeting } from "./result.ts";
import type { Selection } from "./selection.ts";

/** How long a meeting lasts if the timetable does not have it. */
const USUAL_LENGTH = 1.5 * HOUR;
/** A material belongs to a meeting if this share of those present opened it. */
const SHARED = 0.2;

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

/** Who opened each material during a meeting, how long after the class did, and who never did. */
export function meetingOf(course: Course, span: Span, selection: Selection, students: number[]): Meeting {
  const expected = students.filter((student) => {
    const one = course.students[student]!;
    return one.linked && isActive(one, span.from) && hasJoined(one, span.to);
  });
  const present = new Set(expected.filter((student) => (course.index.lastVisit(student, span.to) ?? 0) >= span.from));
  const firstOpens = new Map<number, Map<number, Time>>();
  selection.module.forEach((module, event) => {
    if (module >= 0)
      entry(
        entry(firstOpens, module, () => new Map<number, Time>()),
        selection.student[event]!,
        () => selection.time[event]!,
      );
  });
  const materials = [...firstOpens]
    .filter(([, opens]) => opens.size >= SHARED * present.size)
    .map(([module, opens]) => ({ module, opens, middle: quantile(ascending([...opens.values()]), 0.5) }))
    .sort((a, b) => a.middle - b.middle);
  return {
    from: isoTime(span.from),
    to: isoTime(span.to),
    present: present.size,
    materials: materials.map(({ module, opens, middle }) => ({
      name: moduleName(course, module),
      classOpened: isoTime(middle),
      students: expected.map((student) => {
        const { key, label } = course.students[student]!;
        const opened = opens.get(student);
        return {
          student: key,
          label,
          opened: opened === undefined ? null : isoTime(opened),
          delay: opened === undefined ? null : (opened - middle) / MINUTE,
          present: present.has(student),
        };
      }),
    })),
  };
}
