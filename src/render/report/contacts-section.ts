import type { OpenQuiz } from "../../analysis/result.ts";
import { type Content, type Html, html } from "../html.ts";
import { folded, section, smallPrint } from "../html-parts.ts";
import { contactCard } from "./contact-card.ts";
import { aside, countOf, nameButton, nameInList, nameList, namesOrFold } from "./parts.ts";
import type { View } from "./view.ts";

const MORE_SHOWN = 20;

const ranked = (cards: Html[], shown: number): Html =>
  html`<ol class="contacts" data-rows="${shown}" data-ranked>${cards}</ol>`;

function restOfList(view: View): Content {
  const { contacts, moreContacts } = view.result;
  if (!moreContacts.length) return null;
  const cards = moreContacts.map((contact, index) =>
    contactCard(view, contact, contacts.length + index + 1, index >= MORE_SHOWN),
  );
  const keys = moreContacts.map(({ student }) => student);
  return html`
    <details class="rest">
      <summary>${countOf(view, keys, view.messages.contacts.more)}</summary>
      ${ranked(cards, MORE_SHOWN)}
    </details>`;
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
  return aside(words.stillOpen(name), [
    html`<p>${words.openProgress(finished, inProgress.length)}</p>`,
    current && notStarted.length > 0 && folded(countOf(view, notStarted, words.notStarted), nameList(view, notStarted)),
    scores.length > 0 && folded(words.scoresSoFar, html`<span class="names">${marks}</span>`),
  ]);
}

export function contactsSection(view: View): Html {
  const { contacts, moreContacts, caveats, openQuizzes } = view.result;
  const words = view.messages.contacts;
  const cards = contacts.map((contact, index) => contactCard(view, contact, index + 1));
  const body = html`
    ${caveats.map((caveat) => html`<p class="caveat">${caveat}</p>`)}
    ${ranked(cards, cards.length)}
    ${restOfList(view)}
    <div class="asides">
      ${notYetSeenAside(view)}
      ${recoveredAside(view)}
      ${excusedAside(view)}
      ${contactedAside(view)}
      ${openQuizzes.map((quiz) => openQuizAside(view, quiz))}
    </div>
    ${folded(words.methodTitle, html`<p>${words.method}</p>`)}`;
  return section("contacts", words.title, contacts.length ? words.lead : !moreContacts.length && words.nobody, body);
}
