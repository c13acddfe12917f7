import type { Span, Time } from "../../core/time.ts";
import { isoTime } from "../../core/time.ts";
import type { Attended, Student } from "../../course/course.ts";
import type { ClassPresence } from "./presence.ts";
import type { Ranking } from "./risk.ts";
import type { Results } from "./scores.ts";
import { RISKIEST } from "./thresholds.ts";
import type { SetWork } from "./work.ts";

/** All that a rule may look at, for one student. */
export interface Evidence {
  student: Student;
  lastVisit: Time | null;
  /** When they were not enrolled, or were excused. */
  timeOff: Span[];
  /** When the class began the latest Moodle quiz in which they scored with no attempt in any file, or 0 if undated. */
  satUnlogged: Time | null;
  /** When the log begins. */
  logFrom: Time;
  presence: ClassPresence;
  results: Results;
  ranking: Ranking;
  /** The active days of the class's median student. */
  usualActiveDays: number;
  /** The assignments that they have handed in or should have, in order of deadline. */
  work: SetWork[];
  /** The classes at which their attendance was marked, in order. */
  classes: Attended[];
}

/** One reason for contact. Its `Figures` are what its sentence in `messages/` needs, with times as ISO text. */
export interface Rule<Code extends string, Figures extends object> {
  code: Code;
  /** The figures, if the reason holds. */
  find(evidence: Evidence): Figures | null;
  /** Whether, standing alone, it lists the student only if the ranking agrees. */
  isWeak?(figures: Figures, evidence: Evidence): boolean;
  /** The figures, if it is only worth a mention beside another reason. */
  mention?(evidence: Evidence): Figures | null;
  /** Whether a student who was listed for this, among the codes in `listedFor`, and has been back since, has put it right. */
  hasRecovered(evidence: Evidence, listedFor: string[]): boolean;
}

/** When the student's enrolment was last edited, if that is since they were last here. It may have been a suspension. */
export function editSinceVisit({ student, lastVisit, presence }: Evidence): string | null {
  const edit = student.enrolmentEdits.findLast(
    (time) => time <= presence.now && time > (lastVisit ?? presence.opening),
  );
  return edit === undefined ? null : isoTime(edit);
}

export const rankingAgrees = ({ ranking }: Evidence): boolean => ranking.place < RISKIEST;
