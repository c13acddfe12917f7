import type { Time } from "../core/time.ts";
import type { PersonRef } from "./people.ts";
import type { Remark } from "./sheets/row-remarks.ts";

export type Presence = "present" | "late" | "excused" | "absent";

/** Who came to which classes, from the Attendance plugin, `pull` or a teacher's own table. */
export interface Register {
  file: string;
  /** Moodle wrote it, so a row that fits no student is someone who has left, and no slip of the pen. */
  byMoodle?: boolean;
  /** When each class began, on the wall clock. A date alone is its first second. */
  classes: Time[];
  rows: RegisterRow[];
}

export interface RegisterRow {
  person: PersonRef;
  line: number;
  /** One for each class, and null where it was not theirs or has not been marked. */
  marks: (Presence | null)[];
  /** For each class, whether it is a remark that makes an absence excused. */
  byRemark?: boolean[];
  group?: string | null;
  remark?: Remark | null;
}
