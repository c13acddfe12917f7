import type { Cell } from "../../analysis/result.ts";
import { QUADRANT_STYLE } from "../cell-style.ts";
import { attributes, type Content, type Html, html } from "../html.ts";
import { FIRST_ROWS, folded, scrolling } from "../html-parts.ts";
import { placeholder } from "../placeholder.ts";
import type { View } from "./view.ts";

/** A longer list of names starts folded. */
const NAMES_SHOWN = 12;

/** A student's name, which opens their timeline. */
export function nameButton(view: View, index: number): Html {
  return html`<button type="button" class="name" data-open="${index}">${view.studentAt(index).label}</button>`;
}

/** A name at the head of a row, marked if the student has left. */
export function nameInRow(view: View, index: number): Content {
  const left = !view.studentAt(index).active && html` <span class="tag">${view.messages.heatMap.left}</span>`;
  return [nameButton(view, index), left];
}

/** A student-by-column table, in the heat map's order unless another is given. */
export function studentGrid(
  view: View,
  label: string,
  heads: Content,
  cellsOf: (student: number) => Content,
  order = view.order,
): Html {
  const rowOf = (student: number, place: number): Html => html`
    <tr data-student="${student}"${attributes({ class: place >= FIRST_ROWS && "more" })}>
      <th scope="row">${nameInRow(view, student)}</th>
      ${cellsOf(student)}
    </tr>`;
  const whole = html`
    <table class="grid">
      <thead><tr><th scope="col">${view.messages.terms.student}</th>${heads}</tr></thead>
      <tbody data-rows="${FIRST_ROWS}">${order.map(rowOf)}</tbody>
    </table>`;
  return scrolling(label, whole);
}

/** A name in a run of names, which the page's search can hide. */
export function nameInList(view: View, key: string, after?: Content): Html {
  const index = view.indexOf(key);
  return html`<span data-student="${index}">${nameButton(view, index)}${after}</span> `;
}

export function nameList(view: View, keys: string[]): Html {
  return html`<span class="names" data-names>${keys.map((key) => nameInList(view, key))}</span>`;
}

/** What the page's script needs to count some students again: who they are, and the sentence for each count from 0. */
export interface Count {
  students: number[];
  sentences: string[];
}

/** A sentence that counts these students, and that follows the page's search and group menu. */
export function countOf(view: View, keys: string[], sentence: (count: number) => string): Html {
  const count: Count = {
    students: keys.map((key) => view.indexOf(key)),
    sentences: Array.from({ length: keys.length + 1 }, (_, shown) => sentence(shown)),
  };
  return html`<span data-count="${JSON.stringify(count)}">${sentence(keys.length)}</span>`;
}

/** A run of names, folded under its count if it is long. */
export function namesOrFold(view: View, keys: string[]): Html {
  const names = nameList(view, keys);
  return keys.length > NAMES_SHOWN ? folded(countOf(view, keys, view.messages.page.students), names) : names;
}

export const aside = (title: string, body: Content): Html => html`<div class="aside"><h3>${title}</h3>${body}</div>`;

/** A quadrant's numeral on its colour, or what stands for its absence. */
export function cellContent({ messages }: View, cell: Cell): { kind: string; content: Content } {
  if (cell.quadrant)
    return {
      kind: cell.nearBoundary ? `${cell.quadrant} near` : cell.quadrant,
      content: QUADRANT_STYLE[cell.quadrant].numeral,
    };
  const mark = placeholder(cell);
  const spoken = html`<span class="spoken">${messages.terms.statuses[cell.status]}</span>`;
  if (!mark) return { kind: "missed", content: spoken };
  return { kind: "none", content: html`<span aria-hidden="true">${mark}</span>${spoken}` };
}
