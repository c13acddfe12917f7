import { Notices } from "../core/notices.ts";
import type { InputFile } from "./files.ts";
import type { Later, Offered, SkipCode } from "./kind.ts";
import type { Sources } from "./kinds.ts";
import { EVERY_KIND } from "./kinds.ts";
import { ADDED_COLUMNS } from "./moodle/file-name.ts";
import type { CourseRecord } from "./record.ts";
import { hasMoodleName } from "./strangers.ts";

/** A table, or a file that gave none, and what has come of it. Its notices and error are held until it proves to matter. */
export interface Candidate extends InputFile {
  offered?: Offered;
  /** The download to which this table's columns were added. */
  addedTo?: Candidate;
  later?: Later<object>;
  kind?: keyof Sources;
  file?: object;
  skip?: SkipCode;
  error?: unknown;
  notices: Notices;
}

/** The kinds that only Moodle writes. The others are tables that anybody might have. */
export const MOODLE_KINDS: (keyof Sources | undefined)[] = [
  "logs",
  "forums",
  "backups",
  "pulled",
  "worksheets",
  "completions",
  "reports",
  "gradebooks",
];

export const isTyped = ({ kind, name }: Candidate): boolean =>
  !MOODLE_KINDS.includes(kind) && kind !== "statistics" && !hasMoodleName(name) && !name.endsWith(ADDED_COLUMNS);

export const isWaiting = ({ kind, skip, error }: Candidate): boolean => !kind && !skip && !error;

/** The course that a file says it is from, if it is one of Moodle's records. */
export const recordOf = ({ kind, file }: Candidate): CourseRecord | undefined =>
  file && EVERY_KIND.find(([name]) => name === kind)?.[1].record?.(file);

/** Leaves a file unused, and forgets what was noticed in it. */
export function setAside(candidate: Candidate, skip: SkipCode): void {
  Object.assign(candidate, { skip, file: undefined, error: undefined, notices: new Notices() });
}
