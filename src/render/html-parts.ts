import type { TopLevelSpec } from "vega-lite";
import { attributes, type Content, type Html, html, jsonScript } from "./html.ts";

/** Rows of a long table that show until the reader asks for more. */
export const FIRST_ROWS = 50;

/** A part of a page, with one sentence on how to read it. */
export function section(id: string, title: string, lead: Content, body: Content): Html {
  return html`
    <section id="${id}" aria-labelledby="${id}-title">
      <h2 id="${id}-title">${title}</h2>
      ${lead && html`<p class="lead">${lead}</p>`}
      ${body}
    </section>`;
}

export function folded(summary: Content, body: Content): Html {
  return html`<details><summary>${summary}</summary>${body}</details>`;
}

export const bullets = (items: Content[]): Html => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

export const smallPrint = (content: Content): Html => html`<p class="small">${content}</p>`;

/** A message, with what it has between backticks shown as something to type. */
export const withCode = (message: string): Content =>
  message.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** A Vega-Lite chart, drawn in the browser. */
export function figure(title: string, caption: Content, spec: TopLevelSpec): Html {
  return html`
    <figure class="needs-js">
      <figcaption><strong>${title}</strong> ${caption}</figcaption>
      <div class="chart" role="img" aria-label="${title}"></div>
      ${jsonScript(spec)}
    </figure>`;
}

/** A region that scrolls sideways when its table is too wide. */
export function scrolling(label: string, content: Content): Html {
  return html`<div class="scroll" role="region" tabindex="0" aria-label="${label}">${content}</div>`;
}

export interface TableColumn {
  label: Content;
  numeric?: boolean;
}

export interface TableRow {
  cells: Content[];
  /** The index of the student whom it is about, by which the page filters and sorts. */
  student?: number;
}

export const textColumns = (...labels: string[]): TableColumn[] => labels.map((label) => ({ label }));
export const numberColumns = (...labels: string[]): TableColumn[] => labels.map((label) => ({ label, numeric: true }));

/** A plain table that the reader can sort. The first cell of each row is its heading. */
export function table(label: string, columns: TableColumn[], rows: TableRow[], shown = FIRST_ROWS): Html {
  const kinds = columns.map(({ numeric }) => numeric && html` class="n"`);
  const head = columns.map((column, index) => html`<th scope="col"${kinds[index]}>${column.label}</th>`);
  const rowOf = ({ cells: [first, ...rest], student }: TableRow, index: number): Html => html`
    <tr${attributes({ "data-student": student, class: index >= shown && "more" })}>
      <th scope="row">${first}</th>
      ${rest.map((cell, column) => html`<td${kinds[column + 1]}>${cell}</td>`)}
    </tr>`;
  const whole = html`
    <table class="plain" data-sortable>
      <thead><tr>${head}</tr></thead>
      <tbody data-rows="${shown}">${rows.map(rowOf)}</tbody>
    </table>`;
  return scrolling(label, whole);
}

/** A share from 0 to 1 as a bar with its figure. */
export function bar(share: number, text: string): Html {
  const width = Math.round(100 * Math.min(1, share));
  return html`<span class="bar" aria-hidden="true"><span style="width:${width}%"></span></span>${text}`;
}
