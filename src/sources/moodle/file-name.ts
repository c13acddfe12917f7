import { fold } from "../../core/text.ts";
import { parseIso, type Time } from "../../core/time.ts";
import { isWord } from "./vocabulary.ts";

/** What Moodle's own name for a download says. A renamed file says nothing, which is never an error. */
export interface FileName {
  kind: "log" | "quiz" | "gradebook" | "participants" | "worksheet" | null;
  /** Without its extension and any "(1)" that a browser added. */
  stem: string;
  /** The course's short name. For a quiz report or worksheet, that and the activity's name, which cannot be split safely. */
  title: string | null;
  stamp: Time | null;
  courseId: number | null;
  /** For a grading worksheet, its assignment's course module id. */
  moduleId?: number;
}

/** Ends the name of the table of what a teacher added to a download. */
export const ADDED_COLUMNS = " (added columns)";

export function parseFileName(name: string): FileName {
  const stem = name
    .normalize("NFC")
    .replace(/\.\w{2,4}(?= \(sheet \d+\)$|$)/, "")
    .replace(/^Copy of /, "")
    .replace(/ ?\(\d+\)$/, "")
    .replace(/&?amp;/g, "&");
  const [, year, month, day, hour, minute] = /(20\d\d)(\d\d)(\d\d)[-_](\d\d)(\d\d)/.exec(stem) ?? [];
  const plain = { stem, title: null, courseId: null, stamp: parseIso(`${year}-${month}-${day}T${hour}:${minute}`) };
  if (name.endsWith(ADDED_COLUMNS)) return { ...plain, kind: null };

  const log = /^logs_(?:(.*)_)?\d{8}-\d{4}/.exec(stem);
  if (log) return { ...plain, kind: "log", title: log[1] ?? null };
  const participants = /^courseid_(\d+)_participants/.exec(stem);
  if (participants) return { ...plain, kind: "participants", courseId: Number(participants[1]) };
  const [, word = "", title = "", moduleId] = /^([^-]+)-(.+-.+)-(\d+)$/.exec(stem) ?? [];
  if (isWord(word, "gradebookFile")) return { ...plain, kind: "worksheet", title, moduleId: Number(moduleId) };
  const quiz = /^(.+-.+)-([^-]+)$/.exec(stem);
  if (quiz && isWord(quiz[2]!, "gradesFile")) return { ...plain, kind: "quiz", title: quiz[1]! };
  const gradebook = /^(.+) (\S+?)(?:-\d{8}_\d{4}-\w+_separated)?$/.exec(stem);
  // French gradebooks are called "Notes", after a short name that is not like "sick" or "meeting".
  const isOfNotes = /^[\p{L} ]*\p{Ll} notes$/iu.test(stem) && /\p{Ll}/u.test(gradebook?.[1] ?? "");
  if (gradebook && !isOfNotes && isWord(gradebook[2]!, "gradebookFile"))
    return { ...plain, kind: "gradebook", title: gradebook[1]! };
  return { ...plain, kind: null };
}

/** What the names of a file's copies have in common. Each tab of a workbook keeps a name of its own. */
export const originalOf = (name: string): string => fold(name.replace(/\b(copy|old|new|of)\b|\(\d+\)/gi, ""));

/** The activities' names that a file's name could end with, folded, since Moodle drops some characters. */
export function activityNamesIn(file: FileName): string[] {
  const title = file.title ?? file.stem;
  const tails = [title, ...[...title.matchAll(/[-_]/g)].map((dash) => title.slice(dash.index + 1))];
  return tails.map(fold).filter(Boolean);
}

/** Whether a file's name ends with this activity's name. */
export const namesActivity = (file: FileName, activity: string): boolean =>
  activityNamesIn(file).includes(fold(activity));
