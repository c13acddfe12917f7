import { type CsvTable, type DataTable, field } from "../data-table.ts";
import { draftFor } from "./drafts.ts";
import { fieldsOf, sheet, WHO, who } from "./table-parts.ts";
import type { View } from "./view.ts";

export function contactsTable(view: View): DataTable {
  const { format } = view.messages;
  return {
    ...sheet(view, "contacts"),
    fields: fieldsOf(view, {
      ...WHO,
      rank: "integer",
      change: "text",
      reasons: "prose",
      email: "text",
      groups: "text",
      last_seen: "time",
      risk: "decimal",
      last_contact: "prose",
      stage: "text",
    }),
    rows: view.listed.map(({ student: key, change, reasons, stage }, index) => {
      const student = view.student(key);
      return [
        ...who(student),
        index + 1,
        change,
        format.sentences(reasons.map(({ text }) => text)),
        student.email,
        student.groups.join(", "),
        student.lastSeen,
        student.risk,
        view.noteOn(student),
        stage,
      ];
    }),
  };
}

export function weeklyClicksTable(view: View): DataTable {
  const { students, activity } = view.result;
  return {
    ...sheet(view, "weekly-clicks"),
    thresholds: activity.thresholds,
    fields: [
      ...fieldsOf(view, WHO),
      ...activity.weeks.map((week) => field(week, week, "heat")),
      ...fieldsOf(view, { all_clicks: "integer" }),
    ],
    rows: students.map((student) => [
      ...who(student),
      ...(student.weeklyClicks ?? activity.weeks.map(() => null)),
      student.clicks,
    ]),
  };
}

export function studentsTable(view: View): DataTable {
  return {
    ...sheet(view, "students"),
    fields: fieldsOf(view, {
      ...WHO,
      email: "text",
      moodle_id: "number",
      groups: "text",
      active: "text",
      risk: "decimal",
      last_seen: "time",
      clicks: "integer",
      active_days_in_last_28: "integer",
      mean_percent: "decimal",
    }),
    rows: view.result.students.map((one) => [
      ...who(one),
      one.email,
      one.moodleId,
      one.groups.join(", "),
      one.active,
      one.risk,
      one.lastSeen,
      one.clicks,
      one.activeDays,
      one.meanPercent,
    ]),
  };
}

/** One message for each of the first names to write to, for a word processor's mail merge. */
export function mailMerge(view: View): CsvTable {
  return {
    key: "mail-merge",
    fields: fieldsOf(view, { ...WHO, email: "text", first_name: "text", subject: "text", message: "text" }),
    rows: view
      .listedAt("to-write")
      .slice(0, view.result.course.top)
      .map((contact) => {
        const student = view.student(contact.student);
        const { subject, body } = draftFor(view, contact);
        return [student.key, student.name, student.email, student.firstName ?? student.name, subject, body];
      }),
  };
}
