import { at, count, countUpTo, groupBy, pick } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { DAY, isoTime, longDate, type Span, type Time } from "../core/time.ts";
import type { Settings } from "../settings/settings.ts";
import type { Sources } from "../sources/kinds.ts";
import type { Gradebook } from "../sources/moodle/gradebook.ts";
import { type Log, slice } from "../sources/moodle/log/events.ts";
import { mergeLogs } from "../sources/moodle/log/merge.ts";
import type { PersonRef } from "../sources/people.ts";
import type { ScoreTable } from "../sources/scores.ts";
import type { ScoreSheet } from "../sources/sheets/score-sheet.ts";
import { AssessmentBuilder } from "./assessments/builder.ts";
import { chooseAssessments, chooseMaterials } from "./assessments/choose.ts";
import { newestGradebooks, type ReportedQuiz, reportedQuizzes } from "./assessments/copies.ts";
import { reportMatcher } from "./assessments/match-reports.ts";
import { ClickIndex } from "./clicks.ts";
import { settleZone, unixClock } from "./clocks.ts";
import type { Course } from "./course.ts";
import { applyDepartures } from "./people/departures.ts";
import { enrolmentsOf, hasLeft } from "./people/enrolment.ts";
import { Linker } from "./people/link.ts";
import { looseKey } from "./people/names.ts";
import { attachNotes } from "./people/notes.ts";
import type { Listing } from "./people/person.ts";
import { Roster } from "./people/roster.ts";
import { rolesOf } from "./people/staff.ts";
import { classOf } from "./people/students.ts";
import { checkCourseIds, checkShortName, otherCourse, shortNameOf } from "./same-course.ts";
import { submissionsOf } from "./submissions.ts";

function listingsOf(
  gradebooks: Gradebook[],
  quizzes: ReportedQuiz[],
  sheets: readonly ScoreTable[],
  from: Time,
): Listing[] {
  const ofTable =
    (kind: Listing["kind"]) =>
    ({ file, people, items }: ScoreTable): Listing => ({
      file,
      kind,
      rows: people.map((person, row) => ({
        person,
        scored: items.some(({ entries, total }) => !total && typeof entries[row] === "number" && entries[row] > 0),
      })),
    });
  const reports = quizzes.flatMap(({ module, reports: copies }) =>
    copies.map(
      ({ file, attempts }): Listing => ({
        file,
        kind: "quiz",
        rows: attempts
          .filter(({ started, finished }) => (finished ?? started ?? from) >= from)
          .map(({ person, state, started, finished }) => ({
            person,
            scored: state !== "none",
            sitting: module === null || state === "none" ? undefined : { module, started, finished },
          })),
      }),
    ),
  );
  return [...gradebooks.map(ofTable("gradebook")), ...reports, ...sheets.map(ofTable("sheet"))];
}

/** The log has no emails, so the participants list names those whom a sheet gives by email alone, unless they have a namesake. */
function namedByEmail({ sheets, participants }: Sources): ScoreSheet[] {
  const byEmail = groupBy(
    participants.flatMap(({ people }) => people),
    ({ email }) => email,
  );
  const byName = groupBy(
    [...byEmail.values()].map((copies) => copies.at(-1)!),
    ({ name }) => looseKey(name ?? ""),
  );
  const named = (person: PersonRef): PersonRef => {
    const known = person.email && !person.name ? byEmail.get(person.email)?.at(-1) : undefined;
    const isUnique = known?.name && byName.get(looseKey(known.name))?.length === 1;
    return isUnique ? { ...person, ...pick(known, "name", "reversed", "firstName") } : person;
  };
  return sheets.map((sheet) => ({ ...sheet, people: sheet.people.map(named) }));
}

function gapsOf({ spans }: Log, span: Span, notices: Notices): Span[] {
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

/** Refuses a score file from Moodle whose people the log, though it has names, does not know. */
function checkPeople(listings: Listing[], roster: Roster, log: Log, logFile: string): void {
  const named = count(log.accounts, ({ names, sign }) => names.length && !sign);
  for (const { file, rows } of listings.filter(({ kind }) => kind !== "sheet")) {
    const people = new Set(rows.map(({ person }) => roster.personOf.get(person)));
    const comparable = Math.min(people.size, named);
    if (
      comparable >= 3 &&
      count(people, (person) => !person || person.account !== null || person.doubtful) < comparable / 5
    ) {
      throw otherCourse(
        file,
        logFile,
        "hardly anyone is in both (if the log has pseudonyms, add quiz reports or links)",
      );
    }
  }
}

/**
 * Joins the files of one course, and leaves them as they were. There must be at least one log with rows.
 * `withLeavers` keeps students who were unenrolled and so have vanished from the score files, as a backtest needs.
 */
export function buildCourse(given: Sources, settings: Settings, notices: Notices, withLeavers = false): Course {
  const from = settings.from ?? 0;
  const logFile = at(given.logs, 0).file;
  checkCourseIds(given);
  const { logs, zone } = settleZone(given, settings.timezone, notices);
  const sources: Sources = { ...given, logs, sheets: namedByEmail(given) };
  const { log: whole, repeated } = mergeLogs(sources.logs);
  const early = countUpTo(whole.events.time, from - 1);
  const log = { ...whole, events: slice(whole.events, early) };
  if (!log.events.time.length)
    throw new ClassheatError(`--from ${longDate(from)} is after the end of ${logFile}. Give an earlier date.`);
  const span = { from: log.events.time[0]!, to: log.events.time.at(-1)! };
  const shortName = shortNameOf(sources.logs);
  const title = sources.logs
    .toSorted((a, b) => b.spans[0]!.to - a.spans[0]!.to)
    .find(({ courseName }) => courseName)?.courseName;

  const submissions = submissionsOf(log);
  const quizzes = reportedQuizzes(sources.reports, reportMatcher(log, submissions), notices);
  for (const { module, reports } of quizzes) if (module === null) checkShortName(reports[0]!.file, sources.logs);
  const gradebooks = newestGradebooks(sources.gradebooks, notices);
  const fromUnix = unixClock(
    zone,
    log,
    sources.gradebooks.flatMap(({ downloaded }) => downloaded ?? []),
  );
  const downloadTime = (gradebook?: Gradebook): Time =>
    gradebook?.downloaded ? fromUnix(gradebook.downloaded) : span.to;

  // Roles and enrolments from before --from still hold after it.
  const roles = rolesOf(whole, submissions, settings.studentRole, notices);
  const enrolments = enrolmentsOf(whole);
  const linker = new Linker(
    log,
    submissions,
    (account) => roles.staff[account] !== null || hasLeft(enrolments[account]!),
  );
  const roster = new Roster(log, linker, notices);

  const listings = listingsOf(gradebooks, quizzes, sources.sheets.toReversed(), from);
  const unrelated = roster.join(listings, settings.links).map(({ file }) => file);
  for (const file of unrelated) notices.warn("unrelated-sheet", { file });
  checkPeople(listings, roster, log, logFile);
  const members = classOf({ sources, log, roster, linker, roles, enrolments, settings, notices, withLeavers });
  applyDepartures(members, gradebooks, downloadTime(gradebooks[0]), span.to, { roster, enrolments, notices });

  attachNotes(members.students, sources.contacted, notices);

  const builder = new AssessmentBuilder({
    ...members,
    log,
    logEnd: span.to,
    from,
    shortName: shortName ?? "",
    roster,
    submissions,
    notices,
  });
  builder.addAttempts(quizzes);
  for (const gradebook of gradebooks)
    if (!builder.addGradebook(gradebook, downloadTime(gradebook))) checkShortName(gradebook.file, sources.logs);
  for (const sheet of sources.sheets.toReversed()) if (!unrelated.includes(sheet.file)) builder.addSheet(sheet);
  chooseAssessments(builder.all, settings, notices);

  const materialTypes = chooseMaterials(log, settings.materials);
  const indexed = {
    log,
    students: members.students,
    studentOf: members.studentOf,
    isMaterial: log.modules.map(({ type }) => materialTypes.includes(type ?? "")),
  };
  return {
    ...indexed,
    name: settings.course ?? title ?? shortName ?? "Course",
    shortName: settings.course ?? shortName ?? title ?? "course",
    settings,
    span,
    gaps: gapsOf(log, span, notices),
    materialTypes,
    index: new ClickIndex(indexed),
    assessments: builder.all,
    dropped: { repeated, early },
    newestDownload: downloadTime(gradebooks[0]),
    fromUnix,
  };
}
