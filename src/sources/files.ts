import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { usageError } from "../core/error.ts";
import { compareText } from "../core/text.ts";
import { draftsFileIn, isDraftsFile } from "./drafts-file.ts";
import type { SkipCode, Skipped } from "./kind.ts";
import { isNamedAsBackup } from "./moodle/backup/name.ts";
import { isSettingsFile, settingsFileIn } from "./settings-file.ts";

export interface InputFile {
  path: string;
  name: string;
  /** It was named, or is all that a named folder holds. */
  singledOut?: boolean;
  /** It lies beside the courses of a batch, and serves them all. */
  shared?: boolean;
  /** The rows of shared records, as `rowKey` gives them, that fit different people in different courses. */
  namesakeRows?: string[];
}

export { SETTINGS_FILE, settingsFileIn } from "./settings-file.ts";

/** Files that systems and office programs leave about. */
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;
const NOT_A_TABLE =
  /\.(pdf|docx?|pptx?|odt|odp|png|jpe?g|gif|svg|mp[34]|mov|md|log|gz|xz|exe|msi|dmg|pkg|iso|deb|apk|heic|webp|epub|ya?ml|graphml|r|py|sh)$/i;

export interface Listed {
  files: InputFile[];
  skipped: (Skipped & InputFile)[];
  /** Looked for only when asked for, since two are refused, and that must not stop a run with `--config`. */
  readonly settingsFile: string | undefined;
  /** Finds the file of the teacher's own words, for the commands that write drafts. */
  draftsFile(): string | undefined;
}

/** Where a file that belongs with the downloads is written. */
export const folderOf = (paths: string[]): string =>
  paths.find((path) => statSync(path).isDirectory()) ?? dirname(paths[0] ?? ".");

/** The files that paths name, oldest first, with the settings file that goes with them. Folders are read one level deep. */
export function listFiles(paths: string[]): Listed {
  if (!paths.length) throw usageError("Give a folder of Moodle downloads, or the files themselves.");
  const found = new Map<string, InputFile & { modified: number }>();
  const skipped: Listed["skipped"] = [];
  const folders: string[] = [];
  const given = paths.find((path) => (/\.ya?ml$/i.test(path) || isSettingsFile(path)) && statSync(path).isFile());
  for (const path of paths) {
    const isFolder = statSync(path).isDirectory();
    folders[isFolder ? "unshift" : "push"](isFolder ? path : dirname(path));
    const inside = isFolder
      ? readdirSync(path)
          .filter((name) => !LITTER.test(name))
          .sort(compareText)
          .map((name) => join(path, name))
      : [path];
    for (const file of inside.filter((one) => one !== given && !isSettingsFile(one) && !isDraftsFile(one))) {
      const name = basename(file);
      const stats = statSync(file, { throwIfNoEntry: false });
      const isBackup = isNamedAsBackup(name);
      const skip = (code: SkipCode): number => skipped.push({ name, path: file, code });
      if (stats?.isDirectory()) skip("folder");
      else if (/\.(crdownload|part|partial)$/i.test(name)) skip("unfinished-download");
      else if (/\.zip$/i.test(name) && !isBackup) skip("zip");
      else if (!stats) skip("unreadable");
      else if (!stats.isFile() || (NOT_A_TABLE.test(name) && !isBackup)) skip("not-a-table");
      else
        found.set(realpathSync(file), { path: file, name, singledOut: inside.length === 1, modified: stats.mtimeMs });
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
  const isCalledOld = ({ name }: InputFile): number =>
    Number(/(?<!\p{L})(old|backup|bak|previous)(?!\p{L})/iu.test(name));
  const files = byAge.sort(
    (a, b) =>
      isCalledOld(b) - isCalledOld(a) ||
      batches.get(a)! - batches.get(b)! ||
      compareText(stem(a), stem(b)) ||
      compareText(a.path, b.path),
  );
  return {
    files,
    skipped,
    get settingsFile() {
      return given ?? settingsFileIn(...folders);
    },
    draftsFile: () => paths.find(isDraftsFile) ?? draftsFileIn(...folders),
  };
}
