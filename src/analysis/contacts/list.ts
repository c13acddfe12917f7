import { at } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { WEEK } from "../../core/time.ts";
import type { Coursework } from "../../course/snapshot/coursework.ts";
import { courseworkIn } from "../../course/snapshot/coursework.ts";
import { snapshot as snapshotAt } from "../../course/snapshot/snapshot.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import type { Listed, ReportData } from "../result.ts";
import { caveatsOf } from "./caveats.ts";
import { isExcused } from "./notes.ts";
import type { ClassPresence } from "./presence.ts";
import { presenceOf } from "./presence.ts";
import { risksOf } from "./risk.ts";
import type { Evidence } from "./rule.ts";
import type { Grounds } from "./rules.ts";
import { hasPutRight, reasonsFor } from "./rules.ts";
import { resultsReader } from "./scores.ts";
import { classesOf, setWorkOf } from "./work.ts";

/** Every active student's risk, and those with a reason for contact, most urgent first. */
export interface Concerns {
  presence: ClassPresence;
  coursework: Coursework[];
  evidenceOf(student: number): Evidence;
  risks: Map<number, number>;
  listed: { student: number; reasons: Grounds[] }[];
}

export function concernsOf(snapshot: Snapshot): Concerns {
  const { course, active } = snapshot;
  const presence = presenceOf(snapshot);
  const coursework = courseworkIn(snapshot);
  const resultsOf = resultsReader(snapshot);
  const evidenceOf = (student: number): Evidence => ({
    student: at(course.students, student),
    lastVisit: presence.lastVisit(student),
    logFrom: course.span.from,
    presence,
    results: resultsOf(student),
    work: setWorkOf(coursework, student),
    classes: classesOf(snapshot, student),
  });
  const risks = risksOf(snapshot, presence);
  const listed = active
    .map((student, place) => ({
      student,
      reasons: reasonsFor(evidenceOf(student)),
      risk: at(risks, place),
      lastVisit: presence.lastVisit(student) ?? 0,
    }))
    .filter(({ reasons }) => reasons.length)
    .sort((a, b) => b.risk - a.risk || a.lastVisit - b.lastVisit);
  return {
    presence,
    coursework,
    evidenceOf,
    listed,
    risks: new Map(active.map((student, place) => [student, at(risks, place)])),
  };
}

/** A reason can lapse with no help from the student, so recovery needs a visit too, where the log could show one. */
function hasRecovered(evidence: Evidence, reasons: Grounds[], since: Time): boolean {
  const cameBack = !evidence.student.linked || (evidence.lastVisit ?? 0) > since;
  return cameBack && hasPutRight(evidence, reasons);
}

/** The contact list, and how it differs from the one that the same files give for a week earlier. */
export function contactList(
  snapshot: Snapshot,
  concerns: Concerns,
): Pick<ReportData, "contacts" | "moreContacts" | "recovered" | "excused" | "limits"> {
  const { course, asOf, active } = snapshot;
  const keyOf = (student: number): string => at(course.students, student).key;
  const earlier = snapshotAt(course, asOf - WEEK);
  const before = new Map(concernsOf(earlier).listed.map(({ student, reasons }) => [student, reasons]));
  const now = new Set(concerns.listed.map(({ student }) => student));
  const all = concerns.listed
    .filter(({ student }) => !isExcused(snapshot, student))
    .map(
      ({ student, reasons }): Listed => ({
        student: keyOf(student),
        reasons,
        change: before.has(student) && !isExcused(earlier, student) ? "continuing" : "new",
      }),
    );
  const recovered = active.filter((student) => {
    const reasons = before.get(student);
    return reasons && !now.has(student) && hasRecovered(concerns.evidenceOf(student), reasons, earlier.asOf);
  });
  return {
    contacts: all.slice(0, course.settings.top),
    moreContacts: all.slice(course.settings.top),
    recovered: recovered.map(keyOf),
    excused: active.filter((student) => isExcused(snapshot, student)).map(keyOf),
    limits: caveatsOf(snapshot, concerns.presence),
  };
}
