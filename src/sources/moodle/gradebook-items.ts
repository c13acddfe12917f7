import { at, groupBy } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import type { Problems } from "../../read/problems.ts";
import type { Line } from "../../read/table.ts";
import type { MarkSettings } from "../../settings/settings.ts";
import { withoutSlip } from "../odd-scores.ts";
import { type Entry, entryOfWord, isTotal, outOf, type ScoreItem } from "../scores.ts";
import { type Doubt, type LeftOut, settingsFor } from "../sheets/left-out.ts";
import { namesGrade, namesOtherThanMark } from "../sheets/mark-words.ts";
import { oneMayBeBest, PASS_OR_FAIL, type Scale, scaleFor } from "../sheets/scales.ts";
import { placeholderZeros } from "../sheets/still-to-mark.ts";
import { addsUpAnyRun, isPlainTotal, isWeightedSum, namesCategory, repeats } from "../sheets/totals.ts";
import { feedbackRemarks } from "./gradebook-feedback.ts";
import { alongScale, impliedMaximum, lowPass, outOfHundred } from "./gradebook-percentages.ts";
import type { Layout } from "./header.ts";
import { isWord, LANGUAGES, moduleType } from "./vocabulary.ts";

const DISPLAYS = ["real", "percentage", "letter", "feedback"] as const;
type Display = (typeof DISPLAYS)[number];

/** Splits "Quiz: Tides (Real)" into its title and display type. R's "Quiz..Tides..Real." and "quiz_tides_real" work too. */
export function displayOf(header: string): { title: string; display: Display } | null {
  const text = cleanText(header);
  const bracketed = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(text);
  const [, title, word] = bracketed ?? /^(\S+?)[._]+(\p{L}+)[._]*$/u.exec(text) ?? [];
  const display = DISPLAYS.find(
    (candidate) => word && (isWord(word, candidate) || (candidate === "percentage" && word === "perc")),
  );
  if (!title || !display) return null;
  return { title: bracketed ? title : title.replace(/[._]+/, ": ").replace(/[._]+/g, " "), display };
}

/** Takes the activity type off the front of a title. French puts only a space between them. */
function splitTitle(title: string, spaceSeparates: boolean): { name: string; type: string | null } {
  const [, prefix = "", name = ""] = /^([^:：]+?)\s*[:：]\s*(.+)$/.exec(title) ?? [];
  const [, word = "", rest = ""] = (spaceSeparates && /^(\S+) (.+)$/.exec(title)) || [];
  if (moduleType(prefix)) return { name, type: moduleType(prefix) };
  return moduleType(word) ? { name: rest, type: moduleType(word) } : { name: title, type: null };
}

/** The students' rows of a gradebook. */
interface Grades {
  file: string;
  notices: Notices;
  layout: Layout;
  lines: Line[];
  /** Lines whose cells have slipped out of their columns. */
  overfull: Set<number>;
  problems: Problems;
  marks?: MarkSettings;
}

interface Column {
  index: number;
  title: string;
  name: string;
  type: string | null;
  display: Display;
  scale: Scale | null;
  /** It holds grades whose order is not known. */
  isWords: boolean;
}

function columnsOf({ layout, lines, marks }: Grades): Column[] {
  const spaceSeparates = !!layout.language?.words.real.includes("Brut");
  return layout.header.flatMap((text, index) => {
    if (Object.values(layout.columns).includes(index)) return [];
    const cells = lines.map((line) => line.cells[index] ?? "");
    const [, title] = (!layout.language && /^(.+?)\s*\([^()]+\)$/.exec(cleanText(text))) || [];
    const display: Display = cells.some((cell) => cell.trimEnd().endsWith("%")) ? "percentage" : "real";
    const found = displayOf(text) ?? (title ? { title, display } : null);
    if (!found || found.display === "feedback") return [];
    const { name, type } = splitTitle(found.title, spaceSeparates);
    const hasNumbers = found.display !== "letter" && cells.some(isNumeric);
    const arePoints = type === "quiz" || found.display === "percentage" || !!settingsFor(name, marks)?.maximum;
    const scale = hasNumbers && arePoints ? null : scaleFor(cells, marks?.scales);
    const isEmpty = found.display !== "letter" && cells.every(isBlank);
    return [{ ...found, index, name, type, scale, isWords: !scale && !hasNumbers && !isEmpty }];
  });
}

/** Moodle calls a category's total "Labs total" in English. Other languages put that word first, or have their own. */
function namesCategoryTotal(name: string, language: Layout["language"]): boolean {
  const endsInTotal = /\btotale?$/i.test(name);
  if (language === LANGUAGES.en) return endsInTotal;
  return !/\b(average|avg|overall|promedio|moyenne|durchschnitt)\b/i.test(name) && !(language && endsInTotal);
}

/** A category's total may be worked out in any way. Other titles must add up, or repeat an item. */
function isGradebookTotal(item: ScoreItem, before: ScoreItem[], { language }: Layout): boolean {
  const { name, type, entries } = item;
  if (type) return false;
  if (isWord(name, "courseTotal")) return true;
  if (isTotal(name) && (namesCategoryTotal(name, language) || isPlainTotal(name))) return true;
  const parts = before.filter(({ total }) => !total).map((part) => part.entries);
  return (
    addsUpAnyRun(entries, parts, isTotal(name) || namesCategory(name)) ||
    (!/\d/.test(name) && parts.some((part) => repeats(entries, part))) ||
    isWeightedSum(entries, parts)
  );
}

/** Why an item that Moodle did not mark itself may not be points for work. */
function doubtAbout(item: ScoreItem, column: Column, { layout, marks }: Grades): Doubt | null {
  const { name, type, total, entries, maximum } = item;
  const settings = settingsFor(name, marks);
  if (total || type === "quiz" || type === "attendance") return null;
  const scores = entries.filter((entry) => typeof entry === "number");
  if (!type && !settings && scores.length && namesOtherThanMark(name, true)) return "not-a-mark";
  if (!type && !settings && scores.length && namesCategory(name)) return "total";
  const isOwnScale = layout.language === LANGUAGES.de || namesGrade(name);
  const isSettled = column.scale || settings?.maximum || item.percentage || !oneMayBeBest([maximum ?? 1]);
  return isOwnScale && !isSettled && oneMayBeBest(scores) ? "one-may-be-best" : null;
}

/** The Feedback columns of each title, in order. */
function feedbackColumns({ header }: Layout): Map<string, { index: number }[]> {
  const found = header.flatMap((text, index) => {
    const { title = "", display } = displayOf(text) ?? {};
    return display === "feedback" ? [{ title, index }] : [];
  });
  return groupBy(found, ({ title }) => fold(title));
}

/**
 * An item for each graded thing, from its points or else its percentages or letters, those that cannot be used, and the
 * rows whose feedback speaks of an excuse.
 */
export function gradebookItems(grades: Grades): {
  items: ScoreItem[];
  leftOut: LeftOut[];
  remarks: ReturnType<typeof feedbackRemarks>;
} {
  const { file, layout, lines, overfull, problems, marks, notices } = grades;
  const columns = columnsOf(grades);
  const readable = columns.filter(({ isWords }) => !isWords);
  const readNumber = numberReader(lines.flatMap(({ cells }) => readable.map(({ index }) => cells[index] ?? "")));
  const entriesOf = ({ index, scale }: Column): Entry[] =>
    lines.map(({ cells, line }) => {
      const value = cells[index] ?? "";
      if (overfull.has(line)) return "unmarked";
      const score = (scale ? scale.pointsOf(value) : readNumber(value)) ?? entryOfWord(value);
      if (score !== null && !Number.isNaN(score)) return score;
      const remedy = scale
        ? "Add it to scales in the settings."
        : "Type a number or a dash, or export the gradebook again.";
      problems.add({ line, value, expected: `a grade for ${cleanText(layout.header[index])}`, remedy });
      return "unmarked";
    });
  const percentagesOf = (column: Column): Entry[] =>
    outOfHundred(
      entriesOf(column),
      lines.map(({ cells }) => cells[column.index] ?? ""),
    );
  const itemOf = (column: Column, beside?: Column): ScoreItem & { edited: number[] } => {
    const { name, type, display, scale } = column;
    const percentage = display === "percentage";
    const entries = percentage && !scale ? percentagesOf(column) : entriesOf(column);
    const {
      maximum = scale?.maximum ?? null,
      edited = [],
      varies = false,
    } = beside && !scale ? impliedMaximum(entries, percentagesOf(beside)) : {};
    // Only a total is out of what each student has done so far.
    const item = { name, type, total: varies && !type, maximum, percentage, date: null, entries };
    const scaled = scale ? outOf(item, settingsFor(name, marks)?.maximum) : item;
    return { ...scaled, passesAt: scale === PASS_OR_FAIL ? Number(scaled.maximum) : undefined, edited };
  };

  const items: ScoreItem[] = [];
  const leftOut: LeftOut[] = [];
  const remarks: ReturnType<typeof feedbackRemarks> = [];
  const feedback = feedbackColumns(layout);
  for (const [title, same] of groupBy(columns, (column) => fold(column.title))) {
    const shownAs = (wanted: Display): Column[] =>
      same.filter(({ display, isWords }) => display === wanted && !isWords);
    const used = DISPLAYS.map(shownAs).find(({ length }) => length) ?? [];
    const [first] = same;
    if (first && !used.length && first.type !== "attendance" && !isWord(first.title, "courseTotal"))
      leftOut.push({ name: first.name, doubt: "words" });
    for (const [index, column] of used.entries()) {
      const { edited, ...item } = itemOf(column, column.display === "real" ? shownAs("percentage")[index] : undefined);
      const words = item.percentage && same.find(({ display, isWords }) => display === "real" && isWords);
      const typed = words && lines.map(({ cells }) => cells[words.index] ?? "");
      const ordered = typed ? alongScale(item.entries, typed) : item.entries;
      item.entries = ordered ?? item.entries;
      if (typed) item.passesAt = lowPass(item.entries, typed);
      const beside = feedback.get(title)?.[index];
      if (beside) remarks.push(...feedbackRemarks(item, lines, beside.index));
      const isLastOfUnknownLanguage = !layout.language && !column.type && column.title === readable.at(-1)?.title;
      item.total ||= isLastOfUnknownLanguage || isGradebookTotal(item, items, layout);
      const waiting = item.type || item.total ? [] : placeholderZeros(item.entries, 0);
      if (waiting.length) notices.infer("still-to-mark", { file, count: waiting.length, personal: [item.name] });
      for (const row of waiting) item.entries[row] = "unmarked";
      const doubt = ordered || item.total ? doubtAbout(item, column, grades) : "words";
      if (doubt) leftOut.push({ name: item.name, doubt });
      else
        items.push(
          item.maximum || settingsFor(item.name, marks)?.maximum ? item : withoutSlip(file, item, lines, notices),
        );
      if (edited.length && !doubt && !item.total)
        notices.warn("odd-score/percentage", {
          file,
          lines: edited.map((row) => at(lines, row).line),
          personal: [item.name],
        });
    }
  }
  return { items, leftOut, remarks };
}
