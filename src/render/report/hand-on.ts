import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { slug } from "../../core/text.ts";
import { worded } from "../../messages/worded.ts";
import { groupView } from "../../privacy/group-view.ts";
import type { Scrub } from "../../privacy/scrub.ts";
import { studentViews } from "../../privacy/student-view.ts";
import { distinct } from "../data-table.ts";
import { reportPage } from "./page.ts";
import { studentPage } from "./student-page.ts";
import { View } from "./view.ts";

const fileNames = (folder: string, names: string[]): string[] =>
  distinct(names.map(slug)).map((name) => `${folder}/${name.replace(/ \((\d+)\)$/, "--$1")}.html`);

function groupPage({ result, messages, drafting }: View, group: string, scrub: Scrub): string {
  const { report, withheld } = groupView(result, group, scrub);
  const { findings } = messages;
  const reasons = withheld.any ? findings.reasonsAlone : findings.reasons;
  const own = worded(report, { ...messages, findings: { ...findings, reasons } });
  const caveats = withheld.any ? [...own.caveats, findings.classWithheld] : own.caveats;
  return reportPage(new View({ ...own, caveats }, messages, drafting), group, withheld.activity);
}

/** A report for each group's tutor. `scrub` blanks names in titles. */
export function groupPages(view: View, scrub: Scrub): [string, string][] {
  const { groups } = view;
  if (!groups.length)
    throw new ClassheatError(
      "--per-group: no student is in a group. Add the participants list, which has a Groups column.",
    );
  return fileNames("groups", groups).map((name, index) => [name, groupPage(view, at(groups, index), scrub)]);
}

/** A page to show each active student, with no rank, risk or classmate in it. */
export function studentPages(view: View, scrub: Scrub): [string, string][] {
  const { students } = view.result;
  const active = [...students.keys()].filter((index) => view.studentAt(index).active);
  const viewOf = studentViews(view.result, scrub);
  return fileNames(
    "students",
    active.map((index) => view.studentAt(index).label),
  ).map((name, place) => [name, studentPage(viewOf(at(active, place)), view.messages)]);
}
