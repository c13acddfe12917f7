import type { PersonRef } from "../../people.ts";
import type { ActivityRecord, WorkRecord } from "../../record.ts";
import { unixTime } from "./parts.ts";
import type { XmlRow, XmlRows } from "./xml.ts";

export interface Names {
  groups: Map<string | undefined, string>;
  personWith(id: string): PersonRef;
}

/** The deadline of an assignment or quiz, with those of its groups and students. `field` is what Moodle calls it. */
export function deadlinesOf(
  settings: XmlRow["fields"],
  field: "duedate" | "timeclose",
  { override: overrides = [], userflag: extensions = [] }: XmlRows,
  { groups, personWith }: Names,
): Pick<ActivityRecord, "due" | "overrides" | "work"> {
  // An override that leaves the date alone has null for it, and one that takes the deadline away has 0.
  const dueUnder = ({ fields }: XmlRow): number | undefined => unixTime(fields[field] ?? settings[field]);
  const own = new Map<string, Omit<WorkRecord, "person">>();
  for (const override of overrides) {
    const due = dueUnder(override);
    if (override.fields.userid) own.set(override.fields.userid, due ? { due } : { inTime: true });
  }
  for (const { fields } of extensions)
    if (fields.userid) own.set(fields.userid, { due: unixTime(fields.extensionduedate) });
  return {
    due: unixTime(settings[field]),
    overrides: overrides.flatMap((override) => {
      const [id, due] = [override.fields.groupid, dueUnder(override)];
      return id && due ? { groupId: Number(id), group: groups.get(id) ?? null, due } : [];
    }),
    work: [...own].map(([id, work]) => ({ person: personWith(id), ...work })),
  };
}
