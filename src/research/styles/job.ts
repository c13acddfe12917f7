import { realpathSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { Notices } from "../../core/notices.ts";
import { deliver } from "../../jobs/deliver.ts";
import { publishAt } from "../../jobs/place.ts";
import { defaultOut, type Written } from "../../output/publish.ts";
import { isNumeric } from "../../read/numbers.ts";
import { openFile } from "../../read/open.ts";
import type { Row } from "../../read/table.ts";
import { csvFiles } from "../../render/csv.ts";
import { checkOptions } from "../../settings/command-options.ts";
import type { LabelledSeries } from "../series.ts";
import type { StandaloneOptions } from "../standalone.ts";
import { standaloneAudience } from "../standalone.ts";
import { stylesPage } from "./page.ts";
import type { Distance, Styles } from "./result.ts";
import { readSeries } from "./series-file.ts";

import { stylesTables } from "./summary.ts";
import { stylesThrough } from "./view.ts";

export interface StylesOptions extends StandaloneOptions {
  /** Series to measure on, in place of cross-validation. */
  test?: string;
  /** By default, chosen on the training series. */
  distance?: Distance;
}

const numericShare = (head: Row[]): number => head.flat().filter(isNumeric).length / Math.max(1, head.flat().length);

const seriesFile = (given: string): string => (statSync(given).isDirectory() ? join(given, "series.tsv") : given);

/** A file given twice could be tested on the series that it was trained on. */
function refuseRepeats(files: string[]): void {
  const repeated = [...groupBy(files, (file) => realpathSync(file)).values()].find((own) => own.length > 1);
  if (repeated)
    throw new ClassheatError(
      `${repeated[0]}: this is given twice, so its series would count twice. Give each file once, for training or as --test.`,
    );
}

async function seriesIn(given: string, notices: Notices): Promise<LabelledSeries[]> {
  const path = seriesFile(given);
  const contents = await openFile(path, (head) => 5 * numericShare(head.slice(0, 8).map((row) => row.filter(Boolean))));
  if (contents.kind !== "tables" || !contents.tables[0])
    throw new ClassheatError(
      `${basename(path)}: this is not a table of series. Give the series.tsv that classheat pace writes.`,
    );
  return readSeries(contents.tables[0], notices);
}

/** Finds the patterns in students' pace that tell teachers apart, and writes a page that draws them. */
export async function styles(paths: string[], options: StylesOptions = {}): Promise<Written<Styles>> {
  const { distance, seed = 0, onProgress, anonymise } = checkOptions(options, "styles");
  const notices = new Notices();
  const training: LabelledSeries[][] = [];
  for (const path of paths) training.push(await seriesIn(path, notices));
  const test = options.test === undefined ? null : await seriesIn(options.test, notices);
  refuseRepeats(paths.concat(options.test ?? []).map(seriesFile));
  const { stylesOf } = await import("./styles.ts");
  const found = stylesOf(training.flat(), test, { distance, seed, onProgress }, notices);
  const result = deliver(found, stylesThrough, notices.warnings, standaloneAudience(options, "A series"));
  const named = options.out ?? defaultOut(parse(paths[0]!).name, "styles");
  const out = anonymise ? (options.out ?? defaultOut("series", "styles")) : named;
  return publishAt({ out, named, anonymised: anonymise === true }, "styles", result, [
    ["index.html", stylesPage(result)],
    ...csvFiles(stylesTables(result), options.csv),
  ]);
}
