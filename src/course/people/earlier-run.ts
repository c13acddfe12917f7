import { ascending, count, quantile } from "../../core/collections.ts";
import { DAY, startOfDay, type Time, WEEK } from "../../core/time.ts";
import { By, type Log } from "../../sources/moodle/log/events.ts";
import type { PersonRef } from "../../sources/people.ts";
import { enrolmentsOf } from "./enrolment.ts";
import { looseKey } from "./names.ts";

/** Those who came within this long of the last visit are the present class. */
const PRESENT = 4 * WEEK;
/** A class's first visits begin at most this long before half of it has come. */
const ARRIVAL = 6 * WEEK;
/** An earlier run began at least this long before the present one. */
const EARLIER = 90 * DAY;
/** Between runs, for this long, at most this share of a class looks in. */
const QUIET = { length: 3 * WEEK, share: 0.2 };
/** A few visitors to a finished course are no new class. The share is of the year before's class. */
const LEAST_CLASS = { people: 3, share: 0.2 };

/** How many people other than staff acted from `from` until just before `to`. */
function visitors({ events, accounts }: Log, from: Time, to: Time): number {
  const seen = new Set<number>();
  events.time.forEach((time, row) => {
    if (time >= from && time < to && events.by[row] === By.self) seen.add(events.account[row] ?? -1);
  });
  return count(seen, (account) => accounts[account]?.sign === null);
}

/** Whether `from` falls in the middle of a run, since most of those who came after it had been in just before. */
export function isMidTerm(log: Log, from: Time): boolean {
  const present = enrolmentsOf(log).filter(
    ({ lastVisit }, index) => (lastVisit ?? 0) >= from && !log.accounts[index]?.sign,
  );
  const wereThere = count(present, ({ firstVisit }) => Number(firstVisit) < from);
  return wereThere > present.length / 2 && visitors(log, from - QUIET.length, from) > present.length / 2;
}

/**
 * Where the present run of a reused course begins: a class of new people arrives after a quiet spell, and those before
 * it do not come back. Null for a log of one run, and where the people with `scores` are the earlier class.
 */
export function presentRun(log: Log, scores: PersonRef[]): { from: Time; earlier: number } | null {
  const people = enrolmentsOf(log).flatMap(({ firstVisit: first, lastVisit: last }, index) => {
    const account = log.accounts[index];
    return first === null || last === null || !account || account.sign ? [] : [{ first, last, names: account.names }];
  });
  const end = people.reduce((time, { last }) => Math.max(time, last), 0);
  const arrivals = ascending(people.filter(({ last }) => last >= end - PRESENT).map(({ first }) => first));
  if (!arrivals.length) return null;
  const opening = quantile(arrivals, 0.5);
  const newcomers = people.filter(({ first }) => first >= opening - ARRIVAL);
  // Someone who is repeating the course may be back a little before the first newcomer.
  const from = startOfDay(newcomers.reduce((time, { first }) => Math.min(time, first), opening)) - WEEK;
  const gone = people.filter(({ last }) => last < from);
  if (!gone.some(({ first }) => first < from - EARLIER)) return null;

  const yearBefore = count(gone, ({ last }) => last >= from - 52 * WEEK);
  if (newcomers.length < Math.max(LEAST_CLASS.people, LEAST_CLASS.share * yearBefore)) return null;
  if (visitors(log, from - QUIET.length, from) > QUIET.share * newcomers.length) return null;
  const scored = new Set(scores.flatMap(({ name }) => (name ? [looseKey(name)] : [])));
  const hasScores = ({ names }: { names: string[] }): boolean => names.some((name) => scored.has(looseKey(name)));
  const scoresAreEarlier = gone.some(hasScores) && count(newcomers, hasScores) < newcomers.length / 2;
  return scoresAreEarlier ? null : { from, earlier: gone.length };
}
