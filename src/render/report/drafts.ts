import type { Contact } from "../../messages/worded.ts";
import type { View } from "./view.ts";

export interface Draft {
  subject: string;
  body: string;
}

/** A message about a contact's first reason, for the teacher to edit and send. */
export function draftFor(view: View, { student: key, reasons: [first] }: Contact): Draft {
  const { subject, letter, bodies } = view.messages.drafts;
  const student = view.student(key);
  return {
    subject: subject(view.result.course.name),
    body: letter(student.firstName ?? student.name, first ? bodies[first.code](student) : ""),
  };
}

/** A link that opens the draft in the teacher's own mail program. Nothing in it can add a recipient or header. */
export function mailto(email: string | null, { subject, body }: Draft): string {
  const address = encodeURIComponent(email ?? "").replace("%40", "@");
  const text = encodeURIComponent(body.replace(/\r?\n/g, "\r\n"));
  return `mailto:${address}?subject=${encodeURIComponent(subject)}&body=${text}`;
}
