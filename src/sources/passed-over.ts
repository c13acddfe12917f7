import type { Notices } from "../core/notices.ts";
import type { InputFile, Listed } from "./files.ts";
import { isIgnoredBy } from "./ignore.ts";
import { isNamedAsBackup } from "./moodle/backup/name.ts";
import { hasMoodleName, isNamedAsRecord, zipsDownloads } from "./strangers.ts";

/** Warns of unopened files that hold downloads, and of entries of `ignore` that name no file. */
export async function warnOfPassedOver(
  files: InputFile[],
  skipped: Listed["skipped"],
  ignore: string[],
  notices: Notices,
): Promise<void> {
  for (const entry of ignore)
    if (![...files, ...skipped].some(({ name }) => isIgnoredBy(entry, name)))
      notices.warn("unmatched-ignore", { file: entry });
  for (const { name, path, code } of skipped) {
    if (ignore.some((entry) => isIgnoredBy(entry, name))) continue;
    if (code === "zip" && (await zipsDownloads(path))) notices.warn("unread-file/zip", { file: name });
    const finished = name.replace(/\.\w+$/, "");
    if (code === "unfinished-download" && (hasMoodleName(finished) || isNamedAsBackup(finished)))
      notices.warn("unread-file/unfinished", { file: name });
    if (code === "unreadable" && (hasMoodleName(name) || isNamedAsRecord(name)))
      notices.warn("unread-file", { file: name });
  }
}
