import { at } from "../../core/collections.ts";
import type { ReviewFigures } from "../../privacy/review-figures.ts";
import { plain, type Screen, textTable, wrapped } from "../terminal.ts";
import * as words from "./sentences.ts";
import { shown, weeksTable } from "./tables.ts";

export function reviewLines(figures: ReviewFigures, screen: Screen): string[] {
  const { fields, rows } = weeksTable(figures);
  const cells = rows.map((row) => fields.map((own, column) => shown(at(row, column), own)));
  const after = [
    words.followUpFinding(figures),
    figures.followUp.contacted.offList && words.ASSOCIATION,
    words.comparison(figures),
  ];
  return [
    screen.paint.bold(plain(figures.course)),
    ...wrapped(`${words.headline(figures)} ${words.dateline(figures)}`, screen),
    "",
    ...textTable(
      fields.map(({ label }) => label),
      cells,
      screen,
      2,
    ),
    ...after.flatMap((sentence) => (sentence ? ["", ...wrapped(sentence, screen)] : [])),
  ];
}
