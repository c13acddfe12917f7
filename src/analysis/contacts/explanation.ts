import { at } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { DAY, isoTime } from "../../core/time.ts";
import type { Assessment } from "../../course/course.ts";
import { deadlineOf, isAssignment } from "../../course/course.ts";
import type { Fact, FactSource } from "../../course/facts/fact.ts";
import { factFrom } from "../../course/facts/fact.ts";
import type { Excuse } from "../../course/snapshot/marks.ts";
import { isMissed } from "../../course/snapshot/marks.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { Concern, Concerns } from "./list.ts";
import { isExcused } from "./notes.ts";
import type { Ranking } from "./risk.ts";
import { hasNeverCome } from "./rules/never-seen.ts";
import { type NotSilent, quietFrom, whyNotSilent } from "./rules/silent.ts";
import type { Grounds, ReasonCode } from "./rules.ts";
import { datedScores, inAnyKind, isLow, worryingScores } from "./scores.ts";
import { RECENT, SILENT } from "./thresholds.ts";
import { isForEveryone } from "./work.ts";

/** Something that might look like a reason for contact, and why it is not held against the student. */
export type Allowance =
  | { code: "quiet"; figures: { days: number; codes: { why: NotSilent } } }
  | { code: "not-seen-yet"; figures: Record<string, never> }
  | { code: "gaps-too-few"; figures: { titles: string[] } }
  | { code: "unfinished"; figures: { title: string } }
  | { code: "latest-score-good"; figures: Record<string, never> }
  | { code: "not-missed"; figures: { title: string; due: string | null; codes: { why: Excuse } } }
  | { code: "few-handed-in"; figures: { title: string } };

/** A fact by which the student is judged, with its source. Times are ISO text. */
export interface OwnFact {
  code: "enrolled" | "left" | "deadline" | "more-time" | "class-deadline";
  /** The assessment, for the last three. */
  title: string | null;
  /** Null for an enrolment that no file dates. */
  time: string | null;
  source: FactSource;
}

/** Why a student is or is not on the list. */
export interface Explanation {
  /** "ranking-disagrees" is for one weak reason in someone who is not among the riskiest. */
  verdict: "listed" | "excused" | "ranking-disagrees" | "no-reason" | "left";
  /** Their reasons, where those do not put them on the list. */
  setAside: Grounds[];
  /** Null for someone who has left, and on a page that withholds the class's figures. */
  ranking: Ranking | null;
  allowances: Allowance[];
  facts: OwnFact[];
}

const hasReason = ({ reasons }: Concern, ...codes: ReasonCode[]): boolean =>
  reasons.some(({ code }) => codes.includes(code));

function quietAllowance(concern: Concern): Allowance[] {
  const { evidence } = concern;
  const { presence } = evidence;
  const lastVisit = quietFrom(evidence);
  if (hasNeverCome(evidence) && !hasReason(concern, "never-seen")) return [{ code: "not-seen-yet", figures: {} }];
  if (lastVisit === null || presence.now - lastVisit < SILENT.after) return [];
  const why = whyNotSilent(evidence, lastVisit);
  return why
    ? [{ code: "quiet", figures: { days: Math.floor((presence.now - lastVisit) / DAY), codes: { why } } }]
    : [];
}

/** Work that they did miss, where no reason speaks of it. */
function gapAllowance(concern: Concern): Allowance[] {
  if (hasReason(concern, "never-seen")) return [];
  const { results, work } = concern.evidence;
  const quizzes = hasReason(concern, "missed-quizzes") ? [] : results.due.filter(({ missed }) => missed);
  const assignments = hasReason(concern, "not-handed-in", "draft-only") ? [] : work.filter(({ done }) => !done);
  const titles = [...quizzes, ...assignments].map(({ title }) => title);
  return titles.length ? [{ code: "gaps-too-few", figures: { titles } }] : [];
}

const isClearedByLatest = inAnyKind((results) =>
  isLow(datedScores(results, RECENT.quizzes).slice(-RECENT.scores)) && !worryingScores(results).length ? true : null,
);

/** Work that the class has done and the student has not, without its counting as missed. */
function workAllowances({ graded }: Snapshot, { coursework }: Concerns, student: number): Allowance[] {
  const excused = graded.ended.flatMap(({ assessment, marks }): Allowance[] => {
    const { excuse, status } = at(marks, student);
    if (status === "unfinished" && !isAssignment(assessment))
      return [{ code: "unfinished", figures: { title: assessment.name } }];
    if (!excuse) return [];
    const due = excuse === "not-due" ? deadlineOf(assessment, at(assessment.work, student))?.value : undefined;
    return [
      {
        code: "not-missed",
        figures: { title: assessment.name, due: due ? isoTime(due) : null, codes: { why: excuse } },
      },
    ];
  });
  const optional = coursework.filter((assignment) => {
    const handIn = at(assignment.handIns, student);
    return (handIn.state === "missing" || handIn.state === "draft") && !isForEveryone(assignment, handIn);
  });
  return [
    ...excused,
    ...optional.map(({ assessment }): Allowance => ({ code: "few-handed-in", figures: { title: assessment.name } })),
  ];
}

const fact = (code: OwnFact["code"], known: Fact<Time> | null | undefined, title: string | null = null): OwnFact[] =>
  known ? [{ code, title, time: isoTime(known.value), source: known.source }] : [];

/** The class's deadline for each piece of work that the student has missed or handed in late. */
function classDeadlines({ graded }: Snapshot, { coursework }: Concerns, student: number): OwnFact[] {
  const quizzes = graded.ended
    .filter(({ assessment, marks }) => assessment.chosen && !isAssignment(assessment) && isMissed(at(marks, student)))
    .map(({ assessment, end }) => ({
      assessment,
      due: assessment.facts.deadline ?? assessment.facts.windowEnd ?? factFrom("inferred", end),
    }));
  const assignments = coursework.filter(({ handIns }) =>
    ["missing", "draft", "late"].includes(at(handIns, student).state),
  );
  return [...quizzes, ...assignments].flatMap(({ assessment, due }) =>
    ownDeadline(assessment, student) ? [] : fact("class-deadline", due, assessment.name),
  );
}

function ownDeadline({ work, facts }: Assessment, student: number): Fact<Time> | undefined {
  const deadline = work[student]?.deadline;
  return deadline?.value === facts.deadline?.value ? undefined : deadline;
}

function ownFactsOf({ course, asOf }: Snapshot, student: number): OwnFact[] {
  const { joined, away } = at(course.students, student);
  const undated: OwnFact = { code: "enrolled", title: null, time: null, source: "inferred" };
  const left = away.find(({ value }) => value.from <= asOf && asOf <= value.to);
  return [
    ...(joined ? fact("enrolled", joined) : [undated]),
    ...fact("left", left && { value: left.value.from, source: left.source }),
    ...course.assessments.flatMap((assessment) => {
      const { name, work, counts } = assessment;
      if (!counts) return [];
      const moreTime = work[student]?.moreTime;
      if (moreTime && moreTime.from <= asOf) return fact("more-time", { value: moreTime.from, source: "log" }, name);
      return fact("deadline", ownDeadline(assessment, student), name);
    }),
  ];
}

export function explanationOf(snapshot: Snapshot, concerns: Concerns, student: number): Explanation {
  const concern = concerns.all.get(student);
  const facts = ownFactsOf(snapshot, student);
  if (!concern) return { verdict: "left", setAside: [], ranking: null, allowances: [], facts };
  const { evidence, reasons, isListed } = concern;
  const unlisted = reasons.length ? "ranking-disagrees" : "no-reason";
  const verdict = isExcused(snapshot, student) ? "excused" : isListed ? "listed" : unlisted;
  const allowances = [
    ...quietAllowance(concern),
    ...gapAllowance(concern),
    ...workAllowances(snapshot, concerns, student),
  ];
  if (isClearedByLatest(evidence)) allowances.push({ code: "latest-score-good", figures: {} });
  facts.push(...classDeadlines(snapshot, concerns, student));
  return { verdict, setAside: verdict === "listed" ? [] : reasons, ranking: evidence.ranking, allowances, facts };
}
