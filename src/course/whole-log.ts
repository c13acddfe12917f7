import { count, mapKnown } from "../core/collections.ts";
import type { LogFilter } from "../core/notices/files.ts";
import { fold } from "../core/text.ts";
import { DAY } from "../core/time.ts";
import type { Sources } from "../sources/kinds.ts";
import type { LogFile } from "../sources/moodle/log/builder.ts";
import { Kind } from "../sources/moodle/log/events.ts";
import {
  hasNoStaff,
  hasNoViews,
  hasOnlyViews,
  isOfOneActivity,
  isOfOnePerson,
} from "../sources/moodle/log/filtered.ts";
import type { PersonRef } from "../sources/people.ts";
import { hasMoodleName } from "../sources/strangers.ts";

/** Fewer people than this prove nothing. */
const SEVERAL = 3;
/** The share of a quiz's takers that a log must lack, since a few may have changed their names. */
const MANY_MISSING = 0.25;

/** Those who took a quiz that the logs saw being taken. */
function takersOf({ logs, reports, gradebooks }: Sources): PersonRef[] {
  const spans = logs.flatMap((log) => log.spans);
  const isCovered = (time: number): boolean => spans.some(({ from, to }) => time > from + DAY && time < to - DAY);
  const reported = reports.flatMap(({ attempts }) =>
    attempts.filter(({ finished }) => finished && isCovered(finished)),
  );
  if (reports.length) return reported.map(({ person }) => person);
  const logged = new Set(
    logs.flatMap(({ modules }) => modules.flatMap(({ type, names }) => (type === "quiz" ? names.map(fold) : []))),
  );
  return gradebooks.slice(-1).flatMap(({ people, items }) => {
    const quizzes = items.filter(({ name }) => logged.has(fold(name)));
    return people.filter(
      (_, row) => quizzes.length && quizzes.every(({ entries }) => typeof entries[row] === "number"),
    );
  });
}

/** Whether the logs lack many who took a quiz, although the score files know everyone whom the logs saw take one. */
function lacksTakers(sources: Sources): boolean {
  const { logs, reports, gradebooks } = sources;
  const namesOf = ({ name, reversed }: PersonRef): string[] => mapKnown([name, reversed], (one) => one && fold(one));
  const inLogs = new Set(logs.flatMap(({ accounts }) => accounts.flatMap(({ names }) => names.map(fold))));
  const takers = new Map<string | null, PersonRef>();
  for (const person of takersOf(sources)) takers.set(person.name, person);
  const missing = count(takers.values(), (person) => !namesOf(person).some((name) => inLogs.has(name)));
  if (missing < SEVERAL || missing < MANY_MISSING * takers.size || missing === takers.size) return false;
  const scored = [
    ...reports.flatMap(({ attempts }) => attempts.map(({ person }) => person)),
    ...gradebooks.flatMap(({ people }) => people),
  ];
  const inScoreFiles = new Set(scored.flatMap(namesOf));
  const submitters = new Set(
    logs.flatMap(({ events, accounts }) =>
      [...events.account.filter((_, row) => events.kind[row] === Kind.attemptSubmitted)].flatMap(
        (index) => accounts[index] ?? [],
      ),
    ),
  );
  const strangers = count(submitters, ({ names }) => !names.some((name) => inScoreFiles.has(fold(name))));
  return submitters.size > 0 && strangers < missing / 2;
}

/** One group's log has no staff either, but its students are seen to look at their submissions. */
const isParticipatingOnly = (log: LogFile): boolean =>
  hasNoStaff(log) && !log.events.kind.includes(Kind.statusViewed) && log.events.kind.includes(Kind.workSubmitted);

/** What the logs seem filtered to, if they all were. Whoever and whatever they leave out would look silent or undone. */
export function filterOf(sources: Sources): LogFilter | null {
  const { logs, gradebooks, reports } = sources;
  const classSize = Math.max(
    0,
    ...gradebooks.map(({ people }) => people.length),
    ...reports.map(({ attempts }) => attempts.length),
  );
  const actors = new Set(logs.flatMap(({ accounts }) => accounts.filter(({ acted }) => acted).map(({ id }) => id)));
  if (logs.every(isOfOnePerson) && actors.size === 1 && classSize >= SEVERAL) return "person";
  const activities = new Set(logs.flatMap(({ modules }) => modules.map(({ id }) => id)));
  if (logs.every(isOfOneActivity) && activities.size === 1 && logs.some(({ people }) => people >= SEVERAL))
    return "activity";
  if (logs.every((log) => hasNoViews(log) || hasOnlyViews(log))) return "events";
  if (lacksTakers(sources)) return "group";
  // A log under another name may be an archive, which cannot be downloaded again, so that is only warned of.
  return logs.every((log) => isParticipatingOnly(log) && hasMoodleName(log.file)) ? "events" : null;
}

/** Whether the logs were all filtered so that they lack the teachers' rows, and so enrolments and extensions. */
export const lacksStaff = ({ logs }: Sources): boolean =>
  logs.every((log) => hasNoStaff(log) && (hasMoodleName(log.file) || isParticipatingOnly(log)));
