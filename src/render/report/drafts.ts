import type { ContactNote, ReasonCode } from "../../analysis/result.ts";
import { at } from "../../core/collections.ts";
import type { Messages } from "../../messages/catalogue.ts";
import type { DraftPart, DraftTemplates, Placeholder } from "../../messages/draft-parts.ts";
import { filled } from "../../messages/figures.ts";
import type { Contact, Reason } from "../../messages/worded.ts";
import type { View } from "./view.ts";

export interface Draft {
  subject: string;
  body: string;
}

/** How a report's drafts are written. */
export interface Drafting {
  /** In the drafts' language, which need not be the report's. */
  messages: Messages;
  /** The teacher's own words, in place of the catalogue's. */
  own?: Partial<DraftTemplates>;
  isTermOver?: boolean;
  /** A title as the student with this label may read it, with nobody else's name. */
  titleFor?: (label: string, title: string) => string;
}

/** The sentence of `{missing}` for each reason that is about work not done. */
const MISSING: Partial<Record<ReasonCode, DraftPart>> = {
  "not-handed-in": "missing-assignments",
  "draft-only": "missing-drafts",
  "missed-quizzes": "missing-quizzes",
};

/** A contact that no longer counts is followed up only if they have been listed, with no sign of them, since. */
function isFollowUp({ stage, change }: Contact, note: ContactNote | null): boolean {
  return !!note?.date && (stage !== "to-write" || (change === "continuing" && !note.cameBack));
}

/** The message that fits the moment, or else the first reason's. */
function messagePart({ isTermOver }: Drafting, followsUp: boolean, first: Reason): DraftPart {
  if (isTermOver) return followsUp ? "after-term-follow-up" : "after-term";
  return followsUp ? "follow-up" : first.code;
}

/** With nothing missing, the placeholder takes its space or its paragraph with it. */
const withoutMissing = (template: string): string =>
  template.replace(/\n+\{missing\}$|^\{missing\} *| ?\{missing\}/gm, "");

const FAMILY_NAME_FIRST = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\s]+$/u;

/** The full name as its owner writes it. */
function fullName(name: string, firstName: string | null): string {
  const family = firstName && name.startsWith(`${firstName} `) ? name.slice(firstName.length + 1) : "";
  return FAMILY_NAME_FIRST.test(family) ? `${family} ${firstName}` : name;
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");

/** A message to a student on the list, for the teacher to edit and send. */
export function draftFor(view: View, contact: Contact): Draft {
  const { student: key, reasons } = contact;
  const { drafting } = view;
  const { drafts, format } = drafting.messages;
  const templates = { ...drafts.templates, ...drafting.own };
  const { name, firstName, label, lastSeen, note } = view.student(key);
  const first = at(reasons, 0);
  const quietFrom = reasons.find((reason) => reason.code === "silent")?.figures.lastSeen ?? lastSeen;

  const quoted = (title: string): string => filled(drafts.title, { title: drafting.titleFor?.(label, title) ?? title });
  const valuesFor = ({ figures }: Reason): Record<Exclude<Placeholder, "missing">, string> => ({
    first_name: firstName ?? name,
    name: fullName(name, firstName),
    course: view.result.course.name,
    work: "titles" in figures ? format.list(figures.titles.map(quoted)) : "",
    last_seen: quietFrom ? format.shortDate(quietFrom) : "",
    contacted: note?.date ? format.shortDate(note.date) : "",
  });
  const missing = format.sentences(
    reasons.flatMap((reason) => {
      const part = MISSING[reason.code];
      return part ? filled(templates[part], valuesFor(reason)) : [];
    }),
  );
  const values = { ...valuesFor(first), missing };
  const written = (part: DraftPart): string =>
    filled(missing ? templates[part] : withoutMissing(templates[part]), values).trim();

  const message = messagePart(drafting, isFollowUp(contact, note), first);
  const paragraphs = [written("greeting"), written(message), written("signature")];
  return { subject: oneLine(written("subject")), body: `${paragraphs.filter(Boolean).join("\n\n")}\n` };
}

/** A link that opens the draft in the teacher's own mail program. Nothing in it can add a recipient or header. */
export function mailto(email: string | null, { subject, body }: Draft): string {
  const address = encodeURIComponent(email ?? "").replace("%40", "@");
  const text = encodeURIComponent(body.replace(/\r?\n/g, "\r\n"));
  return `mailto:${address}?subject=${encodeURIComponent(subject)}&body=${text}`;
}
