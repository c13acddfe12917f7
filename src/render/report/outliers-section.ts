import { QUADRANTS } from "../../analysis/result.ts";
import type { Column } from "../../messages/worded.ts";
import { type Content, type Html, html } from "../html.ts";
import { folded, numberColumns, section, table, textColumns } from "../html-parts.ts";
import { nameButton } from "./parts.ts";
import { TESTS } from "./table-parts.ts";
import type { View } from "./view.ts";

const SHOWN = 15;

function outliersTable(view: View, term: Column): Html {
  const { outliers: words, terms, format } = view.messages;
  const columns = [
    ...textColumns(terms.student, words.standsOutFor),
    ...numberColumns(terms.clicks, terms.score, ...QUADRANTS, words.missed, ...TESTS.map((test) => words.tests[test])),
  ];
  const rows = view.result.outliers.map(({ student: key, directions }) => {
    const student = view.indexOf(key);
    const { clicks, score, t2, p } = view.cell(term, student);
    const { quadrants, absences } = view.studentAt(student);
    const cells = [
      nameButton(view, student),
      format.series(directions) || terms.signs["never-qi"],
      format.number(clicks),
      format.number(score),
      ...QUADRANTS.map((quadrant) => quadrants[quadrant]),
      absences,
      ...TESTS.map((test) => html`${format.fixed(t2?.[test])} <small>(${format.pValue(p?.[test])})</small>`),
    ];
    return { student, cells };
  });
  return table(words.label, columns, rows, SHOWN);
}

export function outliersSection(view: View): Content {
  const { term, outliers, course } = view.result;
  const words = view.messages.outliers;
  if (!term) return null;
  return section("outliers", words.title, words.lead(term.correlation), [
    outliers.length ? outliersTable(view, term) : html`<p>${term.notApplicable[0] ?? words.nobody}</p>`,
    folded(words.methodTitle, html`<p>${words.method(course.alpha)}</p>`),
  ]);
}
