import type { Presence, WorkCell, WorkState } from "../analysis/result.ts";
import { type Html, html } from "./html.ts";

// How work and attendance look. Each state has a symbol and a word, so that colour is never needed.

/** "unknown" is split by what is known: that the work came, or that the student has more time. */
export type ShownState = WorkState | "handed in" | "more time";

export function shownState({ state, done, moreTime }: Pick<WorkCell, "state" | "done" | "moreTime">): ShownState {
  if (state !== "unknown") return state;
  if (done) return "handed in";
  return moreTime ? "more time" : "unknown";
}

const STYLES: Record<ShownState | Presence, { symbol: string; tone: "good" | "weak" | "bad" | "quiet" }> = {
  "on time": { symbol: "✓", tone: "good" },
  "handed in": { symbol: "✓", tone: "good" },
  present: { symbol: "✓", tone: "good" },
  late: { symbol: "◔", tone: "weak" },
  draft: { symbol: "✎", tone: "bad" },
  missing: { symbol: "✗", tone: "bad" },
  absent: { symbol: "✗", tone: "bad" },
  "not due": { symbol: "○", tone: "quiet" },
  "more time": { symbol: "→", tone: "quiet" },
  excused: { symbol: "–", tone: "quiet" },
  "not enrolled": { symbol: "–", tone: "quiet" },
  unknown: { symbol: "?", tone: "quiet" },
};

const PAINTS = {
  good: { fill: "#e0ede9", ink: "#1d2329" },
  weak: { fill: "#f5e0ab", ink: "#1d2329" },
  bad: { fill: "#a8231b", ink: "#ffffff" },
  quiet: undefined,
};

/** A state's colours in a workbook. */
export const paintOf = (state: ShownState): { fill: string; ink: string } | undefined => PAINTS[STYLES[state].tone];

export const toneOf = (state: ShownState | Presence): string => `tone-${STYLES[state].tone}`;

export const symbolOf = (state: ShownState | Presence): Html =>
  html`<span aria-hidden="true">${STYLES[state].symbol}</span>`;

export const stateTag = (state: ShownState | Presence, word: string): Html =>
  html`<span class="state ${toneOf(state)}">${symbolOf(state)} ${word}</span>`;

/** One class in a strip, with its date and mark in words. */
export type StripClass = [mark: Presence, date: string, word: string];

/** A student's classes in order, each under its date. */
export function datedStrip(classes: StripClass[]): Html {
  const items = classes.map(([mark, date, word]) => html`<li><small>${date}</small> ${stateTag(mark, word)}</li>`);
  return html`<ol class="classes">${items}</ol>`;
}
