// The questions that tests of the method put to a tiny course. Those tests reach the product through this file alone.

import { concernsOf, hasMended } from "../analysis/contacts/list.ts";
import { analyse } from "../analysis/report.ts";
import { Notices } from "../core/notices.ts";
import type { Course } from "../course/course.ts";
import { snapshot } from "../course/snapshot/snapshot.ts";
import { en } from "../messages/catalogue.ts";
import { worded, wordedExplanation } from "../messages/worded.ts";
import { DAY, endOf, type When, whenOf } from "./tiny-course.ts";

export { anaAgainst, days, tiny } from "./tiny-course.ts";

const snapshotOn = (course: Course, when: When) => snapshot(course, endOf(when));
export const resultOn = (course: Course, when: When) =>
  worded({
    ...analyse(snapshotOn(course, when), new Notices()),
    account: { files: [], skipped: [], tally: null, facts: [], inferences: [] },
    warnings: [],
  });
const byKey = <T, U>(items: T[], pair: (item: T) => [string, U]) => Object.fromEntries(items.map(pair));

/** Everyone for whom a rule holds, listed or not, by name, with the sentence for each reason by its code. */
export function reasonsOn(course: Course, when: When): Record<string, Record<string, string>> {
  const found = [...concernsOf(snapshotOn(course, when)).all.values()].filter(({ reasons }) => reasons.length);
  return byKey(found, ({ evidence, reasons }) => [
    evidence.student.key,
    byKey(reasons, ({ code, figures }) => [code, en.findings.reasons[code](figures)]),
  ]);
}

/** Why Ana is or is not listed, in sentences. */
export function anaExplainedOn(course: Course, when: When) {
  return wordedExplanation(resultOn(course, when).students[0].explanation, en);
}

/** The codes of Ana's reasons, in order. */
export const anaCodesOn = (course: Course, when: When) => Object.keys(reasonsOn(course, when).Ana ?? {});

export const risksOn = (course: Course, when: When) =>
  byKey(resultOn(course, when).students, ({ key, risk }) => [key, risk]);

export function listOn(course: Course, when: When) {
  const { contacts, moreContacts, recovered, excused, caveats, students } = resultOn(course, when);
  return {
    listed: contacts.map(({ student }) => student),
    more: moreContacts.map(({ student }) => student),
    change: byKey([...contacts, ...moreContacts], ({ student, change }) => [student, change]),
    stages: byKey([...contacts, ...moreContacts], ({ student, stage }) => [student, stage]),
    notes: byKey(students, ({ key, note }) => [key, note]),
    ...{ recovered, excused, caveats },
  };
}

/** By the rules alone, whatever the ranking: whether Ana has a reason, has put right last week's, or neither. */
export function anaStandingOn(course: Course, when: When): "listed" | "recovered" | "neither" {
  const lastWeek = endOf(when) - 7 * DAY;
  const anaAt = (time: number) =>
    [...concernsOf(snapshot(course, time)).all.values()].find(({ evidence }) => evidence.student.key === "Ana");
  const [before, now] = [anaAt(lastWeek), anaAt(endOf(when))];
  if (now?.reasons.length) return "listed";
  return now && before?.reasons.length && hasMended(now, before.reasons, lastWeek) ? "recovered" : "neither";
}

/** By name, for each quiz that is not open: the score, or the status that says why there is none. */
export function marksOn(course: Course, when: When) {
  const { known, ended, undated } = snapshotOn(course, when);
  return byKey(known, (student) => [
    course.students[student].key,
    [...undated, ...ended].map(({ marks }) => marks[student].score ?? marks[student].status),
  ]);
}

/** Each quiz that has begun, by name. Its window runs from `start`, which it excludes, to `end`. */
export function quizzesOn(course: Course, when: When) {
  const { ended, undated } = snapshotOn(course, when);
  return {
    ...byKey(resultOn(course, when).openQuizzes, ({ name, finished, current, inProgress, notStarted }) => [
      name,
      { open: true, finished, current, inProgress, notStarted },
    ]),
    ...byKey(undated, ({ assessment }) => [assessment.name, { open: false, end: null }]),
    ...byKey(ended, ({ assessment, start, end, selfPaced, coverage }) => [
      assessment.name,
      { open: false, start: start === null ? null : whenOf(start), end: whenOf(end), selfPaced, coverage },
    ]),
  };
}

/** Each student's row of the heat map, by name. */
export function heatMapOn(course: Course, when: When) {
  const { students, quizzes, term } = resultOn(course, when);
  return Object.fromEntries(
    students.map(({ key, signs }, row) => {
      const across = (field: string) => quizzes.map(({ cells }) => cells[row][field]);
      const [clicks, quadrants, near] = ["clicks", "quadrant", "nearBoundary"].map(across);
      return [key, { clicks, quadrants, near, signs, term: term?.cells[row] }];
    }),
  );
}

/** Each student's state in each assignment, by name. */
export function statesOn(course: Course, when: When) {
  const { students, coursework } = resultOn(course, when);
  return Object.fromEntries(students.map(({ key }, row) => [key, coursework.map(({ cells }) => cells[row].state)]));
}

export const dueSoonOn = (course: Course, when: When) => resultOn(course, when).dueSoon;
