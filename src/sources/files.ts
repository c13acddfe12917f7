import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { usageError } from "../core/error.ts";
import { compareText } from "../core/text.ts";
import type { Skipped } from "./kind.ts";

export interface InputFile {
  path: string;
  name: string;
}

export const SETTINGS_FILE = "classheat.yaml";
const IS_SETTINGS = /^classheat\.ya?ml$/i;
/** Files that systems and office programs leave about. */
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;
const NOT_A_TABLE =
  /\.(pdf|docx?|pptx?|odt|odp|png|jpe?g|gif|svg|mp[34]|mov|md|log|mbz|zip|gz|xz|ya?ml|graphml|r|py|sh)$/i;

export function settingsFileIn(folder: string): string | undefined {
  return [SETTINGS_FILE, "classheat.yml"].map((name) => join(folder, name)).find(existsSync);
}

/** The files that paths name, oldest first, with the settings file that goes with them. Folders are read one level deep. */
export function listFiles(paths: string[]): { files: InputFile[]; skipped: Skipped[]; settingsFile?: string } {
  if (!paths.length) throw usageError("Give a folder of Moodle downloads, or the files themselves.");
  const found = new Map<string, InputFile & { modified: number }>();
  const skipped: Skipped[] = [];
  const folders: string[] = [];
  const given = paths.find((path) => /\.ya?ml$/i.test(path) && statSync(path).isFile());
  for (const path of paths) {
    const isFolder = statSync(path).isDirectory();
    folders[isFolder ? "unshift" : "push"](isFolder ? path : dirname(path));
    const inside = isFolder
      ? readdirSync(path)
          .filter((name) => !LITTER.test(name))
          .sort(compareText)
          .map((name) => join(path, name))
      : [path];
    for (const file of inside.filter((one) => one !== given && !IS_SETTINGS.test(basename(one)))) {
      const name = basename(file);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats?.isDirectory()) skipped.push({ name, code: "folder" });
      else if (/\.(crdownload|part|partial)$/i.test(name)) skipped.push({ name, code: "unfinished-download" });
      else if (!stats?.isFile() || NOT_A_TABLE.test(name)) skipped.push({ name, code: "not-a-table" });
      else found.set(realpathSync(file), { path: file, name, modified: stats.mtimeMs });
    }
  }
  // Files copied together differ in age by moments that mean nothing, so those go by name: "x (2)" after "x (1)" after "x".
  const stem = ({ name }: InputFile): string =>
    name.replace(/\.\w+$/, "").replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  const byAge = [...found.values()].sort((a, b) => a.modified - b.modified);
  const batches = new Map<InputFile, number>();
  for (const [index, file] of byAge.entries()) {
    const before = byAge[index - 1];
    batches.set(file, before && file.modified - before.modified < 2000 ? batches.get(before)! : index);
  }
  const files = byAge.sort(
    (a, b) => batches.get(a)! - batches.get(b)! || compareText(stem(a), stem(b)) || compareText(a.path, b.path),
  );
  return { files, skipped, settingsFile: given ?? folders.map(settingsFileIn).find(Boolean) };
}
