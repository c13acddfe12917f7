import { ClassheatError } from "../../core/error.ts";
import { DATE_IN_TEXT } from "../../core/record.ts";
import { fold, quoted } from "../../core/text.ts";
import { DAY, endOfDay, type Span, startOfDay, type Time } from "../../core/time.ts";
import { cleanText, isBlank, isDamaged } from "../../read/cells.ts";
import { splitStamp } from "../../read/date-text.ts";
import { type Line, type Row, STRUCK } from "../../read/table.ts";
import { SAVE_AS_UTF8 } from "../people.ts";
import type { RecordColumns } from "./contacted-columns.ts";
import { daysUnder, periodIn, type RecordDates } from "./contacted-dates.ts";
import { deniesContact } from "./contacted-denial.ts";
import * as words from "./contacted-words.ts";
import {
  asksApproval,
  asksDecision,
  asksIfExcused,
  castsDoubt,
  grants,
  isTakenBack,
  limitsExcuse,
  speaksOfExcuse,
} from "./excuse-words.ts";
import { speaksOfExtensions } from "./extension-columns.ts";
import { fitsExcuse, isPlainExcuse } from "./plain-words.ts";

/** What one row of a record says of its student. */
export interface Entry {
  date: Time | null;
  text: string;
  excusedFrom: Time | null;
  excusedUntil: Time | null;
  /** Its words tell of an absence or a last day that it does not excuse. */
  hintsAtExcuse: boolean;
  /** The header over a last day that is not acted on. */
  unreadColumn?: string;
  /** It would excuse them from this day, but gives no last one. */
  openFrom?: Time;
  /** In place of that day, it says that they are still away. */
  isStillAway?: boolean;
}

export interface RecordLayout {
  file: string;
  /** It is called "sick notes" or the like. */
  isOfExcuses: boolean;
  /** Its name has a word that no list of absences needs. */
  isOfSomethingElse: boolean;
  /** The lines that its name or a heading says are not granted. */
  unsettled: Set<number>;
  header: Row;
  columns: RecordColumns;
  dates: RecordDates;
}

const WRITE_EXCUSE = 'Put its last day under "excused until" as YYYY-MM-DD, or "no" if there is no excuse.';
const WRITE_START = "Write its first day as YYYY-MM-DD, or leave the cell empty.";
/** A line inside a cell that starts as a row of the record does, with a name and then a date. */
const SWALLOWED_ROW = /[\r\n][^\r\n,;\t]+[,;\t](?:[^\r\n]*[,;\t])?\d{1,4}[/.-]\d\d?[/.-]\d/;

/** The row with its note in one cell, though commas that lack their quotes have spread it over several. */
function withWholeNote(row: Row, { header, columns: { note }, dates }: RecordLayout): Row {
  const cells = [...row];
  const continuesNote = (cell = ""): boolean => note === header.length - 1 || /^ \p{L}/u.test(cell);
  while (note >= 0 && cells.length > header.length && continuesNote(cells[note + 1])) {
    if (dates.isDate(cells[note + 1] ?? "")) break;
    cells.splice(
      note,
      2,
      cells
        .slice(note, note + 2)
        .filter(Boolean)
        .join(","),
    );
  }
  return cells;
}

/** Reads one row. Throws where going on could lose an excuse. */
export class RecordRow {
  readonly cells: Row;
  private readonly line: number;

  constructor(
    { cells, line }: Line,
    private readonly layout: RecordLayout,
  ) {
    this.cells = withWholeNote(cells, layout);
    this.line = line;
  }

  refusal(message: string): ClassheatError {
    return new ClassheatError(`${this.layout.file}:${this.line}: ${message}`);
  }

  /** Refuses a row that lies whole in one of the columns that say who it is about. */
  checkIsSplit(personColumns: number[]): void {
    const whole = personColumns
      .map((column) => this.cells[column] ?? "")
      .find((cell) => SWALLOWED_ROW.test(`\n${cell}`));
    if (whole)
      throw this.refusal(
        `${quoted(whole)} is all in one cell. Put each part in its own column, with the same mark between them as in the header.`,
      );
  }

  read(): Entry {
    const { columns, header } = this.layout;
    if (this.cells.some((cell) => SWALLOWED_ROW.test(cell)))
      throw this.refusal("a quotation mark in this row is not closed until a later row. Close it or remove it.");
    const text = cleanText(this.cells[columns.note]);
    if (isDamaged(text)) throw this.refusal(`this note cannot be read, as the file is not UTF-8. ${SAVE_AS_UTF8}`);
    const date = this.deniesContact() ? null : this.contactDate();
    const typed = cleanText(this.cells[columns.excused]);
    const entry: Entry = { date, text, excusedFrom: null, excusedUntil: null, hintsAtExcuse: false };
    if (words.NO_EXCUSE.test(typed)) return this.withUnread(entry, this.furtherColumns()[0]);
    const start = cleanText(this.cells[columns.excusedFrom]);
    const days = columns.isOfAbsences && columns.excused < 0 ? this.daysAway(date) : null;
    if (days && this.isGranted() && this.hasGrounds(text))
      // Any more words may say that it covers longer, so a student who is still listed is warned of.
      return {
        ...entry,
        date: null,
        excusedFrom: days.from,
        excusedUntil: endOfDay(days.to),
        hintsAtExcuse: !!text && !isPlainExcuse(text),
      };
    const isOpen = columns.isOfAbsences && columns.excused >= 0 && (isBlank(typed) || words.STILL_AWAY.test(typed));
    if (isOpen && this.isGranted() && this.hasGrounds(text)) {
      const openFrom = isBlank(start) ? date : this.layout.dates.contact(start);
      if (typeof openFrom === "number") return { ...this.asRemark(entry), openFrom, isStillAway: !isBlank(typed) };
    }
    const isInDoubt = isBlank(typed) ? columns.isOfAbsences : !this.givesExcuse(text);
    if (isInDoubt) return this.asRemark(entry);
    if (!isBlank(typed)) {
      const further = this.furtherColumns().map((column) => cleanText(this.cells[column]));
      const ends = [typed, ...further.filter((cell) => this.layout.dates.isDate(cell))];
      const lastDay = Math.max(...ends.map((end) => this.excuseEnd(end, date, !isBlank(start))));
      const excusedUntil = this.isReturn(columns.excused) ? lastDay - DAY : this.cutShort(lastDay, date);
      if (columns.isOfAbsences && this.layout.dates.isLongAgo(excusedUntil)) return this.asRemark(entry);
      const excusedFrom = this.excuseStart(start, date, excusedUntil);
      const period = columns.isOfAbsences ? { date: null, excusedFrom: excusedFrom ?? date } : { excusedFrom };
      return this.withUnread({ ...entry, ...period, excusedUntil }, this.columnBeyond(excusedUntil, date));
    }
    if (!isBlank(start) && words.EXCUSE_HEADER.test(fold(header[columns.excusedFrom] ?? "")))
      throw this.refusal(`the excuse from ${quoted(start)} has no end. ${WRITE_EXCUSE}`);

    const unheaded = [...this.cells.keys()].slice(header.length);
    const loose = [columns.note, ...columns.others, ...unheaded].filter(
      (column) => !words.OTHER_DATE_HEADER.test(fold(header[column] ?? "")),
    );
    for (const column of loose) this.checkForLoneDate(column, date);
    const prose = loose.map((column) => cleanText(this.cells[column])).join("; ");
    return { ...entry, hintsAtExcuse: this.hintsAtExcuse(prose, date) };
  }

  /** The one `date` in a list of absences, with any length beside it, or the period that is written in its place. */
  private daysAway(date: Time | null): Span | null {
    const { columns, dates } = this.layout;
    const [from, to] = periodIn(cleanText(this.cells[columns.date]))?.map((end) => dates.contact(end)) ?? [date, date];
    const days = daysUnder(this.layout.header, this.cells);
    if (typeof from !== "number" || typeof to !== "number" || from > to || days === null) return null;
    return { from, to: Math.max(to, from + (days - 1) * DAY) };
  }

  private isReturn(column: number): boolean {
    return words.RETURN_HEADER.test(fold(this.layout.header[column] ?? ""));
  }

  /** An excuse's `end`, or the eve of the day on which another column says that they came back early. */
  private cutShort(end: Time, contacted: Time | null): Time {
    const { columns, dates } = this.layout;
    const column = columns.others.find((one) => this.isReturn(one)) ?? -1;
    const day = dates.excuseEnd(cleanText(this.cells[column]), contacted);
    return typeof day === "number" && day < startOfDay(end) ? day - 1 : end;
  }

  /** The filled columns whose headers say that they lengthen an excuse. */
  private furtherColumns(): number[] {
    const { columns, header } = this.layout;
    return columns.others.filter((column) => {
      const cell = cleanText(this.cells[column]);
      return words.FURTHER_HEADER.test(fold(header[column] ?? "")) && !isBlank(cell) && !words.NO_EXCUSE.test(cell);
    });
  }

  /** A column that may carry the excuse past its `end`, and is not read so. */
  private columnBeyond(end: Time, contacted: Time | null): number | undefined {
    const { columns, dates } = this.layout;
    const isBeyond = (found: string): boolean => {
      const day = dates.excuseEnd(found, contacted);
      return day === "either" || (day ?? 0) > end;
    };
    return (
      this.furtherColumns().find((column) => !dates.isDate(cleanText(this.cells[column]))) ??
      [...columns.others, columns.note].find((column) => this.datesIn(cleanText(this.cells[column])).some(isBeyond))
    );
  }

  private withUnread(entry: Entry, column: number | undefined): Entry {
    if (column === undefined) return entry;
    return { ...entry, hintsAtExcuse: true, unreadColumn: cleanText(this.layout.header[column]) };
  }

  /** The columns that hold a decision. In a record of contacts, a status is that of the message. */
  private decisions(): number[] {
    const { columns, header } = this.layout;
    const asks = columns.isOfContacts ? asksApproval : asksDecision;
    return columns.others.filter((column) => [asks, asksIfExcused].some((one) => one(header[column] ?? "")));
  }

  private isGranted(): boolean {
    const { header, unsettled } = this.layout;
    return (
      !unsettled.has(this.line) &&
      this.decisions().every((column) => grants(header[column] ?? "", cleanText(this.cells[column])))
    );
  }

  /** Whether another column has words of the teacher's own, which may say anything of the row. */
  private saysMore(): boolean {
    const { columns, header, dates } = this.layout;
    return columns.others.some((column) => {
      const [title, cell] = [fold(header[column] ?? ""), cleanText(this.cells[column])];
      if (words.DETAIL_HEADER.test(title) || this.decisions().includes(column)) return false;
      if (words.LENGTH_HEADER.test(title) && /^\d+( \p{L}+)?$/u.test(cell)) return false;
      if (words.PROOF_HEADER.test(title)) return castsDoubt(cell) || /^(u|none)\b/i.test(cell);
      return limitsExcuse(cell) || (/\p{L}{2}.* \p{L}/u.test(cell) && !dates.isDate(cell) && !fitsExcuse(cell));
    });
  }

  /** Whether a reason is plainly an excuse, or its list's name or a decision vouches for it. */
  private hasGrounds(reason: string): boolean {
    const { file, isOfExcuses, isOfSomethingElse } = this.layout;
    if (isOfSomethingElse || this.saysMore()) return false;
    const isVouchedFor = isOfExcuses || (this.decisions().length > 0 && !speaksOfExtensions(file, [reason]));
    return isPlainExcuse(reason) || (isVouchedFor && !castsDoubt(reason) && !limitsExcuse(reason));
  }

  /** Whether the row's last day is plainly that of an excuse, and not of an extension, a loan or a request. */
  private givesExcuse(reason: string): boolean {
    const { columns, header, file, dates } = this.layout;
    const title = header[columns.excused] ?? "";
    if (!this.isGranted() || isTakenBack(reason) || this.cells.includes(STRUCK)) return false;
    const isFromPart = columns.others.some(
      (column) => words.EXCUSE_HEADER.test(fold(header[column] ?? "")) && /\bonly\b/i.test(this.cells[column] ?? ""),
    );
    if (words.EXCUSE_HEADER.test(fold(title)) || words.SAYS_AWAY.test(title)) return !isFromPart;
    if (![words.BARE_END_HEADER, words.RETURN_HEADER].some((pattern) => pattern.test(fold(title)))) return false;
    if (words.CONTACTS_FILE.test(fold(file))) return true;
    return dates.isDate(cleanText(this.cells[columns.excused])) && this.hasGrounds(reason);
  }

  /** An entry that excuses nobody, with the dates that it does not act on among its words. */
  private asRemark(entry: Entry): Entry {
    const { columns, header } = this.layout;
    const unused = [columns.isOfAbsences ? columns.date : -1, columns.excusedFrom, columns.excused, ...this.decisions()]
      .filter((column) => !isBlank(this.cells[column] ?? ""))
      .map((column) => `${cleanText(header[column])}: ${cleanText(this.cells[column]).replace(/T00:00:00$/, "")}`);
    const text = [entry.text, ...unused].filter(Boolean).join(", ");
    return { ...entry, date: columns.isOfAbsences ? null : entry.date, text, hintsAtExcuse: !!text };
  }

  deniesContact(): boolean {
    return deniesContact(this.cells, this.layout.header, this.layout.columns);
  }

  private contactDate(): Time | null {
    const text = cleanText(this.cells[this.layout.columns.date]);
    const day = this.layout.dates.contact(text);
    if (day === "either") throw this.eitherWay(text);
    return day === null ? null : day + (splitStamp(text)?.second ?? 0);
  }

  private eitherWay(text: string): ClassheatError {
    return this.refusal(`cannot tell the day from the month in ${quoted(text)}. Write it as YYYY-MM-DD.`);
  }

  /** An excuse that `hasStart` may be recorded long after it ended. */
  private excuseEnd(text: string, contacted: Time | null, hasStart: boolean): Time {
    const { dates } = this.layout;
    const day = dates.excuseEnd(text, contacted);
    if (day === "either") throw this.eitherWay(text);
    if (day === null) throw this.refusal(`cannot read ${quoted(text)} as the end of an excuse. ${WRITE_EXCUSE}`);
    if (contacted !== null && !hasStart && day < dates.earliestEnd(contacted))
      throw this.refusal(`the excuse ends on ${quoted(text)}, long before the date of contact. ${WRITE_EXCUSE}`);
    return endOfDay(day);
  }

  private excuseStart(text: string, contacted: Time | null, end: Time): Time | null {
    if (isBlank(text)) return null;
    const day = this.layout.dates.excuseStart(text, contacted, end);
    if (day === "either") throw this.eitherWay(text);
    if (day === null) throw this.refusal(`cannot read ${quoted(text)} as the start of an excuse. ${WRITE_START}`);
    if (day > end) throw this.refusal(`the excuse starts on ${quoted(text)}, after it ends. ${WRITE_START}`);
    return day;
  }

  /** The dates in a text. A pair such as 3/10 or 7.5 is more often a mark, so it counts only `afterUntil`. */
  private datesIn(text: string, afterUntil = false): string[] {
    return [...text.matchAll(DATE_IN_TEXT)]
      .map(([, found = ""]) => found)
      .filter((found) => (afterUntil || !/^\d+[/.-]\d+$/.test(found)) && this.layout.dates.isDate(found));
  }

  private isLater(text: string, contacted: Time | null): boolean {
    const day = this.layout.dates.excuseEnd(text, contacted);
    return day === "either" || (day ?? 0) > (contacted ?? 0);
  }

  /** A later date by itself, in a column that is not known for excuses, may well be one. */
  private checkForLoneDate(column: number, contacted: Time | null): void {
    const text = cleanText(this.cells[column]);
    const [found] = this.datesIn(text);
    if (!found || text.replace(/T[\d:]+$/, "") !== found || !this.isLater(found, contacted)) return;
    const title = cleanText(this.layout.header[column]);
    const place = title ? `under ${quoted(title)}` : "under no header";
    throw this.refusal(`cannot tell whether ${quoted(text)}, ${place}, ends an excuse. ${WRITE_EXCUSE}`);
  }

  /** As "Has until 2 Nov", "Back on 2 Nov" and "Off sick for three weeks" do. Who is away is a guess, so none excuses. */
  private hintsAtExcuse(text: string, contacted: Time | null): boolean {
    const until = words.SAYS_UNTIL.exec(text);
    if (until && this.datesIn(text.slice(until.index), true).length) return true;
    if (this.datesIn(text).some((found) => this.isLater(found, contacted))) return true;
    if (words.SAYS_EXCUSED.test(text)) return !words.SAYS_NOT_EXCUSED.test(text);
    return speaksOfExcuse(text) || (words.SAYS_AWAY.test(text) && (!!until || words.SAYS_PERIOD.test(text)));
  }
}
