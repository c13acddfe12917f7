import type { Explanation } from "../analysis/contacts/explanation.ts";
import type { Grounds } from "../analysis/contacts/rules.ts";
import type { Listed, QuizColumn, Reading, ReportData, StandingOut, Tally } from "../analysis/result.ts";
import type { ReportLanguage } from "../core/languages.ts";
import type { Finding, Notice } from "../core/notices.ts";
import { codeOf } from "../core/notices.ts";
import type { Skipped } from "../sources/kind.ts";
import { typeLabelIn } from "../sources/moodle/vocabulary.ts";
import type { Messages } from "./catalogue.ts";
import { en } from "./catalogue.ts";
import { COMMAND_NOTICES } from "./command-notices.ts";

// result.json is a report with a sentence beside each code. A result can be worded again, in another language.

export type Reason = Grounds & { text: string };

export interface Contact extends Listed {
  reasons: Reason[];
}

export interface Column extends QuizColumn {
  /** What could not be computed, and why. */
  notApplicable: string[];
}

export interface Outlier extends StandingOut {
  /** In words, such as "many clicks". Empty for someone listed only by the paper's rule. */
  directions: string[];
}

export interface WordedTally extends Tally {
  leftOut: (Tally["leftOut"][number] & { reason: string })[];
}

export interface Account extends Reading {
  skipped: (Skipped & { reason: string })[];
  tally: WordedTally | null;
  inferences: Notice[];
}

export interface Result extends ReportData {
  /** The language of its sentences. */
  language: ReportLanguage;
  quizzes: Column[];
  term: Column | null;
  outliers: Outlier[];
  contacts: Contact[];
  moreContacts: Contact[];
  /** What limits the list, in plain words. */
  caveats: string[];
  account: Account;
  warnings: Notice[];
  /** In a run without digests, when the same log last gave some, in milliseconds since 1970. It keeps them from going twice. */
  lastDigestsAt?: number;
}

/** The catalogue's types tie each code to its figures, but the compiler cannot follow that through a look-up. */
const sentenceOf = (sentence: (figures: never) => string, figures: object): string => sentence(figures as never);

export function wordedNotices(found: readonly Finding[], { findings }: Messages = en): Notice[] {
  const sentences = { ...findings.notices, ...COMMAND_NOTICES };
  return found.map((one) => ({ ...one, code: codeOf(one), message: sentenceOf(sentences[one.id], one.figures) }));
}

export function wordedAccount({ files, skipped, tally, facts, inferences }: Reading, messages = en): Account {
  const { findings } = messages;
  return {
    files,
    facts,
    skipped: skipped.map((file) => ({ ...file, reason: findings.skipped[file.code] })),
    tally: tally && {
      ...tally,
      leftOut: tally.leftOut.map((rows) => ({ ...rows, reason: findings.leftOut[rows.code] })),
    },
    inferences: wordedNotices(inferences, messages),
  };
}

/** Why a student is or is not on the list, in parts. The reasons of someone who is listed are with the list. */
export function wordedExplanation(
  { verdict, setAside, allowances, facts, ranking }: Explanation,
  { findings }: Messages,
): Record<"verdict" | "allowances" | "ranking" | "known" | "inferred", string[]> {
  const words = findings.explanation;
  const aside = setAside.map(({ code, figures }) => words.setAside(sentenceOf(findings.reasons[code], figures)));
  return {
    verdict: verdict === "listed" ? [] : [words.verdicts[verdict], ...aside],
    allowances: allowances.map(({ code, figures }) => sentenceOf(words.allowances[code], figures)),
    ranking: ranking ? [...words.ranking(ranking), ...(ranking.withoutTeamMarks ? [words.withoutTeamMarks] : [])] : [],
    known: facts.filter(({ source }) => source !== "inferred").map(words.fact),
    inferred: facts.filter(({ source }) => source === "inferred").map(words.fact),
  };
}

export const wordedReason = (reason: Grounds, sentences: Messages["findings"]["reasons"]): Reason => ({
  ...reason,
  text: sentenceOf(sentences[reason.code], reason.figures),
});

export function worded(report: ReportData, messages: Messages = en): Result {
  const { findings } = messages;
  const { course, term, activity } = report;
  const typeLabel = (label: string): string => typeLabelIn(messages.language, label);
  const column = (one: QuizColumn): Column => ({ ...one, notApplicable: one.gaps.map((gap) => findings.gaps[gap]) });
  const reason = (one: Grounds): Reason => wordedReason(one, findings.reasons);
  const contact = (one: Listed): Contact => ({ ...one, reasons: one.reasons.map(reason) });
  return {
    ...report,
    language: messages.language,
    quizzes: report.quizzes.map(column),
    term: term && column(term.kind === "term" ? { ...term, name: messages.terms.term } : term),
    course: { ...course, materials: course.materials.map(typeLabel) },
    materials: report.materials.map((one) => ({ ...one, type: typeLabel(one.type) })),
    activity: { ...activity, otherViews: activity.otherViews.map((one) => ({ ...one, label: typeLabel(one.label) })) },
    outliers: report.outliers.map((one) => ({
      ...one,
      directions: one.unusual ? findings.directions(one.unusual) : [],
    })),
    contacts: report.contacts.map(contact),
    moreContacts: report.moreContacts.map(contact),
    caveats: report.limits.map((caveat) => sentenceOf(findings.caveats[caveat.code], caveat)),
    account: wordedAccount(report.account, messages),
    warnings: wordedNotices(report.warnings, messages),
  };
}
