import { at, count, leaders, only } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import { compareText, fold, listed, quoted } from "../core/text.ts";
import { startOfMinute } from "../core/time.ts";
import { parseFileName } from "./moodle/file-name.ts";
import type { LogFile } from "./moodle/log/builder.ts";
import { Kind } from "./moodle/log/events.ts";
import type { QuizReport } from "./moodle/quiz-report.ts";
import { identityOf } from "./people.ts";
import type { CourseRecord } from "./record.ts";
import type { Entry, ScoreTable } from "./scores.ts";

// Which course each file of a folder belongs to.

/** The logs of one course, with what they call it. */
export interface FoundCourse {
  logs: LogFile[];
  id: number | null;
  shortNames: string[];
  fullNames: string[];
}

export interface Choice {
  chosen: FoundCourse;
  others: FoundCourse[];
}

/** A short name such as BIO101, which is no word that a teacher would name a file with. */
const COURSE_CODE = /^\p{Lu}{2,}[ _-]?\d/u;
/** The end of the name that Moodle gives a gradebook in CSV. */
const GRADEBOOK_STAMP = /-\d{8}_\d{4}-\w+_separated/;

const shortNameOf = ({ file }: LogFile): string | null => parseFileName(file).title;
const isAmong = (name: string, names: string[]): boolean => names.some((one) => fold(one) === fold(name));

/** The strongest evidence that both have decides. With none, nothing tells them apart. */
function belongsTo(log: LogFile, course: FoundCourse): boolean {
  const shortName = shortNameOf(log);
  if (log.courseId && course.id) return log.courseId === course.id;
  if (log.courseName && course.fullNames.length) return isAmong(log.courseName, course.fullNames);
  return !shortName || !course.shortNames.length || isAmong(shortName, course.shortNames);
}

function coursesIn(logs: readonly LogFile[]): FoundCourse[] {
  const courses: FoundCourse[] = [];
  const evidence = (log: LogFile): number =>
    (log.courseId ? 4 : 0) + (log.courseName ? 2 : 0) + (shortNameOf(log) ? 1 : 0);
  for (const log of logs.toSorted((a, b) => evidence(b) - evidence(a) || compareText(a.file, b.file))) {
    const fitting = courses.filter((one) => belongsTo(log, one));
    // A log that fits several courses is given to none of them.
    const course = only(fitting) ?? { logs: [], id: log.courseId, shortNames: [], fullNames: [] };
    if (!course.logs.length) courses.push(course);
    const shortName = shortNameOf(log);
    course.logs.push(log);
    if (shortName) course.shortNames.push(shortName);
    if (log.courseName) course.fullNames.push(log.courseName);
  }
  return courses;
}

export const answersTo = ({ id, shortNames, fullNames }: FoundCourse, typed: string): boolean =>
  typed.trim() === String(id) || isAmong(typed, [...shortNames, ...fullNames]);

function described({ logs, id, shortNames, fullNames }: FoundCourse): string {
  const details = [...new Set([...shortNames, ...fullNames])].map(quoted);
  return `${[...details, ...(id ? [`id ${id}`] : [])].join(", ") || "a course with no name"} (${logs[0]?.file})`;
}

/** The course that is wanted. Where the logs are of one course, `wanted` may also be a title for it. */
export function chooseCourse(logs: readonly LogFile[], wanted: string | undefined, names: string[]): Choice {
  const courses = coursesIn(logs);
  const [first = { logs: [], id: null, shortNames: [], fullNames: [] }] = courses;
  const matches = courses.filter((course) => wanted !== undefined && answersTo(course, wanted));
  const lone = courses.length > 1 ? undefined : first;
  const namesOtherFile = (name: string): boolean => isAmong(wanted ?? "", [parseFileName(name).title ?? "-"]);
  const stray = wanted && !matches.length && lone?.shortNames.length && names.find(namesOtherFile);
  if (stray)
    throw new ClassheatError(
      `${stray} is from ${quoted(wanted)}, but the only log is of ${described(first)}. Add the log of the course that you want.`,
    );
  const chosen = only(matches) ?? lone;
  if (chosen) return { chosen, others: courses.filter((course) => course !== chosen) };
  const example = (matches.length ? null : first.shortNames[0]) ?? String(first.id ?? first.fullNames[0] ?? "NAME");
  const cause = wanted ? `${quoted(wanted)} names ${matches.length ? "more than one" : "none"} of them. ` : "";
  throw new ClassheatError(
    `These logs are from different courses: ${listed(courses.map(described), 20)}. ${cause}Choose one by its short name, full name or id, as in --course ${quoted(example)}.`,
  );
}

/** The length of the longest of a course's short names that a file is named after, or 0. */
function claimOn(name: string, { shortNames }: FoundCourse): number {
  const { kind, title } = parseFileName(name);
  if (!title) return 0;
  const isExact = kind === "log" || GRADEBOOK_STAMP.test(name);
  const starts = isExact ? [] : [...title.matchAll(/[-_ ]/g)].map(({ index }) => title.slice(0, index));
  return Math.max(0, ...shortNames.filter((one) => isAmong(one, [title, ...starts])).map(({ length }) => length));
}

/**
 * "another" is a course whose log is here too, "elsewhere" is one with no log here, and "unsure" is for a name such
 * as "Autumn grades.csv", which may be the teacher's own.
 */
type Owner = "ours" | "another" | "elsewhere" | "unsure";

/** What a file says of the course that it is from. */
export type Origin = Pick<CourseRecord, "courseId" | "shortName">;

/** Null where the file and the course have nothing to compare. */
function isFrom({ courseId, shortName }: Origin, { id, shortNames }: FoundCourse): boolean | null {
  if (courseId && id) return courseId === id;
  return shortName && shortNames.length ? isAmong(shortName, shortNames) : null;
}

/** Whether a file says that it is not from the course of these logs. */
export const isFromOtherCourse = (origin: Origin, logs: readonly LogFile[]): boolean =>
  logs.length > 0 && coursesIn(logs).every((course) => isFrom(origin, course) === false);

/** Whose file this is, going by what it says itself, or else by Moodle's name for it. */
export function ownerOf(name: string, choice: Choice, origin: Origin = {}): Owner {
  const isOurs = isFrom(origin, choice.chosen);
  if (isOurs === null) return ownerByName(name, choice);
  if (isOurs) return "ours";
  return choice.others.some((course) => isFrom(origin, course)) ? "another" : "elsewhere";
}

/** Whether a name that the teacher chose, such as "marks BIO10.csv", has another course's short name and not ours. */
function namesAnother(name: string, { chosen, others }: Choice): boolean {
  const spaced = (text: string): string => ` ${(text.match(/[\p{L}\p{M}]+|\d+/gu) ?? []).map(fold).join(" ")} `;
  const stem = spaced(parseFileName(name).stem);
  const namesIn = ({ shortNames }: FoundCourse): string[] => shortNames.map(spaced).filter((one) => stem.includes(one));
  const theirs = others.flatMap(namesIn);
  const isPartOfTheirs = (ours: string): boolean => theirs.some((one) => one !== ours && one.includes(ours));
  return theirs.length > 0 && namesIn(chosen).every(isPartOfTheirs);
}

function ownerByName(name: string, { chosen, others }: Choice): Owner {
  const { title, courseId } = parseFileName(name);
  if (courseId && chosen.id) return courseId === chosen.id ? "ours" : "another";
  if (courseId && others.some(({ id }) => id === courseId)) return "another";
  if (!title) return namesAnother(name, { chosen, others }) ? "another" : "ours";
  const claimants = leaders([chosen, ...others], (course) => claimOn(name, course));
  if (claimants.some((course) => claimOn(name, course))) {
    if (claimants.length > 1 && claimants.includes(chosen))
      throw new ClassheatError(
        `${name} may be from either of two courses with the same short name. Keep each course's downloads in a folder of its own.`,
      );
    return claimants.includes(chosen) ? "ours" : "another";
  }
  if (!chosen.shortNames.length) return "ours";
  return COURSE_CODE.test(title) || GRADEBOOK_STAMP.test(name) ? "elsewhere" : "unsure";
}

/** Whether most of a report's attempts are in the logs, which proves it theirs whatever its name. */
export function isInLogs({ attempts }: Pick<QuizReport, "attempts">, logs: readonly LogFile[]): boolean {
  const submitted = new Set<number>();
  for (const { events } of logs)
    events.kind.forEach((kind, row) => {
      if (kind === Kind.attemptSubmitted) submitted.add(startOfMinute(events.time[row] ?? 0));
    });
  const finished = attempts.flatMap(({ finished }) => finished ?? []);
  return count(finished, (time) => submitted.has(startOfMinute(time))) > finished.length / 2;
}

/** Whether two gradebooks give the same marks, for the most part, where both give one. */
export function sharesMarks(a: ScoreTable, b: ScoreTable): boolean {
  const marksOf = ({ people, items }: ScoreTable): [string, Entry][] =>
    items
      .filter(({ total }) => !total)
      .flatMap(({ name, entries }) =>
        people.map((person, row): [string, Entry] => [`${name}\n${identityOf(person)}`, at(entries, row)]),
      )
      .filter(([, entry]) => typeof entry === "number");
  const known = new Map(marksOf(b));
  const shared = marksOf(a).filter(([key]) => known.has(key));
  return count(shared, ([key, entry]) => known.get(key) === entry) > shared.length / 2;
}
