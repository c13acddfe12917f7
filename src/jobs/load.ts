import { knownFactsOf } from "../analysis/coursework.ts";
import type { Reading } from "../analysis/result.ts";
import { tallyOf } from "../analysis/tally.ts";
import { pick } from "../core/collections.ts";
import { ClassheatError } from "../core/error.ts";
import type { ReportLanguage } from "../core/languages.ts";
import { Notices } from "../core/notices.ts";
import { listed } from "../core/text.ts";
import { buildCourse } from "../course/build.ts";
import type { Course } from "../course/course.ts";
import { checkReadable } from "../course/people/readable.ts";
import { withTutorGroups } from "../course/people/tutors.ts";
import { filterOf, lacksStaff } from "../course/whole-log.ts";
import { en } from "../messages/catalogue.ts";
import { fileNotices } from "../messages/en/notices/files.ts";
import { pseudonymLens } from "../privacy/lenses.ts";
import { pseudonyms } from "../privacy/pseudonyms.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import type { Settings } from "../settings/settings.ts";
import { settle } from "../settings/settings.ts";
import { answersTo, type FoundCourse } from "../sources/courses.ts";
import { type InputFile, listFiles } from "../sources/files.ts";
import type { Gathered } from "../sources/gather.ts";
import { gather } from "../sources/gather.ts";
import type { LogContext } from "../sources/moodle/log/download.ts";
import { GET_THE_LOG } from "../sources/moodle/log/kind.ts";
import { warnOfPassedOver } from "../sources/passed-over.ts";
import type { Audience } from "./deliver.ts";
import { chosenLanguage, commonLanguage } from "./language.ts";
import { scrubberOf } from "./named.ts";
import { secondThread } from "./second-thread.ts";

/** One command's reading of a course's files. */
export interface Loaded extends Gathered {
  paths: string[];
  settings: Settings;
  strict: boolean;
  /** Finds the files of the teacher's own words: a batch's, and then the course's. */
  draftsFiles(): string[];
  /** What the command has noticed so far. */
  notices: Notices;
  /** The language of a report on these files. */
  language: ReportLanguage;
}

export interface LoadOptions extends CourseOptions {
  /** The records of contacts that a batch gives to each of its courses. */
  sharedRecords?: InputFile[];
  /** The file of drafts that a batch gives to each of its courses. */
  sharedDrafts?: string;
}

const thread = secondThread;
const readElsewhere: LogContext["readElsewhere"] =
  thread && ((stretch, layout) => thread.run("logPart", stretch, layout));

/** Flags beat the settings file, which beats `defaults`. `unread` names files that the command reads for its own ends. */
export async function load(paths: string[], options: LoadOptions, unread: string[] = []): Promise<Loaded> {
  const { config, defaults = {}, strict = false, sharedRecords = [], sharedDrafts, ...flags } = checkOptions(options);
  const listing = listFiles(paths);
  const { files, skipped } = listing;
  const file = config ?? listing.settingsFile;
  const fromFile = file ? await (await import("../settings/file.ts")).readSettingsFile(file) : {};
  const settings = settle(defaults, fromFile, flags);
  const notices = new Notices();
  const wanted = [...sharedRecords, ...files].filter(({ name }) => !unread.includes(name));
  const marks = settings;
  const gathered = await gather(wanted, {
    ...pick(settings, "ignore", "dateOrder", "course"),
    marks,
    notices,
    readElsewhere,
  });
  await warnOfPassedOver(files, skipped, settings.ignore ?? [], notices);
  const all = [...gathered.skipped, ...skipped.map((one) => pick(one, "name", "code"))];
  const language = chosenLanguage(settings) ?? commonLanguage(gathered.sources.logs.map((log) => log.language));
  return {
    ...gathered,
    language,
    skipped: all,
    paths,
    settings: titled(settings, gathered.found, notices),
    strict,
    draftsFiles: () => [sharedDrafts, listing.draftsFile()].flatMap((path) => path ?? []),
    notices,
  };
}

/** `course` also titles the report, which an id would do badly. */
function titled(settings: Settings, found: FoundCourse, notices: Notices): Settings {
  const { course } = settings;
  if (course && found.logs.length && !answersTo(found, course)) notices.infer("course-title", { title: course });
  return course === String(found.id) ? { ...settings, course: found.shortNames[0] ?? found.fullNames[0] } : settings;
}

const MAY_HOLD_LOG = /^logs_|\.zip /i;

/** A refusal that says what was found instead. */
export function lacking({ paths, files, skipped }: Loaded, what: string, remedy: string): ClassheatError {
  const why = en.findings.skipped;
  const seen = [
    ...files.map(({ name, kind }) => `${name} (${kind})`),
    ...skipped.map(({ name, code }) => `${name} (${why[code]})`),
  ].sort((a, b) => Number(MAY_HOLD_LOG.test(b)) - Number(MAY_HOLD_LOG.test(a)));
  return new ClassheatError(
    `${listed(paths, 3)}: ${what}. ${seen.length ? `Found ${listed(seen, 4)}.` : "There are no files."} ${remedy}`,
  );
}

/**
 * Joins the files. Refuses if there is no log, or unless `mayBeEmpty`, no student or one with a spoilt name.
 * A filtered log is refused, unless either is set.
 */
export function courseOf(
  loaded: Loaded,
  { mayBeEmpty = false, mayBeFiltered = false, withLeavers = false } = {},
): Course {
  const { sources, settings, notices } = loaded;
  const [log] = sources.logs;
  if (!log) throw lacking(loaded, "no course log", GET_THE_LOG);
  const filter = filterOf(sources);
  if (filter) {
    const figures = { file: log.file, codes: { filter } };
    if (!mayBeEmpty && !mayBeFiltered) throw new ClassheatError(fileNotices["filtered-log/only"](figures));
    notices.warn("filtered-log/only", figures);
  } else if (lacksStaff(sources)) notices.warn("filtered-log/no-staff", { file: log.file });
  const course = buildCourse(sources, settings, notices, withLeavers);
  if (!mayBeEmpty) checkReadable(course.students, sources);
  if (!course.students.length && !mayBeEmpty) {
    throw new ClassheatError(
      `${log.file}: no students were found, only staff, guests or the system. Download the log with "All participants" and "All days" chosen, or add the gradebook.`,
    );
  }
  return course;
}

/** The teacher, or under `--anonymise`, someone who may see pseudonyms only. */
export function audienceOf(
  { settings, sources, strict }: Loaded,
  course: Course | null,
  others: string[] = [],
): Audience {
  const lens = settings.anonymise
    ? pseudonymLens(
        pseudonyms(),
        scrubberOf({ settings, sources }, others),
        withTutorGroups(course?.students ?? [], course?.tutors),
      )
    : null;
  return { lens, strict };
}

/** What was read and inferred, once the analysis has had its say. */
export function readingOf({ files, skipped, notices }: Loaded, course: Course | null): Reading {
  const unreadable = files.reduce((sum, file) => sum + (file.kind === "log" ? (file.unreadableRows ?? 0) : 0), 0);
  const tally = course && tallyOf(course, course.settings.asOf ?? course.span.to, unreadable);
  return { files, skipped, tally, facts: course ? knownFactsOf(course) : [], inferences: notices.inferences };
}
