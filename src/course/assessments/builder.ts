import { at, entry, mapKnown, only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { DAY, startOfDay, type Time } from "../../core/time.ts";
import { parseFileName } from "../../sources/moodle/file-name.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { ActivityRecord } from "../../sources/record.ts";
import type { Entry, ScoreItem, ScoreTable } from "../../sources/scores.ts";
import { isBareMark } from "../../sources/sheets/mark-words.ts";
import { type Assessment, moduleName, NotStudent, type Try, type Work } from "../course.ts";
import { NO_FACTS, withFacts } from "../facts/assessment-facts.ts";
import { factFrom } from "../facts/fact.ts";
import type { Person } from "../people/person.ts";
import type { Roster } from "../people/roster.ts";
import type { Class } from "../people/students.ts";
import type { Logged, Submissions } from "../submissions.ts";
import type { ReportedQuiz } from "./copies.ts";
import { type Graded, matchItems } from "./match-items.ts";
import { blankPaper } from "./papers.ts";
import type { Pairs } from "./sheet-twins.ts";
import { asCopied, differing, mostlyAgree, twinOf } from "./sheet-twins.ts";
import { type Compared, settleExcuses } from "./typed-excuses.ts";

/** An assessment before the settings choose among them. */
export interface Candidate extends Assessment {
  origin: "moodle" | "sheet";
  /** See `ScoreItem.series`. */
  series?: string;
  /** The students in each of its typed columns that gives no maximum. */
  withoutMaximum?: number[][];
  total: boolean;
  /** Its scores are percentages, since no file gives its own scale. */
  inPercent: boolean;
}

export interface JoinContext extends Class {
  log: Log;
  logEnd: Time;
  /** The log lacks no day of the course up to its end. */
  isLogWhole: boolean;
  /** Work before this belongs to an earlier run of the course. */
  from: Time;
  shortName: string;
  roster: Roster;
  submissions: Submissions;
  notices: Notices;
}

export const noWork = (): Work => ({ tries: [], recorded: null, marked: null });

const isDone = (work?: Work | null): boolean => !!work?.tries.some(({ done }) => done);
/** Nothing is handed in, and it has no mark but a blank or 0. */
export const hasNothing = (work?: Work | null): boolean =>
  !isDone(work) && [null, "blank", 0].includes(work?.recorded ?? null);

/** The recorded mark, or where there are only a quiz's reports, that of the best attempt. */
function markIn(work?: Work | null): number | null {
  if (typeof work?.recorded === "number") return work.recorded;
  const grades = mapKnown(work?.tries ?? [], ({ grade }) => grade);
  return grades.length ? Math.max(...grades) : null;
}

/** A sheet's mark or excuse stands where other files have nothing, as for work done on paper beside a draft in Moodle. */
function withTyped(work: Work, typed: Entry): Work {
  if (typed === "blank" || typed === "unmarked") return work;
  const awaitsMark = typeof work.recorded !== "number" && work.tries.every(({ grade }) => grade === null);
  const stands = hasNothing(work) ? typed !== 0 : awaitsMark && work.recorded !== "excused";
  return stands ? { ...work, recorded: typed } : work;
}

/**
 * One student's result in a test that two sheets have. A number beats all else. Of two numbers the first stands,
 * unless the second is higher and from a make-up sheet.
 */
function withSecondSheet(
  work: Work,
  second: Pick<Work, "recorded" | "deadline">,
  isMakeUp: boolean,
  isToCome: boolean,
): Work {
  const [first, typed] = [work.recorded, second.recorded];
  if (typeof typed === "number") {
    const stands = typeof first !== "number" || (isMakeUp && typed > first);
    return stands ? { ...work, ...second } : work;
  }
  if (typed === "excused") return withTyped(work, typed);
  const mayYetSit = isMakeUp && first === "blank" && (typed === "unmarked" || isToCome);
  return mayYetSit ? { ...work, recorded: "unmarked" } : work;
}

function loggedTries({ starts, finishes }: Logged): Try[] {
  const done = finishes.map(
    (finished): Try => ({
      started: starts.findLast((start) => start <= finished) ?? null,
      finished,
      done: true,
      grade: null,
    }),
  );
  const open = starts.at(-1) ?? 0;
  return open > (finishes.at(-1) ?? 0) ? [...done, { started: open, finished: null, done: false, grade: null }] : done;
}

/** Entries out of `from`, as they would be out of `to`. They stay as they are if either is not known. */
function rescaled(entries: Map<number, Entry>, from: number | null, to?: number): Map<number, Entry> {
  if (!from || !to) return entries;
  return new Map([...entries].map(([student, one]) => [student, typeof one === "number" ? (one * to) / from : one]));
}

/** Joins quiz reports, the log's submissions, gradebooks and score sheets into one list of assessments. */
export class AssessmentBuilder {
  readonly all: Candidate[] = [];
  /** The students to whom a sheet has given a mark. */
  private readonly typedMarks = new Map<Candidate, Set<number>>();
  private readonly indexes: Map<unknown, number>;

  constructor(private readonly context: JoinContext) {
    this.indexes = new Map(context.people.map((person, index) => [person, index]));
  }

  studentOf(ref: PersonRef): number | undefined {
    return this.indexes.get(this.context.roster.personOf.get(ref));
  }

  private create(known: Pick<Candidate, "name" | "type"> & Partial<Candidate>): Candidate {
    const work = this.context.students.map(() => null);
    const assessment: Candidate = {
      module: null,
      files: [],
      chosen: false,
      counts: false,
      seenAt: Infinity,
      facts: NO_FACTS,
      recordedAt: this.context.logEnd,
      inPercent: false,
      work,
      others: [],
      origin: "moodle",
      total: false,
      ...known,
    };
    this.all.push(assessment);
    return assessment;
  }

  /** Every quiz and assignment that a report or the log shows attempts at. */
  addAttempts(quizzes: ReportedQuiz[]): void {
    const { log, submissions, shortName, people, roster, from } = this.context;
    for (const { module, reports } of quizzes) {
      const { title, stem } = parseFileName(reports[0]!.file);
      const ownName = title?.startsWith(`${shortName}-`) ? title.slice(shortName.length + 1) : (title ?? stem);
      const name = log.modules[module ?? -1]?.names[0] ?? ownName;
      const paper = blankPaper(reports);
      const quiz = this.create({
        name,
        type: "quiz",
        module,
        files: reports.map(({ file }) => file),
        papers: paper && [paper],
        facts: withFacts(NO_FACTS, "moodle", { maximum: reports[0]?.maximum }),
      });
      quiz.work = people.map((person) =>
        person.inMoodle && !reports.some(({ file }) => roster.confused.get(file)?.has(person)) ? noWork() : null,
      );
      for (const { attempts } of reports) {
        const settled = new Set([...quiz.work.keys()].filter((student) => quiz.work[student]?.tries.length));
        for (const { person, state, started, finished, grade, shares } of attempts) {
          const student = this.studentOf(person);
          if (student === undefined || settled.has(student) || state === "none" || (finished ?? started ?? from) < from)
            continue;
          quiz.work[student] ??= noWork();
          quiz.work[student].tries.push({ started, finished, done: state === "finished", grade });
          if (paper && shares?.length === paper.questions.length)
            entry(paper.scripts, student, () => []).push({ finished, shares });
        }
      }
    }
    for (const module of submissions.keys()) {
      const type = log.modules[module]!.type;
      this.addLogged(
        this.all.find((known) => known.module === module) ??
          this.create({ name: moduleName(this.context, module), type, module }),
        submissions.get(module)!,
      );
    }
  }

  /** The log supplies the attempts that no report has. */
  private addLogged(assessment: Candidate, byAccount: Map<number, Logged>): void {
    const { students, people, studentOf } = this.context;
    const reported = assessment.files.length > 0;
    // Whichever of the namesakes' accounts is whose, none of them has touched it.
    const isUntouched = ({ candidates = [] }: Person): boolean =>
      candidates.length > 0 && !candidates.some((account) => byAccount.has(account));
    if (!reported)
      assessment.work = students.map(({ linked }, one) => (linked || isUntouched(at(people, one)) ? noWork() : null));
    for (const [account, logged] of byAccount) {
      const student = studentOf[account]!;
      if (student === NotStudent.other && !reported && logged.finishes.length) assessment.others.push(logged.finishes);
      if (student < 0) continue;
      const work = assessment.work[student] ?? noWork();
      assessment.work[student] = work;
      work.marked = logged.marked;
      const undated = work.tries.filter(({ done, finished }) => done && finished === null);
      undated.forEach((one, index) => void Object.assign(one, { finished: logged.finishes[index] ?? null }));
      if (!work.tries.some(({ done }) => done) && (logged.finishes.length || !work.tries.length))
        work.tries = loggedTries(logged);
    }
  }

  /** The assessment that an activity of Moodle's record is, made if it is graded work that no other file has shown. */
  addActivity({ moduleId, type, name, maximum }: ActivityRecord): Candidate | null {
    const { log, students } = this.context;
    const isNamed = (names: string[], own: string | null): boolean =>
      (type === null || own === type) && names.some((known) => fold(known) === fold(name));
    const byId = log.modules.findIndex(({ id }) => id !== null && id === moduleId);
    const byName = only(
      [...log.modules.keys()].filter((one) => {
        const known = at(log.modules, one);
        return (known.id === null || moduleId === null) && isNamed(known.names, known.type);
      }),
    );
    const module = byId >= 0 ? byId : (byName ?? null);
    const found =
      this.all.find((one) => module !== null && one.module === module) ??
      only(this.all.filter((one) => one.module === null && isNamed([one.name], one.type)));
    const known = module === null ? undefined : at(log.modules, module);
    const kind = type ?? known?.type ?? null;
    if (found || !(kind === "quiz" || kind === "assign" || maximum)) return found ?? null;
    const work = students.map(({ linked }) => (linked && kind === "assign" ? noWork() : null));
    return this.create({ name: known?.names[0] ?? name, type: kind, module, work });
  }

  private entriesOf({ people }: ScoreTable, item: ScoreItem): Map<number, Entry> {
    const entries = new Map<number, Entry>();
    people.forEach((ref, row) => {
      const student = this.studentOf(ref);
      if (student !== undefined) entries.set(student, at(item.entries, row));
    });
    return entries;
  }

  /** Gives whether any of its columns is an activity that the log or a report knows. */
  addGradebook(gradebook: Gradebook, downloaded: Time): boolean {
    const { log, logEnd, isLogWhole } = this.context;
    const columns = gradebook.items.map((item) => {
      const entries = this.entriesOf(gradebook, item);
      const scores = new Map([...entries].filter((pair): pair is [number, number] => typeof pair[1] === "number"));
      return { item, entries, scores };
    });
    const pairs = matchItems(columns, this.all, log);
    for (const column of columns) {
      const { item, entries } = column;
      const assessment =
        pairs.get(column) ??
        this.all.find((known) => known.total && known.name === item.name) ??
        this.create({ name: item.name, type: item.type, total: item.total });
      if (!log.modules[assessment.module ?? -1]?.names.length) assessment.name = item.name;
      assessment.inPercent ||= item.percentage && !assessment.facts.maximum;
      assessment.facts = withFacts(assessment.facts, "moodle", { maximum: item.percentage ? 100 : item.maximum });
      if (item.passOrFail) assessment.facts = withFacts(assessment.facts, "moodle", { pass: item.maximum });
      const isUnlogged = assessment.module === null && (item.type === "quiz" || item.type === "assign");
      const cameAfterLog = isUnlogged && isLogWhole && downloaded > logEnd + 2 * DAY;
      assessment.recordedAt = cameAfterLog ? downloaded : Math.min(downloaded, logEnd);
      assessment.files.push(gradebook.file);
      this.record(assessment, column, entries, downloaded);
    }
    const names = new Set(log.modules.flatMap((module) => module.names.map(fold)));
    return (
      pairs.size > 0 ||
      columns.some(({ item }) => names.has(fold(item.name))) ||
      columns.every(({ item }) => !item.type)
    );
  }

  private record(assessment: Candidate, { item }: Graded, entries: Map<number, Entry>, downloaded: Time): void {
    for (const [student, entry] of entries) {
      // A dash may be an unmarked essay, and for someone whose attempts are unknown nothing says otherwise.
      const attemptsUnknown = assessment.module !== null && !assessment.work[student];
      if ((attemptsUnknown && entry === "blank") || assessment.work[student]?.recorded != null) continue;
      const work = assessment.work[student] ?? noWork();
      assessment.work[student] = work;
      if (work.tries.some(({ finished, grade }) => finished !== null && finished > downloaded && grade !== null))
        continue;
      const maximum = assessment.facts.maximum?.value ?? 100;
      work.recorded = typeof entry === "number" && item.percentage ? (entry * maximum) / 100 : entry;
      // Work done on paper, or left as a draft, is dated by its upload or its marking.
      const finished = work.tries.at(-1)?.started ?? work.marked;
      if (
        typeof entry === "number" &&
        entry > 0 &&
        assessment.type === "assign" &&
        finished !== null &&
        !work.tries.some(({ done }) => done)
      ) {
        work.tries = [{ started: null, finished, done: true, grade: null, assumed: true }];
      }
    }
  }

  private compared(assessment: Candidate, entries: Map<number, Entry>): Compared[] {
    return [...entries].map(([student, typed]) => {
      const work = assessment.work[student];
      const known = work?.recorded === "excused" ? "excused" : markIn(work);
      return { student, typed, known, isMoodles: !this.typedMarks.get(assessment)?.has(student) };
    });
  }

  /**
   * Sheets must come newest first, and those that are `forFew` of the class after the rest. A column that an earlier sheet
   * has too is the same test, unless many of their scores disagree and no date unites them.
   */
  addSheet(sheet: ScoreTable, forFew: boolean): void {
    const own = new Set<Candidate>();
    const { logEnd, from, notices } = this.context;
    const stem = (file: string): string => fold(parseFileName(file).stem.replace(/\b(copy|old|new|v\d+)\b/gi, ""));
    for (const item of sheet.items) {
      if (item.date !== null && item.date < from) continue;
      const typed = this.entriesOf(sheet, item);
      const onScaleOf = (one?: Candidate): typeof typed =>
        (one?.origin === "moodle" && asCopied(typed, item.maximum, one.work.map(markIn), one.facts.maximum?.value)) ||
        rescaled(typed, item.maximum, one?.facts.maximum?.value);
      const pairsWith = (one?: Candidate): Pairs =>
        [...onScaleOf(one)].flatMap(([student, entry]): Pairs => {
          const known = markIn(one?.work[student]);
          const isReplaced = one?.module !== null && hasNothing(one?.work[student]);
          return typeof entry === "number" && typeof known === "number" && !isReplaced ? [[entry, known]] : [];
        });
      const known = this.all.filter((one) => !own.has(one) && one.files.length);
      const namesake = twinOf(item.name, known, pairsWith, forFew);
      const [entries, shared] = [onScaleOf(namesake), pairsWith(namesake)];
      const marked = [...typed].filter(([, entry]) => typeof entry === "number");
      const saysAnything = marked.length > 0 || [...typed.values()].includes("excused");
      const isMakeUp = saysAnything && marked.every(([student]) => !isDone(namesake?.work[student]));
      const onPaper = namesake?.origin === "sheet" && namesake.module === null;
      const satOn = namesake?.facts.deadline?.value;
      const isSameDay = item.date !== null && satOn !== undefined && startOfDay(satOn) === startOfDay(item.date);
      const isCopy = !!namesake && stem(at(namesake.files, 0)) === stem(sheet.file);
      // "Mark" in a sheet for a few students says nothing of which test it is.
      const isSecondSitting = onPaper && forFew && !isCopy && (isSameDay || !isBareMark(item.name));
      const same =
        namesake &&
        (mostlyAgree(shared) || isCopy || isSecondSitting || (onPaper && isSameDay && !isBareMark(item.name))) &&
        (namesake.origin === "sheet" ||
          shared.length > 0 ||
          namesake.type === "assign" ||
          (namesake.type === "quiz" && isMakeUp));
      const { excused, disagree } = settleExcuses(same ? this.compared(namesake, entries) : [], {
        isCopy: isCopy || (shared.length > 0 && mostlyAgree(shared)),
        isMakeUp: isSecondSitting,
      });
      if (same && differing(shared) + disagree) {
        const newer = at(namesake.files, 0);
        const figures = { file: sheet.file, title: item.name, count: differing(shared) + disagree };
        if (isSecondSitting || (onPaper && !isCopy && !shared.length))
          notices.warn("two-marks", { ...figures, other: newer });
        else notices.warn("older-copy/differs", { ...figures, newer });
      }
      const name = namesake && !same ? `${item.name} (${parseFileName(sheet.file).stem})` : item.name;
      const assessment = same
        ? namesake
        : this.create({
            name,
            type: null,
            origin: "sheet",
            series: item.series,
            total: item.total,
            facts: withFacts(NO_FACTS, "sheet", { maximum: item.maximum }),
          });
      own.add(assessment);
      if (!item.maximum)
        assessment.withoutMaximum = [...(assessment.withoutMaximum ?? []), marked.map(([student]) => student)];
      if (!assessment.files.includes(sheet.file)) assessment.files.push(sheet.file);
      if (assessment.type !== "quiz") assessment.origin = "sheet";
      // A test dated on the day that the log was downloaded has been sat, or it would have no scores.
      const isSat = item.date !== null && startOfDay(item.date) <= logEnd;
      const sat = assessment.module !== null ? null : isSat ? Math.min(Number(item.date), logEnd) : item.date;
      if (!isSecondSitting) assessment.facts = withFacts(assessment.facts, "sheet", { deadline: sat, windowEnd: sat });
      if (!assessment.facts.maximum) assessment.facts = withFacts(assessment.facts, "sheet", { maximum: item.maximum });
      // Each group may sit a test on a day of its own.
      const deadline = sat === assessment.facts.deadline?.value ? undefined : (factFrom("sheet", sat) ?? undefined);
      for (const [student, recorded] of same ? entries : typed) {
        const work = assessment.work[student] ?? { ...noWork(), recorded, deadline };
        if (typeof recorded === "number") entry(this.typedMarks, assessment, () => new Set()).add(student);
        if (excused.has(student)) assessment.work[student] = { ...work, recorded: "excused" };
        else
          assessment.work[student] =
            assessment.module !== null
              ? withTyped(work, recorded)
              : withSecondSheet(work, { recorded, deadline }, isSecondSitting, item.date !== null && !isSat);
      }
    }
  }
}
