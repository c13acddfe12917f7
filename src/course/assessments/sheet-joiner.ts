import { at, count, entry } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import { startOfDay } from "../../core/time.ts";
import { originalOf, parseFileName } from "../../sources/moodle/file-name.ts";
import type { Entry, ScoreItem, ScoreTable } from "../../sources/scores.ts";
import { isBareMark } from "../../sources/sheets/mark-words.ts";
import type { Work } from "../course.ts";
import { NO_FACTS, withFacts } from "../facts/assessment-facts.ts";
import { factFrom } from "../facts/fact.ts";
import type { AssessmentBuilder, Candidate, JoinContext } from "./builder.ts";
import { asCopied, differing, mostlyAgree, type Pairs, twinOf } from "./sheet-twins.ts";
import { type Compared, settleExcuses } from "./typed-excuses.ts";
import { asVerdict, hasNothing, isDone, markIn, noWork } from "./work.ts";

/** One column of a sheet, with its entries by student. */
interface Typed {
  file: string;
  tab?: string;
  item: ScoreItem;
  entries: Map<number, Entry>;
  /** Its sheet has marks for few of the class, as one of a make-up sitting does. */
  forFew: boolean;
}

/** How a column stands to the assessment that has its name or its scores. */
interface Likeness {
  isSame: boolean;
  /** It is in an older copy of the same sheet. */
  isCopy: boolean;
  isSecondSitting: boolean;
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

const markedIn = ({ entries }: Typed): number[] =>
  [...entries].flatMap(([student, one]) => (typeof one === "number" ? student : []));
const isOnPaper = ({ origin, module }: Candidate): boolean => origin === "sheet" && module === null;
const stemOf = (file: string): string => originalOf(parseFileName(file).stem.replace(/\bv\d+\b/gi, ""));

/** A column's entries on an assessment's scale. They stay as they are if either maximum is not known. */
function onScaleOf({ item, entries }: Typed, { origin, work, facts, isPassOrFail }: Candidate): Map<number, Entry> {
  const [from, to] = [item.maximum, facts.maximum?.value];
  if (isPassOrFail && to && from !== 1)
    return new Map(
      [...entries].map(([student, one]) => [student, typeof one === "number" ? asVerdict(one, from, to) : one]),
    );
  const copied = origin === "moodle" ? asCopied(entries, from, work.map(markIn), to) : null;
  if (copied || !from || !to) return copied ?? entries;
  return new Map([...entries].map(([student, one]) => [student, typeof one === "number" ? (one * to) / from : one]));
}

function pairsOf(typed: Typed, other: Candidate): Pairs {
  return [...onScaleOf(typed, other)].flatMap(([student, one]): Pairs => {
    const known = markIn(other.work[student]);
    const isReplaced = other.module !== null && hasNothing(other.work[student]);
    return typeof one === "number" && typeof known === "number" && !isReplaced ? [[one, known]] : [];
  });
}

/** Whether a column that shares no score with one of Moodle's quizzes is for those who missed it, or gives its scores. */
function completesQuiz(typed: Typed, quiz: Candidate): boolean {
  const marked = markedIn(typed);
  const takers = count(marked, (student) => isDone(quiz.work[student]));
  const saysAnything = marked.length > 0 || [...typed.entries.values()].includes("excused");
  return takers ? !quiz.files.length && takers > marked.length / 2 : saysAnything;
}

function likenessOf(typed: Typed, twin: Candidate): Likeness {
  const { file, item, forFew } = typed;
  const shared = pairsOf(typed, twin);
  const satOn = twin.facts.deadline?.value;
  const isSameDay = item.date !== null && satOn !== undefined && startOfDay(satOn) === startOfDay(item.date);
  const isCopy = twin.files.slice(0, 1).some((other) => stemOf(other) === stemOf(file));
  // "Mark" in a sheet for a few students says nothing of which test it is.
  const isNamed = !isBareMark(item.name);
  const isSecondSitting = isOnPaper(twin) && forFew && !isCopy && (isSameDay || isNamed);
  // Theory and practical may share a name and a day, but then most of their marks differ.
  const isOnSameDay = isOnPaper(twin) && isSameDay && isNamed && differing(shared) <= shared.length / 2;
  // A sheet may keep an assignment's marks as they were before moderation or a penalty.
  const isThatAssignment = twin.type === "assign" && !!item.maximum && fold(twin.name) === fold(item.name);
  const agrees = isThatAssignment || mostlyAgree(shared) || isCopy || isSecondSitting || isOnSameDay;
  const isBorneOut =
    twin.origin === "sheet" ||
    shared.length > 0 ||
    twin.type === "assign" ||
    (twin.type === "quiz" && completesQuiz(typed, twin));
  return { isSame: agrees && isBorneOut, isCopy, isSecondSitting };
}

/** Adds the teacher's sheets to the assessments that Moodle's files have given. */
export class SheetJoiner {
  /** The students to whom a sheet has given a mark. */
  private readonly typedMarks = new Map<Candidate, Set<number>>();

  constructor(
    private readonly builder: AssessmentBuilder,
    private readonly context: JoinContext,
  ) {}

  /**
   * Sheets must come newest first, and those that are `forFew` of the class after the rest. A column that an earlier sheet
   * has too is the same test, unless many of their scores disagree and no date unites them.
   */
  add(sheet: ScoreTable, forFew: boolean): void {
    const own = new Set<Candidate>();
    for (const item of sheet.items) {
      if (item.date !== null && item.date < this.context.from) continue;
      const typed = { file: sheet.file, tab: sheet.tab, item, entries: this.builder.entriesOf(sheet, item), forFew };
      const others = this.builder.all.filter((one) => !own.has(one));
      const twin = twinOf(item.name, others, (one) => pairsOf(typed, one), forFew);
      const likeness = twin && likenessOf(typed, twin);
      own.add(twin && likeness?.isSame ? this.join(typed, twin, likeness) : this.create(typed, !!twin));
    }
  }

  private create(typed: Typed, hasNamesake: boolean): Candidate {
    const { name, series, total, maximum } = typed.item;
    const test = this.builder.create({
      name: hasNamesake ? `${name} (${typed.tab ?? parseFileName(typed.file).stem})` : name,
      type: null,
      origin: "sheet",
      table: typed.tab ?? typed.file,
      series,
      total,
      facts: withFacts(NO_FACTS, "sheet", { maximum }),
    });
    return this.fill(test, typed, new Set(), false);
  }

  private join(typed: Typed, twin: Candidate, { isCopy, isSecondSitting }: Likeness): Candidate {
    const { notices } = this.context;
    const [entries, shared] = [onScaleOf(typed, twin), pairsOf(typed, twin)];
    const compared = [...entries].map(([student, one]): Compared => {
      const work = twin.work[student];
      const known = work?.recorded === "excused" ? "excused" : markIn(work);
      return { student, typed: one, known, isMoodles: !this.typedMarks.get(twin)?.has(student) };
    });
    const { excused, disagree } = settleExcuses(compared, {
      isCopy: isCopy || (shared.length > 0 && mostlyAgree(shared)),
      isMakeUp: isSecondSitting,
    });
    const figures = { file: typed.file, title: typed.item.name, count: differing(shared) + disagree };
    const isOtherSitting = isSecondSitting || (isOnPaper(twin) && !isCopy && !shared.length);
    if (figures.count && isOtherSitting) notices.warn("two-marks", { ...figures, other: at(twin.files, 0) });
    else if (figures.count) notices.warn("older-copy/differs", { ...figures, newer: at(twin.files, 0) });
    return this.fill(twin, { ...typed, entries }, excused, isSecondSitting);
  }

  private fill(test: Candidate, typed: Typed, excused: Set<number>, isSecondSitting: boolean): Candidate {
    const { file, item, entries } = typed;
    const { logEnd } = this.context;
    if (!item.maximum) test.withoutMaximum = [...(test.withoutMaximum ?? []), markedIn(typed)];
    if (!test.files.includes(file)) test.files.push(file);
    const isMarkedInMoodle = test.type === "assign" && test.work.some((work) => typeof markIn(work) === "number");
    if (test.type !== "quiz" && !isMarkedInMoodle) test.origin = "sheet";
    // A test dated on the day that the log was downloaded has been sat, or it would have no scores.
    const isSat = item.date !== null && startOfDay(item.date) <= logEnd;
    const sat = test.module !== null ? null : isSat ? Math.min(Number(item.date), logEnd) : item.date;
    if (!isSecondSitting) test.facts = withFacts(test.facts, "sheet", { deadline: sat, windowEnd: sat });
    if (!test.facts.maximum) test.facts = withFacts(test.facts, "sheet", { maximum: item.maximum });
    // Each group may sit a test on a day of its own.
    const deadline = sat === test.facts.deadline?.value ? undefined : (factFrom("sheet", sat) ?? undefined);
    for (const [student, recorded] of entries) {
      const work = test.work[student] ?? { ...noWork(), recorded, deadline };
      if (typeof recorded === "number") entry(this.typedMarks, test, () => new Set()).add(student);
      if (excused.has(student)) test.work[student] = { ...work, recorded: "excused" };
      else if (test.module !== null) test.work[student] = withTyped(work, recorded);
      else
        test.work[student] = withSecondSheet(
          work,
          { recorded, deadline },
          isSecondSitting,
          item.date !== null && !isSat,
        );
    }
    return test;
  }
}
