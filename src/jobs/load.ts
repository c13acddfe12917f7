import type { Account } from "../analysis/result.ts";
import { tallyOf } from "../analysis/tally.ts";
import { ClassheatError } from "../core/error.ts";
import { type Draft, type Notice, Notices, published } from "../core/notices.ts";
import { listed } from "../core/text.ts";
import { buildCourse } from "../course/build.ts";
import type { Course } from "../course/course.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import { type Settings, settle } from "../settings/settings.ts";
import { listFiles } from "../sources/files.ts";
import { type Gathered, gather } from "../sources/gather.ts";
import { GET_THE_LOG } from "../sources/moodle/recognise.ts";
import { checkStrict } from "./strict.ts";

/** One command's reading of a course's files, and what it has noticed. */
export class Loaded {
  /** Under `--anonymise`, removes people's names from text that users wrote. */
  private scrub: ((text: string) => string) | null = null;
  private userTexts: string[] = [];

  private constructor(
    private readonly paths: string[],
    readonly gathered: Gathered,
    readonly settings: Settings,
    readonly notices: Notices,
    private readonly strict: boolean,
  ) {}

  /** Flags beat the settings file, which beats `defaults`. */
  static async from(paths: string[], options: CourseOptions, extra: Partial<Settings> = {}): Promise<Loaded> {
    const { config, defaults = {}, strict = false, ...flags } = checkOptions(options);
    const { files, skipped, settingsFile } = listFiles(paths);
    const file = config ?? settingsFile;
    const fromFile = file ? await (await import("../settings/file.ts")).readSettingsFile(file) : {};
    const settings = { ...settle(defaults, fromFile, flags), ...extra };
    const notices = new Notices();
    const gathered = await gather(
      files.filter(({ name }) => !settings.unread?.includes(name)),
      settings,
      notices,
    );
    gathered.skipped.push(...skipped);
    return new Loaded(paths, gathered, settings, notices, strict);
  }

  /** A refusal that says what was found instead. */
  lacking(what: string, remedy: string): ClassheatError {
    const { files, skipped } = this.gathered;
    const seen = [
      ...files.map(({ name, kind }) => `${name} (${kind})`),
      ...skipped.map(({ name, reason }) => `${name} (${reason})`),
    ].sort((a, b) => Number(b.startsWith("logs_")) - Number(a.startsWith("logs_")));
    return new ClassheatError(
      `${listed(this.paths, 3)}: ${what}. ${seen.length ? `Found ${listed(seen, 4)}.` : "There are no files."} ${remedy}`,
    );
  }

  /** Joins the files. Refuses if there is no log, or unless `mayBeEmpty`, no student. */
  course(mayBeEmpty = false): Course {
    const { sources } = this.gathered;
    if (!sources.logs.length) throw this.lacking("no course log", GET_THE_LOG);
    const course = buildCourse(sources, this.settings, this.notices);
    if (!course.students.length && !mayBeEmpty) {
      throw new ClassheatError(
        `${sources.logs[0]!.file}: no students were found, only staff, guests or the system. Download the log with "All participants" and "All days" chosen, or add the gradebook.`,
      );
    }
    return course;
  }

  /** Under `--anonymise`, replaces every identity in the course, in place. Anything that finds people by name must come first. */
  async conceal(course: Course | null): Promise<void> {
    if (!this.settings.anonymise) return;
    const [{ anonymise, scrubber }, { pseudonyms }] = await Promise.all([
      import("../privacy/anonymise.ts"),
      import("../privacy/pseudonyms.ts"),
    ]);
    const { files, skipped, sources } = this.gathered;
    this.scrub = scrubber(sources);
    this.userTexts = [...files, ...skipped, ...(course?.assessments ?? [])]
      .map(({ name }) => name)
      .concat(course?.log.modules.flatMap(({ names }) => names) ?? [])
      .sort((a, b) => b.length - a.length);
    if (course) anonymise(course, pseudonyms(), this.scrub);
  }

  /** Text that a user wrote, as it may be shown. */
  scrubbed(text: string): string {
    return this.scrub?.(text) ?? text;
  }

  private publish(draft: Draft): Notice {
    const { scrub } = this;
    if (!scrub) return published(draft);
    return {
      code: draft.code,
      message: this.userTexts
        .reduce((message, text) => message.split(text).join(scrub(text)), draft.message)
        .replace(/:$/, "."),
    };
  }

  /** Call it last. Under `--strict` it throws if there are any. */
  warnings(): Notice[] {
    return checkStrict(
      this.notices.warnings.map((draft) => this.publish(draft)),
      this.strict,
    );
  }

  /** `withScores` adds each file's scores, as `inspect` shows them. */
  account(course: Course | null, withScores = false): Account {
    const { files, skipped } = this.gathered;
    const scrub = (text: string): string => this.scrubbed(text);
    const unreadable = files.reduce(
      (sum, { kind, unreadableRows = 0 }) => sum + (kind === "log" ? unreadableRows : 0),
      0,
    );
    return {
      files: files.map((file) => ({
        ...file,
        name: scrub(file.name),
        items: file.items?.map(({ name, scores }) => ({
          name: scrub(name),
          scores: withScores && !this.scrub ? scores : [],
        })),
      })),
      // A stray file may be named after anyone, in or out of the course.
      skipped: skipped.map(({ name, reason }, index) => ({ name: this.scrub ? `file ${index + 1}` : name, reason })),
      tally: course && tallyOf(course, course.settings.asOf ?? course.span.to, unreadable),
      inferences: this.notices.inferences.map((draft) => this.publish(draft)),
    };
  }
}
