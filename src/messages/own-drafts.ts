import { ClassheatError } from "../core/error.ts";
import { fold, listed, quoted, suggestion } from "../core/text.ts";
import { commented } from "../settings/setting.ts";
import type { Messages } from "./catalogue.ts";
import { DRAFT_PARTS, type DraftPart, EVERYWHERE, placeholdersOf } from "./draft-parts.ts";

// The teacher's file: a [heading] for each part of a draft, with its text below. Both ways are here.

/** One part as the teacher wrote it, with its placeholders in their standard spelling. */
export interface OwnPart {
  part: DraftPart;
  /** The file and line of its heading. */
  place: string;
  lines: { place: string; text: string }[];
}

/** "#1" is text. */
const COMMENT = /^\s*[#＃](?!\d)/;
const HEADING = /^\s*[[［]([^\]］]*)[\]］]:?\s*(.*)$/;
const END_OF_SENTENCE = /[.,!?]\s*$/;
const PLACEHOLDER = /[{｛]+([^{}｛｝]*)[}｝]+|[{｛}｝]\S*/g;
/** How other programs mark a placeholder. */
const OTHER_MARKS = /[[<«%$]+([\w -]+)[\]>»%$]+/g;
const ALL_PLACEHOLDERS = [...new Set([...EVERYWHERE, ...DRAFT_PARTS.flatMap(placeholdersOf)])];

const braced = (name: string): string => `{${name}}`;
const bracketed = (name: string): string => `[${name}]`;
const named = <Name extends string>(typed: string, names: readonly Name[]): Name | undefined =>
  names.find((name) => fold(name) === fold(typed));
const fault = (place: string, message: string): ClassheatError => new ClassheatError(`${place}: ${message}`);

export function textOf({ lines }: OwnPart): string {
  return lines
    .map(({ text }) => text)
    .join("\n")
    .trim();
}

function withStandardPlaceholders(line: string, part: DraftPart, place: string): string {
  const usable = [...EVERYWHERE, ...placeholdersOf(part)];
  const choice = `[${part}] can use ${listed(usable.map(braced))}.`;
  const text = line.replace(PLACEHOLDER, (whole, typed: string | undefined) => {
    if (typed === undefined) throw fault(place, `${quoted(whole)} has a brace with no partner. ${choice}`);
    const name = named(typed, usable);
    if (name) return braced(name);
    if (named(typed, ALL_PLACEHOLDERS)) throw fault(place, `${quoted(whole)} has no value here. ${choice}`);
    throw fault(place, `${quoted(whole)} is not a placeholder.${suggestion(typed, usable.map(braced), 1)} ${choice}`);
  });
  for (const [whole, typed = ""] of text.matchAll(OTHER_MARKS)) {
    const name = named(typed, usable);
    if (name) throw fault(place, `${quoted(whole)} would be sent as it is. Write it as ${braced(name)}.`);
  }
  return text;
}

/** The part that a line opens, and any text after the heading. "[STAT-201] Hello" opens none, and is text. */
function headingIn(line: string, place: string): { part: DraftPart; rest: string } | null {
  const [, typed, rest = ""] = HEADING.exec(line) ?? [];
  const part = named(typed ?? "", DRAFT_PARTS);
  if (part) return { part, rest: COMMENT.test(rest) ? "" : rest };
  if (typed !== undefined && (!rest || COMMENT.test(rest))) {
    const meant = suggestion(typed, DRAFT_PARTS.map(bracketed), 1);
    const all = listed(DRAFT_PARTS, DRAFT_PARTS.length);
    throw fault(place, `${quoted(bracketed(typed))} is not a reason or other heading.${meant} There are ${all}.`);
  }
  const bare = !END_OF_SENTENCE.test(line) && named(line, DRAFT_PARTS);
  if (bare) throw fault(place, `${quoted(line)} lacks a bracket. Write it as [${bare}].`);
  return null;
}

function checkWhole(own: OwnPart): void {
  const { part, place, lines } = own;
  const [first, second] = lines.filter(({ text }) => text);
  const mayBeEmpty = part === "greeting" || part === "signature";
  if (!first && !mayBeEmpty)
    throw fault(place, `[${part}] has no text. Write some below it, or delete the heading to keep the usual words.`);
  if (second && part === "subject")
    throw fault(second.place, `the subject must be one line. Put ${quoted(second.text)} under another heading.`);
}

/** The parts in the lines of a teacher's file. Throws at the first line that would spoil a draft. */
export function ownParts(file: string, lines: string[]): OwnPart[] {
  const parts: OwnPart[] = [];
  for (const [index, line] of lines.entries()) {
    if (COMMENT.test(line)) continue;
    const place = `${file}:${index + 1}`;
    const heading = headingIn(line, place);
    if (heading) {
      if (parts.some(({ part }) => part === heading.part))
        throw fault(place, `[${heading.part}] is here for the second time. Keep one.`);
      parts.push({ part: heading.part, place, lines: [] });
    }
    const text = (heading?.rest ?? line).trim().normalize("NFC");
    const open = parts.at(-1);
    if (open) open.lines.push({ place, text: withStandardPlaceholders(text, open.part, place) });
    else if (text)
      throw fault(place, `${quoted(text)} is under no heading. Put one such as [signature] above it, or # before it.`);
  }
  for (const own of parts) checkWhole(own);
  return parts;
}

/** The file that `init` writes: the catalogue's drafts, for the teacher to change. */
export function draftsText({ drafts: { templates, guide }, format }: Messages): string {
  const introductions: Partial<Record<DraftPart, string>> = {
    signature: guide.signature,
    "never-seen": guide.reasons,
    "follow-up": guide.moments,
    "missing-assignments": guide.missing,
  };
  const parts = DRAFT_PARTS.flatMap((part) => {
    const introduction = introductions[part];
    const placeholders = placeholdersOf(part).map(braced);
    return [
      "",
      ...commented(introduction ? [introduction] : []),
      bracketed(part),
      ...commented(placeholders.length ? [`${guide.also} ${format.series(placeholders)}`] : []),
      templates[part],
    ];
  });
  return [...commented(guide.opening), ...parts, ""].join("\n");
}
