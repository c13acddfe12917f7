import { count, entry, leaders, tally } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { Kind, type Log } from "../../sources/moodle/log/events.ts";
import type { Submissions } from "../submissions.ts";

/** What the log says of each account's place in the course. */
export interface Roles {
  /** "likely" gives way if the account turns up in a score file. */
  staff: ("sure" | "likely" | null)[];
  holdsStudentRole: boolean[];
  /** They were given a role that is known not to be the students'. */
  holdsOtherRole: boolean[];
}

const DEFAULT_STUDENT_ROLE = 5;
/** Manager, teacher and non-editing teacher, as Moodle is installed. */
const TEACHING_ROLES = [1, 3, 4];
const ADMINISTRATOR = 2;

export function rolesOf(
  { events, accounts }: Log,
  submissions: Submissions,
  given: number | undefined,
  notices: Notices,
): Roles {
  const held = new Map<number, Set<number>>();
  for (
    let row = events.kind.indexOf(Kind.roleAssigned);
    row >= 0;
    row = events.kind.indexOf(Kind.roleAssigned, row + 1)
  ) {
    if (events.account[row]! >= 0) entry(held, events.account[row]!, () => new Set()).add(events.object[row]!);
  }
  const submitters = new Set(
    [...submissions.values()].flatMap((byAccount) =>
      [...byAccount].filter(([, { finishes }]) => finishes.length).map(([account]) => account),
    ),
  );
  const holders = new Map<number, number>();
  const submitting = new Map<number, number>();
  for (const [account, roles] of held) {
    if (accounts[account]!.sign === "sure") continue;
    for (const role of roles) {
      tally(holders, role);
      if (submitters.has(account)) tally(submitting, role);
    }
  }

  // A log may start after the class was enrolled, so the few roles in it need not include the students'.
  const plausible = [...holders.keys()].filter(
    (role) =>
      submitting.has(role) ||
      role === DEFAULT_STUDENT_ROLE ||
      (!submitters.size && holders.get(role)! >= Math.max(3, accounts.length / 4)),
  );
  const commonest = leaders(
    leaders(plausible, (role) => submitting.get(role) ?? 0),
    (role) => holders.get(role) ?? 0,
  );
  const studentRole = given ?? commonest[0];
  if (studentRole !== undefined && given === undefined)
    notices.infer("student-role", { role: studentRole, bySubmissions: submitting.size > 0 });
  const isStudentRole = (role: number): boolean =>
    role === studentRole || (given === undefined && (submitting.get(role) ?? 0) >= Math.max(2, holders.get(role)! / 2));

  const holdsStudentRole = accounts.map((_, index) => count(held.get(index) ?? [], isStudentRole) > 0);
  const isOtherRole = (role: number): boolean =>
    studentRole === undefined ? role < DEFAULT_STUDENT_ROLE : !isStudentRole(role);
  const holdsOtherRole = accounts.map((_, index) => count(held.get(index) ?? [], isOtherRole) > 0);
  const staff = accounts.map(({ sign, id }, index) => {
    if (sign === "sure") return sign;
    // A tutor may be in the gradebook, having taken the student role too, to see what students see.
    if (sign && holdsOtherRole[index] && studentRole !== undefined && !submitters.has(index)) return "sure";
    const teaches = TEACHING_ROLES.some((role) => held.get(index)?.has(role) && isOtherRole(role));
    if (teaches && !submitters.has(index)) return "sure";
    if (submitters.has(index) || holdsStudentRole[index]) return null;
    return sign ?? (holdsOtherRole[index] || id === ADMINISTRATOR ? "likely" : null);
  });
  return { staff, holdsStudentRole, holdsOtherRole };
}
