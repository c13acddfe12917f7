import type { OutputNotices } from "../../../core/notices/output.ts";
import type { Sentences } from "../../../core/notices/parts.ts";
import { listed, plural } from "../../../core/text.ts";

export const outputNotices: Sentences<OutputNotices> = {
  "edited-output": ({ copies }) =>
    `${copies.length === 1 ? "A file that this run replaces holds" : "Files that this run replaces hold"} changes that may be yours. Find your work in ${listed(copies)}.`,
  "edited-output/may-name": ({ folder }) =>
    `Files that you edited are kept in the folder ${folder}, beside this report, and may hold real names. Move that folder away before you share the report.`,
  "edited-output/other-files": ({ count }) =>
    `This report's folder also holds ${plural(count, "file or folder", "files or folders")} that this run did not write, which may hold real names. Move ${count === 1 ? "it" : "them"} away before you share the folder.`,
  "edited-output/left-behind": ({ parent }) =>
    `This course's earlier report was removed, but files that you edited or have open are still in its folder in ${parent}. They may hold real names, so move them away before you share ${parent}.`,
  "output-in-use": ({ file, anonymised }) =>
    `${file} is open in another program, so it is still the old one${anonymised ? " and may hold real names" : ""}. Everything else was written. Close it and run again.`,
};
