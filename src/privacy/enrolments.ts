import type { Enrolment } from "../analysis/batch.ts";
import type { Grounds, ReportData, StudentResult } from "../analysis/result.ts";
import { figuresThrough, type Lens } from "./lens.ts";
import { type Scrub, sparing } from "./scrub.ts";

/** An enrolment before its reasons are put into words, and before the batch knows how its course fared. */
export type Standing = Omit<Enrolment, "folder" | "stale" | "reasons"> & { reasons: Grounds[] };

/** One student alone. A title may name a classmate, as in "Resit for Li Wu", and `scrub` blanks that. */
function ownLens({ key, label }: StudentResult, scrub: Scrub): Lens {
  return {
    shows: (other) => other === key,
    key: (own) => own,
    name: (_key, name) => name,
    named: true,
    showsFiles: false,
    title: sparing([label], scrub),
    group: () => null,
  };
}

/** Makes the view of how a student stands in the course called `title`. It names nobody else, so it may go to their adviser. */
export function standings(report: ReportData, title: string, scrub: Scrub): (student: StudentResult) => Standing {
  const listings = new Map([...report.contacts, ...report.moreContacts].map((one) => [one.student, one]));
  const excused = new Set(report.excused);
  return (student) => {
    const { key, active, linked, lastSeen, note } = student;
    const listing = listings.get(key);
    const lens = ownLens(student, scrub);
    // Where the log lacks some days, having no visit in it is not the same as never having come.
    const { setAside, allowances } = student.explanation;
    const found = [...(listing?.reasons ?? []), ...setAside, ...allowances];
    const neverCame = found.some(({ code }) => code === "never-seen" || code === "not-seen-yet");
    return {
      student: key,
      course: lens.title(title),
      active,
      excused: excused.has(key),
      listed: listing !== undefined,
      change: listing?.change ?? null,
      reasons: (listing?.reasons ?? []).map(
        ({ code, figures }) => ({ code, figures: figuresThrough(figures, lens) }) as Grounds,
      ),
      linked: linked && (lastSeen !== null || neverCame),
      lastSeen,
      lastContact: note?.date ?? null,
    };
  };
}
