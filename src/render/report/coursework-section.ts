import type { Assignment, DueSoon } from "../../analysis/result.ts";
import { at } from "../../core/collections.ts";
import { type Content, type Html, html } from "../html.ts";
import { folded, section, smallPrint, withCode } from "../html-parts.ts";
import { shownState, symbolOf, toneOf } from "../work-style.ts";
import { aside, countOf, nameList, studentGrid } from "./parts.ts";
import type { View } from "./view.ts";
import { byWorkOwed, remarksOn } from "./work-rows.ts";

/** A longer list of those who have yet to finish starts folded. */
const WAITING_SHOWN = 40;

function dueAside(view: View, one: DueSoon): Html {
  const words = view.messages.coursework;
  const names = (keys: string[], sentence: (count: number) => string): Content => {
    const title = countOf(view, keys, sentence);
    if (keys.length > WAITING_SHOWN) return folded(title, nameList(view, keys));
    return keys.length > 0 && html`<p><strong>${title}</strong></p>${nameList(view, keys)}`;
  };
  return aside(words.dueOn(one), [names(one.notStarted, words.notStarted), names(one.begun, words.started)]);
}

export function dueSoonSection(view: View): Content {
  const asides = view.result.dueSoon.map((one) => dueAside(view, one));
  const title = view.messages.coursework.dueSoon;
  return asides.length > 0 && section("due-soon", title, null, html`<div class="asides">${asides}</div>`);
}

function headOf({ messages: { coursework: words } }: View, { name, due, dueSource }: Assignment): Html {
  const dated = (time: string): string => (dueSource === "inferred" ? `${words.about(time)}*` : words.due(time));
  return html`<th scope="col">${name} <small>${due ? dated(due) : words.noDeadline}</small></th>`;
}

function cellOf({ messages }: View, assignment: Assignment, student: number): Html {
  const cell = at(assignment.cells, student);
  const state = shownState(cell);
  const remarks = remarksOn(cell, assignment, messages).map((remark) => html` <small>${remark}</small>`);
  return html`<td class="${toneOf(state)}">${symbolOf(state)} ${messages.coursework.states[state]}${remarks}</td>`;
}

/** The grid of who has handed in what. Nothing, in a course with no assignments. */
export function courseworkSection(view: View): Content {
  const { coursework } = view.result;
  const words = view.messages.coursework;
  if (!coursework.length) return null;
  const heads = coursework.map((assignment) => headOf(view, assignment));
  const cellsOf = (student: number): Content => coursework.map((assignment) => cellOf(view, assignment, student));
  return section("coursework", words.title, words.lead, [
    studentGrid(view, words.label, heads, cellsOf, byWorkOwed(view)),
    coursework.some(({ dueSource }) => dueSource === "inferred") && smallPrint(withCode(`* ${words.inferred}`)),
  ]);
}
