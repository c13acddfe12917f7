import type { Cell, Relieved, Stage, StudentResult } from "../../analysis/result.ts";
import { count } from "../../core/collections.ts";
import { compareText } from "../../core/text.ts";
import { en, type Messages } from "../../messages/catalogue.ts";
import type { ColumnKind } from "../../messages/en/terms.ts";
import type { Column, Contact, Result } from "../../messages/worded.ts";
import { columnKindOf } from "../column-kind.ts";
import type { Drafting } from "./drafts.ts";

/** A result names only its own students and has a cell for each, so a miss is a fault in the program. */
function present<T>(found: T | undefined): T {
  if (found === undefined) throw new RangeError("The result refers to a student whom it does not hold.");
  return found;
}

/** A result with the look-ups that every output needs, and the words to show it in. */
export class View {
  /** The heat map's columns: the quizzes, then the term. */
  readonly columns: Column[];
  readonly kind: ColumnKind;
  /** Everyone with a reason for contact. */
  readonly listed: Contact[];
  /** Indexes of the students, in the heat map's order. */
  readonly order: number[];
  private readonly indexes: Map<string, number>;
  private readonly ranks: Map<string, number>;

  constructor(
    readonly result: Result,
    readonly messages: Messages = en,
    readonly drafting: Drafting = { messages },
  ) {
    this.columns = result.term ? [...result.quizzes, result.term] : result.quizzes;
    this.kind = columnKindOf(result);
    this.listed = [...result.contacts, ...result.moreContacts];
    this.ranks = new Map(this.listed.map(({ student }, index) => [student, index + 1]));
    this.indexes = new Map(result.students.map(({ key }, index) => [key, index]));
    this.order = result.heatMapOrder.map((key) => this.indexOf(key));
  }

  indexOf(key: string): number {
    return present(this.indexes.get(key));
  }

  studentAt(index: number): StudentResult {
    return present(this.result.students[index]);
  }

  student(key: string): StudentResult {
    return this.studentAt(this.indexOf(key));
  }

  cell({ cells }: Column, student: number): Cell {
    return present(cells[student]);
  }

  /** A student's row of the heat map. */
  cellsOf(student: number): Cell[] {
    return this.columns.map((column) => this.cell(column, student));
  }

  labels(keys: string[]): string[] {
    return keys.map((key) => this.student(key).label);
  }

  /** Those on the list who are at one stage, most urgent first. */
  listedAt(stage: Stage): Contact[] {
    return this.listed.filter((contact) => contact.stage === stage);
  }

  /** A contact's number in the whole list, from 1. */
  rankOf({ student }: Contact): number {
    return present(this.ranks.get(student));
  }

  /** How many on the list have been written to. */
  get written(): number {
    return count(this.listed, ({ stage }) => stage !== "to-write");
  }

  /** The teacher's last contact with a student, in words. */
  noteOn({ note, linked }: StudentResult): string | null {
    if (!note) return null;
    const { contacts, format } = this.messages;
    const bare = { date: null, excusedFrom: null, excusedUntil: null, cameBack: null, tooRecent: false };
    const notes = [note, ...(note.remarks ?? []).map((text) => ({ ...bare, text }))];
    return format.sentences(notes.map((one) => contacts.note(one, linked)).filter(Boolean)) || null;
  }

  /** What keeps a student off the list, to follow their name. */
  causesOf({ by }: Relieved): string {
    const { contacts, format } = this.messages;
    return ` (${format.list(by.map((cause) => contacts.reliefs[cause]))})`;
  }

  /** A student's warning signs, in words. */
  signsOf({ signs }: StudentResult): string[] {
    return signs.map((sign) => this.messages.terms.signs[sign]);
  }

  get groups(): string[] {
    return [...new Set(this.result.students.flatMap((student) => student.groups))].sort(compareText);
  }

  /** Whether the course lacks scores because no file of them was given, and not because it is early in the term. */
  get lacksScoreFiles(): boolean {
    return this.result.limits.some((limit) => limit.code === "no-scores" && !limit.hasScoreFiles);
  }

  /** The keys of those who have never been in, and whom it is too soon to list for it. */
  get notYetSeen(): string[] {
    const shownElsewhere = new Set([
      ...[...this.listed, ...this.result.relieved].map(({ student }) => student),
      ...this.result.excused,
    ]);
    const unseen = this.result.students.filter(({ explanation }) =>
      explanation.allowances.some(({ code }) => code === "not-seen-yet"),
    );
    return unseen.map(({ key }) => key).filter((key) => !shownElsewhere.has(key));
  }

  /** What could not be computed, each after the name of its column. */
  get gaps(): string[] {
    const { about } = this.messages.format;
    return this.columns.flatMap(({ name, notApplicable }) => notApplicable.map((gap) => about(name, gap)));
  }

  /** The week's finding, in a sentence or two. */
  get headline(): string {
    const { contacts: words, format } = this.messages;
    const finding = words.headline({
      active: count(this.result.students, ({ active }) => active),
      listed: this.listed.length,
      fresh: count(this.listed, ({ change }) => change === "new"),
      recovered: this.result.recovered.length,
    });
    return this.written ? format.sentences([finding, words.alreadyWritten(this.written)]) : finding;
  }
}
