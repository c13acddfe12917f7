import type { PulledActivity, PulledWork } from "../../pulled-file.ts";
import {
  cellFinder,
  changed,
  documentOf,
  type Element,
  findAll,
  requiredTimeIn,
  rowsIn,
  textIn,
  timeIn,
  withClass,
} from "./elements.ts";
import { type Remembered, type Visit, wholePage } from "./visit.ts";

const EVERY_ROW: Remembered[] = [
  { parameter: "perpage", preference: "assign_perpage", wanted: "-1", usual: "10" },
  { parameter: "status", preference: "assign_filter", wanted: "", usual: "" },
  { parameter: "workflowfilter", preference: "assign_workflowfilter", wanted: "", usual: "" },
  { parameter: "markingallocationfilter", preference: "assign_markerfilter", wanted: "", usual: "" },
];

/** By the class of the status. Reopened work was handed in before, which the log shows, so it has no state. */
const STATES = {
  submissionstatussubmitted: "submitted",
  submissionstatusdraft: "draft",
  submissionstatus: "none",
} as const;

const personIn = ({ attribs }: Element): number => Number(/\buser(\d+)\b/.exec(attribs.class ?? "")?.[1]);

/** Each student's state and own deadline, from the page of submissions. It shows them overrides already applied. */
export async function assignmentFacts(
  visit: Visit,
  { id, due }: Pick<PulledActivity, "id" | "due">,
): Promise<Pick<PulledActivity, "team" | "offline" | "work">> {
  const what = `the submissions to assignment ${id}`;
  // Without the reset, a column that the teacher has folded away would be empty.
  const path = `mod/assign/view.php?id=${id}&action=grading&group=0&treset=1`;
  const page = await wholePage(visit, what, path, EVERY_ROW);
  const all = rowsIn(documentOf(page));
  const cell = cellFinder(all);
  const rows = all.filter(personIn);
  if (page.bodyId !== "page-mod-assign-grading" || rows.some((row) => !cell(row, "status"))) throw changed(what);

  const work = rows.map((row): PulledWork => {
    const [status, ownDue] = [cell(row, "status"), cell(row, "duedate")];
    return {
      person: personIn(row),
      state: Object.entries(STATES).find(([name]) => withClass(status, name))?.[1],
      modified: timeIn(textIn(cell(row, "timesubmitted"))),
      // The column is there only if somebody has an override.
      due: ownDue && due ? (requiredTimeIn(textIn(ownDue), what) ?? null) : (timeIn(textIn(ownDue)) ?? due),
      extension: requiredTimeIn(textIn(withClass(status, "extensiondate")), what),
    };
  });
  const [first] = rows;
  if (!first) return { work };
  const takesSubmissions = findAll(first, ({ attribs }) => /\bsubmissionstatus/.test(attribs.class ?? "")).length > 0;
  return { team: !!cell(first, "team"), offline: !takesSubmissions, work };
}
