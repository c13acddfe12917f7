import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { slug } from "../../core/text.ts";
import { worded } from "../../messages/worded.ts";
import { groupLens } from "../../privacy/lenses.ts";
import { reportThrough } from "../../privacy/report-view.ts";
import { studentViews } from "../../privacy/student-view.ts";
import { distinct } from "../data-table.ts";
import { reportPage } from "./page.ts";
import { studentPage } from "./student-page.ts";
import { View } from "./view.ts";

const fileNames = (folder: string, names: string[]): string[] =>
  distinct(names.map(slug)).map((name) => `${folder}/${name.replace(/ \((\d+)\)$/, "--$1")}.html`);

/** A report for each group's tutor. */
export function groupPages(view: View): [string, string][] {
  const { groups, result, messages } = view;
  if (!groups.length)
    throw new ClassheatError(
      "--per-group: no student is in a group. Add the participants list, which has a Groups column.",
    );
  return fileNames("groups", groups).map((name, index) => {
    const group = at(groups, index);
    const own = worded(reportThrough(result, groupLens(result.students, group)), messages);
    return [name, reportPage(new View(own, messages), group)];
  });
}

/** A page to show each active student, with no rank, risk or classmate in it. */
export function studentPages(view: View): [string, string][] {
  const { students } = view.result;
  const active = [...students.keys()].filter((index) => view.studentAt(index).active);
  const viewOf = studentViews(view.result);
  return fileNames(
    "students",
    active.map((index) => view.studentAt(index).label),
  ).map((name, place) => [name, studentPage(viewOf(at(active, place)), view.messages)]);
}
