import { groupBy, pick } from "../core/collections.ts";
import { codeOf, type Finding, Notices } from "../core/notices.ts";
import { compareText } from "../core/text.ts";
import { isDamaged } from "../read/cells.ts";
import { bytesAt } from "../read/open.ts";
import { keepOwnRows, settleLogs, settleOthers } from "./belonging.ts";
import type { Candidate } from "./candidate.ts";
import { isTyped, isWaiting } from "./candidate.ts";
import { withCommentsRead } from "./cell-comments.ts";
import { chooseCourse, type FoundCourse } from "./courses.ts";
import type { InputFile } from "./files.ts";
import { isIgnoredBy } from "./ignore.ts";
import type { FileAccount, KindContext, Later, Offered, SkipCode, Skipped } from "./kind.ts";
import type { Sources } from "./kinds.ts";
import { EVERY_KIND } from "./kinds.ts";
import { withMergesFilled } from "./merged-cells.ts";
import { withAddedApart } from "./moodle/added-columns.ts";
import { parseFileName } from "./moodle/file-name.ts";
import { findLayout } from "./moodle/header.ts";
import { withNamesDown } from "./names-across.ts";
import { withHeader, withPeriodsApart } from "./short-lists.ts";
import { withListsStacked } from "./side-by-side.ts";
import { withKeyTab, withSideNotesBelow } from "./side-notes.ts";
import { tablesIn } from "./tables.ts";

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
      const table = await withListsStacked(await withMergesFilled(await withCommentsRead(given)));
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

/** Gives the teacher's tables the layouts that their readers know. The log's names show how each is laid out. */
async function relayTyped(candidates: Candidate[], context: KindContext): Promise<void> {
  const typed = candidates.filter((one) => isWaiting(one) && isTyped(one));
  for (const ofFile of groupBy(typed, ({ path }) => path).values()) {
    const tabs = ofFile.flatMap(({ offered }) => offered?.table ?? []);
    const withKey = (offered: Offered): Promise<Offered> => withKeyTab(offered, tabs);
    for (const candidate of ofFile)
      for (const step of [withNamesDown, withSideNotesBelow, withKey, withHeader, withPeriodsApart])
        candidate.offered &&= await step(candidate.offered, context);
  }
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
      if (name === "logs") await relayTyped(candidates, { ...reading, logs: choice.chosen.logs });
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
