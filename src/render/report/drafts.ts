import type { Contact, ContactNote, ReasonCode, StudentResult } from "../../analysis/result.ts";
import { shortDate } from "../../core/time.ts";

/** The middle of a message for each kind of reason. None compares the student with classmates. */
const BODIES: Record<ReasonCode, (student: StudentResult) => string> = {
  "never-seen": () =>
    "I don't think you have been able to open our course on Moodle yet. If you have trouble logging in, or your plans have changed, let me know. There is still time to catch up, and I can show you where to start.",
  silent: ({ lastSeen }) =>
    `I haven't seen you in our Moodle course since ${shortDate(lastSeen!)}, and wanted to check that all is well. If something has got in the way, tell me and we can work out how you can catch up.`,
  "missed-quizzes": () =>
    "I have no result from you for some recent quiz work, and wanted to check that all is well. If something got in the way, tell me and we can look at your options.",
  "low-scores": () =>
    "The recent quizzes seem to have been hard going. Would it help to go through one of them together? Tell me which topics feel least clear.",
  "reading-low-scores": () =>
    "I can see that you are putting time into the course materials, and it doesn't seem to be showing in the quizzes yet. A different way of studying may help more than extra hours would. Shall we go through a few questions together?",
  "falling-scores": () =>
    "You did well earlier in the term, and the last two quizzes seem to have been harder. Has anything changed, or is there a topic that we could go over together?",
  "qiii-run": () =>
    "The last few quizzes seem to have been hard going. Each draws on that week's materials on Moodle, and I would be glad to point you to the parts that matter most. Shall we have a short talk?",
};

export interface Draft {
  subject: string;
  body: string;
}

/** A message about a contact's first reason, for the teacher to edit and send. */
export function draftFor(student: StudentResult, { reasons }: Contact, course: string): Draft {
  return {
    subject: `Checking in: ${course}`,
    body: `Dear ${student.firstName ?? student.name},\n\n${BODIES[reasons[0]!.code](student)}\n\nBest wishes,\n`,
  };
}

/** A link that opens the draft in the teacher's own mail program. Nothing in it can add a recipient or header. */
export function mailto(email: string | null, { subject, body }: Draft): string {
  const address = encodeURIComponent(email ?? "").replace("%40", "@");
  return `mailto:${address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body.replace(/\r?\n/g, "\r\n"))}`;
}

/** The teacher's last contact with a student, and what came of it. */
export function noteText({ date, text, excusedUntil, cameBack }: ContactNote, linked: boolean): string {
  const since = cameBack ? ` Came back on ${shortDate(cameBack)}.` : linked ? " Not seen since." : "";
  return `Contacted on ${shortDate(date)}${text && `: “${text}”`}.${excusedUntil ? ` Excused until ${shortDate(excusedUntil)}.` : ""}${since}`;
}
