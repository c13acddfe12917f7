import type { Enrolment, Person } from "../analysis/batch.ts";
import { count } from "../core/collections.ts";
import type { Messages } from "../messages/catalogue.ts";
import { wordedReason } from "../messages/worded.ts";
import type { Mail } from "./mail.ts";

function courseLines({ course, change, reasons }: Enrolment, messages: Messages): string[] {
  const tag = change === "new" ? ` (${messages.terminal.new})` : "";
  // The class's figures could give away the scores of someone else's students.
  const { reasonsAlone } = messages.findings;
  return [`   ${course}${tag}`, ...reasons.map((reason) => `      ${wordedReason(reason, reasonsAlone).text}`)];
}

/** How the batch's courses stand. */
export interface CourseStates {
  isFresh(enrolment: Enrolment): boolean;
  /** By folder, where each old log ends. */
  oldLogs: Map<string, string>;
  /** How many courses have no report, so that their students are not known. */
  failed: number;
}

/** What is old or missing in the courses of these students. */
function caveats(students: Person[], { isFresh, oldLogs, failed }: CourseStates, messages: Messages): string[] {
  const { digest, format, batch, people } = messages;
  const enrolments = students.flatMap(({ courses }) => courses);
  const stale = new Set(enrolments.filter((one) => !isFresh(one)).map(({ course }) => course));
  const old = enrolments.filter(isFresh).flatMap(({ course, folder }) => {
    const logTo = oldLogs.get(folder);
    return logTo ? `${course} · ${format.about(batch.logEnds, format.longDate(logTo))}` : [];
  });
  return [
    ...new Set(old),
    ...(stale.size ? [digest.leftOut(format.series([...stale]))] : []),
    ...(failed ? [people.failed(failed)] : []),
  ];
}

/** An adviser's listed students as a short message. A course that is not `isFresh` is named, and its reasons left out. */
export function adviserDigest(
  students: Person[],
  states: CourseStates,
  top: number,
  messages: Messages,
): Pick<Mail, "language" | "subject" | "lines"> {
  const { language, digest, format, contacts } = messages;
  const { isFresh } = states;
  const listed = students
    .map((student) => ({ ...student, courses: student.courses.filter((one) => one.listed && isFresh(one)) }))
    .filter(({ courses }) => courses.length)
    .sort((a, b) => b.courses.length - a.courses.length);
  const rest = listed.slice(top).map(({ name }) => name);
  const known = count(students, ({ courses }) => courses.some(isFresh));
  return {
    language,
    subject: digest.yourStudents,
    lines: [
      digest.listed(listed.length, known),
      ...listed
        .slice(0, top)
        .flatMap(({ name, email, courses }, index) => [
          "",
          `${index + 1}. ${name}${email ? ` <${email}>` : ""}`,
          ...courses.flatMap((course) => courseLines(course, messages)),
        ]),
      ...(rest.length ? ["", format.about(contacts.more(rest.length), format.series(rest))] : []),
      ...caveats(students, states, messages).flatMap((caveat) => ["", caveat]),
      "",
      digest.personalData,
    ],
  };
}
