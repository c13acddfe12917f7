import { type Content, type Html, html } from "../html.ts";
import type { View } from "./view.ts";

const SECTIONS = [
  "contacts",
  "coursework",
  "attendance",
  "heat-map",
  "quizzes",
  "questions",
  "materials",
  "activity",
] as const;
const ORDERS = ["name", "concern", "qiii", "score", "seen", "clicks"] as const;
/** The sections and orders that a course without scores lacks. */
const NEED_SCORES = new Set(["quizzes", "qiii", "score"]);

function groupMenu({ groups, messages: { page } }: View): Content {
  if (groups.length < 2) return null;
  return html`
    <select id="group" aria-label="${page.group}">
      <option value="">${page.allGroups}</option>
      ${groups.map((group) => html`<option>${group}</option>`)}
    </select>`;
}

/** Links to the sections, and the controls that find, narrow and sort students. */
export function toolbar(view: View): Html {
  const { page } = view.messages;
  const applies = (choice: string): boolean => {
    if (choice === "coursework") return view.result.coursework.length > 0;
    if (choice === "questions") return view.result.questions.length > 0;
    if (choice === "attendance") return view.result.students.some(({ classes }) => classes.length);
    return view.columns.length > 0 || !NEED_SCORES.has(choice);
  };
  return html`
    <div class="toolbar">
      <nav aria-label="${page.sections}">
        ${SECTIONS.filter(applies).map((id) => html`<a href="#${id}">${page.links[id]}</a>`)}
      </nav>
      <div class="controls needs-js" role="search">
        <input id="search" type="search" placeholder="${page.search}" aria-label="${page.search}">
        ${groupMenu(view)}
        <select id="sort" aria-label="${page.sort}">
          <option value="">${page.usualOrder}</option>
          ${ORDERS.filter(applies).map((order) => html`<option value="${order}">${page.orders[order]}</option>`)}
        </select>
      </div>
    </div>
    <p id="narrowed" role="status"></p>`;
}
