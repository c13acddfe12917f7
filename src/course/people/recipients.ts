import { groupBy, only } from "../../core/collections.ts";
import type { ReportLanguage } from "../../core/languages.ts";
import { mailAddress } from "../../core/mail-address.ts";
import type { Notices } from "../../core/notices.ts";
import { DAY, type Time } from "../../core/time.ts";
import type { RecipientSettings } from "../../settings/values.ts";
import { labelOf } from "../../sources/people.ts";
import type { EnrolmentRecord } from "../../sources/record.ts";
import type { Course } from "../course.ts";
import { newestList, type Tutor, withTutorGroups } from "./tutors.ts";

/** Someone who gets a digest. */
export interface Recipient {
  address: string;
  name: string | null;
  language?: ReportLanguage;
  /** Whose students they hear of: the whole class's, or these groups'. */
  scope: "class" | string[];
}

/** All that the files and the settings say of one address. */
interface Claims {
  accounts: EnrolmentRecord[];
  tutor?: Tutor;
  row?: RecipientSettings;
}

type Verdict = Recipient["scope"] | "none" | "in-doubt" | "unmatched";

/** Moodle's short names for a teacher and for a non-editing teacher. */
const [TEACHER, TUTOR] = ["editingteacher", "teacher"];
/** Roles that were read this long before the log ends have missed a weekly download. */
const OLD_ROLES = 6 * DAY;

const isStaff = ({ student, roles }: EnrolmentRecord): boolean =>
  !student || roles.includes(TEACHER) || roles.includes(TUTOR);

const isEnrolled = ({ suspended, from = 0, to = Infinity }: EnrolmentRecord, time: Time): boolean =>
  !suspended && from <= time && time < to;

/** Decides whose students each address may hear of. */
class Judge {
  readonly enrolments: EnrolmentRecord[];
  private readonly rolesAreOld: boolean;
  private readonly now: Time;

  constructor(private readonly course: Course) {
    const record = newestList(course.records);
    this.enrolments = record?.enrolments ?? [];
    this.rolesAreOld = (record?.madeAt ?? 0) < course.span.to - OLD_ROLES;
    this.now = Math.max(record?.madeAt ?? 0, course.span.to);
  }

  isCurrent(account: EnrolmentRecord): boolean {
    return isEnrolled(account, this.now);
  }

  private hasStudents(group: string): boolean {
    return this.course.students.some(({ groups }) => groups.includes(group));
  }

  private holdEveryone(own: string[]): boolean {
    return this.course.students.every(({ groups }) => groups.some((group) => own.includes(group)));
  }

  /** One of two such groups may be a whole cohort, or the first half of a name that has a comma in it. */
  private overlap(own: string[]): boolean {
    return this.course.students.some(({ groups }) => groups.filter((group) => own.includes(group)).length > 1);
  }

  /** Whether another file puts a student in one of these groups, and Moodle's own list does not. */
  private areDisputed(own: string[]): boolean {
    const listed = new Map(this.enrolments.map(({ person, groups }) => [Number(person.id), groups]));
    return this.course.students.some(({ moodleId, groups }) =>
      groups.some((group) => own.includes(group) && listed.get(moodleId ?? -1)?.includes(group) === false),
    );
  }

  /** Their students by the table of tutors, or else by their groups in Moodle. */
  private asTutor({ accounts, tutor }: Claims): Verdict {
    if (tutor) return [tutor.group];
    const own = only(accounts)?.groups?.filter((group) => this.hasStudents(group)) ?? [];
    const areSure = own.length > 0 && !this.rolesAreOld && !this.overlap(own) && !this.areDisputed(own);
    return areSure ? own : "in-doubt";
  }

  private byFiles(claims: Claims, address: string): Verdict {
    const { accounts, tutor } = claims;
    const [account] = accounts;
    const isStudent =
      accounts.some(({ student }) => student) || this.course.students.some(({ email }) => email === address);
    if (!account && !tutor) return "unmatched";
    if (account && !accounts.some((one) => this.isCurrent(one))) return tutor ? "in-doubt" : "none";
    if (isStudent || accounts.length > 1) return "in-doubt";
    if (account?.roles.includes(TEACHER)) {
      // Many sites let tutors edit, so a teacher with some of the students may be either.
      const own = tutor ? [tutor.group] : (account.groups ?? []);
      return !this.rolesAreOld && (!own.length || this.holdEveryone(own)) ? "class" : "in-doubt";
    }
    return tutor || account?.roles.includes(TUTOR) ? this.asTutor(claims) : "in-doubt";
  }

  verdict(claims: Claims, address: string): Verdict {
    const { role, groups } = claims.row ?? {};
    const isKnown = claims.accounts.length > 0 || !!claims.tutor;
    if (role === "none") return isKnown ? "none" : "unmatched";
    if (groups) return groups.length && groups.every((group) => this.hasStudents(group)) ? groups : "unmatched";
    if (role === "teacher") return "class";
    if (role === "tutor") return isKnown ? this.asTutor(claims) : "unmatched";
    return this.byFiles(claims, address);
  }
}

/** Names those who get no digest, by the reason. */
export function warnOfLeftOut(
  notices: Notices,
  { inDoubt, withoutAddress, unmatched }: Record<"inDoubt" | "withoutAddress" | "unmatched", string[]>,
): void {
  if (inDoubt.length) notices.warn("no-digest/in-doubt", { personal: inDoubt });
  if (withoutAddress.length) notices.warn("no-digest/no-address", { personal: withoutAddress });
  if (unmatched.length) notices.warn("unmatched-recipient", { personal: unmatched });
}

/** The addresses of the staff whom `pull` saw, and of the tutors in the teacher's table. */
export function staffAddresses({ records, tutors = [] }: Course): string[] {
  const staff = newestList(records)?.enrolments?.filter(isStaff) ?? [];
  return [...staff.map(({ person }) => person), ...tutors].flatMap(({ email }) => mailAddress(email) ?? []);
}

/**
 * Who gets a digest: by the settings, else the table of tutors, else the roles that `pull` saved. Warns of the rest.
 * `shared` are the addresses in a batch's settings, which need not belong to this course.
 */
export function recipientsOf(course: Course, shared: string[], notices: Notices): Recipient[] {
  const judge = new Judge({ ...course, students: withTutorGroups(course.students, course.tutors) });
  const { tutors = [], settings } = course;
  const rows = new Map(Object.entries(settings.recipients ?? {}));
  const staff = judge.enrolments.filter(isStaff);
  const accountsAt = groupBy(judge.enrolments, ({ person }) => mailAddress(person.email));

  const judged = [...new Set([...staffAddresses(course), ...rows.keys()])].map((address) => {
    const accounts = accountsAt.get(address) ?? [];
    const [tutor, row] = [tutors.find(({ email }) => email === address), rows.get(address)];
    const name = only(accounts)?.person.name ?? tutor?.name ?? null;
    return { address, name, language: row?.lang, scope: judge.verdict({ accounts, tutor, row }, address) };
  });
  const recipients = judged.filter(
    (one): one is typeof one & Recipient => one.scope === "class" || Array.isArray(one.scope),
  );

  const those = (verdict: Verdict): string[] => judged.filter((one) => one.scope === verdict).map((one) => one.address);
  const withoutAddress = [
    ...staff.filter((one) => judge.isCurrent(one) && !mailAddress(one.person.email)).map((one) => labelOf(one.person)),
    ...tutors.filter(({ email }) => !mailAddress(email)).map(({ group }) => group),
  ];
  const unmatched = those("unmatched").filter((one) => !shared.includes(one) || rows.get(one)?.groups);
  warnOfLeftOut(notices, { inDoubt: those("in-doubt"), withoutAddress, unmatched });
  if (!recipients.length && !staff.length) notices.warn("no-digest/nobody", {});
  return recipients;
}
