import { fold } from "../core/text.ts";
import type { Time } from "../core/time.ts";
import { isBlank } from "../read/cells.ts";
import type { PersonRef } from "./people.ts";

/** A score, or why there is none. "blank" does not say which. */
export type Entry = number | "blank" | "unmarked" | "excused";

/** What was added up to make a test that a sheet marks by question. */
export interface Questions {
  /** Each question's column, with null where it has no number. */
  columns: { cells: string[]; numbers: (number | null)[] }[];
  /** The rows whose mark an empty question may yet change. */
  openRows: number[];
}

/** One column of scores. */
export interface ScoreItem {
  name: string;
  /** In a sheet, its title without the date or group that tells one sitting from another. */
  series?: string;
  /** Moodle's name for the activity type, such as "quiz" or "assign", where the header gives it. */
  type: string | null;
  questions?: Questions;
  /** A sum or average of other columns. */
  total: boolean;
  maximum: number | null;
  /** The scores are percentages of a maximum that this file does not give. */
  percentage: boolean;
  /** Where its marks are words that say only whether it was passed, the lowest score that passes. */
  passesAt?: number;
  /** When it was sat. */
  date: Time | null;
  /** One for each of the table's people. */
  entries: Entry[];
}

/** A table with a row for each person and a column for each graded item. */
export interface ScoreTable {
  file: string;
  /** What its workbook calls it, unless that is like "Sheet1". */
  tab?: string;
  people: PersonRef[];
  items: ScoreItem[];
}

/** An item on a scale or in percent, as points out of the maximum that the settings give it, if they do. */
export function outOf(item: ScoreItem, maximum: number | undefined): ScoreItem {
  if (!maximum || !item.maximum) return item;
  const factor = maximum / item.maximum;
  const entries = item.entries.map((entry) => (typeof entry === "number" ? entry * factor : entry));
  return { ...item, maximum, entries };
}

const ABSENT =
  /^(|abs|absent|absente|ab|abi|a|x|na|np|ns|dns|missed|missing|noshow|ausente|assente|afwezig|abwesend|fehlt|faltou|欠席|欠|缺考)$/;
const EXCUSED =
  /^(ex|exc|excused|exempt|sick|ill|medical|entschuldigt|krank|excuse|dispense|disp|abj|entsch|fj|exento|waived|notrequired|notapplicable)$/;
const UNMARKED = /^(nn|tbd|tba|pending|unmarked|not(yet)?(marked|graded|assessed))$/;

/** What a word typed in place of a score means. Null for one that is not known. */
export function entryOfWord(cell: string): Entry | null {
  const word = fold(cell);
  if (EXCUSED.test(word)) return "excused";
  if (UNMARKED.test(word) || /^[?✓✔☑✅√*+]\uFE0F?$/u.test(cell.trim())) return "unmarked";
  return isBlank(cell) || ABSENT.test(word) ? "blank" : null;
}

const TOTAL =
  /^(total[et]?|totaal|sum|summ[ae]|suma|average|avg|overall|gesamt|promedio|moyenne|durchschnitt|toplamı?|guztira|итог\S*|загальне|σύνολο|إجمالي)$|合計|总分|합계/i;

/** Whether a column's title says that it sums or averages others. */
export function isTotal(title: string): boolean {
  if (title.trim() === "%") return true;
  const words = title.split(/[^\p{L}\p{M}]+/u).filter(Boolean);
  const ends = [words[0] ?? "", words.at(-1) ?? ""];
  return (
    ends.some((word) => TOTAL.test(word)) || /^(mean|meanscore|finalgrade|coursegrade|percent(age)?)$/.test(fold(title))
  );
}
