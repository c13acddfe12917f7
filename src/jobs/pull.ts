import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { count } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { type Notice, Notices } from "../core/notices.ts";
import { wordedNotices } from "../messages/worded.ts";
import { isFile } from "../output/ledger.ts";
import { isRunning } from "../output/lock.ts";
import { type Change, exists, recover, swapFiles } from "../output/swap.ts";
import { checkOptions } from "../settings/command-options.ts";
import { FACTS_FILE, type Facts, type PulledParticipant, parseFacts } from "../sources/moodle/pulled-file.ts";
import { type CourseAddress, courseAddress } from "../sources/moodle/site/address.ts";
import { type Outline, outlineOf, rowsIfWhole } from "../sources/moodle/site/downloaded.ts";
import { type Export, exportsOf } from "../sources/moodle/site/exports.ts";
import { gatherFacts } from "../sources/moodle/site/facts/gather.ts";
import { keepOwnGroups } from "../sources/moodle/site/own-groups.ts";
import { type Credentials, Denied, Session } from "../sources/moodle/site/session.ts";
import { checkStrict } from "./deliver.ts";
import { courseDigest, LEDGER, type Ledger, ledgerIn, type Saved, safeName } from "./pull-ledger.ts";

export type { Credentials };

export interface PullOptions {
  /** The folder to save to. By default `downloads/course-<id>`. */
  out?: string;
  /** Seconds that the site may be silent. By default 300. */
  timeout?: number;
  strict?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface Pulled {
  out: string;
  files: Saved[];
  warnings: Notice[];
}

const STAGING = ".classheat-download-";
const FACTS = "facts";

async function fetchAll(
  session: Session,
  wanted: Export[],
  staging: string,
  notices: Notices,
  onProgress: PullOptions["onProgress"],
): Promise<(Saved & { path: string })[]> {
  const fetched: (Saved & { path: string })[] = [];
  const fetchOne = async ({ id, kind, what, request }: Export): Promise<void> => {
    const path = join(staging, `${id}.csv`);
    let rows: number | null = null;
    const offered = await session.download(what, await request(), path, async () => {
      rows = await rowsIfWhole(path, kind);
      return rows !== null;
    });
    fetched.push({ id, name: safeName(offered), rows: rows!, path });
  };
  for (const [index, one] of wanted.entries()) {
    onProgress?.(index, wanted.length);
    await fetchOne(one).catch((error) => {
      // A report can be made without any of the others.
      if (!(error instanceof Denied) || one.kind === "log") throw error;
      notices.warn("not-downloaded", { cause: error.message });
      fetched.push({ id: one.id, name: "", rows: 0, path: "" });
    });
  }
  if (!fetched.at(-1)!.rows)
    throw new ClassheatError(
      "Moodle sent an empty log. Check that logging is on, and that this account may see all groups.",
    );
  return fetched;
}

/** The facts that the last pull saved, unless they can no longer be read. */
function earlierFacts(out: string, saved: Saved[]): Facts | undefined {
  const name = saved.find(({ id }) => id === FACTS)?.name;
  try {
    return name ? parseFacts(readFileSync(join(out, name), "utf8"), name) : undefined;
  } catch {
    return undefined;
  }
}

function stageFacts(facts: Facts | undefined, staging: string): Saved & { path: string } {
  if (!facts) return { id: FACTS, name: "", rows: 0, path: "" };
  const path = join(staging, FACTS_FILE);
  writeFileSync(path, `${JSON.stringify(facts, null, 1)}\n`, { mode: 0o600 });
  return {
    id: FACTS,
    name: FACTS_FILE,
    rows: facts.activities.length + (facts.participants?.people.length ?? 0),
    path,
  };
}

/** How many rows each list of people should have, by Moodle's count. A class that has shrunk explains a shorter one. */
function expectedRows(facts: Facts | undefined): Map<string, number> {
  const { participants } = facts ?? {};
  if (!participants || participants.readAt !== facts?.readAt) return new Map();
  const { people, readAt } = participants;
  const isCurrent = ({ student, suspended, from = readAt, to = readAt }: PulledParticipant): boolean =>
    student && !suspended && from <= readAt && to >= readAt;
  return new Map([
    ["participants", people.length],
    ["gradebook", count(people, isCurrent)],
  ]);
}

/** The outline of each of these files that is there, by its path. */
async function outlinesOf(paths: string[]): Promise<Map<string, Outline>> {
  return new Map(await Promise.all(paths.filter(isFile).map(async (path) => [path, await outlineOf(path)] as const)));
}

/**
 * An earlier download is replaced only by a new one of the same thing, with at least its columns, and its rows or those
 * `expected`. One that was edited, or a log with rows that the site has since purged, becomes the teacher's own for good.
 */
function plan(
  out: string,
  course: string,
  fetched: (Saved & { path: string })[],
  { outlines, expected }: { outlines: Map<string, Outline>; expected: Map<string, number> },
  notices: Notices,
): Change & { saved: Saved[] } {
  const freshFor = ({ id }: Saved): (Saved & { path: string }) | undefined => fetched.find((one) => one.id === id);
  const pairOf = (old: Saved): (Outline | undefined)[] =>
    [join(out, old.name), freshFor(old)?.path ?? ""].map((path) => outlines.get(path));
  const earlier = ledgerIn(out, course).filter((old) => {
    const [own] = pairOf(old);
    const isEdited = !!own && !!old.digest && own.digest !== old.digest && old.id !== FACTS;
    if (isEdited) notices.warn("edited-download", { file: old.name });
    return !isEdited && exists(join(out, old.name));
  });
  const kept = earlier.filter((old) => {
    const [{ id, name: file, rows }, fresh] = [old, freshFor(old)];
    const wasRefused = fresh?.path === "";
    if (wasRefused || id === FACTS) return wasRefused;
    const [columns, freshColumns] = pairOf(old).map((one) => one?.columns ?? 0) as [number, number];
    if (!fresh) notices.warn("not-downloaded/unlisted", { file });
    else if (fresh.rows < Math.min(rows, expected.get(id) ?? rows))
      notices.warn("shrunken-download", { file, rows, fresh: fresh.rows });
    else if (freshColumns < columns) notices.warn("shrunken-download/columns", { file, columns, fresh: freshColumns });
    else return false;
    return true;
  });
  const isPurged = (old: Saved): boolean => old.id === "log" && new Set(pairOf(old).map((one) => one?.oldest)).size > 1;
  const owned = earlier.filter((old) => !kept.includes(old) && !isPurged(old)).map(({ name }) => name);
  const files: Change["files"] = new Map();
  const saved = fetched
    .filter(({ rows }) => rows)
    .map(({ id, name: offered, rows, path }) => {
      // Two quizzes can have one name, and a teacher's own download can be there already.
      const isTaken = (name: string): boolean =>
        [...files.keys()].some((other) => other.toLowerCase() === name.toLowerCase()) ||
        (exists(join(out, name)) && !owned.includes(name));
      let name = offered;
      for (let copy = 2; isTaken(name); copy++) name = offered.replace(/\.\w+$/, ` (${copy})$&`);
      files.set(name, { movedFrom: path });
      return { id, name, rows, digest: outlines.get(path)?.digest };
    });
  files.set(LEDGER, JSON.stringify({ version: 1, course, files: [...kept, ...saved] } satisfies Ledger));
  return { files, owned: [...owned, LEDGER], saved: saved.map(({ id, name, rows }) => ({ id, name, rows })) };
}

/** Downloads one course into `out`, in a session that is logged in. If it fails, no file there has changed. */
export async function pullInto(
  out: string,
  session: Session,
  address: CourseAddress,
  { strict = false, onProgress }: Pick<PullOptions, "strict" | "onProgress">,
): Promise<Pulled> {
  const { courseId } = address;
  const course = courseDigest(address);
  await recover(out);
  const earlier = ledgerIn(out, course);
  mkdirSync(out, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(out).filter((one) => one.startsWith(STAGING))) {
    if (!isRunning(Number.parseInt(name.slice(STAGING.length), 10)))
      rmSync(join(out, name), { recursive: true, force: true });
  }
  const staging = mkdtempSync(join(out, `${STAGING}${process.pid}-`));
  const notices = new Notices();
  try {
    const page = await session.page("the course", `mod/quiz/index.php?id=${courseId}`);
    const facts = await gatherFacts(session, { courseId, page, earlier: earlierFacts(out, earlier) }, notices);
    const tables = await fetchAll(session, exportsOf(session, courseId, page), staging, notices, onProgress);
    if (facts?.participants?.ownGroups) {
      const reports = tables.filter(({ id, rows }) => id.startsWith("quiz") && rows);
      await keepOwnGroups(reports, facts.participants.people, tables.find(({ id }) => id === "gradebook")?.path);
    }
    const fetched = [stageFacts(facts, staging), ...tables];
    const paths = [...earlier.map(({ name }) => join(out, name)), ...tables.map(({ path }) => path).filter(Boolean)];
    const sizes = { outlines: await outlinesOf(paths), expected: expectedRows(facts) };
    let files: Saved[] = [];
    await swapFiles(out, () => {
      const change = plan(out, course, fetched, sizes, notices);
      checkStrict(wordedNotices(notices.warnings), strict);
      files = change.saved;
      return change;
    });
    return { out, files, warnings: wordedNotices(notices.warnings) };
  } finally {
    onProgress?.(1, 1);
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Downloads a course's log, quiz reports, gradebook, participants list and facts into a folder that `report` reads. */
export async function pull(courseUrl: string, credentials: Credentials, options: PullOptions = {}): Promise<Pulled> {
  const { out, timeout, ...rest } = checkOptions(options, "pull");
  const address = courseAddress(courseUrl);
  const session = new Session(address.root, credentials, timeout);
  await session.logIn();
  try {
    return await pullInto(out ?? join("downloads", `course-${address.courseId}`), session, address, rest);
  } finally {
    await session.logOut();
  }
}
