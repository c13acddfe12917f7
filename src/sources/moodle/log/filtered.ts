import { at, count, countUpTo } from "../../../core/collections.ts";
import { fold } from "../../../core/text.ts";
import { DAY, type Span, startOfMinute } from "../../../core/time.ts";
import type { LogFile } from "./builder.ts";
import { By, type Events, Kind } from "./events.ts";

// The Logs report can be filtered by student, group, day, activity, action, source or event level, and its download does not say so.

/** A log that has under this share of another's rows of the same period, and lacks this many, is only part of it. */
const [MOST_ROWS, MANY_ROWS] = [0.8, 10];
/** A class has at least this many people. */
const CLASS = 5;
/** Shorter logs than this have few people or activities by chance. */
const LONG_ENOUGH = 3 * DAY;
/** In this long, a class hands something in and its teachers do something. */
const WEEKS = 14 * DAY;
/** In a holiday fewer come, and they do less. Under a filter, this share or fewer come, and do at least this much. */
const [FEW_PEOPLE, USUAL_PACE] = [0.6, 0.7];

const spanOf = ({ spans }: LogFile): Span => at(spans, 0);
const lengthOf = (log: LogFile): number => spanOf(log).to - spanOf(log).from;

/** The first row of a period, and the row after its last. */
const rowsIn = ({ events }: LogFile, { from, to }: Span): [number, number] => [
  countUpTo(events.time, from - 1),
  countUpTo(events.time, to),
];

function whoIs({ accounts }: LogFile, index: number): string {
  const account = accounts[index];
  return account ? String(account.id ?? fold(account.names[0] ?? "")) : "";
}

/** Each of a period's rows, as text that is the same in any download. */
function keysIn(log: LogFile, span: Span): string[] {
  const [first, end] = rowsIn(log, span);
  const { time, account, kind } = log.events;
  return Array.from(
    time.subarray(first, end),
    (when, index) => `${startOfMinute(when)} ${whoIs(log, at(account, first + index))} ${kind[first + index]}`,
  );
}

/** How many things each student did in a period. */
function studentsIn(log: LogFile, span: Span): Map<string, number> {
  const [first, end] = rowsIn(log, span);
  const rows = new Uint32Array(log.accounts.length);
  for (let row = first; row < end; row++) {
    const account = at(log.events.account, row);
    if (account >= 0 && log.events.by[row] === By.self) rows[account] = at(rows, account) + 1;
  }
  return new Map(
    log.accounts.flatMap(({ sign }, index) => (rows[index] && !sign ? [[whoIs(log, index), at(rows, index)]] : [])),
  );
}

const VIEWS: readonly Kind[] = [Kind.courseViewed, Kind.moduleViewed, Kind.chapterViewed, Kind.lessonPageViewed];
/** What the action "View" leaves out. */
const WORK: readonly Kind[] = [Kind.attemptStarted, Kind.attemptSubmitted, Kind.workSubmitted];
/** What both that and the level "Participating" leave out. */
const TEACHING: readonly Kind[] = [Kind.enrolled, Kind.roleAssigned, Kind.workMarked, Kind.moduleCreated];

const hasAnyOf = ({ kind }: Pick<Events, "kind">, kinds: readonly Kind[]): boolean =>
  kinds.some((one) => kind.includes(one));

/** Over days, nobody opens anything, as under any action but "View", any level but "Participating", or a source like CLI. */
export const hasNoViews = (log: LogFile): boolean =>
  log.rows >= MANY_ROWS && lengthOf(log) > LONG_ENOUGH && !hasAnyOf(log.events, VIEWS);

/** Over weeks, a class comes and no teacher does anything, not even fetch the log: one group, or "Participating". */
export const hasNoStaff = (log: LogFile): boolean =>
  lengthOf(log) >= WEEKS &&
  log.people >= CLASS &&
  log.accounts.every(({ sign, id }) => !sign && id !== null) &&
  !hasAnyOf(log.events, TEACHING);

/** Over weeks, most people open a quiz or assignment, yet nobody starts, hands in, marks or enrols: the action "View". */
export function hasOnlyViews(log: LogFile): boolean {
  const { events, modules } = log;
  if (lengthOf(log) < WEEKS || log.people < CLASS || hasAnyOf(events, [...WORK, ...TEACHING])) return false;
  const viewers = modules.map(({ type }) => (type === "quiz" || type === "assign" ? new Set<number>() : null));
  for (let row = 0; row < events.kind.length; row++)
    if (events.kind[row] === Kind.moduleViewed) viewers[at(events.module, row)]?.add(at(events.account, row));
  return viewers.some((people) => people && people.size > log.people / 2);
}

/** Over a period, `log` has not one of a sort of row of which `other` has several. */
function lacksSort(log: LogFile, other: LogFile, span: Span): boolean {
  const kindsIn = (one: LogFile): Uint8Array => one.events.kind.subarray(...rowsIn(one, span));
  return [WORK, TEACHING].some(
    (kinds) =>
      !hasAnyOf({ kind: kindsIn(log) }, kinds) &&
      count(kindsIn(other), (kind) => kinds.includes(kind as Kind)) >= MANY_ROWS,
  );
}

/** Over the days that both cover, `log` has some of the rows of `other`, and little else. */
function isPartOf(log: LogFile, other: LogFile): boolean {
  const shared = {
    from: Math.max(spanOf(log).from, spanOf(other).from),
    to: Math.min(spanOf(log).to, spanOf(other).to),
  };
  const [own = 0, others = 0] = [log, other].map((one) => rowsIn(one, shared)).map(([first, end]) => end - first);
  if (own < 1 || others - own < MANY_ROWS) return false;
  if (own >= MOST_ROWS * others && !lacksSort(log, other, shared)) return false;
  const known = new Set(keysIn(other, shared));
  return count(keysIn(log, shared), (key) => known.has(key)) >= MOST_ROWS * own;
}

/** Over days, one person alone does anything. */
export const isOfOnePerson = (log: LogFile): boolean => log.people === 1 && lengthOf(log) > DAY;

/** Over days, all that anyone does is in one activity, and nobody so much as opens the course. */
export function isOfOneActivity(log: LogFile): boolean {
  const { module, kind } = log.events;
  const isLone = log.modules.length === 1 && lengthOf(log) > DAY;
  return isLone && !kind.includes(Kind.courseViewed) && !module.includes(-1);
}

/** After `earlier` ends, some of its students carry on as ever, and the rest never show. */
function isOfOneGroup(log: LogFile, earlier: LogFile): boolean {
  const length = lengthOf(log);
  const end = spanOf(earlier).to;
  if (end > spanOf(log).from + DAY || length < LONG_ENOUGH || lengthOf(earlier) < LONG_ENOUGH) return false;
  const period = Math.min(length, lengthOf(earlier));
  const before = studentsIn(earlier, { from: end - period, to: end });
  const after = studentsIn(log, spanOf(log));
  const stayed = [...before.keys()].filter((student) => after.has(student));
  if (before.size < CLASS || !stayed.length || after.size > FEW_PEOPLE * before.size) return false;
  const rowsOf = (rows: Map<string, number>): number => stayed.reduce((sum, one) => sum + (rows.get(one) ?? 0), 0);
  return rowsOf(after) >= MANY_ROWS && rowsOf(after) / length >= (USUAL_PACE * rowsOf(before)) / period;
}

/** Those of a course's logs that the others show to have been filtered. One is always left. */
export function filteredLogs(logs: readonly LogFile[]): LogFile[] {
  const byEnd = logs.toSorted((a, b) => spanOf(a).to - spanOf(b).to);
  const narrow = (log: LogFile): boolean => isOfOnePerson(log) || isOfOneActivity(log) || hasNoViews(log);
  const wide = byEnd.filter((log) => !narrow(log));
  const hasClass = wide.some(({ people }) => people >= CLASS);
  const whole = (hasClass ? wide : byEnd).filter((log, _, all) => !all.some((other) => isPartOf(log, other)));
  const kept: LogFile[] = [];
  for (const log of whole) {
    const earlier = kept.at(-1);
    // Each group's log may have been downloaded apart.
    const hasSibling = whole.some(
      (other) =>
        spanOf(other).to > spanOf(log).to - LONG_ENOUGH &&
        spanOf(other).from < spanOf(log).to &&
        other.rows !== log.rows,
    );
    if (!earlier || hasSibling || !isOfOneGroup(log, earlier)) kept.push(log);
  }
  return kept.length ? logs.filter((log) => !kept.includes(log)) : [];
}
