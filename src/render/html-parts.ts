import type { TopLevelSpec } from "vega-lite";
import type { Notice } from "../core/notices.ts";
import { plural } from "../core/text.ts";
import { type Content, type Html, html, jsonScript } from "./html.ts";

/** Rows of a long table that show until the reader asks for more. */
export const FIRST_ROWS = 50;

/** A part of a page, with one sentence on how to read it. */
export function section(id: string, title: string, lead: Content, body: Content): Html {
  return html`<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${lead && html`<p class="lead">${lead}</p>`}${body}</section>`;
}

export function folded(summary: Content, body: Content): Html {
  return html`<details><summary>${summary}</summary>${body}</details>`;
}

/** A Vega-Lite chart, drawn in the browser. */
export function figure(title: string, caption: Content, spec: TopLevelSpec): Html {
  return html`<figure class="needs-js"><figcaption><strong>${title}</strong> ${caption}</figcaption><div class="chart" role="img" aria-label="${title}"></div>${jsonScript(spec)}</figure>`;
}

/** A region that scrolls sideways when its table is too wide. */
export function scrolling(label: string, content: Content): Html {
  return html`<div class="scroll" role="region" tabindex="0" aria-label="${label}">${content}</div>`;
}

export interface TableColumn {
  label: Content;
  numeric?: boolean;
}

/** A plain table that the reader can sort. The first cell of each row is its heading. */
export function table(
  label: string,
  columns: TableColumn[],
  rows: { cells: Content[]; student?: number }[],
  shown = FIRST_ROWS,
): Html {
  const kind = (column: number): Content => columns[column]!.numeric && html` class="n"`;
  const body = rows.map(
    ({ cells: [first, ...rest], student }, index) =>
      html`<tr${student !== undefined && html` data-student="${student}"`}${index >= shown && html` class="more"`}><th scope="row">${first}</th>${rest.map((cell, column) => html`<td${kind(column + 1)}>${cell}</td>`)}</tr>`,
  );
  const head = columns.map((column, index) => html`<th scope="col"${kind(index)}>${column.label}</th>`);
  return scrolling(
    label,
    html`<table class="plain" data-sortable><thead><tr>${head}</tr></thead><tbody data-rows="${shown}">${body}</tbody></table>`,
  );
}

/** A share from 0 to 1 as a bar with its figure. */
export function bar(share: number, text: string): Html {
  return html`<span class="bar" aria-hidden="true"><span style="width:${Math.round(100 * Math.min(1, share))}%"></span></span>${text}`;
}

export function warningsBox(warnings: Notice[]): Content {
  const list = html`<ul>${warnings.map(({ message }) => html`<li>${message}</li>`)}</ul>`;
  return (
    warnings.length > 0 &&
    html`<details class="warnings"${warnings.length <= 2 && html` open`}><summary>${plural(warnings.length, "warning")} about the files</summary>${list}</details>`
  );
}
