import type { DueSoon, Presence } from "../../analysis/result.ts";
import { listed, plural } from "../../core/text.ts";
import { shortDate } from "../../core/time.ts";

/** "2 Oct, 17:00". A deadline at the very end of a day goes by its date alone. */
const moment = (iso: string): string =>
  iso.slice(11, 16) === "23:59" ? shortDate(iso) : `${shortDate(iso)}, ${iso.slice(11, 16)}`;

/** Who has handed in what, and what is due soon. */
export const coursework = {
  title: "Who has handed in what",
  label: "Assignments handed in",
  lead: "Each student is held to their own deadline. Those who owe most come first.",
  states: {
    "on time": "on time",
    "handed in": "handed in",
    late: "late",
    missing: "missing",
    draft: "draft only",
    "not due": "not due",
    "more time": "more time",
    excused: "excused",
    "not enrolled": "not enrolled",
    unknown: "not known",
  },
  moment,
  due: (due: string): string => `due ${shortDate(due)}`,
  about: (due: string): string => `about ${shortDate(due)}`,
  noDeadline: "no known deadline",
  inferred:
    "No file states this deadline, so it is inferred from the work handed in. Add a course backup, or give it " +
    "under `assignments` in classheat.yaml.",
  ownDeadline: (due: string): string => `own deadline ${shortDate(due)}`,
  hadMoreTime: "given more time",
  begun: "draft saved",
  dueSoon: "Due in the coming week",
  dueOn: ({ name, due }: Pick<DueSoon, "name" | "due">): string => `${name}, due ${moment(due)}`,
  notStarted: (count: number): string => `${count} not started`,
  started: (count: number): string => `${count} started, and not finished`,
  dueLine({ name, due, begun }: DueSoon, notStarted: string[]): string {
    const names = notStarted.length ? ` (${listed(notStarted, 5)})` : "";
    const started = begun.length ? `, and ${begun.length} started but not finished` : "";
    return `${name} is due on ${moment(due)}: ${notStarted.length} not started${names}${started}.`;
  },
};

const marks: Record<Presence, string> = { present: "present", late: "late", excused: "excused", absent: "absent" };

export const attendance = {
  title: "Who comes to class",
  label: "Attendance",
  lead: "Most absences first. An excused absence counts against nobody, and nor does a class with no mark.",
  marks,
  heads: { present: "Present", late: "Late", excused: "Excused", absent: "Absent" },
  latest: (classes: number): string => `Last ${plural(classes, "class", "classes")}`,
  summary: ({ present, late, excused, absent }: Record<Presence, number>): string =>
    `${present} present, ${late} late, ${excused} excused and ${absent} absent.`,
};
