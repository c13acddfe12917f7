import type { Backtest, Method } from "../analysis/backtest/replay.ts";
import { percent, plural } from "../core/text.ts";
import { longDate } from "../core/time.ts";
import { DASH } from "../messages/figures.ts";
import { type DataTable, field } from "./data-table.ts";
import { fixed } from "./format.ts";
import { plain, type Screen, textTable, wrapped } from "./terminal.ts";

const NAMES: Record<Method, string> = {
  classheat: "classheat",
  daysSinceVisit: "Days unseen",
  meanScore: "Mean score",
  qiiiShare: "QIII share",
};
const KEYS: Record<Method, string> = {
  classheat: "classheat",
  daysSinceVisit: "days_unseen",
  meanScore: "mean_score",
  qiiiShare: "qiii_share",
};
const METHODS = Object.keys(NAMES) as Method[];

const INFERRED = 'That is taken for the end of teaching; to change it, set "term" in classheat.yaml.';
const STOPS: Record<Backtest["until"]["cause"], string> = {
  term: "the end of term in the settings.",
  final: "when the final ended.",
  "as-of": "the date of --as-of.",
  log: "where the log ends.",
  "last-work": `when the last graded work ended. ${INFERRED}`,
  "class-left": `after which most of the class stopped coming. ${INFERRED}`,
};

function basis({ students, failed, outcome, withoutOutcome, until }: Backtest): string {
  const leftOut = withoutOutcome ? ` Left out: ${plural(withoutOutcome, "student")} with no outcome.` : "";
  return (
    `Going by “${outcome}”, ${failed} of ${plural(students, "student")} (${percent(failed / students)}) failed or left.` +
    `${leftOut} The replay stops on ${longDate(until.date)}, ${STOPS[until.cause]}`
  );
}

export function backtestLines(result: Backtest, screen: Screen): string[] {
  const { course, students, failed, weeks, meanAuc } = result;
  const pair = (auc: number | null, precision: number | null): string =>
    `${fixed(auc)} ${(precision === null ? DASH : percent(precision)).padStart(4)}`;
  const rows = weeks.map((week) => [
    week.asOf,
    String(week.students),
    String(week.listed),
    ...METHODS.map((method) => pair(week.auc[method], week.precision[method])),
  ]);
  const guide =
    "Each cell gives the AUC, then the precision. AUC is the chance that a student who went on to fail or" +
    " leave was ranked above one who passed: 0.5 is a coin toss, and 1 is perfect. Precision is the share" +
    " of that week's list who went on to fail or leave; each plain rule gets a list of the same length.";
  return [
    screen.paint.bold(plain(course)),
    ...wrapped(basis(result), screen),
    "",
    ...textTable(
      ["Week ending", "Class", "Listed", ...METHODS.map((method) => NAMES[method])],
      [...rows, ["Mean AUC", "", "", ...METHODS.map((method) => `${fixed(meanAuc[method])}     `)]],
      screen,
    ),
    "",
    ...wrapped(guide, screen),
    ...(Math.min(failed, students - failed) < 10
      ? wrapped("With so few on one side, small differences between the methods are chance.", screen)
      : []),
  ];
}

export function backtestTable({ weeks }: Backtest): DataTable {
  return {
    key: "backtest",
    name: "Backtest",
    about: "",
    fields: [
      field("week_key", "Week key", "date"),
      field("students", "Students", "integer"),
      field("failed", "Failed", "integer"),
      field("listed", "Listed", "integer"),
      ...METHODS.map((method) => field(`auc_${KEYS[method]}`, `AUC ${NAMES[method]}`, "decimal")),
      ...METHODS.map((method) => field(`precision_${KEYS[method]}`, `Precision ${NAMES[method]}`, "decimal")),
    ],
    rows: weeks.map((week) => [
      week.asOf,
      week.students,
      week.failed,
      week.listed,
      ...[week.auc, week.precision].flatMap((figures) => METHODS.map((method) => figures[method])),
    ]),
  };
}
