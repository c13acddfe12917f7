import * as z from "zod/mini";
import { ClassheatError } from "../../core/error.ts";
import { parseIso } from "../../core/time.ts";

// The file in which `pull` saves Moodle's facts. docs/automation.md describes it.

export const FACTS_FILE = "moodle-facts.json";
export const FACTS_FORMAT = "classheat-facts";
export const FACTS_VERSION = 1;

/** On the wall clock of the teacher's profile, as in the log. */
const time = z.string().check(z.refine((text) => parseIso(text) !== null));

const work = z.object({
  person: z.int(),
  state: z.optional(z.enum(["none", "draft", "submitted"])),
  modified: z.optional(time),
  /** Null where an override has lifted the deadline. */
  due: z.optional(z.nullable(time)),
  extension: z.optional(time),
});

const activity = z.object({
  id: z.int(),
  type: z.string(),
  name: z.string(),
  readAt: time,
  visible: z.boolean(),
  restricted: z.boolean(),
  due: z.optional(time),
  maximum: z.optional(z.number()),
  pass: z.optional(z.number()),
  method: z.optional(z.enum(["highest", "average", "first", "last"])),
  team: z.optional(z.boolean()),
  offline: z.optional(z.boolean()),
  overrides: z.optional(z.array(z.object({ groupId: z.int(), group: z.string(), due: z.nullable(time) }))),
  work: z.array(work),
});

const participant = z.object({
  id: z.int(),
  name: z.string(),
  email: z.nullable(z.string()),
  roles: z.array(z.string()),
  student: z.boolean(),
  groups: z.array(z.string()),
  suspended: z.boolean(),
  from: z.optional(time),
  to: z.optional(time),
});

const exclusion = z.object({ activity: z.nullable(z.int()), name: z.string(), person: z.int() });

const register = z.object({
  id: z.int(),
  classes: z.array(time),
  rows: z.array(
    z.object({
      person: z.int(),
      name: z.string(),
      /** When their enrolment starts, if that is after the first class. */
      from: z.optional(time),
      marks: z.array(z.nullable(z.enum(["present", "late", "excused", "absent"]))),
    }),
  ),
});

const facts = z.object({
  format: z.literal(FACTS_FORMAT),
  version: z.literal(FACTS_VERSION),
  courseId: z.int(),
  readAt: time,
  participants: z.optional(z.object({ readAt: time, ownGroups: z.boolean(), people: z.array(participant) })),
  activities: z.array(activity),
  excluded: z.array(exclusion),
  attendance: z.array(register),
});

export type Facts = z.infer<typeof facts>;
export type PulledActivity = z.infer<typeof activity>;
export type PulledWork = z.infer<typeof work>;
export type PulledParticipant = z.infer<typeof participant>;
export type PulledRegister = z.infer<typeof register>;

/** Throws if the text is damaged, or of a version that this release does not know. */
export function parseFacts(text: string, file: string): Facts {
  const remedy = "Run classheat pull again, or remove the file.";
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch {
    throw new ClassheatError(`${file}: the JSON is cut off or damaged. ${remedy}`);
  }
  if (Number(json?.version) > FACTS_VERSION)
    throw new ClassheatError(`${file} was saved by a later classheat. Upgrade this one, or remove the file.`);
  const { data, error } = facts.safeParse(json);
  if (!data) throw new ClassheatError(`${file}: ${error.issues[0]?.path.join(".")} is missing or wrong. ${remedy}`);
  return data;
}
