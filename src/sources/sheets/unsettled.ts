import { count } from "../../core/collections.ts";
import { isBlank } from "../../read/cells.ts";
import { type Line, labelsOf } from "../../read/table.ts";
import type { Offered } from "../kind.ts";
import { asksDecision, refusalIn } from "./excuse-words.ts";

// A list may say that its rows were refused, or are not settled, in its name or a heading and not in each row.

const UNDECIDED =
  /\b(to (check|decide|confirm|review)|unconfirmed|quer(y|ies)|thinking|considering|possible|maybe|at risk)\b/i;
const SETTLED = /^\W*(approved|granted|agreed|accepted|confirmed)\b/i;

const headingIn = ({ cells }: Line): string | undefined =>
  count(cells, (cell) => !isBlank(cell)) === 1 ? cells.find((cell) => !isBlank(cell)) : undefined;

/** A list's rows without the headings that part what is granted from what is not, and the lines that are not. */
export function unsettledIn<T extends Line>(
  { table, layout }: Offered,
  body: T[],
  isItsSubject = (_text: string): boolean => false,
): { rows: T[]; unsettled: Set<number> } {
  const isUnsettled = (text: string): boolean =>
    (!!refusalIn(text.replaceAll("_", " ")) || UNDECIDED.test(text)) && !isItsSubject(text);
  const titles = [...labelsOf(table), ...table.head.slice(0, Math.max(0, layout.index)).flat()];
  let isInDoubt =
    !layout.header.some(asksDecision) && titles.some((title) => !SETTLED.test(title) && isUnsettled(title));
  const unsettled = new Set<number>();
  const rows = body.filter((row) => {
    const heading = headingIn(row) ?? "";
    const isHeading = isUnsettled(heading) || SETTLED.test(heading);
    if (isHeading) isInDoubt = !SETTLED.test(heading);
    else if (isInDoubt) unsettled.add(row.line);
    return !isHeading;
  });
  return { rows, unsettled };
}
