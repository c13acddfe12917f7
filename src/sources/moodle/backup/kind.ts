import { constants, gunzipSync } from "node:zlib";
import { isFromOtherCourse, type Origin } from "../../courses.ts";
import type { InputKind, KindContext, OfferedFile, SkipCode } from "../../kind.ts";
import type { PersonRef } from "../../people.ts";
import type { CourseRecord } from "../../record.ts";
import { courseIdIn, isNamedAsBackup } from "./name.ts";
import { damaged, notABackup, zipped } from "./refusals.ts";

export interface Backup extends CourseRecord {
  /** Everyone in an administrator's backup. A teacher's has nobody. */
  people: PersonRef[];
  /** It is of the course, and not of one section or activity. */
  whole: boolean;
}

/** Enough gzip to hold the name of the first entry. */
const FIRST_ENTRY_BYTES = 1024;

const isGzip = (start: Uint8Array): boolean => start[0] === 0x1f && start[1] === 0x8b;

/** Moodle puts an index first in the archives that it makes. */
function startsAsBackup(start: Uint8Array): boolean {
  if (!isGzip(start)) return false;
  try {
    const tar = gunzipSync(start.subarray(0, FIRST_ENTRY_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
    return tar.toString("latin1", 0, 100).startsWith(".ARCHIVE_INDEX");
  } catch {
    return false;
  }
}

async function read(file: OfferedFile, { logs }: KindContext): Promise<Backup | SkipCode> {
  const { name, start } = file;
  const isOthers = (origin: Origin): boolean => isFromOtherCourse(origin, logs);
  try {
    if (Buffer.from(start).toString("latin1", 0, 2) === "PK") throw zipped(name);
    if (!isGzip(start)) throw start.length ? notABackup(name) : damaged(name);
    const { readBackup } = await import("./read.ts");
    return await readBackup(file, isOthers);
  } catch (error) {
    if (isOthers({ courseId: courseIdIn(name) })) return "other-course";
    throw error;
  }
}

export const backupKind: InputKind<Backup> = {
  readFile: async (file) =>
    isNamedAsBackup(file.name) || startsAsBackup(file.start) ? (context) => read(file, context) : null,
  account: ({ file, activities, people }) => ({
    name: file,
    kind: "backup",
    rows: activities.length,
    people: people.length,
  }),
  people: ({ people }) => people,
  record: (backup) => backup,
};
