import { QUADRANTS } from "../../analysis/result.ts";
import { attributes, type Html, html } from "../html.ts";
import { folded, numberColumns, section, table, textColumns } from "../html-parts.ts";
import type { View } from "./view.ts";

function summariesTable({ columns, kind, messages: { quiz: words, terms, format } }: View): Html {
  const heads = [
    ...textColumns(terms.column[kind]),
    ...numberColumns(words.students, words.meanClicks, words.sd, words.meanScore, words.sd, "r", "p", ...QUADRANTS),
  ];
  const rows = columns.map((column) => ({
    cells: [
      column.name,
      format.number(column.placed),
      format.fixed(column.clicks.mean, 1),
      format.fixed(column.clicks.sd, 1),
      format.fixed(column.score.mean),
      format.fixed(column.score.sd),
      format.fixed(column.correlation?.r),
      format.pValue(column.correlation?.p),
      ...QUADRANTS.map((quadrant) => column.quadrants[quadrant]),
    ],
  }));
  return table(words.summariesLabel, heads, rows);
}

/** The frame in which the page's script shows one quiz, the latest at first. */
export function quizSection(view: View): Html {
  const { columns, result, kind } = view;
  const { quiz: words, terms } = view.messages;
  const latest = Math.max(0, result.quizzes.length - 1);
  const options = columns.map(
    ({ name }, index) => html`<option${attributes({ value: index, selected: index === latest })}>${name}</option>`,
  );
  const body = html`
    <div class="needs-js">
      <p><label>${terms.column[kind]} <select id="quiz">${options}</select></label></p>
      <figure>
        <div id="scatter" class="chart" role="img" aria-label="${words.scatter}"></div>
        <figcaption id="quiz-summary"></figcaption>
      </figure>
      ${folded(words.deviations, html`<div id="deviations"></div>`)}
    </div>
    ${folded(words.summaries(kind), summariesTable(view))}`;
  return section("quizzes", words.title(kind), words.lead(result.course.centre), body);
}
