import { count } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { isoTime, longDate, WEEK } from "../core/time.ts";
import { type Course, typeLabel } from "../course/course.ts";
import { isFinished } from "../course/snapshot/marks.ts";
import { snapshot as snapshotAt } from "../course/snapshot/snapshot.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import { activityOf } from "./activity.ts";
import {
  warnOfBlanks,
  warnOfDoubts,
  warnOfForeignSheets,
  warnOfLaterWork,
  warnOfOldRegister,
  warnOfSplitRegisters,
  warnOfUnloggedMarks,
} from "./contacts/doubts.ts";
import { explanationOf } from "./contacts/explanation.ts";
import { concernsOf, contactList } from "./contacts/list.ts";
import { noteOf } from "./contacts/notes.ts";
import { relievedOf } from "./contacts/relieved.ts";
import { assignmentsOf, attendanceSummary, dueSoonOf } from "./coursework.ts";
import { heatMap, heatMapOrder, meanPercent, outliersOf, rowSummary } from "./heat-map.ts";
import { materialsOf } from "./materials.ts";
import { participationOf } from "./participation.ts";
import { questionsOf } from "./questions.ts";
import { noteQuizzes } from "./quiz-notices.ts";
import type { OpenQuiz, ReportData, StudentResult } from "./result.ts";
import { studyTimeOf } from "./study-time.ts";
import { noteTimetable, timetableOf } from "./timetable.ts";

/** The course on the date of the report, which is the end of the log unless the settings give one. */
export function reportSnapshot(course: Course): Snapshot {
  const asOf = course.settings.asOf ?? course.span.to;
  if (asOf < course.span.from) {
    throw new ClassheatError(
      `--as-of ${longDate(asOf)} is before the log begins, on ${longDate(course.span.from)}. Give a later date.`,
    );
  }
  return snapshotAt(course, asOf);
}

function openQuizzes({ course, open, active, known, asOf }: Snapshot): OpenQuiz[] {
  const keyOf = (student: number): string => course.students[student]!.key;
  return open.map(({ assessment, marks }) => {
    const withStatus = (status: string): string[] =>
      active.filter((student) => marks[student]!.status === status).map(keyOf);
    const recent = (time: number | null): boolean => time !== null && time <= asOf && time > asOf - WEEK;
    return {
      name: assessment.name,
      finished: count(active, (student) => isFinished(marks[student]!)),
      current: assessment.work.some((work) =>
        work?.tries.some(({ started, finished }) => recent(started) || recent(finished)),
      ),
      inProgress: withStatus("unfinished"),
      notStarted: withStatus("absent"),
      scores: known.flatMap((student) =>
        marks[student]!.score === null ? [] : [{ student: keyOf(student), score: marks[student]!.score! }],
      ),
    };
  });
}

/** Everything in the report that comes from the course. What it infers or finds amiss goes to `notices`. */
export function analyse(snapshot: Snapshot, notices: Notices): Omit<ReportData, "account" | "warnings"> {
  const { course, asOf, known } = snapshot;
  const { settings } = course;
  noteQuizzes(snapshot, notices);
  const { quizzes, term } = heatMap(snapshot, notices);
  const concerns = concernsOf(snapshot);
  const timetable = timetableOf(course, asOf);
  noteTimetable(timetable, notices);
  const { activity, weekly } = activityOf(snapshot, timetable.value);
  const participation = participationOf(snapshot);
  const students = known.map((student, position): StudentResult => {
    const { key, name, label, firstName, email, moodleId, groups, linked } = course.students[student]!;
    const lastSeen = concerns.presence.lastVisit(student);
    const [visits, lately] = [course.index.visits[student]!, concerns.presence.now - 4 * WEEK];
    return {
      key,
      name,
      label,
      firstName,
      email,
      moodleId,
      groups,
      linked,
      active: concerns.all.has(student),
      risk: concerns.all.get(student)?.evidence.ranking.risk ?? null,
      explanation: explanationOf(snapshot, concerns, student),
      lastSeen: lastSeen === null ? null : isoTime(lastSeen),
      clicks: linked ? course.index.count(student, 0, asOf) : null,
      activeDays: linked ? course.index.activeDays(student, lately, asOf) : null,
      studyTime: linked ? { soFar: studyTimeOf(visits, 0, asOf), lately: studyTimeOf(visits, lately, asOf) } : null,
      meanPercent: meanPercent(snapshot, student),
      ...rowSummary(quizzes.map(({ cells }) => cells[position]!)),
      weeklyClicks: weekly[position]!,
      participation: linked ? participation[student]! : null,
      ...attendanceSummary(snapshot, student),
      note: noteOf(snapshot, student, !!concerns.all.get(student)?.isListed),
    };
  });
  const list = contactList(snapshot, concerns, relievedOf(snapshot, concerns));
  for (const warn of [warnOfDoubts, warnOfUnloggedMarks, warnOfLaterWork, warnOfBlanks, warnOfForeignSheets])
    warn(snapshot, [...list.contacts, ...list.moreContacts], notices);
  for (const warn of [warnOfOldRegister, warnOfSplitRegisters]) warn(concerns, notices);
  const { alpha } = settings;
  return {
    schemaVersion: 1,
    course: {
      name: course.name,
      asOf: isoTime(asOf),
      logFrom: isoTime(course.span.from),
      logTo: isoTime(course.span.to),
      centre: settings.centre,
      alpha,
      top: settings.top,
      materials: course.materialTypes.map(typeLabel),
      anonymised: settings.anonymise,
    },
    ...list,
    students,
    heatMapOrder: heatMapOrder(students),
    quizzes,
    term,
    openQuizzes: openQuizzes(snapshot),
    questions: questionsOf(snapshot),
    coursework: assignmentsOf(snapshot, concerns.coursework),
    dueSoon: dueSoonOf(snapshot),
    outliers: outliersOf(term, students, alpha),
    materials: materialsOf(snapshot, concerns.presence.clock),
    activity,
  };
}
