import { existsSync, readdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { explain } from "../core/error.ts";
import { type Notice, Notices } from "../core/notices.ts";
import { compareText, slug } from "../core/text.ts";
import { wordedNotices } from "../messages/worded.ts";
import { recover } from "../output/swap.ts";
import { checkOptions } from "../settings/command-options.ts";
import { siteAddress } from "../sources/moodle/site/address.ts";
import { type Enrolment, enrolmentsOf, teaches } from "../sources/moodle/site/courses.ts";
import { type Credentials, LoginExpired, Session } from "../sources/moodle/site/session.ts";
import { checkStrict } from "./deliver.ts";
import { type Pulled, type PullOptions, pullInto } from "./pull.ts";
import { courseDigest, readLedger } from "./pull-ledger.ts";

export interface PulledCourse extends Omit<Pulled, "out"> {
  /** Moodle's id and short name. They are null for a folder that is `unlisted`. */
  id: number | null;
  name: string | null;
  /** Its folder inside `out`, or null if it has none. */
  folder: string | null;
  /**
   * Only `ok` changes a folder. The account does not teach a `student` course, and students cannot open a `hidden`
   * one. An `ended` course is not in progress, and an `unlisted` folder's is not among the account's.
   */
  status: "ok" | "failed" | "student" | "hidden" | "ended" | "unlisted";
  error: string | null;
}

export interface PulledSite {
  out: string;
  courses: PulledCourse[];
  /** Those about the whole run. Each course has its own. */
  warnings: Notice[];
}

/** A course, with the folder that an earlier pull gave it. */
type Placed = Enrolment & { folder: string | null };

interface Run {
  session: Session;
  root: URL;
  out: string;
  strict: boolean;
  /** Only once, or a site that allows one login at a time would keep ending the teacher's own. */
  mayLogInAgain: boolean;
  /** Why no more courses can be asked for. */
  stopped?: string;
}

function outcome(
  { id, name, folder }: Pick<PulledCourse, "id" | "name" | "folder">,
  status: PulledCourse["status"],
  error: string | null = null,
): PulledCourse {
  return { id, name, folder, status, error, files: [], warnings: [] };
}

/** The folders in `out` that pull has filled, each with its course's digest. Their names count for nothing. */
async function pulledFolders(out: string): Promise<{ folder: string; course: string }[]> {
  const names = existsSync(out) ? readdirSync(out).filter((name) => !name.startsWith(".")) : [];
  const found = [];
  for (const folder of names.sort(compareText)) {
    // A killed run may have set the ledger aside. A folder that cannot be put right must not stop the rest.
    await recover(join(out, folder)).catch(() => null);
    const ledger = readLedger(join(out, folder));
    if (ledger) found.push({ folder, course: ledger.course });
  }
  return found;
}

async function download({ session, root, out, strict }: Run, course: Placed): Promise<PulledCourse> {
  // A course with a folder was taught before, so a refusal there is a failure that someone should hear of.
  if (!course.folder && !(await teaches(session, course.id))) return outcome(course, "student");
  // The id tells apart short names that differ only in case or punctuation.
  const folder = course.folder ?? `${slug(course.name)}-${course.id}`;
  const path = join(out, folder);
  const isNew = !existsSync(path);
  try {
    const { files, warnings } = await pullInto(path, session, { root, courseId: course.id }, { strict });
    return { ...outcome(course, "ok"), folder, files, warnings };
  } finally {
    // batch would take an empty folder for a course.
    if (isNew && existsSync(path) && !readdirSync(path).length) rmdirSync(path);
  }
}

/** After a course has failed, finds out whether the session did too. True if it had, and has been begun again. */
async function revived(run: Run): Promise<boolean> {
  try {
    await run.session.confirm();
  } catch (error) {
    if (error instanceof LoginExpired && run.mayLogInAgain) {
      run.mayLogInAgain = false;
      await run.session.logIn();
      return true;
    }
    throw error;
  }
  return false;
}

async function pullCourse(run: Run, course: Placed): Promise<PulledCourse> {
  if (!course.inProgress) return outcome(course, "ended");
  if (!course.visible) return outcome(course, "hidden");
  if (run.stopped) return outcome(course, "failed", `Not tried. ${run.stopped}`);
  try {
    return await download(run, course);
  } catch (error) {
    const mayRetry = await revived(run).catch((trouble) => {
      run.stopped = explain(trouble);
      return false;
    });
    return mayRetry ? pullCourse(run, course) : outcome(course, "failed", run.stopped ?? explain(error));
  }
}

/**
 * Downloads each course in progress that the account teaches into a folder of its own inside `out`, by default
 * `courses`, which `batch` reads. A course that fails keeps its files, and is given back with its error.
 */
export async function pullAll(
  siteUrl: string,
  credentials: Credentials,
  options: PullOptions = {},
): Promise<PulledSite> {
  const { out = "courses", timeout, strict = false, onProgress } = checkOptions(options, "pull");
  const root = siteAddress(siteUrl);
  const folders = await pulledFolders(out);
  const place = (course: Enrolment): Placed => {
    const digest = courseDigest({ root, courseId: course.id });
    return { ...course, folder: folders.find((one) => one.course === digest)?.folder ?? null };
  };
  const session = new Session(root, credentials, timeout);
  const run: Run = { session, root, out, strict, mayLogInAgain: !("cookie" in credentials) };
  const courses: PulledCourse[] = [];
  await session.logIn();
  try {
    const wanted = (await enrolmentsOf(session)).map(place).filter(({ inProgress, folder }) => inProgress || folder);
    for (const course of wanted) {
      onProgress?.(courses.length, wanted.length);
      courses.push(await pullCourse(run, course));
    }
  } finally {
    onProgress?.(1, 1);
    await session.logOut();
  }
  const unlisted = folders.filter(({ folder }) => !courses.some((course) => course.folder === folder));
  courses.push(...unlisted.map(({ folder }) => outcome({ id: null, name: null, folder }, "unlisted")));

  const notices = new Notices();
  if (!courses.some(({ status }) => status === "ok" || status === "failed"))
    notices.warn("not-downloaded/no-course", {});
  const warnings = wordedNotices(notices.warnings);
  checkStrict(warnings, strict);
  return { out, courses, warnings };
}
