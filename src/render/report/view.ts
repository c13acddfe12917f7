import type { Column, Contact, Result, StudentResult } from "../../analysis/result.ts";
import { plural } from "../../core/text.ts";

/** A result with the look-ups that every output needs. */
export class View {
  /** The heat map's columns: the quizzes, then the term. */
  readonly columns: Column[];
  /** Everyone with a reason for contact. */
  readonly listed: Contact[];
  /** Indexes of the students, in the heat map's order. */
  readonly order: number[];
  private readonly indexes: Map<string, number>;

  constructor(readonly result: Result) {
    this.columns = result.term ? [...result.quizzes, result.term] : result.quizzes;
    this.listed = [...result.contacts, ...result.moreContacts];
    this.indexes = new Map(result.students.map(({ key }, index) => [key, index]));
    this.order = result.heatMapOrder.map((key) => this.indexOf(key));
  }

  indexOf(key: string): number {
    return this.indexes.get(key)!;
  }

  student(key: string): StudentResult {
    return this.result.students[this.indexOf(key)]!;
  }

  labels(keys: string[]): string[] {
    return keys.map((key) => this.student(key).label);
  }

  /** The week's finding, in a sentence or two. */
  get headline(): string {
    const { students, recovered } = this.result;
    const active = students.filter((student) => student.active).length;
    const fresh = this.listed.filter(({ change }) => change === "new").length;
    const back = recovered.length ? `${recovered.length} ${recovered.length === 1 ? "has" : "have"} recovered` : "";
    if (!this.listed.length)
      return `Nobody among ${plural(active, "student")} gives a reason for contact this week.${back && ` Since last week, ${back}.`}`;
    const change = `${fresh || "none"} ${fresh > 1 ? "are" : "is"} new${back && ` and ${back}`}`;
    return `${this.listed.length} of ${plural(active, "student")} may need a word from you. Since last week, ${change}.`;
  }
}
