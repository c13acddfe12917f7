import { pick } from "../../core/collections.ts";
import type { Finding } from "../../core/notices.ts";
import type { Lens } from "../../privacy/lens.ts";
import { findingsThrough } from "../../privacy/lens.ts";
import type { MeetingPace, Pace, StudentPace } from "./result.ts";

/** A pace before its notices are put into words. */
export interface Paced extends Omit<Pace, "inferences" | "warnings"> {
  inferences: Finding[];
}

function meetingThrough(meeting: MeetingPace, lens: Lens): MeetingPace {
  const studentThrough = (student: StudentPace): StudentPace => ({
    key: lens.key(student.key),
    name: lens.name(student.key, student.name),
    ...pick(student, "series", "behind", "following", "ahead", "meanDifference", "stayedBehind"),
  });
  return {
    material: lens.title(meeting.material),
    teacher: lens.name(meeting.teacherKey, meeting.teacher, "Person"),
    teacherKey: lens.key(meeting.teacherKey),
    ...pick(meeting, "from", "to", "order", "teacherPages", "following", "behind", "pages", "looksAhead"),
    students: meeting.students.map(studentThrough),
  };
}

/** A finished pace under pseudonyms. */
export function paceThrough(pace: Paced, lens: Lens): Paced {
  return {
    ...pick(pace, "schemaVersion", "stepSeconds"),
    name: lens.title(pace.name),
    meetings: pace.meetings.map((meeting) => meetingThrough(meeting, lens)),
    inferences: findingsThrough(pace.inferences, lens),
  };
}
