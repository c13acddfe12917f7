import { groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { fold } from "../../core/text.ts";
import { isDamaged } from "../../read/cells.ts";
import type { MarkSettings, QuizSettings } from "../../settings/settings.ts";

/** Why a column does not count. Each has its own warning. */
export type Doubt =
  | "dates"
  | "extra"
  | "long-ago"
  | "no-evidence"
  | "not-a-mark"
  | "one-may-be-best"
  | "other-run"
  | "scales"
  | "total"
  | "words";

export interface LeftOut {
  name: string;
  doubt: Doubt;
}

/** What the settings say of the column with exactly this name. Null if they do not name it. */
export function settingsFor(name: string, marks: MarkSettings = {}): QuizSettings | null {
  const isName = (typed: string): boolean => fold(typed) === fold(name);
  const own = Object.entries(marks.quizzes ?? {}).find(([typed]) => isName(typed));
  const chosen = [...(marks.assessments ?? []), marks.final ?? []].flat();
  return own?.[1] ?? (chosen.flatMap((typed) => [typed, ...typed.split(",")]).some(isName) ? {} : null);
}

export function warnOfLeftOut(file: string, columns: LeftOut[], notices: Notices): void {
  for (const [doubt, same] of groupBy(columns, (column) => column.doubt)) {
    const personal = same.map(({ name }) => name.replaceAll("\uFFFD", "?"));
    notices.warn(`unread-column/${doubt}`, { file, personal });
  }
}

/** Refuses a file whose tests would be shown with garbled titles, and could not be matched with other files. */
export function checkTitles(file: string, items: { name: string }[]): void {
  if (items.some(({ name }) => isDamaged(name)))
    throw new ClassheatError(
      `${file}: it is not UTF-8, so some letters in its headers cannot be read. Save it as UTF-8 ("CSV UTF-8" in Excel), or use the download as it came.`,
    );
}
