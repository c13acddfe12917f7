import { fold } from "../../core/text.ts";
import { DAY, HOUR, MINUTE } from "../../core/time.ts";
import { cleanText } from "../../read/cells.ts";
import type { WorkRecord } from "../record.ts";
import { durationUnit, LANGUAGES, worksheetWord } from "./vocabulary.ts";

/** What a worksheet's Status cell says. Durations are in seconds, and Moodle rounds them down to two units. */
export interface Status {
  state?: WorkRecord["state"];
  late?: number;
  overdue?: number;
  /** The date of an extension, as it is written. */
  extension?: string;
  /** It holds a duration, understood or not, so Moodle may be calling the work late or overdue. */
  isBehind: boolean;
}

const STATES = ["none", "draft", "submitted"] as const;
const SECONDS: Record<string, number> = { second: 1, minute: MINUTE, hour: HOUR, day: DAY };
const CLOCK = /\d[:h]\d\d/;

/** What stands for {A}, where a text is this phrase in any language. */
function filling(text: string, phrase: "late" | "overdue" | "extension"): string | undefined {
  const fillings = Object.values(LANGUAGES)
    .flatMap(({ worksheet }) => worksheet[phrase] ?? [])
    .flatMap((pattern) => {
      const [before = "", after = ""] = cleanText(pattern).split("{A}");
      const fits = text.startsWith(before) && text.endsWith(after);
      return fits ? text.slice(before.length, text.length - after.length) : [];
    });
  return fillings.sort((a, b) => a.length - b.length)[0];
}

/** "1 day 2 hours" in seconds. Undefined if a unit is not known. */
function secondsIn(text = ""): number | undefined {
  const parts = [...text.matchAll(/(\d+)(\D+)/g)];
  const seconds = parts.map(([, amount, unit = ""]) => Number(amount) * (SECONDS[durationUnit(unit) ?? ""] ?? NaN));
  return seconds.reduce((sum, one) => sum + one, 0) || undefined;
}

export function readStatus(cell: string): Status {
  const [first = "", ...rest] = ` ${cleanText(cell)} `.split(/(?<= )[-–—](?= )/).map((part) => part.trim());
  const state = STATES.find((one) => fold(first) && worksheetWord(first, one));
  const dated = [first, ...rest].find((part) => CLOCK.test(part));
  const behind = rest.find((part) => part !== dated && /\p{Nd}/u.test(part));
  // Some languages say "late" and "overdue" alike, but only work that is not begun is ever overdue.
  const phrase = state === "none" ? "overdue" : "late";
  return {
    state,
    ...(state && behind ? { [phrase]: secondsIn(filling(behind, phrase)) } : {}),
    extension: dated && (filling(dated, "extension") ?? dated),
    isBehind: behind !== undefined,
  };
}
