import type { TopLevelSpec } from "vega-lite";
import type { ReviewData } from "../../analysis/review/result.ts";
import { at } from "../../core/collections.ts";
import { shortDate } from "../../core/time.ts";
import type { ReviewFigures, ShownWeek } from "../../privacy/review-figures.ts";
import { ACCENT } from "../charts/theme.ts";
import { type CsvTable, field } from "../data-table.ts";
import { documentOf } from "../document.ts";
import { type Content, type Html, html } from "../html.ts";
import { bullets, figure, folded, section, smallPrint, table, withCode } from "../html-parts.ts";
import { contactsTable, historyTable } from "./named-tables.ts";
import * as words from "./sentences.ts";
import {
  followUpTable,
  MEASURES,
  type Measure,
  measuresTable,
  reasonsTable,
  SHARE_LISTED,
  shown,
  weeksTable,
} from "./tables.ts";

const OTHER_RUN = "#b9770e";
const RUNS = ["This run", "Other run"];

function tableOf(label: string, { fields, rows }: CsvTable): Html {
  const kept = [...fields.entries()].filter(([, { key }]) => key !== "student_key");
  const columns = kept.map(([, { label, kind }]) => ({ label, numeric: kind === "number" || kind === "decimal" }));
  const cellsOf = (row: CsvTable["rows"][number]): string[] => kept.map(([column, own]) => shown(at(row, column), own));
  return table(
    label,
    columns,
    rows.map((row) => ({ cells: cellsOf(row) })),
  );
}

/** A week's number and date in one column, which leaves a phone room for the counts. */
function narrowed({ key, fields, rows }: CsvTable): CsvTable {
  return {
    key,
    fields: [field("week", "Week (ending)"), ...fields.slice(2)],
    rows: rows.map(([week, ending, ...rest]) => [`${week} (${shortDate(String(ending))})`, ...rest]),
  };
}

/** A dot for an exact figure and a bar for a range, with a line through their middles. */
export function measureChart({ weeks, against }: ReviewFigures, { of, label }: Measure): TopLevelSpec {
  const runs: ShownWeek[][] = [weeks, against?.weeks ?? []];
  const values = runs.flatMap((own, run) =>
    own.map(({ week, [of]: value }) => ({
      week,
      run: RUNS[run],
      ...value,
      middle: value && (value.least + value.most) / 2,
    })),
  );
  const y = { type: "quantitative", title: label } as const;
  const byRun = { field: "run", type: "nominal", title: null, legend: against ? {} : null } as const;
  return {
    height: 170,
    data: { values },
    encoding: {
      x: { field: "week", type: "ordinal", title: "Week of term", axis: { labelAngle: 0, labelOverlap: true } },
      color: { ...byRun, scale: { domain: RUNS, range: [ACCENT, OTHER_RUN] } },
    },
    layer: [
      {
        mark: { type: "rule", strokeWidth: 8, opacity: 0.3 },
        encoding: { y: { ...y, field: "least" }, y2: { field: "most" } },
      },
      { mark: "line", encoding: { y: { ...y, field: "middle" }, strokeDash: { ...byRun, scale: { domain: RUNS } } } },
      {
        transform: [{ filter: "datum.least === datum.most" }],
        mark: { type: "circle", opacity: 1 },
        encoding: { y: { ...y, field: "middle" } },
      },
    ],
  };
}

function chartOf(figures: ReviewFigures, measure: Measure): Content {
  const known = [...figures.weeks, ...(figures.against?.weeks ?? [])].flatMap((week) => week[measure.of] ?? []);
  if (!known.length) return smallPrint(`${measure.label}: there is no figure to show.`);
  const ranges = known.some(({ least, most }) => least < most) ? " A bar is a range." : "";
  return figure(`${measure.label}.`, measure.about + ranges, measureChart(figures, measure));
}

function listSection(figures: ReviewFigures, named: ReviewData | null): Html {
  const hasReasons = figures.reasons.length > 0;
  return section(
    "listed",
    "Who was listed, and why",
    "The list as it stood each Sunday night, with nothing that came later.",
    [
      chartOf({ ...figures, against: null }, SHARE_LISTED),
      tableOf("The list by week", narrowed(weeksTable(figures))),
      hasReasons && html`<h3>Reasons over the term</h3>${tableOf("Reasons", reasonsTable(figures))}`,
      hasReasons && named && html`<h3>Each student</h3>${tableOf("Each student", historyTable(named))}`,
    ],
  );
}

function followUpSection(figures: ReviewFigures, named: ReviewData | null): Html {
  const leftOut = words.notFollowed(figures);
  const { contacted, contactedUnlisted } = figures.followUp;
  const anyFollowed = [contacted, contactedUnlisted].some(({ students }) => students?.most);
  return section("contacts", "What followed a contact", withCode(words.followUpFinding(figures)), [
    anyFollowed && html`<p class="caveat">${words.ASSOCIATION}</p>${tableOf("What followed", followUpTable(figures))}`,
    leftOut && smallPrint(leftOut),
    figures.hasContacts && named && html`<h3>Each contact</h3>${tableOf("Each contact", contactsTable(named))}`,
  ]);
}

function measuresSection(figures: ReviewFigures): Html {
  if (!figures.against) {
    const meanings = bullets(MEASURES.map(({ label, about }) => html`<strong>${label}.</strong> ${about}`));
    return section("class", "The class by week", null, [
      tableOf("The class by week", measuresTable(figures)),
      meanings,
    ]);
  }
  const parts = MEASURES.map((measure) => [
    chartOf(figures, measure),
    folded(`${measure.label}, as a table`, tableOf(measure.label, measuresTable(figures, [measure]))),
  ]);
  return section("class", "Against the other run", words.comparison(figures), parts);
}

/** The review's page. It shows students only if `named` is given, and of the warnings only their codes. */
export function reviewPage(figures: ReviewFigures, warningCodes: string[], named: ReviewData | null): string {
  const warned = `Reading the downloads gave warnings, which may affect these figures: ${warningCodes.join(", ")}. The command prints them in full.`;
  return documentOf({
    title: figures.course,
    kicker: named ? "The term in review, by student: confidential" : "The term in review",
    standfirst: words.headline(figures),
    dateline: words.dateline(figures),
    body: [
      warningCodes.length > 0 && html`<p class="warnings">${warned}</p>`,
      !named && smallPrint(words.BLURRING),
      listSection(figures, named),
      followUpSection(figures, named),
      measuresSection(figures),
      folded("How this was worked out", bullets(words.METHOD)),
    ],
  });
}
