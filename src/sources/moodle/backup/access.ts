// Who may open an activity, from the JSON of Moodle's "Restrict access".

export interface Access {
  /** The only groups that it is open to. */
  groups?: string[];
  /** Something else may keep a student out. */
  restricted?: boolean;
}

/** A condition, or with `c`, a set of them joined by `op`. */
interface Condition {
  op?: string;
  c?: Condition[];
  type?: string;
  id?: number;
}

/** The names of the groups that a group or grouping condition means, or undefined if the backup does not say. */
export type GroupsFor = (type: "group" | "grouping", id: number | undefined) => string[] | undefined;

const RESTRICTED: Access = { restricted: true };

const isOpen = ({ groups, restricted }: Access): boolean => !groups && !restricted;

/** The access of someone who must meet every one of these. */
export function allOf(each: Access[]): Access {
  const [groups, ...wider] = each
    .flatMap((one) => (one.groups ? [one.groups] : []))
    .sort((a, b) => a.length - b.length);
  const needsTwoGroups = wider.some((others) => groups?.some((group) => !others.includes(group)));
  return { groups, restricted: needsTwoGroups || each.some(({ restricted }) => restricted) || undefined };
}

function anyOf(each: Access[]): Access {
  // Beside a date, the other conditions keep some students out until that date.
  if (each.some((one) => one.restricted || isOpen(one))) return RESTRICTED;
  return { groups: [...new Set(each.flatMap(({ groups }) => groups ?? []))] };
}

function accessUnder({ op, c, type, id }: Condition, groupsFor: GroupsFor): Access {
  // A date is the same for everybody, so it excuses nobody.
  if (type === "date") return {};
  if (type === "group" || type === "grouping") {
    const groups = groupsFor(type, id);
    return groups?.length ? { groups } : RESTRICTED;
  }
  if (!c) return RESTRICTED;
  const each = c.map((condition) => accessUnder(condition, groupsFor));
  if (op === "&" || each.every(isOpen)) return allOf(each);
  return op === "|" ? anyOf(each) : RESTRICTED;
}

/** A rule that cannot be read is taken to restrict, so that nobody is blamed for work that was closed to them. */
export function accessOf(json: string | undefined, groupsFor: GroupsFor): Access {
  if (!json) return {};
  try {
    return accessUnder(JSON.parse(json), groupsFor);
  } catch {
    return RESTRICTED;
  }
}
