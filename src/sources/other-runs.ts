import { fold } from "../core/text.ts";
import { isoDate } from "../core/time.ts";
import { bodyOf, type Line, labelsOf, withLines } from "../read/table.ts";
import type { FoundCourse } from "./courses.ts";
import type { Offered } from "./kind.ts";
import type { InputContext } from "./sheets/context.ts";
import { speaksOfExcuse } from "./sheets/excuse-words.ts";
import { namesAttendance, namesMark, namesResit, namesTest } from "./sheets/mark-words.ts";

// Whether a table that a teacher typed, or a row of it, is about another course or an earlier year of this one.

const CODES = /(?<![\p{L}\d])\p{Lu}{2,5}[ _-]?(?!20\d\d)\d{3,5}(?!\d)/gu;
const YEARS = /(?<![\p{L}\d])20\d\d(?:[-/–_ ]?(?:20)?\d\d)?(?![\p{L}\d])/gu;
/** Beside these words, a year is the one in which the students or their syllabus began. */
const COHORT = /cohort|intake|entry|batch|class of|promo|jahrgang|turma|syllabus|curricul|spec|plan|template/i;
const LAST_YEAR = /^(\S+ )?(last|previous|prior) (year|term|semester)\S*( \S+)?$/im;
const COURSE_HEADER = /^(course|module|unit|subject|asignatura|curso|kurs|fach|cours|matiere|disciplina)(code|name)?$/;

const codesIn = (texts: string[]): string[] =>
  texts
    .flatMap((text) => text.match(CODES) ?? [])
    .filter((code) => !namesTest(code) && !code.startsWith("ROOM"))
    .map(fold);

/** Whether some titles have a code like "CHEM102", where this course has one and it is not there. */
function hasAnotherCode(
  titles: string[],
  { shortNames, fullNames }: Pick<FoundCourse, "shortNames" | "fullNames">,
): boolean {
  const ours = codesIn([...shortNames, ...fullNames]);
  const isOurs = (title: string): boolean => ours.some((code) => fold(title).includes(code));
  return ours.length > 0 && codesIn(titles).length > 0 && !titles.some(isOurs);
}

const titlesOf = ({ table, layout }: Offered): string[] => [
  ...labelsOf(table),
  ...table.head.slice(0, Math.max(0, layout.index)).flat(),
];

function namesOurs(text: string, { shortNames, fullNames }: FoundCourse): boolean {
  const own = fold(text);
  return (
    own.length > 3 && [...shortNames, ...fullNames].map(fold).some((name) => name.includes(own) || own.includes(name))
  );
}

const SUBJECTS = [
  /\b(maths?|mathematics|algebra|calculus|geometry|statistics)\b/i,
  /\bchemistry\b|^(general )?science\b/i,
  /\bphysics\b|^(general )?science\b/i,
  /\bbiology\b|^(general )?science\b/i,
  /\b(geography|environmental)\b/i,
  /\b(english|literature)\b/i,
  /\b(computing|computer science|programming)\b/i,
  /\b(economics|business)\b/i,
  ...["history", "french", "spanish", "german", "music", "psychology"].map((name) => new RegExp(`\\b${name}\\b`, "i")),
];

/** Whether a title names a school subject, and the course's own name another. "Chemistry test" may be on one topic. */
function namesOtherSubject(titles: string[], course: FoundCourse): boolean {
  const ours = SUBJECTS.filter((subject) => course.fullNames.some((name) => subject.test(name)));
  if (!ours.length || titles.some((title) => namesOurs(title, course))) return false;
  const plain = titles
    .map((title) => title.replaceAll("_", " "))
    .filter((title) => !namesTest(title) && !/histor(y|ies) of|\w history/i.test(title));
  const named = SUBJECTS.filter((subject) => plain.some((title) => subject.test(title)));
  return named.length > 0 && !named.some((subject) => ours.includes(subject));
}

/** Whether a tab is called after what it holds, or has the name that the program gave it. */
const namesContents = (tab: string): boolean =>
  /\d|\b(group|class|set|section|term|register|lab|seminar|extension|note|approved|granted|leaver)/i.test(tab) ||
  [namesTest, namesMark, namesAttendance, namesResit, speaksOfExcuse].some((names) => names(tab));

/** A workbook may have a tab for each course, whatever it is called. `tabs` are all of its own. */
export function namesOtherCourse(offered: Offered, course: FoundCourse, tabs: string[]): boolean {
  const { tab = "" } = offered.table;
  const isOtherSubject = tabs.some((one) => namesOurs(one, course)) && !namesOurs(tab, course) && !namesContents(tab);
  return (
    isOtherSubject ||
    namesOtherSubject(titlesOf(offered), course) ||
    hasAnotherCode([tab], course) ||
    hasAnotherCode(titlesOf(offered), course)
  );
}

/** Whether a text names only school years that were over by the date `first`. "2025" may last until July 2026. */
function namesYearBefore(text: string, first: string): boolean {
  const named = COHORT.test(text) ? [] : (text.match(YEARS) ?? []).map((year) => Number(year.slice(0, 4)));
  return named.length > 0 && first >= `${Math.max(...named) + 1}-07-01`;
}

const PRIOR_RESULT =
  /\b((last|previous|prior) (year|term|semester)|(first|second|1st|2nd)[- ]year|year \d\d?|pre-?req\w*|a[- ]levels?|gcses?|(high|secondary) school|ks\d)\b/i;

/** Whether a column is headed like "Last year exam", "2025 exam" or "BIO100 exam". A past paper may be sat now. */
export function isOfOtherRun(title: string, { span, courseNames = [] }: InputContext): boolean {
  if (/\b(mock|paper|practice|end of)\b/i.test(title)) return false;
  const prior = PRIOR_RESULT.exec(title)?.[0];
  return (
    (!!prior && !courseNames.some((name) => fold(name).includes(fold(prior)))) ||
    (!!span && namesYearBefore(title, isoDate(span.from))) ||
    hasAnotherCode([title], { shortNames: courseNames, fullNames: [] })
  );
}

/** Whether a table is called after a school year that was over before the log, and has no date in a year of the log's. */
export function namesEarlierYear(offered: Offered, { logs }: FoundCourse): boolean {
  const times = logs.flatMap(({ spans }) => spans.flatMap(({ from, to }) => [from, to]));
  if (!times.length) return false;
  const [first, last] = [isoDate(Math.min(...times)), isoDate(Math.max(...times))];
  const years = [first, last].map((date) => date.slice(2, 4)).join("|");
  const ownDate = new RegExp(
    `\\b20(${years})-\\d\\d-|\\d[/.-]\\d\\d?[/.-](20)?(${years})\\b|\\p{L},? 20(${years})\\b`,
    "u",
  );
  if (ownDate.test(offered.table.head.flat().join("\n"))) return false;
  const text = titlesOf(offered).join("\n").replaceAll("_", " ");
  return LAST_YEAR.test(text) || namesYearBefore(text, first);
}

/** A table with a column of courses, less the `others`' rows. Null for any other table. */
export async function withOwnRows(
  offered: Offered,
  course: FoundCourse,
): Promise<{ offered: Offered; others: Line[] } | null> {
  const { table, layout } = offered;
  const column = layout.header.findIndex((title) => COURSE_HEADER.test(fold(title)));
  if (column < 0) return null;
  const lines = await bodyOf(table, -1);
  const header = lines.findIndex(({ cells }) => cells.join() === layout.header.join());
  const hasOurs = lines.some(({ cells }) => namesOurs(cells[column] ?? "", course));
  const isAnother = (cell = ""): boolean =>
    !namesOurs(cell, course) &&
    (hasAnotherCode([cell], course) ||
      namesOtherSubject([cell], course) ||
      (hasOurs && !/^(all.*|both|any|)$/.test(fold(cell))));
  const others = new Set(lines.slice(header + 1).filter(({ cells }) => isAnother(cells[column])));
  const own = lines.filter((line) => !others.has(line));
  return {
    offered: { ...offered, table: withLines(table, own), layout: { ...layout, index: header } },
    others: [...others],
  };
}
