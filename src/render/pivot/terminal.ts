import type { Pivot, PivotRow } from "../../analysis/pivot/result.ts";
import { listed, plural } from "../../core/text.ts";
import { shortDate } from "../../core/time.ts";
import { HEAT_STEPS, heatStep } from "../cell-style.ts";
import { shortNames, unmistakable } from "../short-names.ts";
import { fit, heading, plain, type Screen, wrapped } from "../terminal.ts";
import { textWidth } from "../text-width.ts";
import { meetingParts, meetingTitle } from "./meeting.ts";
import { filterNote, periodNote, sentences } from "./scope.ts";
import { pivotTitle } from "./tables.ts";

const MOST_ROWS = 80;
const MOST_LABEL_WIDTH = 30;

/** A header line for each level. The finest has a label on every column, and a coarser one only where it changes. */
function headerLines({ periods, levels }: Pivot, shown: number[], cellWidth: number): string[] {
  const quizNames = [...new Set(periods.map(({ path }) => path[0]!))];
  const short = shortNames(quizNames, 8);
  const brief = (label: string, depth: number): string =>
    levels[depth] === "quiz"
      ? short[quizNames.indexOf(label)]!
      : /^\d{4}-\d\d-\d\d$/.test(label)
        ? shortDate(label)
        : label;
  return levels.map((_, depth) => {
    const labelAt = (column: number | undefined): string =>
      periods[column ?? -1]?.path.slice(0, depth + 1).join() ?? "";
    return shown
      .map((column, place) => {
        const label = periods[column]!.path[depth];
        return fit(
          label === undefined || labelAt(column) === labelAt(shown[place - 1]) ? "" : brief(label, depth),
          cellWidth,
          "right",
        );
      })
      .join("");
  });
}

function gridLines(pivot: Pivot, screen: Screen): string[] {
  const { paint } = screen;
  const { rows, subtotalRows, totals, thresholds, levels } = pivot;
  const lines = rows
    .slice(0, MOST_ROWS)
    .flatMap((row, index) => [...subtotalRows.filter(({ first }) => first === index), row]);
  const labelOf = ({ path }: PivotRow): string => "  ".repeat(Math.max(0, path.length - 1)) + (path.at(-1) ?? "Total");
  const cutLabels = unmistakable(lines.map(labelOf), MOST_LABEL_WIDTH);
  const labels = new Map(lines.map((row, index) => [row, cutLabels[index]!]));
  const labelWidth = Math.max(5, ...cutLabels.map(textWidth));
  const totalWidth = Math.max(5, String(totals.total).length) + 2;
  const headWidth = levels.some((level) => ["quiz", "half-year", "month"].includes(level)) ? 8 : 6;
  const cellWidth = Math.max(headWidth, ...totals.counts.map((count) => String(count).length)) + 1;
  const fitting = Math.max(1, Math.floor((screen.width - labelWidth - totalWidth) / cellWidth));
  const lastUsed = totals.counts.findLastIndex(Boolean) + 1;
  const shown = [...pivot.columns.keys()].slice(0, Math.max(lastUsed, fitting)).slice(-fitting);

  const line = (row: PivotRow): string => {
    const isSum = row.path.length < pivot.dimensions.length;
    const cells = shown.map((column) => {
      const count = row.counts[column]!;
      const text = fit(count === null ? "?" : count ? String(count) : "·", cellWidth, "right");
      const step = count && !isSum ? HEAT_STEPS[heatStep(count, thresholds)]! : null;
      return step ? paint.bgHex(step.fill).hex(step.ink)(text) : text;
    });
    const text =
      fit(labels.get(row) ?? labelOf(row), labelWidth) +
      cells.join("") +
      fit(String(row.total ?? "?"), totalWidth, "right");
    return isSum ? paint.bold(text) : text;
  };
  const hidden = [
    rows.length > MOST_ROWS && plural(rows.length - MOST_ROWS, "more row"),
    pivot.columns.length > shown.length && plural(pivot.columns.length - shown.length, "other column"),
  ].filter((text) => text !== false);
  return [
    ...headerLines(pivot, shown, cellWidth).map((header, depth) =>
      paint.dim(
        " ".repeat(labelWidth) + header + (depth === levels.length - 1 ? fit("Total", totalWidth, "right") : ""),
      ),
    ),
    ...[...lines, totals].map(line),
    ...(hidden.length
      ? [
          "",
          ...wrapped(
            `Not shown, but in the totals: ${listed(hidden)}. Narrow it with --from and --to, or see it all with ` +
              "--out pivot.xlsx.",
            screen,
          ),
        ]
      : []),
  ];
}

/** The table as it fits a terminal: its latest columns and first rows. */
export function pivotLines(pivot: Pivot, screen: Screen): string[] {
  const { meeting } = pivot;
  const title = screen.paint.bold(plain(pivot.course));
  if (meeting) {
    const parts = meetingParts(meeting, pivot).flatMap((part) => [
      ...heading(part.title, screen),
      ...part.lines.flatMap((text) => wrapped(text, screen, 2)),
    ]);
    const about = sentences(`${meetingTitle(meeting)}.`, filterNote(pivot));
    return [title, ...wrapped(about, screen), ...parts, "", "Add --out meeting.html to see it minute by minute."];
  }
  const about = sentences(`${pivotTitle(pivot)}.`, periodNote(pivot), filterNote(pivot));
  return [title, ...wrapped(about, screen), "", ...gridLines(pivot, screen)];
}
