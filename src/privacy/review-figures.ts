import type { ReasonCode } from "../analysis/contacts/rules.ts";
import type { ConcernKind, GroupSequel, ReviewData, ReviewWeek, Run, WeekFigures } from "../analysis/review/result.ts";
import { KIND_OF } from "../analysis/review/result.ts";
import { at, count, entry, pick } from "../core/collections.ts";
import { rounded } from "../core/text.ts";
import { FEWEST } from "./lens.ts";

/** A figure lies from `least` to `most`, which are equal where it is exact. Null if it is unknown or withheld. */
export type Figure = { least: number; most: number } | null;

/** In a smaller group, any count leaves too few on one side or the other. */
export const FEWEST_TO_SPLIT = 2 * FEWEST;

/** Percentages are whole, and days have one decimal, so that two weeks' means cannot be subtracted to give one student's. */
export interface ShownWeek extends Pick<WeekFigures, "week" | "asOf"> {
  students: Figure;
  listedCount: Figure;
  listedPercent: Figure;
  seenPercent: Figure;
  activeDays: Figure;
  workPercent: Figure;
  scorePercent: Figure;
}

export type ShownGroup = Record<Exclude<keyof GroupSequel, "wereIn">, Figure>;

/** A review as figures about the class. It has no field that could hold a student. */
export interface ReviewFigures extends Run<ShownWeek & { kinds: Record<ConcernKind, Figure> }> {
  schemaVersion: 1;
  asOf: string;
  students: Figure;
  everListed: Figure;
  /** How many were ever listed for each reason, commonest first. */
  reasons: { code: ReasonCode; students: Figure }[];
  hasContacts: boolean;
  followUp: Record<"contacted" | "notContacted" | "contactedUnlisted", ShownGroup> & { notFollowed: Figure };
  against: Run<ShownWeek> | null;
}

const exactly = (value: number): Figure => ({ least: value, most: value });

function scaled(figure: Figure, of: number): Figure {
  return figure && of
    ? { least: rounded((100 * figure.least) / of, 0), most: rounded((100 * figure.most) / of, 0) }
    : null;
}

/** Blurs or withholds whatever rests on fewer than `fewest` students. With 1, everything is exact. */
class Blur {
  constructor(readonly fewest: number) {}

  private canSplit(students: number): boolean {
    return this.fewest === 1 || students >= 2 * this.fewest;
  }

  size(students: number): Figure {
    return students && students < this.fewest ? { least: 1, most: this.fewest - 1 } : exactly(students);
  }

  /** `some` of a picked group. None and all are blurred too, since they tell of each member. */
  ofGroup(some: number, all: number): Figure {
    if (!all || !this.canSplit(all)) return null;
    if (some < this.fewest) return { least: 0, most: this.fewest - 1 };
    return all - some < this.fewest ? { least: all - this.fewest + 1, most: all } : exactly(some);
  }

  ofClass(some: number, all: number): Figure {
    if (!this.canSplit(all)) return null;
    return some < this.fewest ? this.size(some) : this.ofGroup(some, all);
  }

  /** The mean over `all` of days that are those of `some` alone. */
  meanDays(days: number, some: number, all: number): Figure {
    const restsOnFew = some > 0 && some < this.fewest;
    return all >= this.fewest && !restsOnFew ? exactly(rounded(days / all, 1)) : null;
  }

  work({ students, work: { set, done, behind, mostSet } }: WeekFigures): Figure {
    if (!this.canSplit(students)) return null;
    const fewAreBehind = behind < this.fewest;
    const least = Math.max(0, set - (this.fewest - 1) * mostSet);
    return scaled(fewAreBehind ? { least, most: set } : exactly(done), set);
  }

  week(week: WeekFigures, listed: number): ShownWeek {
    const { students, activity, scores } = week;
    const listedCount = this.ofClass(listed, students);
    const hasMean = scores.mean !== null && this.canSplit(scores.students);
    return {
      ...pick(week, "week", "asOf"),
      students: this.size(students),
      listedCount,
      listedPercent: scaled(listedCount, students),
      seenPercent: activity && scaled(this.ofClass(activity.seen, activity.students), activity.students),
      activeDays: activity && this.meanDays(activity.days, activity.seen, activity.students),
      workPercent: this.work(week),
      scorePercent: hasMean ? exactly(rounded(100 * (scores.mean ?? 0), 0)) : null,
    };
  }

  /** The reasons of a very few would be each one's own. */
  kinds({ reasons, students }: ReviewWeek): Record<ConcernKind, Figure> {
    const listedFor = (kind: ConcernKind): Figure => {
      if (reasons.length && reasons.length < this.fewest) return null;
      const some = count(reasons, (own) => own.some(({ code }) => KIND_OF[code] === kind));
      return this.ofClass(some, students);
    };
    return { away: listedFor("away"), work: listedFor("work"), scores: listedFor("scores") };
  }

  group({ students, daysBefore, daysAfter, wereIn, cameIn, handedIn, offList }: GroupSequel): ShownGroup {
    return {
      students: this.size(students),
      daysBefore: this.meanDays(daysBefore, wereIn, students),
      daysAfter: this.meanDays(daysAfter, cameIn, students),
      cameIn: this.ofGroup(cameIn, students),
      handedIn: this.ofGroup(handedIn, students),
      offList: this.ofGroup(offList, students),
    };
  }
}

function studentsByReason(weeks: ReviewWeek[]): Map<ReasonCode, Set<string>> {
  const found = new Map<ReasonCode, Set<string>>();
  for (const { listed, reasons } of weeks) {
    for (const [place, key] of listed.entries())
      for (const { code } of at(reasons, place)) entry(found, code, () => new Set()).add(key);
  }
  return found;
}

/** The class's figures. Unless `exact`, none rests on fewer than `FEWEST` students. `title` blanks names. */
export function reviewFigures(review: ReviewData, title: (text: string) => string, exact: boolean): ReviewFigures {
  const blur = new Blur(exact ? 1 : FEWEST);
  const { weeks, followUp, against } = review;
  const size = review.students.length;
  const everListed = new Set(weeks.flatMap(({ listed }) => listed)).size;
  const byReason = everListed < blur.fewest ? [] : [...studentsByReason(weeks)];
  return {
    ...pick(review, "schemaVersion", "asOf", "from", "length"),
    course: title(review.course),
    students: blur.size(size),
    everListed: blur.ofClass(everListed, size),
    weeks: weeks.map((week) => ({ ...blur.week(week, week.listed.length), kinds: blur.kinds(week) })),
    // Sorted after blurring, so that the order gives nothing away.
    reasons: byReason
      .map(([code, keys]) => ({ code, students: blur.ofClass(keys.size, size) }))
      .filter(({ students }) => students)
      .sort((a, b) => (b.students?.most ?? 0) - (a.students?.most ?? 0) || a.code.localeCompare(b.code, "en")),
    hasContacts: review.contacts.length > 0,
    followUp: {
      contacted: blur.group(followUp.contacted),
      notContacted: blur.group(followUp.notContacted),
      contactedUnlisted: blur.group(followUp.contactedUnlisted),
      notFollowed: blur.size(followUp.notFollowed),
    },
    against: against && {
      ...pick(against, "from", "length"),
      course: title(against.course),
      weeks: against.weeks.map((week) => blur.week(week, week.listedCount)),
    },
  };
}
