import { pick } from "../core/collections.ts";
import { ClassheatError, explain } from "../core/error.ts";
import { codeOf, type Finding, Notices } from "../core/notices.ts";
import { compareText } from "../core/text.ts";
import { isDamaged } from "../read/cells.ts";
import { bytesAt } from "../read/open.ts";
import { type Choice, chooseCourse, type FoundCourse, hasItemsOfLogs, isInLogs, ownerOf } from "./courses.ts";
import type { InputFile } from "./files.ts";
import { isIgnoredBy } from "./ignore.ts";
import type { FileAccount, KindContext, Later, Offered, SkipCode, Skipped } from "./kind.ts";
import type { Sources } from "./kinds.ts";
import { EVERY_KIND } from "./kinds.ts";
import { withMergesFilled } from "./merged-cells.ts";
import { withAddedApart } from "./moodle/added-columns.ts";
import { fromAnotherCourse, resembles } from "./moodle/backup/mistaken.ts";
import { ADDED_COLUMNS, parseFileName } from "./moodle/file-name.ts";
import { findLayout } from "./moodle/header.ts";
import type { LogFile } from "./moodle/log/builder.ts";
import { filteredLogs } from "./moodle/log/filtered.ts";
import type { QuizReport } from "./moodle/quiz-report.ts";
import { namesEarlierYear, namesOtherCourse, withOwnRows } from "./other-runs.ts";
import type { CourseRecord } from "./record.ts";
import type { ScoreTable } from "./scores.ts";
import { namesRegister } from "./sheets/mark-words.ts";
import { withListsStacked } from "./side-by-side.ts";
import { Acquaintances, hasMoodleName, holdsMoodleText, isNamedAsRecord, isSuggestive, rawText } from "./strangers.ts";
import { tablesIn } from "./tables.ts";
import { whyUnread } from "./unread.ts";

export interface Gathered {
  sources: Sources;
  files: FileAccount[];
  skipped: Skipped[];
  /** The course that was read, as its logs name it. */
  found: FoundCourse;
}

export interface GatherOptions extends Omit<KindContext, "logs"> {
  /** Names of files to leave unread. */
  ignore?: string[];
  /** Which course to read, if there are several. */
  course?: string;
}

/** A table, or a file that gave none, and what has come of it. Its notices and error are held until it proves to matter. */
interface Candidate extends InputFile {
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
const MOODLE_KINDS: (keyof Sources | undefined)[] = [
  "logs",
  "forums",
  "backups",
  "pulled",
  "worksheets",
  "completions",
  "reports",
  "gradebooks",
];

const isTyped = ({ kind, name }: Candidate): boolean =>
  !MOODLE_KINDS.includes(kind) && kind !== "statistics" && !hasMoodleName(name) && !name.endsWith(ADDED_COLUMNS);

const isWaiting = ({ kind, skip, error }: Candidate): boolean => !kind && !skip && !error;

/** Gives a candidate to a kind, unless the kind's reader declines it. */
async function offer(
  candidate: Candidate,
  kind: keyof Sources,
  read: (notices: Notices) => Promise<object | SkipCode | null> | undefined,
): Promise<void> {
  if (candidate.skip || candidate.error || candidate.file || (candidate.kind ?? kind) !== kind) return;
  try {
    const taken = await read(candidate.notices);
    if (!taken) return;
    candidate.kind = kind;
    if (typeof taken === "string") candidate.skip = taken;
    else if (typeof taken === "function") candidate.later = taken as Later<object>;
    else candidate.file = taken;
  } catch (error) {
    Object.assign(candidate, { kind, error });
  }
}

async function open(input: InputFile, ignore: string[], reading: Omit<KindContext, "logs">): Promise<Candidate[]> {
  const candidate = (more: Partial<Candidate>): Candidate => ({ ...input, notices: new Notices(), ...more });
  if (ignore.some((entry) => isIgnoredBy(entry, input.name))) return [candidate({ skip: "ignored" })];
  try {
    const whole = candidate({});
    const offered = { ...input, start: await bytesAt(input.path, "start") };
    for (const [name, kind] of EVERY_KIND)
      await offer(whole, name, (notices) => kind.readFile?.(offered, { ...reading, notices }));
    if (!isWaiting(whole)) return [whole];

    const tables = await tablesIn(input.path);
    if (typeof tables === "string") return [candidate({ skip: tables })];
    const sharing = pick(input, "shared", "namesakeRows");
    const found: Candidate[] = [];
    for (const given of tables.filter(({ head }, sheet) => head.length || !sheet)) {
      const table = await withListsStacked(await withMergesFilled(given));
      let addedTo: Candidate | undefined;
      for (const part of await withAddedApart({ table, layout: findLayout(table.head) })) {
        found.push(candidate({ name: part.table.name, offered: { ...part, ...sharing }, addedTo }));
        addedTo ??= found.at(-1);
      }
    }
    return found;
  } catch (error) {
    return [candidate({ error })];
  }
}

/** The course that a file says it is from, if it is one of Moodle's records. */
const recordOf = ({ kind, file }: Candidate): CourseRecord | undefined =>
  file && EVERY_KIND.find(([name]) => name === kind)?.[1].record?.(file);

/** Leaves a file unused, and forgets what was noticed in it. */
function setAside(candidate: Candidate, skip: SkipCode): void {
  Object.assign(candidate, { skip, file: undefined, error: undefined, notices: new Notices() });
}

/** The tables in which nothing proved to be a mark, with that finding withdrawn. Another sheet may have the same tests. */
function reopenUnproven(candidates: Candidate[]): Candidate[] {
  const isUnproven = ({ id }: Finding): boolean =>
    id === "unread-column/no-evidence" || id === "unread-column/one-may-be-best";
  const unproven = candidates.filter((one) => isWaiting(one) && one.notices.warnings.some(isUnproven));
  for (const { notices } of unproven) {
    const kept = notices.warnings.filter((one) => codeOf(one) !== "unread-column");
    notices.warnings.splice(0, Infinity, ...kept);
  }
  return unproven;
}

/** Chooses the course, and sets aside the files of the others, and the logs that were filtered. */
function settleLogs(candidates: Candidate[], wanted: string | undefined): Choice {
  const logOf = ({ file }: Candidate): LogFile => file as LogFile;
  const logs = candidates.filter(({ kind, file }) => kind === "logs" && file);
  const choice = chooseCourse(
    logs.map(logOf),
    wanted,
    candidates.map(({ name }) => name),
  );
  for (const candidate of candidates.filter(({ skip, addedTo }) => !skip && !addedTo)) {
    const isOthers = logs.includes(candidate)
      ? !choice.chosen.logs.includes(logOf(candidate))
      : ownerOf(candidate.name, choice, recordOf(candidate)) === "another";
    if (isOthers) setAside(candidate, "other-course");
  }
  const filtered = filteredLogs(choice.chosen.logs);
  for (const candidate of logs.filter((one) => filtered.includes(logOf(one)))) {
    setAside(candidate, "filtered-log");
    candidate.notices.warn("filtered-log", { file: candidate.name });
  }
  return choice;
}

/** Leaves out the rows of other courses from each table that has a column of them. */
async function keepOwnRows(candidates: Candidate[], { chosen }: Choice): Promise<void> {
  for (const candidate of candidates.filter((one) => isWaiting(one) && isTyped(one))) {
    const found = candidate.offered && (await withOwnRows(candidate.offered, chosen));
    if (!found) continue;
    candidate.offered = found.offered;
    const lines = found.others.map(({ line }) => line);
    if (lines.length) candidate.notices.infer("other-courses-rows/named", { file: candidate.name, lines });
  }
}

const headText = ({ offered }: Candidate): string => offered?.table.head.flat().join("\n") ?? "";

/** Whether Moodle named a file, or the teacher a table, after a course that has no log here. */
function isFromElsewhere(candidate: Candidate, all: Candidate[], choice: Choice): boolean {
  const { name, kind, file, offered } = candidate;
  if (kind === "logs" && file) return false;
  // An illness is the same in every course.
  if (file && offered && isTyped(candidate) && kind !== "contacted") return namesOtherCourse(offered, choice.chosen);
  const owner = ownerOf(name, choice, recordOf(candidate));
  if (owner === "ours" || (file && !MOODLE_KINDS.includes(kind))) return false;
  if (file && kind === "reports" && isInLogs(file as QuizReport, choice.chosen.logs)) return false;
  const isRenamed = owner === "unsure" && kind === "gradebooks" && !!file;
  if (isRenamed && hasItemsOfLogs(file as ScoreTable, choice.chosen.logs)) return false;
  const isOurs = (other: Candidate): boolean =>
    !!other.file && other.kind === kind && hasMoodleName(other.name) && ownerOf(other.name, choice) === "ours";
  return owner !== "unsure" || (!!file && all.some(isOurs));
}

/** Throws the error of a file that may be this course's. Any other is only listed, or warned of if its name leaves doubt. */
async function settleError(candidate: Candidate, known: Acquaintances): Promise<void> {
  const { name, path, kind, error } = candidate;
  if (hasMoodleName(name) || isNamedAsRecord(name) || kind === "logs" || kind === "backups") throw error;
  const text = headText(candidate) || (await rawText(path));
  if (holdsMoodleText(text) || (text && known.areIn(text))) throw error;
  setAside(candidate, "unreadable");
  const cause = error instanceof ClassheatError ? error.message : explain(error);
  if (isSuggestive(name) || MOODLE_KINDS.includes(kind))
    candidate.notices.warn("unread-file", { file: name, personal: [cause] });
}

/** Refuses another course's backup that seems meant for this one. Any other is only one of the things in the folder. */
function checkBackups(foreign: Candidate[], all: Candidate[], choice: Choice): void {
  const isBackup = ({ kind, file }: Candidate): boolean => kind === "backups" && !!file;
  if (all.some((one) => isBackup(one) && !foreign.includes(one))) return;
  for (const candidate of foreign.filter(isBackup)) {
    const backup = candidate.file as CourseRecord;
    const hasOwnLog = ownerOf(candidate.name, choice, backup) === "another";
    if (!hasOwnLog && (candidate.singledOut || resembles(backup, choice.chosen)))
      throw fromAnotherCourse(backup, choice.chosen);
  }
}

/** Warns of an unused register, or table that names many of the students, unless a warning already says why. */
function warnIfAboutClass(candidate: Candidate, known: Acquaintances): void {
  const { name, skip, notices, offered } = candidate;
  if (skip !== "unknown-header" || notices.warnings.length || offered?.table.isOwnCopy) return;
  const [text, personal] = [headText(candidate), offered?.table.addedColumns];
  if (personal) notices.warn("unread-column/added", { file: name, personal });
  else if (namesRegister(name) && known.areIn(text)) notices.warn("unread-attendance/layout", { file: name });
  else if (known.manyAreIn(text)) notices.warn("unused-sheet/layout", { file: name });
}

/** Decides, of each file that is not one of the course's logs, whether it has to do with the course. */
async function settleOthers(candidates: Candidate[], choice: Choice): Promise<void> {
  const peopleOf = ({ kind, file }: Candidate) =>
    EVERY_KIND.flatMap(([name, reader]) => (name === kind && file ? reader.people(file) : []));
  const foreign = candidates.filter((one) => !one.skip && !one.addedTo && isFromElsewhere(one, candidates, choice));
  checkBackups(foreign, candidates, choice);
  const known = new Acquaintances();
  for (const one of candidates)
    if (!foreign.includes(one) && (MOODLE_KINDS.includes(one.kind) || hasMoodleName(one.name)))
      known.add(peopleOf(one));

  for (const candidate of candidates.filter(({ skip }) => !skip)) {
    const { name, kind, file, offered } = candidate;
    const { skip: skipOfDownload } = candidate.addedTo ?? {};
    if (skipOfDownload === "other-course") {
      setAside(candidate, skipOfDownload);
      continue;
    }
    if (foreign.includes(candidate)) {
      // A backup says for certain whose it is, so renaming it would not help.
      const sharesStudents = file && kind !== "backups" && !known.areNoneOf(peopleOf(candidate));
      setAside(candidate, "other-course");
      const isOnlyGradebook =
        kind === "gradebooks" && !candidates.some((one) => one.kind === kind && one.file && !foreign.includes(one));
      if (sharesStudents)
        candidate.notices.warn("other-course", { file: name, course: choice.chosen.shortNames[0] ?? "" });
      else if (isOnlyGradebook) candidate.notices.warn("other-course/only-gradebook", { file: name });
      continue;
    }
    if (file && offered && isTyped(candidate) && namesEarlierYear(offered, choice.chosen)) {
      const sharesStudents = !known.areNoneOf(peopleOf(candidate));
      setAside(candidate, "other-course");
      if (sharesStudents) candidate.notices.warn("other-course/year", { file: name });
      continue;
    }
    const mayBeAnybodys = !MOODLE_KINDS.includes(kind) && !isSuggestive(name);
    if (file && mayBeAnybodys && known.areNoneOf(peopleOf(candidate))) setAside(candidate, "other-people");
    if (offered && isWaiting(candidate)) {
      if (mayBeAnybodys && !known.areIn(headText(candidate))) candidate.notices = new Notices();
      try {
        candidate.skip = whyUnread(offered);
        warnIfAboutClass(candidate, known);
      } catch (error) {
        candidate.error = error;
      }
    }
    if (candidate.error) await settleError(candidate, known);
  }
}

/** Reads every file that is this course's, from Moodle or from the teacher, and lists the rest. */
export async function gather(
  inputs: InputFile[],
  { ignore = [], course, ...reading }: GatherOptions,
): Promise<Gathered> {
  const candidates: Candidate[] = [];
  const filesOf = (name: keyof Sources): object[] =>
    candidates.flatMap(({ kind, file }) => (kind === name && file) || []);
  const sourcesSoFar = (): Sources =>
    Object.fromEntries(EVERY_KIND.map(([name]) => [name, filesOf(name)])) as unknown as Sources;
  // A workbook is read ahead once it is open, so a log goes first, and unpacks while the others are opened.
  const namedAsLog = ({ name }: InputFile): number => Number(parseFileName(name).kind === "log");
  for (const input of inputs.toSorted((a, b) => namedAsLog(b) - namedAsLog(a)))
    candidates.push(...(await open(input, ignore, reading)));

  let choice = chooseCourse([], undefined, []);
  try {
    for (const [name, kind] of EVERY_KIND) {
      const offerAll = async (some: Candidate[]): Promise<void> => {
        const context = { ...reading, ...pick(sourcesSoFar(), "logs", "gradebooks", "reports", "sheets") };
        for (const candidate of some) {
          const { offered, later } = candidate;
          await offer(candidate, name, (notices) =>
            offered ? kind.read?.(offered, { ...context, notices }) : later?.({ ...context, notices }),
          );
        }
      };
      await offerAll(candidates);
      if (name === "sheets" && filesOf(name).length) await offerAll(reopenUnproven(candidates));
      if (name === "logs") choice = settleLogs(candidates, course);
      if (name === "gradebooks") await keepOwnRows(candidates, choice);
      for (const { kind: own, file, notices, name: fileName } of candidates)
        if (own === name && file && kind.people(file).some((person) => isDamaged(person.name ?? "")))
          notices.warn("not-utf8", { file: fileName });
    }
    await settleOthers(candidates, choice);
  } finally {
    for (const { offered } of candidates) offered?.table.close?.();
  }

  for (const { notices } of candidates) {
    reading.notices.warnings.push(...notices.warnings);
    reading.notices.inferences.push(...notices.inferences);
  }
  const byName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name);
  const files = EVERY_KIND.flatMap(([name, kind]) => filesOf(name).map((file) => kind.account(file)));
  return {
    sources: sourcesSoFar(),
    files: files.sort((a, b) => Number(b.kind === "log") - Number(a.kind === "log") || byName(a, b)),
    skipped: candidates.flatMap(({ name, skip }) => (skip ? { name, code: skip } : [])).sort(byName),
    found: choice.chosen,
  };
}
