import { dirname } from "node:path";
import type { ReportLanguage } from "../core/languages.ts";
import type { Finding, Notice } from "../core/notices.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { wordedNotices } from "../messages/worded.ts";
import type { Publishable } from "../output/publish.ts";
import { defaultOut, type Files, publish, retract, type Written } from "../output/publish.ts";
import type { Readers } from "../output/readers.ts";
import type { Audience } from "./deliver.ts";

/** Where a result goes. */
export interface Place {
  out: string;
  anonymised: boolean;
  /** The folder that the same course has when names are shown, if that is another one. */
  named?: string;
}

/** The folder that was chosen, or else the default for a course with this title. */
export function placeOf({ lens }: Audience, chosen: string | undefined, title: string, command?: string): Place {
  const named = chosen ?? defaultOut(title, command);
  if (chosen !== undefined || !lens || lens.title(title) === title) return { out: named, anonymised: lens !== null };
  // The code keeps apart two courses whose titles differ only in the name.
  return { out: defaultOut(`${lens.title(title)} ${lens.key(`course ${title}`)}`, command), anonymised: true, named };
}

/** Removes output that must not stay beside an anonymous one, and warns of what could not go. */
export async function withdraw(folder: string, command: string, language: ReportLanguage = "en"): Promise<Notice[]> {
  const { filesStay } = await retract(folder, command);
  const found: Finding = { id: "edited-output/left-behind", figures: { parent: dirname(folder) } };
  return filesStay ? wordedNotices([found], await messagesIn(language)) : [];
}

/** Publishes a result, and removes the named one that it stands in for. */
export async function publishAt<T extends Publishable>(
  { out, anonymised, named }: Place,
  command: string,
  body: T,
  files: Files,
  readableBy?: Readers,
): Promise<Written<T>> {
  const written = await publish(out, command, body, files, anonymised, readableBy);
  if (named && named !== out) written.result.warnings.push(...(await withdraw(named, command, body.language)));
  return written;
}
