import { at, count, entry } from "../core/collections.ts";
import type { Notices } from "../core/notices.ts";
import { fold } from "../core/text.ts";
import { DAY, isoTime, type Span, type Time } from "../core/time.ts";
import type { Gradebook } from "../sources/moodle/gradebook.ts";
import { Kind, type Log, rowsOfKind } from "../sources/moodle/log/events.ts";
import type { QuizReport } from "../sources/moodle/quiz-report.ts";
import type { CourseRecord } from "../sources/record.ts";
import type { Course } from "./course.ts";
import type { Submissions } from "./submissions.ts";

// The days that no log covers: between two downloads, or before a log that a site's retention or Excel cut short.

/** Fewer people than this prove nothing. */
const SEVERAL = 3;
/** The share of the class whose marks the log must lack, since a few may have worked on paper. */
const MANY = 0.25;
/** A date further back than this is from another run of the course. */
const TERM = 180 * DAY;

export function gapsOf({ spans }: Log, span: Span, notices: Notices): Span[] {
  const gaps: Span[] = [];
  let reached = span.from;
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    if (from - reached > DAY) {
      gaps.push({ from: reached, to: from });
      notices.warn("log-gap", { from: isoTime(reached), to: isoTime(from) });
    }
    reached = Math.max(reached, to);
  }
  return gaps;
}

/** Whether there are scores from over a day after the log ends. A gradebook's own clock may be a day out. */
export function scoresOutrunLog({ reports }: Pick<LateSigns, "reports">, downloaded: Time, { to }: Span): boolean {
  const isLater = (time: Time | null): boolean => (time ?? 0) > to + DAY;
  return (
    isLater(downloaded - DAY) || reports.some(({ attempts }) => attempts.some(({ finished }) => isLater(finished)))
  );
}

/** The names of those whom the log shows at each piece of work, by its name. */
function workersOf({ accounts, modules }: Log, submissions: Submissions): Map<string, Set<string>> {
  const workers = new Map<string, Set<string>>();
  for (const [module, byAccount] of submissions) {
    const names = [...byAccount.keys()].flatMap((account) => at(accounts, account).names.map(fold));
    for (const title of at(modules, module).names)
      for (const name of names) entry(workers, fold(title), () => new Set()).add(name);
  }
  return workers;
}

/** Whether many who are in the log have a mark for work that it does not show, and that did not come after it. */
function lacksMarkedWork({ log, submissions, gradebook, isAfterLog }: LateSigns): boolean {
  if (!gradebook) return false;
  const workers = workersOf(log, submissions);
  const inLog = new Set(log.accounts.flatMap(({ acted, names }) => (acted ? names.map(fold) : [])));
  const rows = gradebook.people.flatMap(({ name, reversed }, row) => {
    const known = [name, reversed].map((form) => fold(form ?? "")).find((form) => inLog.has(form));
    return known ? [{ row, name: known }] : [];
  });
  // With no teacher's marking in the log, a team's work shows only for whoever handed it in.
  const types = log.accounts.some(({ sign }) => sign) ? ["quiz", "assign"] : ["quiz"];
  const inDoubt = types.flatMap((type) => {
    const items = gradebook.items.filter((item) => item.type === type);
    if (!isAfterLog) return items;
    // A gradebook lists work roughly in order, so what stands before logged work was not done after the log.
    const firstLogged = items.findIndex(({ name }) => workers.has(fold(name)));
    return items.slice(0, Math.max(0, firstLogged));
  });
  return inDoubt.some(({ name: title, entries }) => {
    const logged = workers.get(fold(title));
    const lacking = count(rows, ({ row, name }) => Number(entries[row]) > 0 && !logged?.has(name));
    return lacking >= Math.max(SEVERAL, MANY * rows.length);
  });
}

/** What can show that a course was running before its log begins. */
interface LateSigns {
  log: Log;
  submissions: Submissions;
  reports: readonly QuizReport[];
  records: readonly CourseRecord[];
  /** Absent if a gap between logs could explain its marks. */
  gradebook?: Gradebook;
  /** The gradebook was downloaded after the log ends. */
  isAfterLog: boolean;
  /** Work before this belongs to an earlier run. */
  from: Time;
}

/** Whether the class was at work before the log begins. A log that shows the class being enrolled is whole. */
export function startsLate(signs: LateSigns): boolean {
  const { log, reports, records, from } = signs;
  if (rowsOfKind(log.events, Kind.enrolled).length >= count(log.accounts, ({ acted }) => acted) / 2) return false;
  const start = at(log.events.time, 0);
  const isEarlier = (time?: Time | null): boolean =>
    !!time && time >= Math.max(from, start - TERM) && time < start - DAY;
  const attempts = reports.flatMap((report) => report.attempts);
  if (count(attempts, ({ finished }) => isEarlier(finished)) >= SEVERAL) return true;
  const activities = records.flatMap((record) => record.activities);
  return activities.some(({ due, visible }) => visible !== false && isEarlier(due)) || lacksMarkedWork(signs);
}

/** The end of the last period before `time` in which the class was at work and no log shows it, if there is one. */
export function loggedSince({ gaps, span, startsLate }: Course, time: Time): Time | null {
  const gap = gaps.findLast(({ from }) => from < time);
  return gap?.to ?? (startsLate ? span.from : null);
}
