import type { Pivot } from "../../analysis/pivot/result.ts";
import { listed } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { slotText } from "../../settings/slots.ts";

const ONLY = { class: "class time", home: "time outside class" };

/** A date, with its time unless that is the start or end of the day. */
const moment = (iso: string): string =>
  /T(00:00:00|23:59:59)$/.test(iso) ? longDate(iso) : `${longDate(iso)} ${iso.slice(11, 16)}`;

const kind = (noun: string, names: string[]): string[] =>
  names.length ? [`the ${noun}${names.length > 1 ? "s" : ""} ${listed(names)}`] : [];

/** What the table is narrowed to, or null if it counts everything. */
export function filterNote({ filters: { students, groups, materials, only }, meeting }: Pivot): string | null {
  const labels = students.map(({ label }) => label);
  const people = [...kind("student", labels), ...kind("group", groups)];
  const parts = [...people, ...kind("material", materials), ...(only ? [ONLY[only]] : [])];
  if (!parts.length) return null;
  const yardstick = meeting && people.length ? " The class's counts and times are still everyone's." : "";
  return `Filtered to ${parts.join("; ").replace(/\.$/, "")}.${yardstick}`;
}

/** The period that the table covers, and the timetable if it uses one. */
export function periodNote({ span, timetable, meeting }: Pivot): string {
  const period = meeting ? [] : [`From ${moment(span.from)} to ${moment(span.to)}.`];
  const classTime = timetable?.length ? [`Class time is ${listed(timetable.map(slotText))}.`] : [];
  return [...period, ...classTime].join(" ");
}

export const sentences = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(" ");
