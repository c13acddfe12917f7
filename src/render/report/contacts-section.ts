import { type OpenQuiz, STAGES, type Stage } from "../../analysis/result.ts";
import type { Contact } from "../../messages/worded.ts";
import { type Content, type Html, html } from "../html.ts";
import { folded, section, smallPrint } from "../html-parts.ts";
import { contactCard } from "./contact-card.ts";
import { aside, countOf, nameButton, nameInList, nameList, namesOrFold } from "./parts.ts";
import { ticksPanel } from "./ticks.ts";
import type { View } from "./view.ts";

const MORE_SHOWN = 20;

/** Cards under their numbers in the whole list. Those past `shown` wait until the reader asks for more. */
function ranked(view: View, contacts: Contact[], shown: number): Html {
  const cards = contacts.map((contact, index) => contactCard(view, contact, view.rankOf(contact), index >= shown));
  return html`<ol class="contacts" data-rows="${shown}" data-ranked>${cards}</ol>`;
}

function restOfList(view: View, rest: Contact[]): Content {
  if (!rest.length) return null;
  const keys = rest.map(({ student }) => student);
  return html`
    <details class="rest">
      <summary>${countOf(view, keys, view.messages.contacts.more)}</summary>
      ${ranked(view, rest, MORE_SHOWN)}
    </details>`;
}

/** One stage of the list. It needs no heading while nobody has been written to. */
function stagePart(view: View, stage: Stage): Content {
  const words = view.messages.contacts;
  const { top } = view.result.course;
  const contacts = view.listedAt(stage);
  if (!contacts.length) return stage === "to-write" && view.written > 0 && html`<p>${words.allWritten}</p>`;
  return [
    view.written > 0 && [html`<h3 class="stage">${words.stages[stage]}</h3>`, smallPrint(words.stagesMean[stage])],
    ranked(view, contacts.slice(0, top), top),
    restOfList(view, contacts.slice(top)),
  ];
}

function recoveredAside(view: View): Content {
  const { recovered } = view.result;
  const words = view.messages.contacts;
  if (!recovered.length) return null;
  return aside(words.recovered, [smallPrint(words.recoveredMeans), namesOrFold(view, recovered)]);
}

function notYetSeenAside(view: View): Content {
  const keys = view.notYetSeen;
  const words = view.messages.page.notYetSeen;
  if (!keys.length) return null;
  return aside(words.title, [
    html`<p>${countOf(view, keys, words.count)} ${words.tooSoon}</p>`,
    namesOrFold(view, keys),
  ]);
}

function excusedAside(view: View): Content {
  const { excused } = view.result;
  return excused.length > 0 && aside(view.messages.contacts.excused, html`<p>${nameList(view, excused)}</p>`);
}

function relievedAside(view: View): Content {
  const names = view.result.relieved.map((one) => nameInList(view, one.student, view.causesOf(one)));
  return names.length > 0 && aside(view.messages.contacts.relieved, html`<p class="names">${names}</p>`);
}

/** Those with a note who are not on the list. */
function contactedAside(view: View): Content {
  const listed = new Set(view.listed.map(({ student }) => student));
  const items = view.result.students.flatMap((student, index) =>
    student.note && !listed.has(student.key)
      ? [html`<li data-student="${index}">${nameButton(view, index)} ${view.noteOn(student)}</li>`]
      : [],
  );
  return items.length > 0 && aside(view.messages.contacts.contacted, html`<ul>${items}</ul>`);
}

function openQuizAside(view: View, { name, finished, current, inProgress, notStarted, scores }: OpenQuiz): Html {
  const { contacts: words, format } = view.messages;
  const marks = scores.map(({ student, score }) => nameInList(view, student, ` (${format.number(score, 2)})`));
  // One that nobody has touched may not have opened yet.
  return aside(finished || current ? words.stillOpen(name) : name, [
    html`<p>${words.openProgress(finished, inProgress.length)}</p>`,
    current && notStarted.length > 0 && folded(countOf(view, notStarted, words.notStarted), nameList(view, notStarted)),
    scores.length > 0 && folded(words.scoresSoFar, html`<span class="names">${marks}</span>`),
  ]);
}

/** `group` is set on a tutor's page. */
export function contactsSection(view: View, group?: string): Html {
  const { contacts, moreContacts, caveats, openQuizzes } = view.result;
  const words = view.messages.contacts;
  const body = html`
    ${caveats.map((caveat) => html`<p class="caveat">${caveat}</p>`)}
    ${STAGES.map((stage) => stagePart(view, stage))}
    ${ticksPanel(view, group)}
    <div class="asides">
      ${notYetSeenAside(view)}
      ${recoveredAside(view)}
      ${excusedAside(view)}
      ${relievedAside(view)}
      ${contactedAside(view)}
      ${openQuizzes.map((quiz) => openQuizAside(view, quiz))}
    </div>
    ${folded(words.methodTitle, html`<p>${words.method}</p>`)}`;
  return section("contacts", words.title, contacts.length ? words.lead : !moreContacts.length && words.nobody, body);
}
