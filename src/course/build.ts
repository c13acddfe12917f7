import { at, count, countUpTo } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { DAY, isoTime, longDate, type Span, type Time } from "../core/time.ts";
import type { Settings } from "../settings/settings.ts";
import type { Sources } from "../sources/kinds.ts";
import { registersIn } from "../sources/kinds.ts";
import type { Gradebook } from "../sources/moodle/gradebook.ts";
import { type Log, slice } from "../sources/moodle/log/events.ts";
import { mergeLogs } from "../sources/moodle/log/merge.ts";
import type { PersonRef } from "../sources/people.ts";
import { newestGradebooks, type ReportedQuiz, reportedQuizzes } from "./assessments/copies.ts";
import type { GradedFiles } from "./assessments/join.ts";
import { joinAssessments } from "./assessments/join.ts";
import { reportMatcher } from "./assessments/match-reports.ts";
import { attendanceOf } from "./attendance.ts";
import { ClickIndex } from "./clicks.ts";
import { settleZone, unixClock } from "./clocks.ts";
import type { Course } from "./course.ts";
import { chooseMaterials } from "./materials.ts";
import { applyDepartures, applyLateArrivals, applyWithdrawals } from "./people/departures.ts";
import { isMidTerm, presentRun } from "./people/earlier-run.ts";
import { checkEmails, withoutSharedEmails } from "./people/emails.ts";
import { enrolmentsOf, hasLeft } from "./people/enrolment.ts";
import { applyGroupMoves } from "./people/group-moves.ts";
import { Linker } from "./people/link.ts";
import { gradebookListing, namedByEmail, quizListings, sheetListing } from "./people/listings.ts";
import { attachNotes, attachRemarks } from "./people/notes.ts";
import type { Listing } from "./people/person.ts";
import { applyRoles, enrolledIn } from "./people/recorded.ts";
import { Roster } from "./people/roster.ts";
import { applySecondAccounts } from "./people/second-accounts.ts";
import { withRowsLeftOut } from "./people/short-gradebook.ts";
import { rolesOf } from "./people/staff.ts";
import { type Class, type ClassFiles, classOf } from "./people/students.ts";
import { applySuspensions } from "./people/suspensions.ts";
import { tutorsOf } from "./people/tutors.ts";
import { recordsOf } from "./records.ts";
import {
  checkCourseIds,
  checkShortName,
  checkUnloggedQuiz,
  checkUnloggedWork,
  otherCourse,
  shortNameOf,
} from "./same-course.ts";
import { submissionsOf } from "./submissions.ts";
import { gapsOf, scoresOutrunLog, startsLate } from "./unlogged.ts";

const LONGEST_BREAK = 360 * DAY;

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

/** The settings, with `from` inferred where the log holds an earlier run of the course too. */
function forPresentRun(settings: Settings, log: Log, { gradebooks }: Sources, notices: Notices): Settings {
  if (settings.from !== undefined) return settings;
  const run = presentRun(
    log,
    gradebooks.flatMap(({ people }) => people),
  );
  if (!run || (settings.asOf ?? Infinity) < run.from) return settings;
  notices.infer("earlier-run", { from: isoTime(run.from), count: run.earlier });
  return { ...settings, from: run.from };
}

/** The log without its `early` rows, which are those before `from`. */
function logFrom(whole: Log, from: Time, file: string): { log: Log; span: Span; early: number } {
  const early = countUpTo(whole.events.time, from - 1);
  const events = slice(whole.events, early);
  const { time } = events;
  if (!time.length)
    throw new ClassheatError(`--from ${longDate(from)} is after the end of ${file}. Give an earlier date.`);
  return { log: { ...whole, events }, span: { from: at(time, 0), to: at(time, time.length - 1) }, early };
}

/** Refuses a term or a break with a slip in its year, since nobody would be silent. */
function checkCalendar({ term, breaks = [] }: Settings, span: Span): void {
  if (term?.to && term.to < span.from)
    throw new ClassheatError(
      `Settings, term: it ends on ${longDate(term.to)}, before the log begins on ${longDate(span.from)}. Correct its year, or remove it.`,
    );
  const endless = breaks.find(({ from, to }) => to - from > LONGEST_BREAK);
  if (endless)
    throw new ClassheatError(
      `Settings, breaks: one runs from ${longDate(endless.from)} to ${longDate(endless.to)}. Correct its year.`,
    );
}

function titleOf({ logs }: Sources): string | null | undefined {
  return logs.toSorted((a, b) => at(b.spans, 0).to - at(a.spans, 0).to).find(({ courseName }) => courseName)
    ?.courseName;
}

/** A course's files, once they are on one clock and their older copies are set aside. */
interface Evidence
  extends Pick<
    ClassFiles,
    "sources" | "log" | "submissions" | "settings" | "notices" | "withLeavers" | "enrolled" | "runFrom"
  > {
  /** The log with the rows before `from`, whose roles and enrolments still hold after it. */
  whole: Log;
  span: Span;
  startsLate: boolean;
  lacksDays: boolean;
  quizzes: ReportedQuiz[];
  gradebooks: Gradebook[];
  downloadTime(gradebook?: Gradebook): Time;
}

/** Joins the rows of the score files into people. `unrelated` are the sheets that are about nobody here. */
function rosterOf(evidence: Evidence, linker: Linker): { roster: Roster; listings: Listing[]; unrelated: string[] } {
  const { sources, log, settings, notices, gradebooks, quizzes, downloadTime } = evidence;
  const roster = new Roster(log, linker, notices, () => [
    ...[...sources.gradebooks, ...sources.participants].flatMap(({ people }) => people),
    ...sources.reports.flatMap(({ attempts }) => attempts.map(({ person }) => person)),
  ]);
  const ofGradebook = (gradebook: Gradebook): Listing => gradebookListing(gradebook, downloadTime(gradebook));
  const hasNamesakes = ({ name }: PersonRef): boolean => roster.accounts.byName(name).length > 1;
  const listings = [
    ...gradebooks.map(ofGradebook),
    ...quizzes.flatMap((quiz) => quizListings(quiz, settings.from ?? 0)),
    ...sources.sheets.toReversed().map((sheet) => sheetListing(sheet, hasNamesakes)),
  ];
  const older = sources.gradebooks.filter(({ file }) => !listings.some((one) => one.file === file)).map(ofGradebook);
  const unrelated = roster.join(listings, older, evidence.enrolled, settings.links).map(({ file }) => file);
  for (const file of unrelated) notices.warn("unrelated-sheet", { file });
  checkPeople(listings, roster, log, at(sources.logs, 0).file);
  return { roster, listings, unrelated };
}

/** Who is in the class, when they left it, and what the teacher has noted of them. */
function peopleOf(evidence: Evidence): { members: Class; roster: Roster; unrelated: string[] } {
  const { sources, whole, log, span, submissions, settings, notices, gradebooks, downloadTime } = evidence;
  const roles = rolesOf(whole, submissions, settings.studentRole, notices);
  const enrolments = enrolmentsOf(whole);
  const isUnlikely = (account: number): boolean => roles.staff[account] !== null || hasLeft(at(enrolments, account));
  const linker = new Linker(log, submissions, isUnlikely);
  const { roster, listings, unrelated } = rosterOf(evidence, linker);
  applyRoles(roles, evidence.enrolled, roster);
  const members = classOf({ ...evidence, listings, roster, linker, roles, enrolments });
  applyDepartures(members, gradebooks, downloadTime(gradebooks[0]), span.to, { roster, enrolments, notices });
  applyLateArrivals(members, downloadTime(gradebooks[0]), span.to);
  applyGroupMoves(members, whole);
  applySuspensions(members, sources, enrolments, notices);
  applySecondAccounts(members, enrolments, notices);
  attachNotes(members.students, sources.contacted, {
    roster,
    asOf: settings.asOf ?? span.to,
    logFrom: span.from,
    notices,
  });
  attachRemarks(members, roster, { ...sources, gradebooks }, notices);
  // A backtest asks who would have been found before they left.
  if (!evidence.withLeavers) applyWithdrawals(members, { enrolments, submissions, span });
  return { members, roster, unrelated };
}

/**
 * Joins the files of one course, and leaves them as they were. There must be at least one log with rows.
 * `withLeavers` keeps students who were unenrolled and so have vanished from the score files, as a backtest needs.
 */
export function buildCourse(read: Sources, chosen: Settings, notices: Notices, withLeavers = false): Course {
  const given = withoutSharedEmails(read);
  checkCourseIds(given);
  checkEmails(given);
  const { logs, zone } = settleZone(given, chosen.timezone, notices);
  const sources: Sources = { ...given, logs, sheets: namedByEmail(given) };
  const { log: whole, repeated } = mergeLogs(sources.logs);
  const settings = forPresentRun(chosen, whole, sources, notices);
  const from = settings.from ?? 0;
  const { log, span, early } = logFrom(whole, from, at(logs, 0).file);
  checkCalendar(settings, span);
  const shortName = shortNameOf(sources.logs);
  const title = titleOf(sources);

  const submissions = submissionsOf(log);
  const quizzes = reportedQuizzes(sources.reports, reportMatcher(log, submissions), notices);
  for (const { module, reports } of quizzes) if (module === null) checkUnloggedQuiz(at(reports, 0), sources.logs);
  const records = recordsOf(sources, whole, span.to, zone, notices);
  for (const record of records) checkUnloggedWork(record, sources.logs);
  const enrolled = enrolledIn(records, span.to);
  const gradebooks = withRowsLeftOut(newestGradebooks(sources.gradebooks, notices), sources.gradebooks, enrolled);
  const fromUnix = unixClock(
    zone,
    log,
    sources.gradebooks.flatMap(({ downloaded }) => downloaded ?? []),
  );
  const downloadTime = (gradebook?: Gradebook): Time =>
    gradebook?.downloaded ? fromUnix(gradebook.downloaded) : span.to;

  const gaps = gapsOf(log, span, notices);
  const gradebook = gaps.length || early ? undefined : gradebooks[0];
  const isAfterLog = downloadTime(gradebook) > span.to + DAY;
  const isLate = startsLate({
    log: whole,
    submissions,
    reports: sources.reports,
    records,
    gradebook,
    isAfterLog,
    from,
  });
  if (isLate) notices.warn("late-log", { from: isoTime(span.from) });

  const isCut = early > 0 && isMidTerm(whole, from);
  const files = {
    startsLate: isLate || isCut,
    runFrom: isCut ? 0 : from,
    sources,
    whole,
    log,
    span,
    submissions,
    quizzes,
    gradebooks,
    downloadTime,
  };
  const { members, roster, unrelated } = peopleOf({
    ...files,
    lacksDays: gaps.length > 0 || scoresOutrunLog(sources, downloadTime(gradebooks[0]), span),
    enrolled,
    settings,
    notices,
    withLeavers,
  });

  const graded: GradedFiles = {
    quizzes,
    gradebooks: gradebooks.map((gradebook) => ({ gradebook, downloaded: downloadTime(gradebook) })),
    sheets: sources.sheets.toReversed().filter(({ file }) => !unrelated.includes(file)),
    records,
    extensions: sources.extensions,
    bookings: sources.bookings,
    statistics: sources.statistics,
    onUnknownGradebook: (file) => checkShortName(file, sources.logs),
  };
  const context = { ...members, log, logEnd: span.to, from, shortName: shortName ?? "", roster, submissions, notices };
  const assessments = joinAssessments(graded, { ...context, isLogWhole: !isLate && !gaps.length && !early }, settings);

  const materialTypes = chooseMaterials(log, settings.materials, notices);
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
    gaps,
    startsLate: files.startsLate,
    materialTypes,
    index: new ClickIndex(indexed),
    assessments,
    tutors: tutorsOf(members.students, sources.tutors, records, notices),
    attendance: attendanceOf(members.students, registersIn(sources), { from, to: span.to }, notices),
    records,
    dropped: { repeated, early },
    newestDownload: downloadTime(gradebooks[0]),
    fromUnix,
  };
}
