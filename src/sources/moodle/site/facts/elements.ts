import { DomUtils, parseDocument } from "htmlparser2";
import { isoTime, type Time } from "../../../../core/time.ts";
import { cleanText } from "../../../../read/cells.ts";
import { type MonthOf, readDate, splitStamp } from "../../../../read/date-text.ts";
import { monthsFor } from "../../dates.ts";
import { Denied } from "../session.ts";

export type Element = ReturnType<typeof DomUtils.findAll>[number];
type Parent = Pick<Element, "children">;

export const documentOf = ({ html }: { html: string }): Parent => parseDocument(html);

export const findAll = (parent: Parent | undefined, test: (element: Element) => boolean): Element[] =>
  DomUtils.findAll(test, parent?.children ?? []);

export const hasClass = ({ attribs }: Element, name: string): boolean => !!attribs.class?.split(/\s+/).includes(name);

export const withClass = (parent: Parent | undefined, name: string): Element | undefined =>
  findAll(parent, (element) => hasClass(element, name))[0];

export const rowsIn = (parent: Parent): Element[] => findAll(parent, ({ name }) => name === "tr");

export const cellsOf = (row: Element): Element[] =>
  row.children.filter((child) => "attribs" in child).filter(({ name }) => name === "td" || name === "th");

/** The pieces of text between an element's tags, less the initials that stand in for a profile picture. */
export function linesIn({ children }: Parent): string[] {
  return children.flatMap((child) => {
    if (!("attribs" in child)) return DomUtils.textContent(child);
    return hasClass(child, "userinitials") ? [] : linesIn(child);
  });
}

export const textIn = (element: Element | undefined): string =>
  element ? cleanText(linesIn(element).join("").replace(/\s+/g, " ")) : "";

/** The first link whose address fits, with the number that the pattern captures. */
export function linkIn(parent: Parent | undefined, pattern: RegExp): { id: number; text: string } | undefined {
  const [link] = findAll(parent, ({ attribs }) => pattern.test(attribs.href ?? ""));
  return link && { id: Number(pattern.exec(link.attribs.href ?? "")?.[1]), text: textIn(link) };
}

export const USER_LINK = /user\/view\.php\?id=(\d+)/;

/** Finds cells by the name that Moodle's code gives their column. Undefined where the table has no such column. */
export function cellFinder(rows: Element[]): (row: Element, column: string) => Element | undefined {
  const nameOf = (cell: Element): string | undefined =>
    findAll(cell, ({ attribs }) => "data-column" in attribs)[0]?.attribs["data-column"];
  const header = rows.find((row) => cellsOf(row).some(nameOf));
  const columns = header ? cellsOf(header).map(nameOf) : [];
  return (row, column) => cellsOf(row)[columns.indexOf(column)];
}

/** The error for a page that does not hold what it did in the versions of Moodle that are known. */
export const changed = (what: string): Denied => new Denied(`classheat cannot read this site's page of ${what}.`);

const monthsToFit = monthsFor(null);
/** The month names that fitted the last date. Finding them is slow, and a site keeps to one language. */
let monthOf: MonthOf = () => undefined;

/** The day that Moodle has written out, in any language. Null if the text holds none. */
export function dayIn(text: string): Time | null {
  const isUnread = !readDate(text, monthOf).dmy && /\d{4}/.test(text);
  if (isUnread) monthOf = monthsToFit([text]);
  return readDate(text, monthOf).dmy ?? null;
}

/** The date and time that Moodle has written out, in ISO form. */
export function timeIn(text: string): string | undefined {
  const stamp = splitStamp(text);
  if (!stamp || stamp.second === null) return undefined;
  const day = dayIn(stamp.date);
  return day === null ? undefined : isoTime(day + stamp.second);
}

/** The same, for text that is a date if it has any figures. A date that was passed over would be a deadline lost. */
export function requiredTimeIn(text: string, what: string): string | undefined {
  const time = timeIn(text);
  if (!time && /\p{Nd}/u.test(text)) throw changed(what);
  return time;
}
