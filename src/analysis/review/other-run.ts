import { count } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold, quoted } from "../../core/text.ts";
import { isoDate, WEEK } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { thinned } from "../replay.ts";
import type { OtherWeek, ReviewData, Run } from "./result.ts";
import { termOf, weeksOf } from "./weeks.ts";

/** Such as 2026, 2026/27 and 2026-2027. */
const YEARS = /(?<!\d)20\d\d([-/ ]?(20)?\d\d)?(?!\d)/g;

/** Whether more than half of the shorter list is in the other. */
function areMostlyShared(some: string[], others: string[]): boolean {
  const [ours, theirs] = [new Set(some), new Set(others)];
  return count(ours, (one) => theirs.has(one)) > Math.min(ours.size, theirs.size) / 2;
}

const titlesOf = ({ name, shortName }: Course): string[] =>
  [name, shortName].map((one) => fold(one.replace(YEARS, "")));
const activitiesOf = ({ log }: Course): string[] => log.modules.flatMap(({ names }) => names.slice(0, 1).map(fold));
const namesOf = ({ students }: Course): string[] => students.map(({ name }) => fold(name));

function isSameCourse(course: Course, other: Course): boolean {
  const sharesTitle = titlesOf(course).some((title) => titlesOf(other).includes(title));
  return sharesTitle || areMostlyShared(activitiesOf(course), activitiesOf(other));
}

/** Two downloads of one run may put its start a week apart. */
const SAME_START = 2 * WEEK;

/** Another run of the course, in the weeks of term that the review has, and in any that it has yet to reach. */
export function otherRunOf(review: ReviewData, course: Course, other: Course): Run<OtherWeek> {
  if (!isSameCourse(course, other))
    throw new ClassheatError(
      `${quoted(other.name)} does not look like a run of ${quoted(course.name)}: the titles differ, and so do most activities. If it is one, give both the same "course" in their classheat.yaml.`,
    );
  const term = termOf(other);
  const startsTogether = Math.abs(term.from - termOf(course).from) <= SAME_START;
  if (startsTogether && areMostlyShared(namesOf(course), namesOf(other)))
    throw new ClassheatError(
      "these downloads are of the run under review, with the same students and dates. Give the folder of an earlier run.",
    );
  const shared = review.weeks.flatMap(({ week }) => term.sundays[week - 1] ?? []);
  const replayed = weeksOf(other, term, [...shared, ...thinned(term.sundays.slice(review.length))]);
  const weeks = replayed.map(({ week: { listed, reasons: _, ...figures } }) => ({
    ...figures,
    listedCount: listed.length,
  }));
  return { course: other.name, from: isoDate(term.from), length: term.sundays.length, weeks };
}
