import type { Cell } from "../../analysis/result.ts";
import { placeholder, QUADRANT_STYLE, STATUS_TEXT } from "../format.ts";
import { type Content, type Html, html } from "../html.ts";
import type { View } from "./view.ts";

/** A student's name, which opens their timeline. */
export function nameButton({ result }: View, index: number): Html {
  return html`<button type="button" class="name" data-open="${index}">${result.students[index]!.label}</button>`;
}

export function nameList(view: View, keys: string[]): Content {
  return html`<span class="names">${keys.map((key) => html`<span data-student="${view.indexOf(key)}">${nameButton(view, view.indexOf(key))}</span> `)}</span>`;
}

/** A quadrant's numeral on its colour, or what stands for its absence. */
export function cellContent(cell: Cell): { kind: string; content: Content } {
  if (cell.quadrant)
    return {
      kind: cell.nearBoundary ? `${cell.quadrant} near` : cell.quadrant,
      content: QUADRANT_STYLE[cell.quadrant].numeral,
    };
  const mark = placeholder(cell);
  return {
    kind: mark ? "none" : "missed",
    content: html`${mark && html`<span aria-hidden="true">${mark}</span>`}<span class="spoken">${STATUS_TEXT[cell.status]}</span>`,
  };
}
