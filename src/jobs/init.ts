import { basename, dirname, join } from "node:path";
import { termWeeks } from "../analysis/activity.ts";
import { reportSnapshot } from "../analysis/report.ts";
import { timetableOf } from "../analysis/timetable.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import { isoDate, isoTime, WEEK } from "../core/time.ts";
import { NotStudent } from "../course/course.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { draftsText } from "../messages/own-drafts.ts";
import { wordedNotices } from "../messages/worded.ts";
import { exists, swapFiles } from "../output/swap.ts";
import type { CourseOptions } from "../settings/options.ts";
import { settingsText } from "../settings/template.ts";
import { DRAFTS_FILE, draftsFileIn } from "../sources/drafts-file.ts";
import { folderOf, SETTINGS_FILE, settingsFileIn } from "../sources/files.ts";
import { checkStrict } from "./deliver.ts";
import { courseOf, type Loaded, load } from "./load.ts";

function inferredSettings(loaded: Loaded, given: Record<string, unknown>): string {
  const course = courseOf(loaded);
  const snapshot = reportSnapshot(course);
  const { starts } = termWeeks(snapshot);
  return settingsText({
    course: course.name,
    materials: course.materialTypes,
    given,
    term: { start: isoDate(starts[0]!), end: isoDate(starts.at(-1)! + WEEK - 1) },
    timetable: timetableOf(course, snapshot.asOf).value,
    staff: course.log.accounts
      .filter((_, account) => course.studentOf[account] === NotStudent.staff)
      .map(({ id, names }) => ({ id: String(id ?? names[0]), name: names[0] ?? "" })),
    unlinked: course.students.filter(({ linked }) => !linked).map(({ email, name }) => email ?? name),
    quizzes: [
      ...snapshot.ended.map(({ assessment, end, maximum, selfPaced }) => ({
        name: assessment.name,
        end: isoTime(end),
        maximum: maximum?.value ?? null,
        selfPaced,
      })),
      ...[...snapshot.open, ...snapshot.undated].map(({ assessment, maximum }) => ({
        name: assessment.name,
        end: null,
        maximum: maximum?.value ?? null,
        selfPaced: null,
      })),
    ],
    notes: wordedNotices(loaded.notices.inferences).map(({ message }) => message),
  });
}

export interface Initialised {
  /** The settings file, or null if there was one already. */
  path: string | null;
  /** The file of drafts, or null if none was written. */
  drafts: string | null;
  warnings: Notice[];
}

/**
 * Writes a commented `classheat.yaml` and the drafts to reword, beside the downloads. It overwrites neither.
 * Given `out`, it writes only the settings, there.
 */
export async function init(
  paths: string[],
  { out, ...options }: CourseOptions & { out?: string } = {},
): Promise<Initialised> {
  const folder = folderOf(paths);
  const settingsPath = out ?? settingsFileIn(folder) ?? join(folder, SETTINGS_FILE);
  const path = exists(settingsPath) ? null : settingsPath;
  const drafts = out || draftsFileIn(folder) ? null : join(folder, DRAFTS_FILE);
  if (!path && !drafts)
    throw new ClassheatError(
      `${settingsPath} exists already, and init overwrites nothing. Edit it, or move it away first.`,
    );

  const loaded = await load(paths, options);
  const files = new Map<string, string>();
  if (path) files.set(basename(path), inferredSettings(loaded, options));
  if (drafts) files.set(DRAFTS_FILE, draftsText(await messagesIn(loaded.settings.draftsLang ?? loaded.language)));
  const warnings = wordedNotices(loaded.notices.warnings);
  checkStrict(warnings, loaded.strict);
  await swapFiles(dirname(settingsPath), () => ({ files, owned: [] }));
  return { path, drafts, warnings };
}
