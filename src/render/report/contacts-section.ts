import type { Contact, OpenQuiz, StudentResult } from "../../analysis/result.ts";
import { plural } from "../../core/text.ts";
import { number } from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import { folded, section } from "../html-parts.ts";
import { draftFor, mailto, noteText } from "./drafts.ts";
import { cellContent, nameButton, nameList } from "./parts.ts";
import type { View } from "./view.ts";

const STRIP = 8;
const WEEKS = 20;
const MORE_SHOWN = 20;
const NAMES_SHOWN = 12;

/** The student's recent weeks as bars, over the class's median as a pale shape. */
function sparkline({ weeklyClicks }: StudentResult, medians: (number | null)[]): Content {
  if (!weeklyClicks) return null;
  const [own, usual] = [weeklyClicks, medians].map((weeks) => weeks.slice(-WEEKS).map(Number)) as [number[], number[]];
  const top = Math.max(1, ...own, ...usual);
  const bars = (values: number[], inset: number): string =>
    values
      .map((value, week) =>
        value ? `M${week * 10 + inset} 30v-${Math.ceil((28 * value) / top)}h${10 - 2 * inset}V30z` : "",
      )
      .join("");
  return html`<span class="glance-label">Clicks by week</span><svg class="spark" viewBox="0 0 ${own.length * 10} 30" preserveAspectRatio="none" role="img" aria-label="Clicks by week: ${own.join(", ")}"><path class="usual" d="${bars(usual, 0)}"/><path d="${bars(own, 2)}"/></svg>`;
}

function strip({ result }: View, index: number): Content {
  const cells = result.quizzes.slice(-STRIP).map(({ cells: all }) => cellContent(all[index]!));
  return (
    cells.length > 0 &&
    html`<span class="glance-label">Latest quizzes</span><span class="strip">${cells.map(({ kind, content }) => html`<span class="${kind}">${content}</span>`)}</span>`
  );
}

function draft(view: View, student: StudentResult, contact: Contact): Html {
  const message = draftFor(student, contact, view.result.course.name);
  return html`<details class="draft"><summary>Draft a message</summary><textarea rows="8" aria-label="Message to ${student.label}">${message.body}</textarea><a class="button" href="${mailto(student.email, message)}">Open in your mail program</a></details>`;
}

function card(view: View, contact: Contact, rank: number, hidden: boolean): Html {
  const index = view.indexOf(contact.student);
  const student = view.student(contact.student);
  const { course, activity } = view.result;
  return html`<li class="contact${hidden && " more"}" data-student="${index}"><span class="rank">${rank}</span><div class="why">
<h3>${nameButton(view, index)} ${contact.change === "new" ? html`<span class="tag new">New</span>` : html`<span class="tag">Continuing</span>`}${student.groups.length > 0 && html` <span class="groups">${student.groups.join(", ")}</span>`}</h3>
<ul>${contact.reasons.map(({ text }) => html`<li>${text}</li>`)}</ul>
${student.note && html`<p class="note">${noteText(student.note, student.linked)}</p>`}${!course.anonymised && draft(view, student, contact)}</div>
<div class="glance">${sparkline(student, activity.medianClicks)}${strip(view, index)}</div></li>`;
}

function openQuiz(view: View, { name, finished, current, inProgress, notStarted, scores }: OpenQuiz): Html {
  const marks = scores.map(
    ({ student, score }) =>
      html`<span data-student="${view.indexOf(student)}">${nameButton(view, view.indexOf(student))} (${number(score, 2)})</span> `,
  );
  return html`<div class="aside"><h3>${name} is still open</h3><p>${finished ? `${plural(finished, "student has", "students have")} finished it` : "Nobody has finished it"}${inProgress.length > 0 && `, and ${inProgress.length} started`}. It has no quadrants, and nobody has missed it.</p>
${current && notStarted.length > 0 && folded(`${notStarted.length} not started`, nameList(view, notStarted))}${scores.length > 0 && folded("Scores so far", html`<span class="names">${marks}</span>`)}</div>`;
}

function recoveredAside(view: View, keys: string[]): Html {
  const names = nameList(view, keys);
  return html`<div class="aside"><h3>Recovered since last week</h3><p class="small">They were listed a week ago, have been back since, and now give no reason for contact.</p>${keys.length > NAMES_SHOWN ? folded(plural(keys.length, "student"), names) : names}</div>`;
}

export function contactsSection(view: View): Html {
  const { contacts, moreContacts, recovered, excused, caveats, openQuizzes, students } = view.result;
  const listed = new Set(view.listed.map(({ student }) => student));
  const noted = students.flatMap((student, index) =>
    student.note && !listed.has(student.key)
      ? [html`<li data-student="${index}">${nameButton(view, index)} ${noteText(student.note, student.linked)}</li>`]
      : [],
  );
  return section(
    "contacts",
    "Who to contact",
    contacts.length
      ? "Most urgent first. The small bars are a student's weekly clicks, over the class's in grey; choose a name to see more."
      : !moreContacts.length && "Nobody gives a reason for contact, such as silence, missed quizzes or low scores.",
    html`${caveats.map((caveat) => html`<p class="caveat">${caveat}</p>`)}
<ol class="contacts" data-rows="${contacts.length}" data-ranked>${contacts.map((contact, index) => card(view, contact, index + 1, false))}</ol>
${moreContacts.length > 0 && html`<details class="rest"><summary>${moreContacts.length} more with a reason for contact</summary><ol class="contacts" data-rows="${MORE_SHOWN}" data-ranked>${moreContacts.map((contact, index) => card(view, contact, contacts.length + index + 1, index >= MORE_SHOWN))}</ol></details>`}
<div class="asides">${recovered.length > 0 && recoveredAside(view, recovered)}
${excused.length > 0 && html`<div class="aside"><h3>Excused, and left off the list</h3><p>${nameList(view, excused)}</p></div>`}
${noted.length > 0 && html`<div class="aside"><h3>Others you have contacted</h3><ul>${noted}</ul></div>`}
${openQuizzes.map((quiz) => openQuiz(view, quiz))}</div>
${folded("How the list is made", html`<p>Students are ranked by the mean of three places in the class: mean score, latest score (a missed quiz counts as 0), and days active in the last 28. Only those with a reason that you could read out are listed. Silence counts after 7 days, holidays aside, and only once 80% of the class has been in since. The list is a prompt for a conversation, not a verdict.</p>`)}`,
  );
}
