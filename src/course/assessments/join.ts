import { count, only } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { Log } from "../../sources/moodle/log/events.ts";
import { By, Kind, rowsOfKind } from "../../sources/moodle/log/events.ts";
import type { QuizStatistics } from "../../sources/moodle/quiz-statistics.ts";
import type { CourseRecord } from "../../sources/record.ts";
import type { ScoreTable } from "../../sources/scores.ts";
import type { BookingList } from "../../sources/sheets/bookings.ts";
import type { ExtensionList } from "../../sources/sheets/extensions.ts";
import { namesResit } from "../../sources/sheets/mark-words.ts";
import { type ScoreSheet, tablesOf } from "../../sources/sheets/score-sheet.ts";
import type { Assessment } from "../course.ts";
import { studentDirectory } from "../people/names.ts";
import { addAlternatives } from "./alternatives.ts";
import { addBookings } from "./booked.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import { AssessmentBuilder } from "./builder.ts";
import { chooseAssessments, markPractice, tellApart } from "./choose.ts";
import type { ReportedQuiz } from "./copies.ts";
import { addExtensions } from "./extensions.ts";
import { addGroupIds, groupsOf } from "./groups.ts";
import { withoutHalfMarked } from "./half-marked.ts";
import { clearMixedScales } from "./mixed-scales.ts";
import { addMoreTime } from "./more-time.ts";
import { addOthersWork } from "./not-theirs.ts";
import { nameQuestions } from "./papers.ts";
import { addRecordedFacts, addRecordedWork } from "./records.ts";
import { applyRemarks } from "./remarks.ts";
import { mergeResits } from "./resits.ts";
import { SheetJoiner } from "./sheet-joiner.ts";
import { clearStaleDeadlines } from "./stale-deadlines.ts";
import { clearStaleMarks } from "./stale-marks.ts";
import type { People } from "./stated.ts";
import { addSettings, checkTypedFacts } from "./stated.ts";
import { addTeamWork } from "./teams.ts";
import { clearUnmarkedGroups, clearZeros } from "./unmarked.ts";
import { mergeCopies } from "./versions.ts";

const FEW = 1 / 3;

/** The files that say anything of graded work, with older copies set aside. Each list runs from the newest. */
export interface GradedFiles {
  quizzes: ReportedQuiz[];
  gradebooks: { gradebook: Gradebook; downloaded: Time }[];
  sheets: ScoreSheet[];
  extensions: readonly ExtensionList[];
  bookings: readonly BookingList[];
  /** On the wall clock. */
  records: CourseRecord[];
  /** These run from the oldest. */
  statistics: readonly QuizStatistics[];
  /** Called for a gradebook none of whose columns is an activity that the other files know. */
  onUnknownGradebook(file: string): void;
}

/** Notes from when students could see each assessment: its first view by one of them, or else Moodle's word for it. */
function addSightings(all: Candidate[], { log: { events, modules }, studentOf }: JoinContext): void {
  const firstViews = modules.map(() => Infinity);
  for (let row = events.time.length - 1; row >= 0; row--) {
    const module = events.module[row]!;
    const account = events.account[row]!;
    if (module >= 0 && account >= 0 && events.by[row] === By.self && studentOf[account]! >= 0)
      firstViews[module] = events.time[row]!;
  }
  for (const assessment of all) {
    const { name, type, facts } = assessment;
    const module = assessment.module ?? modules.findIndex((one) => one.type === type && one.names.includes(name));
    const isStated = facts.hidden?.value === false || (!!facts.deadline && !facts.hidden);
    assessment.seenAt = isStated ? 0 : (firstViews[module] ?? Infinity);
  }
}

/** Notes when each activity was deleted. The log then has no name for it, and may not say what it was. */
function addDeletions(all: Candidate[], { events }: Log): void {
  const times = new Map(
    [...rowsOfKind(events, Kind.moduleDeleted)].map((row) => [events.module[row], events.time[row]]),
  );
  for (const assessment of all) assessment.deletedAt = times.get(assessment.module ?? Number.NaN);
}

const markedIn = ({ people, items }: ScoreTable): number =>
  count(people.keys(), (row) => items.some(({ entries }) => typeof entries[row] === "number"));

const isCalledOld = ({ tab, file }: ScoreTable): boolean =>
  /\b(old|backup|superseded)\b/i.test((tab ?? file).replaceAll("_", " "));

/** Whether a table has marks for so few of the class that it may be of a make-up sitting. */
const isForFew = (table: ScoreTable, classSize: number): boolean =>
  markedIn(table) <= FEW * classSize || namesResit(table.file);

/** Joins all that the files and settings say of a course's quizzes, assignments and other graded work. */
export function joinAssessments(files: GradedFiles, context: JoinContext, settings: Settings): Assessment[] {
  const { students, studentOf, log, logEnd, notices } = context;
  const builder = new AssessmentBuilder(context);
  builder.addAttempts(files.quizzes);
  // A record's maximum comes before the gradebook, whose percentages need it.
  const recorded = files.records.flatMap((record) =>
    record.activities.flatMap((activity) => {
      const assessment = builder.addActivity(activity);
      return assessment ? [{ record, activity, assessment }] : [];
    }),
  );
  for (const one of recorded) addRecordedFacts(one);
  nameQuestions(builder.all, recorded, files.statistics, context);
  for (const { gradebook, downloaded } of files.gradebooks)
    if (!builder.addGradebook(gradebook, downloaded)) files.onUnknownGradebook(gradebook.file);
  const groups = groupsOf(context, log);
  addGroupIds(context, groups);
  const tables = files.sheets
    .flatMap(tablesOf)
    .sort((a, b) => Number(isCalledOld(a)) - Number(isCalledOld(b)))
    .map((table) => withoutHalfMarked(table, (person) => builder.studentOf(person), groups, notices));
  const forFew = tables.filter((table) => isForFew(table, students.length));
  const sheets = new SheetJoiner(builder, context);
  for (const table of tables) if (!forFew.includes(table)) sheets.add(table, false);
  for (const table of forFew.toSorted((a, b) => markedIn(b) - markedIn(a))) sheets.add(table, true);

  const directory = studentDirectory(students);
  const people: People = { studentFor: (person) => only(directory.find(person)), groups };
  const { all } = builder;
  for (const one of recorded) addRecordedWork(one, { ...people, logEnd });
  addMoreTime(all, { log, studentOf, ...people, recorded });
  tellApart(all);
  clearZeros(all, notices);
  addDeletions(all, log);
  clearStaleMarks(all, files.gradebooks[0]?.downloaded ?? Infinity, settings.asOf ?? Infinity, context);
  clearUnmarkedGroups(all, people.groups, notices);
  applyRemarks(all, context);
  addExtensions(all, files.extensions, groups, context);
  addSettings(all, settings, people, notices);
  clearStaleDeadlines(all, notices);
  checkTypedFacts(all, context);
  addBookings(all, [...files.sheets, ...files.bookings], Math.min(settings.asOf ?? logEnd, logEnd), context);
  addTeamWork(all, people.groups);
  addSightings(all, context);
  const merged = mergeCopies(mergeResits(all, settings, notices), people.groups, notices);
  addOthersWork(merged, students);
  clearMixedScales(merged, groups, notices);
  chooseAssessments(merged, settings, notices);
  markPractice(merged, settings, notices);
  addAlternatives(merged, groups, notices);
  return merged;
}
