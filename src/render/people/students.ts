import { type CourseFigures, type Enrolment, type Person, timesListed } from "../../analysis/batch.ts";
import { count } from "../../core/collections.ts";
import { isOldLog } from "../../core/log-age.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { type Content, html } from "../html.ts";
import { bullets, folded, section } from "../html-parts.ts";
import { alert, below, labelled, stacked } from "./parts.ts";

/** What differs between the page of everyone and an adviser's. */
export interface Showing {
  messages: Messages;
  anonymised: boolean;
  /** By folder. */
  figures: Map<string, CourseFigures | null>;
  courseName(enrolment: Enrolment): Content;
  adviserLine(person: Person): Content;
}

/** More students than this, with no reason for contact, start folded. */
const MOST_OPEN = 50;

const tag = (text: string): Content => html` <span class="tag">${text}</span>`;

function courseCell(enrolment: Enrolment, { messages, figures, courseName }: Showing): Content {
  const { batch: words, format } = messages;
  const logTo = figures.get(enrolment.folder)?.logTo;
  const mark = enrolment.stale ? alert(words.statuses.stale) : logTo && isOldLog(logTo) && tag(words.old);
  const logEnds = mark && logTo && format.about(words.logEnds, format.longDate(logTo));
  return html`${courseName(enrolment)} ${mark}${below(logEnds)}`;
}

function reasonsCell({ active, excused, reasons, change }: Enrolment, { terms, contacts }: Messages): Content {
  if (!active) return tag(terms.statuses["not enrolled"]);
  if (excused) return tag(terms.statuses.excused);
  const isNew = change === "new" && html` ${alert(contacts.changes.new)}`;
  return reasons.length > 0 && bullets(reasons.map(({ text }, index) => [text, index === 0 && isNew]));
}

function lastSeenText({ lastSeen, linked }: Enrolment, { format, people, terms }: Messages): string {
  if (lastSeen) return format.longDate(lastSeen);
  return linked ? people.never : terms.statuses.unknown;
}

function studentRows(person: Person, showing: Showing): Content {
  const { messages, anonymised, adviserLine } = showing;
  const { labels } = messages.tables;
  const { name, email, ids, courses } = person;
  const id = !anonymised && ids.moodleId && messages.format.about(labels.moodle_id, ids.moodleId);
  const heading = html`<th scope="rowgroup" rowspan="${courses.length}"><bdi>${name}</bdi>${below(email ?? id)}${below(adviserLine(person))}</th>`;
  const rowOf = (one: Enrolment, index: number): Content => [
    html`<tr>${index === 0 && heading}`,
    html`<td class="whole">${courseCell(one, showing)}</td>`,
    html`<td class="whole">${reasonsCell(one, messages)}</td>`,
    html`<td>${labelled(labels.last_seen, lastSeenText(one, messages))}</td>`,
    html`<td>${labelled(labels.last_contact, one.lastContact && messages.format.longDate(one.lastContact))}</td></tr>`,
  ];
  return html`<tbody>${courses.map(rowOf)}</tbody>\n`;
}

function studentsTable(people: Person[], showing: Showing): Content {
  const { tables, batch } = showing.messages;
  const { student, reasons, last_seen, last_contact } = tables.labels;
  const head = [student, batch.course, reasons, last_seen, last_contact].map(
    (one) => html`<th scope="col">${one}</th>`,
  );
  return stacked(html`
    <table class="plain people">
      <thead><tr>${head}</tr></thead>
      ${people.map((person) => studentRows(person, showing))}
    </table>`);
}

export function peopleHeadline(people: Person[], { people: words }: Messages): string {
  const listedIn = (least: number): number => count(people, (person) => timesListed(person) >= least);
  return words.headline(people.length, listedIn(1), listedIn(2));
}

/** These students, by how many courses list them, with a row for each of their courses. */
export function studentSections(people: Person[], showing: Showing): Content {
  const { people: words, page } = showing.messages;
  const bands = [
    ["several", people.filter((person) => timesListed(person) > 1)],
    ["one", people.filter((person) => timesListed(person) === 1)],
    ["none", people.filter((person) => timesListed(person) === 0)],
  ] as const;
  return bands.map(([band, own]) => {
    if (!own.length) return null;
    const table = studentsTable(own, showing);
    const isLong = band === "none" && own.length > MOST_OPEN;
    return section(band, words.listedIn[band], null, isLong ? folded(page.students(own.length), table) : table);
  });
}
