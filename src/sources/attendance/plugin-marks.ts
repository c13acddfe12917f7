import type { Row } from "../../read/table.ts";
import type { Presence } from "../register.ts";
import { LETTERS, type Meanings, tokenOf, WORDS } from "./mark-words.ts";

/** A cell of the Attendance plugin's export: an acronym, its points, and the most points, as in "P (2/2)". */
const STATUS = /^(\S{1,3}) \((-?[\d.,]+) ?\/ ?([\d.,]+)\)/u;
/** The statuses that the plugin starts with, in the order of the export's summary columns. */
const USUAL: Presence[] = ["present", "late", "excused", "absent"];

export const isStatus = (cell: string): boolean => STATUS.test(cell.trim());

function statusOf(token: string): { acronym: string; points: number; most: number } {
  const [, acronym = "", points = "", most = ""] = STATUS.exec(token) ?? [];
  return { acronym, points: Number(points.replace(",", ".")), most: Number(most.replace(",", ".")) };
}

/**
 * What an export's statuses mean. Acronyms differ by language and site, so each is checked against its points.
 * `summary` is the header after the last class, which lists the acronyms.
 */
export function pluginMeanings(tokens: ReadonlySet<string>, summary: Row, legend: Meanings): Meanings {
  const statuses = new Map([...tokens].map((token) => [token, statusOf(token)]));
  const earning = new Set([...statuses.values()].flatMap(({ acronym, points }) => (points > 0 ? acronym : [])));
  const said = (acronym: string): Presence | undefined =>
    acronym === "a" && !earning.has("a") ? "absent" : (WORDS.get(acronym) ?? LETTERS.get(acronym));
  const listed = summary.map(tokenOf).filter((title) => /^\p{L}{1,3}$/u.test(title.normalize("NFC")));
  const areUsual =
    listed.length === USUAL.length && listed.every((one, place) => (said(one) ?? USUAL[place]) === USUAL[place]);
  const zeroes = new Set([...statuses.values()].flatMap(({ acronym, points }) => (points > 0 ? [] : acronym)));

  const meaningOf = ({ acronym, points, most }: ReturnType<typeof statusOf>): Presence | undefined => {
    if (legend.has(acronym)) return legend.get(acronym);
    const byPlace = areUsual && zeroes.size <= 1 ? USUAL[listed.indexOf(acronym)] : undefined;
    const mark = said(acronym) ?? byPlace;
    if (mark === "excused" || mark === "late") return mark;
    if (points > 0) return points >= most ? "present" : undefined;
    return mark === "absent" || most === 0 ? mark : undefined;
  };
  return new Map(
    [...statuses].flatMap(([token, status]) => {
      const mark = meaningOf(status);
      return mark ? [[token, mark]] : [];
    }),
  );
}
