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

/** An adviser's listed students as a short message. A course that is not `isFresh` is named, and its reasons left out. */
export function adviserDigest(
  students: Person[],
  isFresh: (enrolment: Enrolment) => boolean,
  top: number,
  messages: Messages,
): Pick<Mail, "language" | "subject" | "lines"> {
  const { language, digest, format, contacts } = messages;
  const listed = students
    .map((student) => ({ ...student, courses: student.courses.filter((one) => one.listed && isFresh(one)) }))
    .filter(({ courses }) => courses.length)
    .sort((a, b) => b.courses.length - a.courses.length);
  const rest = listed.slice(top).map(({ name }) => name);
  const stale = new Set(
    students.flatMap(({ courses }) => courses.filter((one) => !isFresh(one)).map(({ course }) => course)),
  );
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
      ...(stale.size ? ["", digest.leftOut(format.series([...stale]))] : []),
      "",
      digest.personalData,
    ],
  };
}
