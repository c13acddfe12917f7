import { type Content, html } from "../html.ts";

export const PEOPLE_PAGE = "people.html";

export const below = (text: Content): Content => text && html` <br><small>${text}</small>`;
export const alert = (text: string): Content => html`<span class="tag new">${text}</span>`;

/** A table whose rows become blocks on a phone. There its headers are hidden, so its cells are `labelled`. */
export const stacked = (table: Content): Content => html`<div class="stacked">${table}</div>`;
export const labelled = (label: string, content: Content): Content =>
  content && html`<span data-label="${label}">${content}</span>`;

export const reportLink = (folder: string, name: string): Content =>
  html`<a href="./${encodeURIComponent(folder)}/index.html">${name}</a>`;
