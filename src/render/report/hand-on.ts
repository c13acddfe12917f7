import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { worded } from "../../messages/worded.ts";
import { groupView } from "../../privacy/group-view.ts";
import type { Scrub } from "../../privacy/scrub.ts";
import { studentViews } from "../../privacy/student-view.ts";
import { fileStems } from "../file-stems.ts";
import { reportPage } from "./page.ts";
import { studentPage } from "./student-page.ts";
import { View } from "./view.ts";

/** The report as the tutor of some groups may see it. `scrub` blanks names in titles. */
export function tutorView(
  { result, messages, drafting }: View,
  groups: string[],
  scrub: Scrub,
): { view: View; withoutClassActivity: boolean } {
  const { report, withheld } = groupView(result, groups, scrub);
  const { findings } = messages;
  const reasons = withheld.any ? findings.reasonsAlone : findings.reasons;
  const own = worded(report, { ...messages, findings: { ...findings, reasons } });
  const caveats = withheld.any ? [...own.caveats, findings.classWithheld] : own.caveats;
  return { view: new View({ ...own, caveats }, messages, drafting), withoutClassActivity: withheld.activity };
}

/** What one group's tutor is given. `stem` is the path of their files, less the extension. */
export interface GroupReport {
  group: string;
  stem: string;
  /** Makes their page. Each has its own copy of the charts' script, so they are not all held at once. */
  page: () => Buffer;
  /** What their workbook is made from. */
  view: View;
}

/** A report for each group's tutor. */
export function groupReports(whole: View, scrub: Scrub): GroupReport[] {
  const { groups } = whole;
  if (!groups.length)
    throw new ClassheatError(
      "--per-group: no student is in a group. Add the participants list, which has a Groups column, or a tutors.csv with the columns student and tutor.",
    );
  return fileStems("groups", groups).map((stem, index) => {
    const group = at(groups, index);
    const { view, withoutClassActivity } = tutorView(whole, [group], scrub);
    return { group, stem, page: () => Buffer.from(reportPage(view, group, withoutClassActivity)), view };
  });
}

/** A page to show each active student, with no rank, risk or classmate in it. */
export function studentPages(view: View, scrub: Scrub): [string, string][] {
  const { students } = view.result;
  const active = [...students.keys()].filter((index) => view.studentAt(index).active);
  const viewOf = studentViews(view.result, scrub);
  return fileStems(
    "students",
    active.map((index) => view.studentAt(index).label),
  ).map((stem, place) => [`${stem}.html`, studentPage(viewOf(at(active, place)), view.messages)]);
}
