import { ClassheatError } from "../core/error.ts";
import type { Finding, Notice } from "../core/notices.ts";
import { plural } from "../core/text.ts";
import { wordedNotices } from "../messages/worded.ts";
import type { Lens } from "../privacy/lens.ts";
import { findingsThrough } from "../privacy/lens.ts";

/** Who a result is for, and whether they accept warnings. */
export interface Audience {
  /** Null for the teacher, who sees everything. */
  lens: Lens | null;
  strict: boolean;
}

/** A course's name or other title, as the audience may see it. */
export const titleFor = ({ lens }: Audience, title: string): string => lens?.title(title) ?? title;

/** Under `--strict`, throws if there are any warnings. */
export function checkStrict(warnings: Notice[], strict: boolean): void {
  if (!strict || !warnings.length) return;
  const heading = `--strict: ${plural(warnings.length, "warning")}, so nothing was written.`;
  throw new ClassheatError([heading, ...warnings.map(({ message }) => message)].join("\n"));
}

/**
 * The way out for every result: through the audience's lens, with its warnings in words.
 * `view` says what of the result a lens lets through.
 */
export function deliver<Body extends object>(
  body: Body,
  view: (body: Body, lens: Lens) => Body,
  found: readonly Finding[],
  { lens, strict }: Audience,
): Body & { warnings: Notice[] } {
  const warnings = wordedNotices(lens ? findingsThrough(found, lens) : found);
  checkStrict(warnings, strict);
  return { ...(lens ? view(body, lens) : body), warnings };
}
