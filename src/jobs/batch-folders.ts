import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { compareText, fold } from "../core/text.ts";
import { previousResult } from "../output/earlier.ts";
import { EDITED_COPIES } from "../output/ledger.ts";
import { pseudonyms } from "../privacy/pseudonyms.ts";
import { readSettingsFile } from "../settings/file.ts";
import { type InputFile, listFiles, settingsFileIn } from "../sources/files.ts";
import { RECORD_FILE } from "../sources/sheets/contacted-words.ts";
import type { Audience } from "./deliver.ts";
import type { Place } from "./place.ts";

const NOT_COURSES = ["lost+found", EDITED_COPIES];

/** The courses in `parent`. A link that leads nowhere is a course that cannot be reached. */
export function courseFolders(parent: string, out: string): string[] {
  const isCourse = (name: string): boolean => {
    if (name.startsWith(".") || NOT_COURSES.includes(name)) return false;
    const path = resolve(parent, name);
    if (!existsSync(path)) return true;
    const holdsOutput =
      `${resolve(out)}${sep}`.startsWith(`${path}${sep}`) || previousResult(path)?.result.command === "batch";
    return statSync(path).isDirectory() && !holdsOutput;
  };
  return readdirSync(parent).filter(isCourse).sort(compareText);
}

/** The records of contacts that lie beside the courses. */
export function sharedRecordsIn(parent: string): InputFile[] {
  return listFiles([parent])
    .files.filter(({ name }) => RECORD_FILE.test(fold(name)))
    .map((file) => ({ ...file, shared: true }));
}

/** What stands in for a folder's name that may hold a person's. It is the same on every run. */
export const codedFolder = (folder: string): string => `course-${pseudonyms()(`folder ${folder}`)}`;

/** Where a course's report goes among those in `out`. */
export function placeInBatch({ lens }: Audience, out: string, folder: string): Place {
  const named = join(out, folder);
  const words = folder.normalize("NFC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const holdsName = [folder.normalize("NFC"), words].some((text) => lens && lens.title(text) !== text);
  return holdsName
    ? { out: join(out, codedFolder(folder)), anonymised: true, named }
    : { out: named, anonymised: lens !== null };
}

/** A course's own `anonymise`, which counts even if a mistake elsewhere in its settings is why it failed. */
export async function ownAnonymise(course: string): Promise<boolean | undefined> {
  try {
    const file = settingsFileIn(course);
    if (!file) return undefined;
    return await readSettingsFile(file).then(
      ({ anonymise }) => anonymise,
      () => /^\s*anonymi[sz]e\s*:\s*["']?(true|yes)/im.test(readFileSync(file, "utf8")) || undefined,
    );
  } catch {
    return undefined;
  }
}
