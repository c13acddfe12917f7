import { at, entry, only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold, rounded } from "../../core/text.ts";
import { DAY, type Time } from "../../core/time.ts";
import { parseFileName } from "../../sources/moodle/file-name.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { ActivityRecord } from "../../sources/record.ts";
import type { Entry, ScoreItem, ScoreTable } from "../../sources/scores.ts";
import { type Assessment, moduleName, NotStudent, type Try } from "../course.ts";
import { NO_FACTS, withFacts } from "../facts/assessment-facts.ts";
import type { Person } from "../people/person.ts";
import type { Roster } from "../people/roster.ts";
import type { Class } from "../people/students.ts";
import type { Logged, Submissions } from "../submissions.ts";
import type { ReportedQuiz } from "./copies.ts";
import { checkNotSorted, factorFor, type Graded, matchItems, outgrows } from "./match-items.ts";
import { blankPaper } from "./papers.ts";
import { isDone, noWork } from "./work.ts";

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

/** Joins quiz reports, the log's submissions and gradebooks into one list of assessments. */
export class AssessmentBuilder {
  readonly all: Candidate[] = [];
  private readonly indexes: Map<unknown, number>;

  constructor(private readonly context: JoinContext) {
    this.indexes = new Map(context.people.map((person, index) => [person, index]));
  }

  studentOf(ref: PersonRef): number | undefined {
    return this.indexes.get(this.context.roster.personOf.get(ref));
  }

  create(known: Pick<Candidate, "name" | "type"> & Partial<Candidate>): Candidate {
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
    for (const { module, namedBy, reports } of quizzes) {
      const { title, stem } = parseFileName(namedBy);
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

  entriesOf({ people }: ScoreTable, item: ScoreItem): Map<number, Entry> {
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
    const quizzes = columns.filter(({ item }) => item.type === "quiz");
    // Someone whose first mark is in a later quiz, or whom an older log lacks, may not have been enrolled for this one.
    const wasThereFor = (column: (typeof columns)[number], student: number): boolean =>
      downloaded <= logEnd + DAY && quizzes.findIndex(({ scores }) => scores.has(student)) <= quizzes.indexOf(column);
    for (const column of columns) {
      const { item } = column;
      const assessment =
        pairs.get(column) ??
        this.all.find((known) => known.total && known.name === item.name) ??
        this.create({ name: item.name, type: item.type, total: item.total });
      checkNotSorted(gradebook.file, column, assessment);
      if (!log.modules[assessment.module ?? -1]?.names.length) assessment.name = item.name;
      if (outgrows(column, assessment)) assessment.facts = { ...assessment.facts, maximum: null, pass: null };
      assessment.inPercent ||= item.percentage && !assessment.facts.maximum;
      assessment.facts = withFacts(assessment.facts, "moodle", { maximum: item.percentage ? 100 : item.maximum });
      assessment.facts = withFacts(assessment.facts, "moodle", { pass: item.passesAt });
      assessment.isPassOrFail ||= item.passesAt !== undefined;
      const isUnlogged = assessment.module === null && (item.type === "quiz" || item.type === "assign");
      // A gradebook lists work roughly in order, so what follows all that is logged did not fall in a gap.
      const lastLogged = columns.findLastIndex((one) => one.item.type === item.type && pairs.has(one));
      const followsLogged = lastLogged >= 0 && lastLogged < columns.indexOf(column);
      const cameAfterLog = isUnlogged && (isLogWhole || followsLogged) && downloaded > logEnd + 2 * DAY;
      assessment.recordedAt = cameAfterLog ? downloaded : Math.min(downloaded, logEnd);
      assessment.files.push(gradebook.file);
      this.record(assessment, column, downloaded, (student) => wasThereFor(column, student));
    }
    const names = new Set(log.modules.flatMap((module) => module.names.map(fold)));
    return (
      pairs.size > 0 ||
      columns.some(({ item }) => names.has(fold(item.name))) ||
      columns.every(({ item }) => !item.type)
    );
  }

  private record(
    assessment: Candidate,
    column: Graded & { entries: Map<number, Entry> },
    downloaded: Time,
    wasThere: (student: number) => boolean,
  ): void {
    const [{ entries }, factor] = [column, factorFor(column, assessment)];
    // A dash may be work that awaits its mark, unless it is in a quiz that has given every known taker one.
    const takers = [...entries].filter(([student]) => isDone(assessment.work[student]));
    const isAllMarked =
      assessment.type === "quiz" && takers.length > 0 && takers.every(([, entry]) => entry !== "blank");
    for (const [student, entry] of entries) {
      const attemptsUnknown =
        assessment.module !== null && !assessment.work[student] && !(isAllMarked && wasThere(student));
      if ((attemptsUnknown && entry === "blank") || assessment.work[student]?.recorded != null) continue;
      const work = assessment.work[student] ?? noWork();
      assessment.work[student] = work;
      if (work.tries.some(({ finished, grade }) => finished !== null && finished > downloaded && grade !== null))
        continue;
      work.recorded = typeof entry === "number" && factor !== 1 ? rounded(entry * factor, 9) : entry;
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
}
