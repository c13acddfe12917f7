import type { StudentResult } from "../../analysis/result.ts";
import type { Contact } from "../../messages/worded.ts";
import { attributes, type Content, type Html, html } from "../html.ts";
import { bullets } from "../html-parts.ts";
import { draftFor, mailto } from "./drafts.ts";
import { cellContent, nameButton } from "./parts.ts";
import { tickPlace } from "./ticks.ts";
import type { View } from "./view.ts";

const QUIZZES_SHOWN = 8;
const WEEKS_SHOWN = 20;

/** The student's recent weeks as bars, over the class's median as a pale shape. */
function sparkline({ result, messages }: View, { weeklyClicks }: StudentResult): Content {
  if (!weeklyClicks) return null;
  const own = weeklyClicks.slice(-WEEKS_SHOWN);
  const usual = result.activity.medianClicks.slice(-WEEKS_SHOWN).map(Number);
  const top = Math.max(1, ...own, ...usual);
  const bars = (values: number[], inset: number): string[] =>
    values.map((value, week) =>
      value ? `M${week * 10 + inset} 30v-${Math.ceil((28 * value) / top)}h${10 - 2 * inset}V30z` : "",
    );
  const picture = attributes({
    viewBox: `0 0 ${own.length * 10} 30`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": messages.contacts.weeksSpoken(own),
  });
  return html`
    <span class="glance-label">${messages.contacts.weeks}</span>
    <svg class="spark"${picture}>
      <path class="usual" d="${bars(usual, 0)}"/>
      <path d="${bars(own, 2)}"/>
    </svg>`;
}

function latestQuizzes(view: View, student: number): Content {
  const cells = view.result.quizzes.slice(-QUIZZES_SHOWN).map((quiz) => cellContent(view, view.cell(quiz, student)));
  if (!cells.length) return null;
  return html`
    <span class="glance-label">${view.messages.contacts.latestQuizzes(view.kind)}</span>
    <span class="strip">${cells.map(({ kind, content }) => html`<span class="${kind}">${content}</span>`)}</span>`;
}

function draft(view: View, { label, email }: StudentResult, contact: Contact): Html {
  const words = view.messages.contacts;
  const message = draftFor(view, contact);
  return html`
    <details class="draft">
      <summary>${words.draft}</summary>
      ${!email && html`<p class="caveat">${words.noRecipient}</p>`}
      <textarea rows="8" aria-label="${words.messageTo(label)}">${message.body}</textarea>
      <a class="button" href="${mailto(email, message)}">${words.openMail}</a>
    </details>`;
}

/** One name on the list. A `hidden` card waits until the reader asks for more. */
export function contactCard(view: View, contact: Contact, rank: number, hidden = false): Html {
  const { contacts: words, format } = view.messages;
  const index = view.indexOf(contact.student);
  const student = view.studentAt(index);
  const change = html`<span class="tag${contact.change === "new" && " new"}">${words.changes[contact.change]}</span>`;
  const groups = student.groups.length > 0 && html` <span class="groups">${format.series(student.groups)}</span>`;
  return html`
    <li class="contact${hidden && " more"}" data-student="${index}">
      <span class="rank">${rank}</span>
      <div class="why">
        <h3>${nameButton(view, index)} ${change}${groups}</h3>
        ${bullets(contact.reasons.map(({ text }) => text))}
        ${student.note && html`<p class="note">${view.noteOn(student)}</p>`}
        ${!view.result.course.anonymised && draft(view, student, contact)}
        ${tickPlace(view, index)}
      </div>
      <div class="glance">${sparkline(view, student)}${latestQuizzes(view, index)}</div>
    </li>`;
}
