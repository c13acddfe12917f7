import { ClassheatError, explain } from "../core/error.ts";
import { Notices } from "../core/notices.ts";
import type { Candidate } from "./candidate.ts";
import { isTyped, isWaiting, MOODLE_KINDS, recordOf, setAside } from "./candidate.ts";
import { type Choice, chooseCourse, isInLogs, ownerOf, sharesMarks } from "./courses.ts";
import { EVERY_KIND } from "./kinds.ts";
import { fromAnotherCourse, resembles } from "./moodle/backup/mistaken.ts";
import type { LogFile } from "./moodle/log/builder.ts";
import { filteredLogs } from "./moodle/log/filtered.ts";
import type { QuizReport } from "./moodle/quiz-report.ts";
import { namesEarlierYear, namesOtherCourse, withOwnRows } from "./other-runs.ts";
import type { CourseRecord } from "./record.ts";
import type { ScoreTable } from "./scores.ts";
import { namesRegister } from "./sheets/mark-words.ts";
import { Acquaintances, hasMoodleName, holdsMoodleText, isNamedAsRecord, isSuggestive, rawText } from "./strangers.ts";
import { whyUnread } from "./unread.ts";

// Which of a folder's files belong to the course, and what is said of the rest.

/** Chooses the course, and sets aside the files of the others, and the logs that were filtered. */
export function settleLogs(candidates: Candidate[], wanted: string | undefined): Choice {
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
export async function keepOwnRows(candidates: Candidate[], { chosen }: Choice): Promise<void> {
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
  if (file && offered && isTyped(candidate) && kind !== "contacted") {
    const siblings = all.filter(({ path }) => path === candidate.path);
    return namesOtherCourse(
      offered,
      choice.chosen,
      siblings.flatMap((one) => one.offered?.table.tab ?? []),
    );
  }
  const owner = ownerOf(name, choice, recordOf(candidate));
  if (owner === "ours" || (file && !MOODLE_KINDS.includes(kind))) return false;
  if (file && kind === "reports" && isInLogs(file as QuizReport, choice.chosen.logs)) return false;
  const isOurs = (other: Candidate): boolean =>
    !!other.file && other.kind === kind && hasMoodleName(other.name) && ownerOf(other.name, choice) === "ours";
  const isCopyOf = (other: Candidate): boolean =>
    kind === "gradebooks" && sharesMarks(file as ScoreTable, other.file as ScoreTable);
  const ours = file ? all.filter(isOurs) : [];
  return owner !== "unsure" || (ours.length > 0 && !ours.some(isCopyOf));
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

/** Warns of an unused register, or table that names many of the students or is a list of a few, unless a warning already says why. */
function warnIfAboutClass(candidate: Candidate, known: Acquaintances, students: Acquaintances): void {
  const { name, skip, notices, offered } = candidate;
  if (skip !== "unknown-header" || notices.warnings.length || offered?.table.isOwnCopy) return;
  const [text, personal] = [headText(candidate), offered?.table.addedColumns];
  if (personal) notices.warn("unread-column/added", { file: name, personal });
  else if (namesRegister(name) && known.areIn(text)) notices.warn("unread-attendance/layout", { file: name });
  else if (known.manyAreIn(text)) notices.warn("unused-sheet/layout", { file: name });
  else if (students.areListedIn(offered?.table.head ?? [])) notices.warn("unused-sheet/list", { file: name });
}

/** Decides, of each file that is not one of the course's logs, whether it has to do with the course. */
export async function settleOthers(candidates: Candidate[], choice: Choice): Promise<void> {
  const peopleOf = ({ kind, file }: Candidate) =>
    EVERY_KIND.flatMap(([name, reader]) => (name === kind && file ? reader.people(file) : []));
  const foreign = candidates.filter((one) => !one.skip && !one.addedTo && isFromElsewhere(one, candidates, choice));
  checkBackups(foreign, candidates, choice);
  const [known, students] = [new Acquaintances(), new Acquaintances()];
  // The log names the teacher too, who is in much of their own Downloads folder.
  const hasUnread = candidates.some((one) => one.offered && isWaiting(one));
  for (const one of hasUnread ? candidates.filter(({ kind }) => kind === "gradebooks" || kind === "reports") : [])
    if (!foreign.includes(one)) students.add(peopleOf(one));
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
        warnIfAboutClass(candidate, known, students);
      } catch (error) {
        candidate.error = error;
      }
    }
    if (candidate.error) await settleError(candidate, known);
  }
}
