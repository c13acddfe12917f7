import { ClassheatError } from "../core/error.ts";
import { isDamaged } from "../read/cells.ts";
import type { Table } from "../read/table.ts";
import type { Offered, SkipCode } from "./kind.ts";
import { parseFileName } from "./moodle/file-name.ts";
import { EMAIL } from "./people.ts";
import { isOutcomes } from "./sheets/outcomes.ts";

/** Whether Moodle named the file, and yet it has no header that could be read. */
export function hasLostItsHeader({ name, head }: Table): boolean {
  const { kind } = parseFileName(name);
  if (kind === null || kind === "participants" || name.includes("(sheet")) return false;
  const startsWithData = head.length === 1 || !!head[0]?.some((cell) => EMAIL.test(cell));
  return kind === "log" || startsWithData;
}

/** Why no kind took a table. Throws for a download that went wrong, since skipping it would mislead. */
export function whyUnread({ table, layout }: Offered): SkipCode {
  const { name, head } = table;
  if (isOutcomes(layout)) return "outcomes";
  const header = head.find((row) => row.length > 2) ?? (parseFileName(name).kind ? head[0] : undefined);
  if (header?.some(isDamaged) && /\.csv$/i.test(name)) {
    throw new ClassheatError(
      `${name}: it is not UTF-8, and its headers cannot be read. Save it as UTF-8 ("CSV UTF-8" in Excel), or use the download as it came.`,
    );
  }
  if (hasLostItsHeader(table)) {
    throw new ClassheatError(
      `${name}: it is named like a Moodle download, but its header is cut off or not recognised. Download it again.`,
    );
  }
  return "unknown-header";
}
