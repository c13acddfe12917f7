import { slug } from "../../core/text.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { type Content, html, jsonScript } from "../html.ts";
import type { View } from "./view.ts";

/** Enough of a course's name to tell its file from another course's. */
const TITLE_LETTERS = 24;

/** What the page's script needs to record contacts. */
export interface TicksData {
  /** How the name of a saved file starts. */
  file: string;
  /** The day of a report that looks back, which ticks are then given in place of today. */
  day: string | null;
  logFrom: string;
  logTo: string;
  forTutor: boolean;
  /** By their index on the page. A saved row has the key, which no namesake shares. */
  students: { key: string; label: string }[];
  words: Messages["contacts"]["ticks"];
}

/** Where the script puts a student's tick. */
export const tickPlace = ({ result }: View, student: number): Content =>
  !result.course.anonymised && html`<div class="tick" data-tick="${student}"></div>`;

/** The means to record anyone else, and to save. `group` is set on a tutor's page. */
export function ticksPanel({ result: { course, students }, messages }: View, group?: string): Content {
  if (course.anonymised) return null;
  const words = messages.contacts.ticks;
  const data: TicksData = {
    file: ["contacted", slug(course.name.slice(0, TITLE_LETTERS)), ...(group ? [slug(group)] : [])].join("-"),
    day: course.asOf < course.logTo ? course.asOf.slice(0, 10) : null,
    logFrom: course.logFrom,
    logTo: course.logTo,
    forTutor: group !== undefined,
    students: students.map(({ key, label }) => ({ key, label })),
    words,
  };
  return html`
    <details id="tick-others" class="needs-js">
      <summary>${words.other}</summary>
      <p>
        <select aria-label="${words.choose}"><option value="">${words.choose}</option></select>
        <button type="button" class="button">${words.add}</button>
      </p>
    </details>
    <div id="tick-bar" hidden>
      <span role="status"></span>
      <button type="button" class="button"></button>
    </div>
    ${jsonScript(data, "ticks-data")}`;
}
