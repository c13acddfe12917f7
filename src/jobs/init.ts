import { basename, dirname, join } from "node:path";
import { termWeeks } from "../analysis/activity.ts";
import { reportSnapshot } from "../analysis/report.ts";
import { timetableOf } from "../analysis/timetable.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import { isoDate, isoTime, WEEK } from "../core/time.ts";
import { NotStudent } from "../course/course.ts";
import { wordedNotices } from "../messages/worded.ts";
import { exists, swapFiles } from "../output/swap.ts";
import type { CourseOptions } from "../settings/options.ts";
import { settingsText } from "../settings/template.ts";
import { folderOf, SETTINGS_FILE, settingsFileIn } from "../sources/files.ts";
import { checkStrict } from "./deliver.ts";
import { courseOf, load } from "./load.ts";

/** Writes a commented `classheat.yaml` beside the downloads, or to `out`. It never overwrites one. */
export async function init(
  paths: string[],
  { out, ...options }: CourseOptions & { out?: string } = {},
): Promise<{ path: string; warnings: Notice[] }> {
  const folder = folderOf(paths);
  const path = out ?? settingsFileIn(folder) ?? join(folder, SETTINGS_FILE);
  if (exists(path))
    throw new ClassheatError(`${path} exists already, and init overwrites nothing. Edit it, or move it away first.`);

  const loaded = await load(paths, options);
  const course = courseOf(loaded);
  const snapshot = reportSnapshot(course);
  const { starts } = termWeeks(snapshot);
  const text = settingsText({
    course: course.name,
    materials: course.materialTypes,
    given: options,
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
  const warnings = wordedNotices(loaded.notices.warnings);
  checkStrict(warnings, loaded.strict);
  await swapFiles(dirname(path), () => ({ files: new Map([[basename(path), text]]), owned: [] }));
  return { path, warnings };
}
