import { otherRunOf } from "../analysis/review/other-run.ts";
import type { ReviewData } from "../analysis/review/result.ts";
import { reviewOf } from "../analysis/review/review.ts";
import { pick } from "../core/collections.ts";
import { ClassheatError, explain } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import type { Course } from "../course/course.ts";
import { wordedNotices } from "../messages/worded.ts";
import type { Files, Written } from "../output/publish.ts";
import { findingsThrough, type Lens } from "../privacy/lens.ts";
import { pseudonymLens } from "../privacy/lenses.ts";
import { pseudonyms } from "../privacy/pseudonyms.ts";
import { type ReviewFigures, reviewFigures } from "../privacy/review-figures.ts";
import { reviewThrough } from "../privacy/review-view.ts";
import { csvFiles } from "../render/csv.ts";
import { contactsTable, listedTable } from "../render/review/named-tables.ts";
import { reviewPage } from "../render/review/page.ts";
import { figureTables } from "../render/review/tables.ts";
import { checkOptions } from "../settings/command-options.ts";
import type { CourseOptions } from "../settings/options.ts";
import { checkStrict, deliver } from "./deliver.ts";
import { errorFor } from "./discreet.ts";
import { courseOf, type Loaded, load } from "./load.ts";
import { scrubberOf } from "./named.ts";
import { placeOf, publishAt } from "./place.ts";

export interface ReviewOptions extends CourseOptions {
  /** The folder to write to. By default `reports/<course>-review`. */
  out?: string;
  /** The downloads of another run of the course. */
  against?: string | string[];
  /** Show each student in the files, and give exact figures. */
  names?: boolean;
}

/** The review by student. `figures` is what its files hold. */
export interface Review extends ReviewData {
  figures: ReviewFigures;
  warnings: Notice[];
}

const AGAINST = "--against: ";

/** Reads the other run by its own settings file. Flags that name a date, a person or an item are about this run alone. */
async function readOther(
  paths: string[],
  options: CourseOptions,
  data: ReviewData,
  course: Course,
): Promise<{ loaded: Loaded; run: ReviewData["against"] }> {
  try {
    const loaded = await load(paths, pick(options, "dateOrder", "timezone", "materials", "centre"));
    return { loaded, run: otherRunOf(data, course, courseOf(loaded)) };
  } catch (error) {
    const shown = errorFor(error, paths, pick(options, "anonymise"));
    throw new ClassheatError(AGAINST + explain(shown), shown instanceof ClassheatError ? shown.exitCode : 1);
  }
}

/** Hides the people of every run that was read. The key is only fetched, or made, once a pseudonym is needed. */
function lensOver(runs: Loaded[]): Lens {
  const scrubs = runs.map((run) => scrubberOf(run));
  let pseudonymOf: ((key: string) => string) | undefined;
  return pseudonymLens(
    (key) => {
      pseudonymOf ??= pseudonyms();
      return pseudonymOf(key);
    },
    (text) => scrubs.reduce((left, scrub) => scrub(left), text),
  );
}

function otherWarnings({ notices: { warnings } }: Loaded, lens: Lens | null): Notice[] {
  const worded = wordedNotices(lens ? findingsThrough(warnings, lens) : warnings);
  return worded.map((one) => ({ ...one, message: AGAINST + one.message }));
}

/** Reviews the term so far, and writes a page and tables. They hold only the class's figures, unless `names` is set. */
export async function review(paths: string[], given: ReviewOptions = {}): Promise<Written<Review>> {
  const { out, against = [], names = false, ...options } = checkOptions(given, "review");
  const loaded = await load(paths, options);
  const course = courseOf(loaded);
  const data = reviewOf(course);
  const otherPaths = [against].flat();
  const other = otherPaths.length ? await readOther(otherPaths, options, data, course) : null;

  const hiding = lensOver(other ? [loaded, other.loaded] : [loaded]);
  const lens = loaded.settings.anonymise ? hiding : null;
  const whole = { ...data, against: other?.run ?? null };
  const result = deliver(whole, reviewThrough, loaded.notices.warnings, { lens, strict: false });
  if (other) result.warnings.push(...otherWarnings(other.loaded, other.loaded.settings.anonymise ? hiding : lens));
  checkStrict(result.warnings, loaded.strict);

  const filesLens = names ? lens : hiding;
  const figures = reviewFigures(whole, (title) => filesLens?.title(title) ?? title, names);
  // A warning can quote a name, a mark or a count of one, so only its code is written.
  const warningCodes = [...new Set(result.warnings.map(({ code }) => code))];
  const tables = [...figureTables(figures), ...(names ? [listedTable(result), contactsTable(result)] : [])];
  const files: Files = [
    ["index.html", reviewPage(figures, warningCodes, names ? result : null)],
    ...csvFiles(tables, loaded.settings.csv),
  ];
  const place = placeOf({ lens: filesLens, strict: false }, out, course.shortName, "review");
  const written = await publishAt(place, "review", { ...figures, warningCodes, warnings: [] as Notice[] }, files);
  const manifest = pick(written.result, "generator", "command", "files");
  const warnings = [...result.warnings, ...written.result.warnings];
  return { result: { ...manifest, ...result, figures, warnings }, out: written.out };
}
