import { STAGES, type Stage } from "../../analysis/result.ts";
import type { Contact } from "../../messages/worded.ts";
import type { Mail } from "../mail.ts";
import type { View } from "./view.ts";

function entryLines(view: View, contact: Contact): string[] {
  const { name, label, email } = view.student(contact.student);
  const tag = contact.change === "new" ? ` (${view.messages.terminal.new})` : "";
  const who = `${view.rankOf(contact)}. ${email ? `${name} <${email}>` : label}${tag}`;
  return ["", who, ...contact.reasons.map(({ text }) => `   ${text}`)];
}

/** The first `top` at one stage with their reasons, and the rest by name. */
function stageLines(view: View, stage: Stage): string[] {
  const { contacts: words, format } = view.messages;
  const { top } = view.result.course;
  const listed = view.listedAt(stage);
  const rest = view.labels(listed.slice(top).map(({ student }) => student));
  return [
    ...(view.written && listed.length ? ["", words.stages[stage]] : []),
    ...listed.slice(0, top).flatMap((contact) => entryLines(view, contact)),
    ...(rest.length ? ["", format.about(words.more(rest.length), format.series(rest))] : []),
  ];
}

/** The week's list as a short message. It leaves out the words of the teacher's notes. `groups` are a tutor's. */
export function digestOf(view: View, groups: string[]): Pick<Mail, "language" | "subject" | "lines"> {
  const { language, format, page, terminal, digest } = view.messages;
  const { course, recovered, caveats } = view.result;
  const title = [course.name, ...groups].join(" · ");
  const remarks = [...(recovered.length ? [terminal.recovered(view.labels(recovered))] : []), ...caveats];
  return {
    language,
    subject: format.about(course.name, page.reportFor(course.asOf)),
    lines: [
      title,
      "",
      view.headline,
      ...STAGES.flatMap((stage) => stageLines(view, stage)),
      ...remarks.flatMap((remark) => ["", remark]),
      "",
      page.logRuns(course.logFrom, course.logTo),
      digest.personalData,
    ],
  };
}
