import { type Adviser, type Batch, type BatchCourse, type Person, timesListed } from "../../analysis/batch.ts";
import { count } from "../../core/collections.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { documentOf } from "../document.ts";
import { type Content, html } from "../html.ts";
import { bullets, folded, numberColumns, section, table, textColumns } from "../html-parts.ts";
import { warningsBox } from "../warnings.ts";
import { alert, labelled, PEOPLE_PAGE, reportLink, stacked } from "./parts.ts";
import { peopleHeadline, type Showing, studentSections } from "./students.ts";

const adviserFile = ({ key }: Adviser): string => `advisers/${key}.html`;

const showingOf = ({ anonymised, courses }: Batch, messages: Messages): Showing => ({
  messages,
  anonymised,
  figures: new Map(courses.map(({ folder, figures }) => [folder, figures])),
  courseName: ({ course }) => course,
  adviserLine: () => null,
});

/** Says which courses are missing or out of date. A folder may be named after a student, so `named` is not for advisers. */
function caveats(batch: Batch, people: Person[], messages: Messages, named: boolean): Content {
  const { people: words, batch: index, format } = messages;
  const foldersOf = (status: BatchCourse["status"]): string[] =>
    batch.courses.filter((course) => course.status === status).map(({ folder }) => folder);
  const caveat = (label: string, text: string, folders: string[]): Content =>
    html`<p class="caveat">${alert(label)} ${text}${named && html`<br><small>${format.series(folders)}</small>`}</p>`;
  const failed = foldersOf("failed");
  const usesStale = people.some(({ courses }) => courses.some(({ stale }) => stale));
  return [
    failed.length > 0 && caveat(index.statuses.failed, words.failed(failed.length), failed),
    usesStale && caveat(index.statuses.stale, words.staleMeans, foldersOf("stale")),
    batch.leftOut.length > 0 && caveat(words.leftOut, words.leftOutMeans, batch.leftOut),
  ];
}

function pageOf(title: string, people: Person[], body: Content, { messages, anonymised }: Showing): string {
  const { page, people: words, batch } = messages;
  return documentOf(
    {
      title,
      kicker: title === words.title ? batch.kicker : words.title,
      standfirst: peopleHeadline(people, messages),
      dateline: anonymised ? page.pseudonyms : page.personalData,
      body,
      scripted: false,
    },
    messages,
  );
}

function advisersSection(advised: Map<Adviser, Person[]>, people: Person[], messages: Messages): Content {
  const { people: words, batch, format, page } = messages;
  const rows = [...advised].map(([adviser, own]) => ({
    cells: [
      html`<a href="./${encodeURI(adviserFile(adviser))}">${adviser.name}</a> <small>${adviser.email !== adviser.name && adviser.email}</small>`,
      labelled(batch.students, format.number(own.length)),
      labelled(batch.flagged, format.number(count(own, timesListed))),
    ],
  }));
  const columns = [...textColumns(words.adviser), ...numberColumns(batch.students, batch.flagged)];
  const without = people.filter(({ advisers }) => !advisers.length);
  const names = bullets(without.map(({ name, email }) => html`<bdi>${name}</bdi> <small>${email}</small>`));
  return section("advisers", words.advisers, null, [
    stacked(table(words.advisers, columns, rows, rows.length)),
    without.length > 0 && folded(format.about(words.noAdviser, page.students(without.length)), names),
  ]);
}

function everyonePage(batch: Batch, advised: Map<Adviser, Person[]>, messages: Messages): string {
  const { people: words, format } = messages;
  const base = showingOf(batch, messages);
  const names = new Map(batch.advisers?.map(({ key, name }) => [key, name]));
  const adviserLine = ({ advisers }: Person): Content =>
    advisers.length
      ? format.about(words.adviser, format.series(advisers.flatMap((key) => names.get(key) ?? [])))
      : html`<span class="tag">${words.noAdviser}</span>`;
  const showing: Showing = {
    ...base,
    courseName: ({ folder, course }) => [
      reportLink(folder, base.figures.get(folder)?.name ?? course),
      html` <small>${folder}</small>`,
    ],
    adviserLine: batch.advisers ? adviserLine : base.adviserLine,
  };
  const body = [
    warningsBox(batch.warnings, messages),
    caveats(batch, batch.people, messages, true),
    batch.advisers && html`<p><a href="#advisers">${words.advisers}</a></p>`,
    studentSections(batch.people, showing),
    batch.advisers && advisersSection(advised, batch.people, messages),
  ];
  return pageOf(words.title, batch.people, body, showing);
}

/** The page of everyone, and one for each adviser. An adviser's has no warning, folder name or link, which could show others. */
export function peoplePages(batch: Batch, messages: Messages): [name: string, page: string][] {
  const byKey = new Map(batch.people.map((person) => [person.key, person]));
  const advised = new Map(batch.advisers?.map((one) => [one, one.students.flatMap((key) => byKey.get(key) ?? [])]));
  const showing = showingOf(batch, messages);
  const adviserPages = [...advised].map(([adviser, own]): [string, string] => [
    adviserFile(adviser),
    pageOf(adviser.name, own, [caveats(batch, own, messages, false), studentSections(own, showing)], showing),
  ]);
  return [[PEOPLE_PAGE, everyonePage(batch, advised, messages)], ...adviserPages];
}
