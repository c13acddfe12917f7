import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { ClassheatError } from "../core/error.ts";
import { compareText, listed } from "../core/text.ts";

export const SETTINGS_FILE = "classheat.yaml";

/** The name as editors, browsers and file managers leave it: `Classheat.yaml.txt`, `classheat (1).yml`. */
const PLAIN = /^\.?class[ _-]?heat([ _-]*(\(\d+\)|\d+|copy|settings|config))*\.ya?ml(\.txt|\.ya?ml)?$/i;
const WORD_PROCESSED = /^class[ _-]?heat\.ya?ml\.(rtf|docx?|odt|pages)$/i;
/** These may as well hold a run's output, so they count only if they start with a setting. */
const UNSURE = /^class[ _-]?heat(\.(txt|text|yam|yal|yalm|ymal|conf|cfg))?$/i;
const STARTS_WITH_SETTING = /^(\s*#.*\n)*\s*(?!classheat:|warning:|error:)[a-z][a-zA-Z]*:\s/;
const LARGEST = 1e6;

export function isSettingsFile(path: string): boolean {
  const name = basename(path);
  if (PLAIN.test(name) || WORD_PROCESSED.test(name)) return true;
  const stats = UNSURE.test(name) && statSync(path, { throwIfNoEntry: false });
  return !!stats && stats.isFile() && stats.size < LARGEST && STARTS_WITH_SETTING.test(readFileSync(path, "utf8"));
}

/** The one file of a kind in these folders. Two are refused, as each being `what`, since either may be the one meant. */
export function onlyFileIn(folders: string[], isOfKind: (path: string) => boolean, what: string): string | undefined {
  const paths = [...new Set(folders)]
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter(isOfKind);
  const files = [...new Map(paths.map((path) => [realpathSync(path), path])).values()].sort(compareText);
  if (files.length > 1) throw new ClassheatError(`${listed(files)} are each ${what}`);
  return files[0];
}

/** The settings file of these folders, if they have one. */
export function settingsFileIn(...folders: string[]): string | undefined {
  const file = onlyFileIn(folders, isSettingsFile, `a settings file. Keep one, named ${SETTINGS_FILE}.`);
  if (file && WORD_PROCESSED.test(basename(file)))
    throw new ClassheatError(`${file}: settings must be plain text. Save it as that, named ${SETTINGS_FILE}.`);
  return file;
}
