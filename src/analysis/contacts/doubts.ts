import { ascending, at, count, groupBy } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, quoted } from "../../core/text.ts";
import { isoTime, MINUTE, type Time } from "../../core/time.ts";
import { type Assessment, isAssignment, type Note } from "../../course/course.ts";
import { notesSoFar, startOfExcuse } from "../../course/snapshot/duty.ts";
import { isFinished, isMissed, isUndone } from "../../course/snapshot/marks.ts";
import type { Snapshot, Standing } from "../../course/snapshot/standing.ts";
import { EXCUSE_WITH_NO_START_DAYS } from "../../course/snapshot/thresholds.ts";
import { isMarkWord, isTestWord, wordsOf } from "../../sources/sheets/mark-words.ts";
import { namesOnlyMarks } from "../../sources/sheets/plain-words.ts";
import { namesExam } from "../../sources/sheets/test-names.ts";
import type { Listed } from "../result.ts";
import { isOtherItem, isOwnWork } from "./items.ts";
import type { Concerns } from "./list.ts";
import type { Evidence } from "./rule.ts";
import { hasLapsed } from "./rules/absent.ts";
import { ABSENT, COURSEWORK, LONG_EXCUSE, MISSED } from "./thresholds.ts";

interface Place {
  file: string;
  line: number;
  label: string;
  column?: string;
}

const whoAndWhere = ({ label, column }: Place): string => (column ? `${label} (${quoted(column)})` : label);

function warnOfPlaces(id: "date-in-note" | "date-in-note/remark", places: Place[], notices: Notices): void {
  for (const [file, inFile] of groupBy(places, (place) => place.file)) {
    const lines = ascending([...new Set(inFile.map(({ line }) => line))]);
    notices.warn(id, { file, lines, personal: [...new Set(inFile.map(whoAndWhere))] });
  }
}

/** Whether an excuse that has yet to end runs for so long that its date may be a slip. */
function isTooLong({ course, asOf }: Snapshot, note: Note): boolean {
  const end = note.excusedUntil ?? 0;
  const isPastTerm = end > (course.settings.term?.to ?? Infinity) + LONG_EXCUSE.pastTerm;
  return end >= asOf && (isPastTerm || end - Math.min(asOf, startOfExcuse(note) ?? asOf) > LONG_EXCUSE.length);
}

/** Warns where the teacher's words may have been meant to excuse someone who is `listed`, or excuse for too long. */
export function warnOfDoubts(snapshot: Snapshot, listed: { student: string }[], notices: Notices): void {
  const keys = new Set(listed.map(({ student }) => student));
  const written = snapshot.active.flatMap((student) => {
    const { key, label, notes, remarks = [] } = at(snapshot.course.students, student);
    return notes.length || remarks.length ? { key, label, remarks, notes: notesSoFar(snapshot, student) } : [];
  });
  const onList = written.filter(({ key }) => keys.has(key));
  const inNotes = onList.flatMap(({ label, notes }) => notes.flatMap(({ hint }) => (hint ? { ...hint, label } : [])));
  const inRemarks = onList.flatMap(({ label, remarks }) =>
    remarks.flatMap((one) => (one.hints ? { ...one, label } : [])),
  );
  warnOfPlaces("date-in-note", inNotes, notices);
  warnOfPlaces("date-in-note/remark", inRemarks, notices);

  const whose = (students: typeof written, test: (note: Note) => boolean): string[] =>
    students.filter(({ notes }) => notes.some(test)).map(({ label }) => label);
  const unstarted = whose(onList, (note) => note.excusedUntil !== null && startOfExcuse(note) === null);
  if (unstarted.length) notices.warn("odd-excuse/no-start", { days: EXCUSE_WITH_NO_START_DAYS, personal: unstarted });
  const long = whose(written, (note) => isTooLong(snapshot, note));
  if (long.length) notices.warn("odd-excuse/long", { personal: long });
}

/** Warns of those who are listed as silent, and have a mark with no attempt for a quiz that began after their last visit. */
export function warnOfUnloggedMarks({ course, asOf, graded }: Snapshot, listed: Listed[], notices: Notices): void {
  const silent = new Set(
    listed.filter(({ reasons }) => reasons.some(({ code }) => code === "silent")).map(({ student }) => student),
  );
  const hasLaterMark = (student: number): boolean =>
    graded.ended.some(({ assessment: { type }, marks, firstFinishes: [start = 0] }) => {
      const { score, finishes } = at(marks, student);
      return (
        type === "quiz" && Number(score) > 0 && !finishes.length && start > (course.index.lastVisit(student, asOf) ?? 0)
      );
    });
  const personal = course.students.flatMap(({ key, label }, student) =>
    silent.has(key) && hasLaterMark(student) ? label : [],
  );
  if (personal.length) notices.warn("partial-log/marks", { personal });
}

/** Warns of those who are listed, and whom another file shows to have handed in work or come to class after the log ends. */
export function warnOfLaterWork({ course, asOf }: Snapshot, listed: Listed[], notices: Notices): void {
  if (course.settings.asOf !== undefined) return;
  const keys = new Set(listed.map(({ student }) => student));
  const isLater = (time: Time | null): boolean => Number(time) > asOf + MINUTE;
  const hasWorked = (student: number): boolean =>
    course.assessments.some(
      ({ module, work, facts }) =>
        module !== null &&
        !facts.team?.value &&
        work[student]?.tries.some(({ finished, assumed }) => !assumed && isLater(finished)),
    ) || !!course.attendance?.[student]?.some(({ time, mark }) => mark === "present" && isLater(time));
  const personal = course.students.flatMap(({ key, label }, student) =>
    keys.has(key) && hasWorked(student) ? label : [],
  );
  if (personal.length) notices.warn("stale-log/before-work", { logTo: isoTime(course.span.to), personal });
}

/** Warns of those who are not `listed`, and missed several of these items or one that `weighs` alone. */
function warnOfMissed(
  id: "scores-missing/blanks" | "undated/missed",
  { course, active }: Snapshot,
  items: Standing[],
  weighs: (one: Assessment) => boolean,
  listed: Listed[],
  notices: Notices,
): void {
  const keys = new Set(listed.map(({ student }) => student));
  const lacking = active.flatMap((student) => {
    const { key, label } = at(course.students, student);
    const missed = items.filter(({ marks }) => isMissed(at(marks, student))).map(({ assessment }) => assessment);
    const matters = missed.length >= MISSED.several || missed.some((one) => namesExam(one.name) || weighs(one));
    return !keys.has(key) && matters ? { label, titles: missed.map(({ name }) => name) } : [];
  });
  const titles = [...new Set(lacking.flatMap((one) => one.titles))];
  if (titles.length) notices.warn(id, { titles, personal: lacking.map(({ label }) => label) });
}

const isTypedTest = ({ assessment }: Standing): boolean => assessment.origin === "sheet" && assessment.module === null;

/** Warns of those with no mark in an exam, an undated assignment or several of the gradebook's other items, or of a sheet's tests that many lack, since no file says whether they did them. */
export function warnOfBlanks(snapshot: Snapshot, listed: Listed[], notices: Notices): void {
  const { graded, active } = snapshot;
  // A teacher's log hides who handed in an anonymous assignment.
  const isUnlogged = (one: Assessment): boolean =>
    isAssignment(one) && !one.facts.deadline && graded.undated.some(({ assessment }) => assessment === one);
  const tests = [...graded.undated, ...graded.ended].filter((item) => {
    const { assessment, marks } = item;
    const done = count(active, (student) => isFinished(at(marks, student)));
    const isCommon = done >= COURSEWORK.turnout * active.length;
    if (isTypedTest(item))
      return (
        isOwnWork(assessment) &&
        done < MISSED.onPaper * (done + count(active, (student) => isUndone(at(marks, student))))
      );
    return (
      ((isOtherItem(assessment) && !assessment.chosen) || isUnlogged(assessment)) && isOwnWork(assessment) && isCommon
    );
  });
  warnOfMissed("scores-missing/blanks", snapshot, tests, isUnlogged, listed, notices);
  const undated = graded.undated.filter((one) => isTypedTest(one) && isOwnWork(one.assessment) && !tests.includes(one));
  warnOfMissed("undated/missed", snapshot, undated, () => false, listed, notices);
}

/** Warns of a sheet that a reason rests on, if its name has a word that is nowhere in the course. It may be another's. */
export function warnOfForeignSheets({ course }: Snapshot, listed: Listed[], notices: Notices): void {
  const { assessments, log, name, shortName, students } = course;
  const cited = new Set(
    listed.flatMap(({ reasons }) =>
      reasons.flatMap(
        ({ figures }) => ("restsOn" in figures ? figures.restsOn : "titles" in figures && figures.titles) || [],
      ),
    ),
  );
  const typed = assessments.filter((one) => one.table && one.files.length === 1 && cited.has(one.name));
  if (!typed.length) return;
  const own = [
    ...[name, shortName, ...new Set(students.flatMap(({ groups }) => groups))],
    ...[...log.modules, ...log.accounts.filter(({ sign }) => sign)].flatMap(({ names }) => names),
    ...assessments.map((one) => one.name),
  ];
  const isOurs = (table: string): boolean => {
    const words = wordsOf(table).filter((word) => isTestWord(word) || isMarkWord(word));
    return fold(table).includes(fold(shortName)) || namesOnlyMarks(table, [...own, ...words]);
  };
  const files = new Set(typed.flatMap(({ table = "", files }) => (isOurs(table) ? [] : files)));
  for (const file of files) notices.warn("other-course/perhaps", { file, course: shortName });
}

/** Warns of those who were absent from the last classes of a register that stops too long ago to list them. */
export function warnOfOldRegister({ all }: Concerns, notices: Notices): void {
  const wasAway = ({ classes }: Evidence): boolean =>
    count(classes.slice(-ABSENT.run), ({ mark }) => mark === "absent") === ABSENT.run;
  const spared = [...all.values()].flatMap(({ evidence }) =>
    hasLapsed(evidence) && wasAway(evidence) ? evidence : [],
  );
  const last = spared.reduce((latest, { classes }) => Math.max(latest, classes.at(-1)?.time ?? 0), 0);
  if (last)
    notices.warn("old-record/register", { last: isoTime(last), personal: spared.map(({ student }) => student.label) });
}

/** Warns of those who have stopped coming by one register while they come by another, as after a change of group. */
export function warnOfSplitRegisters({ all }: Concerns, notices: Notices): void {
  const places = [...all.values()].flatMap(({ isListed, evidence: { classes, student } }) =>
    [...groupBy(isListed ? [] : classes, ({ file }) => file)].flatMap(([file, own]) => {
      const run = own.slice(-ABSENT.most);
      const since = classes.filter(({ time }) => time > at(run, 0).time);
      const isAway =
        count(run, ({ mark, turnout }) => mark === "absent" && turnout >= ABSENT.leastTurnout) === ABSENT.most;
      return isAway && since.some(({ mark }) => mark === "present") ? { file, label: student.label } : [];
    }),
  );
  for (const [file, inFile] of groupBy(places, (place) => place.file))
    notices.warn("two-marks/registers", { file, personal: inFile.map(({ label }) => label) });
}
