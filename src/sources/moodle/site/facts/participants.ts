import { EMAIL } from "../../../people.ts";
import type { Facts, PulledParticipant } from "../../pulled-file.ts";
import { participantsPath } from "../exports.ts";
import {
  cellFinder,
  changed,
  documentOf,
  type Element,
  findAll,
  linkIn,
  rowsIn,
  textIn,
  timeIn,
  USER_LINK,
} from "./elements.ts";
import type { Visit } from "./visit.ts";

const STANDARD_ROLES = ["student", "editingteacher", "teacher", "manager"] as const;
/** A comma inside brackets is part of a name. */
const BETWEEN_NAMES = /, (?![^(]*\))/;
/** The colour of the badge on a suspended enrolment, in each version's words. */
const SUSPENDED = /\b(bg|badge)-warning\b/;

/** Someone may be enrolled in several ways, and is in the course while any of them holds. A tutor is shown none. */
function enrolmentIn(row: Element): Pick<PulledParticipant, "suspended" | "from" | "to"> {
  const all = findAll(row, ({ attribs }) => "data-timestart" in attribs);
  const live = all.filter((one) => !findAll(one, ({ attribs }) => SUSPENDED.test(attribs.class ?? "")).length);
  const times = (name: string): (string | undefined)[] =>
    (live.length ? live : all).map(({ attribs }) => timeIn(attribs[name] ?? ""));
  const starts = times("data-timestart");
  const ends = times("data-timeend");
  return {
    suspended: all.length > 0 && !live.length,
    from: starts.every(Boolean) ? starts.sort()[0] : undefined,
    to: ends.every(Boolean) ? ends.sort().at(-1) : undefined,
  };
}

/** Everyone on the participants page. `graded` are the ids of some who are known to be students. */
export async function participantsOf(
  { session, courseId, labels, now }: Visit,
  graded: ReadonlySet<number>,
): Promise<Facts["participants"]> {
  const what = "the participants";
  // This is the course's heaviest page, and the download of the list needs it too.
  const page = await session.pageToKeep(what, participantsPath(courseId));
  const rows = rowsIn(documentOf(page));
  const cell = cellFinder(rows);
  const listIn = (row: Element, column: string, none: string): string[] =>
    textIn(cell(row, column))
      .split(BETWEEN_NAMES)
      .filter((name) => name && name !== none);
  const shortName = (role: string): string => STANDARD_ROLES.find((name) => labels[name] === role) ?? role;
  const people = rows.flatMap((row) => {
    const user = linkIn(cell(row, "fullname"), USER_LINK);
    if (!user) return [];
    const email = textIn(cell(row, "email")).toLowerCase();
    return {
      id: user.id,
      name: user.text,
      email: EMAIL.test(email) ? email : null,
      roles: listIn(row, "roles", labels.noRoles).map(shortName),
      groups: listIn(row, "groups", labels.noGroups),
      ...enrolmentIn(row),
    };
  });

  // A site can rename the students' role, which then shows as the only role of those who are graded.
  const ofGraded = people.filter(({ id, roles }) => graded.has(id) && roles.length === 1).flatMap(({ roles }) => roles);
  const studentRoles = new Set(["student", ...ofGraded]);
  const participants = people.map((one) => ({ ...one, student: one.roles.some((role) => studentRoles.has(role)) }));
  const total = Number(/data-table-total-rows="(\d+)"/.exec(page.html)?.[1] ?? 0);
  if (people.length < total || !participants.some(({ student }) => student)) throw changed(what);
  // Moodle filters the list itself for an account that may not see all groups.
  const ownGroups = /data-table-filters="[^"]*&quot;groups&quot;/.test(page.html);
  return { readAt: now, ownGroups, people: participants };
}
