import { at } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { WEEK } from "../../core/time.ts";
import type { Coursework } from "../../course/snapshot/coursework.ts";
import { courseworkIn } from "../../course/snapshot/coursework.ts";
import { classesOf, timeOff } from "../../course/snapshot/duty.ts";
import { snapshot as snapshotAt } from "../../course/snapshot/snapshot.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { medianOf } from "../../stats/summary.ts";
import type { Listed, Relieved, ReportData } from "../result.ts";
import { caveatsOf } from "./caveats.ts";
import { isExcused, stageOf } from "./notes.ts";
import type { ClassPresence } from "./presence.ts";
import { presenceOf } from "./presence.ts";
import { resultsReader } from "./results.ts";
import { rankingsOf } from "./risk.ts";
import type { Evidence } from "./rule.ts";
import type { Case, Grounds } from "./rules.ts";
import { caseOf, hasPutRight } from "./rules.ts";
import { STILL_AT_RISK } from "./thresholds.ts";
import { setWorkOf, unloggedSitting } from "./work.ts";

/** What is found of one active student. */
export interface Concern extends Case {
  student: number;
  evidence: Evidence;
}

export interface Concerns {
  presence: ClassPresence;
  coursework: Coursework[];
  /** By student, for those who are active. */
  all: Map<number, Concern>;
  /** Most urgent first. */
  listed: Concern[];
}

export function concernsOf(snapshot: Snapshot): Concerns {
  const { course } = snapshot;
  const presence = presenceOf(snapshot);
  const coursework = courseworkIn(snapshot);
  const resultsOf = resultsReader(snapshot);
  const rankings = rankingsOf(snapshot, presence);
  const usualActiveDays = medianOf([...rankings.values()].flatMap(({ signals }) => signals.activeDays ?? [])) ?? 0;
  const all = [...rankings].map(([student, ranking]): Concern => {
    const evidence: Evidence = {
      student: at(course.students, student),
      lastVisit: presence.lastVisit(student),
      timeOff: timeOff(snapshot, student),
      satUnlogged: unloggedSitting(snapshot, student),
      logFrom: course.span.from,
      presence,
      ranking,
      usualActiveDays,
      results: resultsOf(student),
      work: setWorkOf(coursework, student),
      classes: classesOf(snapshot, student),
    };
    return { student, evidence, ...caseOf(evidence) };
  });
  const byUrgency = ({ evidence: a }: Concern, { evidence: b }: Concern): number =>
    b.ranking.risk - a.ranking.risk || (a.lastVisit ?? 0) - (b.lastVisit ?? 0);
  const listed = all.filter(({ isListed }) => isListed).sort(byUrgency);
  return { presence, coursework, listed, all: new Map(all.map((concern) => [concern.student, concern])) };
}

/** A reason can lapse with no help from the student, so putting it right needs a visit too, where the log could show one. */
export function hasMended({ evidence, reasons }: Concern, listedFor: Grounds[], since: Time): boolean {
  const cameBack = !evidence.student.linked || (evidence.lastVisit ?? 0) > since;
  return cameBack && !reasons.length && hasPutRight(evidence, listedFor);
}

/** The contact list, and how it differs from the one that the same files give for a week earlier. */
export function contactList(
  snapshot: Snapshot,
  concerns: Concerns,
  relieved: Relieved[] = [],
): Pick<ReportData, "contacts" | "moreContacts" | "recovered" | "excused" | "relieved" | "limits"> {
  const { course, asOf, active } = snapshot;
  const keyOf = (student: number): string => at(course.students, student).key;
  const earlier = snapshotAt(course, asOf - WEEK);
  const before = new Map(concernsOf(earlier).listed.map(({ student, reasons }) => [student, reasons]));

  const all = concerns.listed
    .filter(({ student }) => !isExcused(snapshot, student))
    .map(({ student, reasons }): Listed => {
      const change = before.has(student) && !isExcused(earlier, student) ? "continuing" : "new";
      return { student: keyOf(student), reasons, change, stage: stageOf(snapshot, student, { reasons, change }) };
    });
  const onlyRelieved = new Set(relieved.map(({ student }) => student));
  const recovered = active.filter((student) => {
    const [listedFor, concern] = [before.get(student), concerns.all.get(student)];
    if (!listedFor || !concern || concern.evidence.ranking.place < STILL_AT_RISK) return false;
    return hasMended(concern, listedFor, earlier.asOf);
  });
  return {
    contacts: all.slice(0, course.settings.top),
    moreContacts: all.slice(course.settings.top),
    recovered: recovered.map(keyOf).filter((key) => !onlyRelieved.has(key)),
    excused: active.filter((student) => isExcused(snapshot, student)).map(keyOf),
    relieved,
    limits: caveatsOf(snapshot, concerns.presence),
  };
}
