// A made-up course held in memory.

import { Notices } from "../core/notices.ts";
import { attendanceOf } from "../course/attendance.ts";
import { ClickIndex } from "../course/clicks.ts";
import type { Assessment, Course, Student, Work } from "../course/course.ts";
import { NO_FACTS, withFacts } from "../course/facts/assessment-facts.ts";
import { factFrom } from "../course/facts/fact.ts";
import { DEFAULTS } from "../settings/settings.ts";
import { allocate, Kind } from "../sources/moodle/log/events.ts";
import { typedPerson } from "../sources/people.ts";

/**
 * A day, or a day and a time such as "9 10:30" or "9 10:30:15". Day 0 is Monday 31 August 2026, so day 9 is
 * 9 September. A bare day means noon for a visit or an enrolment, 10:00 for an attempt, and its last second for a question.
 */
export type When = number | string;
type Period = [from: When, to: When];

/** With no `at` it has no date, and with no `score` it is unmarked. */
interface Attempt {
  at?: When;
  score?: number;
  unfinished?: boolean;
}

/** A score out of 100 on the quiz's day, null for absence, "unknown" if no file speaks of it, or the detail. */
type Sitting =
  | number
  | null
  | "unknown"
  | Attempt
  | { attempts?: Attempt[]; gradebook: Work["recorded"]; marked?: When; due?: When; moreTime?: When; notTheirs?: true };

interface TinyStudent {
  /** Makes this many alike, named "Rest 1", "Rest 2" and so on. */
  copies?: number;
  /** Every day unless given. An attempt is not a visit. */
  visits?: When[];
  /** None unless given. Each is also a visit. */
  clicks?: When[];
  /** One for each quiz. */
  scores?: Sitting[];
  groups?: string[];
  linked?: boolean;
  joined?: When;
  left?: When;
  rejoined?: When;
  edited?: When;
  /** A mark for each weekly class from day 1: P, L, E or A, or a space for none. */
  register?: string;
  notes?: { on?: When; text?: string; excusedFrom?: number; excusedUntil?: number }[];
}

interface TinyOptions {
  /** Unless given, "Quiz 1" is on day 7, "Quiz 2" on day 14, and so on. `from`, `end` and `selfPaced` are settings. */
  quizzes?: {
    day?: When;
    from?: When;
    end?: When;
    selfPaced?: boolean;
    /** Makes it an assignment, called "Essay 1" and so on. */
    essay?: boolean;
    due?: When;
    pass?: number;
    team?: boolean;
    optional?: boolean;
    method?: "highest" | "average" | "first" | "last";
  }[];
  pass?: number;
  log?: Period;
  gaps?: Period[];
  breaks?: Period[];
  term?: Period;
  top?: number;
  centre?: "mean" | "median";
}

export const DAY = 86_400;
const DAY_ZERO = Date.UTC(2026, 7, 31) / 1000;
const LAST_DAY = 70;

function timeOf(when: When, usualClock = "12:00"): number {
  const [day, clock = usualClock] = String(when).split(" ");
  const [hours, minutes, seconds = 0] = clock.split(":").map(Number);
  return DAY_ZERO + Number(day) * DAY + hours * 3600 + minutes * 60 + seconds;
}

const startOf = (when: When) => timeOf(when, "00:00");
export const endOf = (when: When) => timeOf(when, "23:59:59");
const spanOf = ([from, to]: Period) => ({ from: startOf(from), to: endOf(to) });
export const whenOf = (time: number) =>
  `${Math.floor((time - DAY_ZERO) / DAY)} ${new Date(time * 1000).toISOString().slice(11, 19)}`;
const given = <T, U>(value: T | undefined, convert: (value: T) => U) =>
  value === undefined ? undefined : convert(value);

/** The days from `from` to `to`, both included. */
export const days = (from: number, to = LAST_DAY, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

function studentOf(name: string, own: TinyStudent): Student {
  const awayUntil = given(own.rejoined, timeOf) ?? Infinity;
  return {
    ...{ key: name, name, label: name, firstName: null, aliases: [], email: null, moodleId: null, idNumber: null },
    groups: own.groups ?? [],
    linked: own.linked ?? true,
    joined: factFrom("log", given(own.joined, timeOf)),
    away: own.left === undefined ? [] : [{ value: { from: timeOf(own.left), to: awayUntil }, source: "log" }],
    enrolmentEdits: own.edited === undefined ? [] : [timeOf(own.edited)],
    notes: (own.notes ?? []).map(({ on, text = "", excusedFrom, excusedUntil }) => ({
      date: given(on, startOf) ?? null,
      excusedFrom: given(excusedFrom, startOf),
      text,
      excusedUntil: given(excusedUntil, endOf) ?? null,
    })),
  };
}

function workOf(sitting: Sitting, day: When): Work | null {
  if (sitting === "unknown") return null;
  if (sitting === null) return workOf({ gradebook: null }, day);
  if (typeof sitting === "number") return workOf({ at: day, score: sitting }, day);
  if (!("gradebook" in sitting)) return workOf({ attempts: [sitting], gradebook: null }, day);
  const tries = (sitting.attempts ?? []).map(({ at, score, unfinished }) => {
    const time = at === undefined ? null : timeOf(at, "10:00");
    return { started: time, finished: unfinished ? null : time, done: !unfinished, grade: score ?? null };
  });
  return {
    tries,
    recorded: sitting.gradebook,
    notTheirs: sitting.notTheirs,
    marked: given(sitting.marked, timeOf) ?? null,
    deadline: given(sitting.due, (due) => ({ value: endOf(due), source: "moodle" })),
    moreTime: given(sitting.moreTime, (from) => ({ from: timeOf(from), shared: [] })),
  };
}

function assessmentsOf(people: TinyStudent[], quizzes: TinyOptions["quizzes"] = []): Assessment[] {
  const length = Math.max(...people.map(({ scores = [] }) => scores.length));
  return Array.from({ length }, (_, index) => {
    const { day = 7 * (index + 1), from, end, selfPaced, essay, due = end, ...stated } = quizzes[index] ?? {};
    return {
      ...{
        name: `${essay ? "Essay" : "Quiz"} ${index + 1}`,
        type: essay ? "assign" : "quiz",
        module: 1,
        files: ["scores.csv"],
        chosen: !essay,
        counts: true,
        seenAt: 0,
      },
      recordedAt: DAY_ZERO,
      facts: withFacts(NO_FACTS, "setting", {
        maximum: 100,
        windowStart: given(from, startOf),
        windowEnd: given(end, endOf),
        deadline: given(due, endOf),
        ...stated,
        selfPaced,
      }),
      work: people.map(({ scores = [] }) => workOf(scores[index] ?? null, day)),
      others: [],
    };
  });
}

function eventsOf(people: TinyStudent[], span: { from: number; to: number }) {
  const rows = people
    .flatMap(({ visits = days(0), clicks = [], linked = true }, account) =>
      linked
        ? [
            ...visits.map((when) => ({ time: timeOf(when), account, kind: Kind.courseViewed, module: -1 })),
            ...clicks.map((when) => ({ time: timeOf(when), account, kind: Kind.moduleViewed, module: 0 })),
          ]
        : [],
    )
    .filter(({ time }) => time >= span.from && time <= span.to)
    .sort((a, b) => a.time - b.time);
  const events = allocate(rows.length);
  rows.forEach((row, index) => {
    for (const column of ["time", "account", "kind", "module"]) events[column][index] = row[column];
  });
  return events;
}

function registersOf(named: { name: string; own: TinyStudent }[]) {
  const length = Math.max(...named.map(({ own }) => own.register?.length ?? 0));
  const MARKS = { P: "present", L: "late", E: "excused", A: "absent" };
  const rows = named.map(({ name, own }, line) => ({
    ...{ person: typedPerson(name), line },
    marks: days(0, length - 1).map((week) => MARKS[own.register?.[week]] ?? null),
  }));
  return length ? [{ file: "register.csv", classes: days(1, 7 * length, 7).map((day) => timeOf(day)), rows }] : [];
}

/** A course of these students, by name, whose log runs from day 0 to day 70. */
export function tiny(students: Record<string, TinyStudent>, options: TinyOptions = {}): Course {
  const named = Object.entries(students).flatMap(([name, own]) =>
    own.copies === undefined ? [{ name, own }] : days(1, own.copies).map((copy) => ({ name: `${name} ${copy}`, own })),
  );
  const people = named.map(({ own }) => own);
  const { log = [0, LAST_DAY], gaps = [], breaks = [], term, top = DEFAULTS.top, centre = DEFAULTS.centre } = options;
  const span = spanOf(log);
  const indexed = {
    students: named.map(({ name, own }) => studentOf(name, own)),
    studentOf: Int32Array.from(people.keys()),
    isMaterial: [true, false],
    log: {
      events: eventsOf(people, span),
      accounts: named.map(({ name }, id) => ({ id, names: [name], acted: true, sign: null })),
      modules: [
        { id: 1, type: "page", names: ["Notes"] },
        { id: 2, type: "quiz", names: ["Quiz"] },
      ],
      spans: [span],
      hasSeconds: true,
    },
  };
  return {
    ...indexed,
    name: "Tiny",
    shortName: "Tiny",
    settings: { ...DEFAULTS, pass: options.pass, breaks: breaks.map(spanOf), term: given(term, spanOf), top, centre },
    span,
    gaps: gaps.map(spanOf),
    startsLate: false,
    materialTypes: ["page"],
    index: new ClickIndex(indexed),
    assessments: assessmentsOf(people, options.quizzes),
    attendance: attendanceOf(indexed.students, registersOf(named), { from: 0, to: span.to }, new Notices()),
    records: [],
    dropped: { repeated: 0, early: 0 },
    newestDownload: span.to,
    fromUnix: (unix) => unix,
  };
}

/** Ana with these scores, and four classmates who bring the class mean of each quiz to `means`. */
export function anaAgainst(scores: (number | null)[], means: number | number[], ana: TinyStudent = {}): Course {
  const rest = (spread: number) =>
    scores.map((own, quiz) => {
      const mean = Array.isArray(means) ? means[quiz] : means;
      // They differ by a point, since a score that everyone shares says nothing.
      return (own === null ? mean : (5 * mean - own) / 4) + spread;
    });
  return tiny({
    Ana: { scores, ...ana },
    Lower: { copies: 2, scores: rest(-1) },
    Upper: { copies: 2, scores: rest(1) },
  });
}
