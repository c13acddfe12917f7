import { basename, parse } from "node:path";
import { pick } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { type Notice, Notices } from "../../core/notices.ts";
import { compareText, fold, listed } from "../../core/text.ts";
import type { Audience } from "../../jobs/deliver.ts";
import { deliver } from "../../jobs/deliver.ts";
import { defaultOut, publish, publishFile, type Written } from "../../output/publish.ts";
import { openFile } from "../../read/open.ts";
import type { Row, Table } from "../../read/table.ts";
import { csvFiles, csvOf } from "../../render/csv.ts";
import { checkOptions } from "../../settings/command-options.ts";
import { listFiles } from "../../sources/files.ts";
import { Random } from "../../stats/random.ts";
import type { StandaloneOptions } from "../standalone.ts";
import { standaloneAudience } from "../standalone.ts";
import type { Answer, Sample, Samples } from "./behaviour.ts";
import { checkTrainable, evaluate, timelinesOf } from "./evaluate.ts";
import { Training } from "./model.ts";
import { modelText, readModel } from "./model-file.ts";
import { eachFrame, isOpenFace, readAnswers } from "./openface.ts";
import { predictionPage } from "./page.ts";
import type { ComprehensionEvaluation, Prediction } from "./result.ts";
import { readSamples } from "./samples.ts";
import { featuresTable, timelineTable } from "./summary.ts";
import type { Features } from "./view.ts";
import { evaluationThrough, featuresThrough, predictionThrough } from "./view.ts";
import { CHANNELS, Windows } from "./windows.ts";

export interface ComprehensionOptions extends StandaloneOptions {
  /** For `features`: the table of learner, recording, start, end and correct. */
  labels?: string;
  /** The least confidence of a good frame. By default 0.8. */
  confidence?: number;
  /** For `evaluate`: split by rows, to see how much that flatters. */
  randomFolds?: boolean;
}

export interface Extracted {
  out: string;
  recordings: Features["recordings"];
  warnings: Notice[];
}

/** A separator is good if it splits the header and the rows into as many columns. */
const judge = (head: Row[]): number =>
  Math.min(
    4,
    Math.max(
      0,
      ...head.map((row, index) => (row.length === head[index + 1]?.length || head.length === 1 ? row.length - 1 : 0)),
    ),
  );

async function tableAt(path: string): Promise<Table | undefined> {
  const contents = await openFile(path, judge);
  return contents.kind === "tables" ? contents.tables[0] : undefined;
}

async function requiredTable(path: string): Promise<Table> {
  const table = await tableAt(path);
  if (!table) throw new ClassheatError(`${basename(path)}: this is empty, or not a table. Give a CSV or XLSX file.`);
  return table;
}

/** The files that were named, and OpenFace's files in any folder that was. */
async function recordingTables(paths: string[]): Promise<Table[]> {
  const tables: Table[] = [];
  for (const { path } of listFiles(paths).files.sort((a, b) => compareText(a.name, b.name))) {
    const table = paths.includes(path) ? await requiredTable(path) : await tableAt(path);
    if (table && (paths.includes(path) || isOpenFace(table.head))) tables.push(table);
  }
  if (!tables.length)
    throw new ClassheatError(
      `${listed(paths, 3)}: no OpenFace CSV file was found. Run OpenFace's FeatureExtraction on each video first.`,
    );
  return tables;
}

const recordingKey = (name: string): string => fold(name.replace(/\.(csv|mp4|avi|mov|webm|mkv)$/i, ""));

async function windowsOf(
  table: Table,
  answers: Answer[],
  { confidence = 0.8 }: ComprehensionOptions,
  notices: Notices,
): Promise<{ kept: Sample[]; dropped: number }> {
  const windows = new Windows();
  await eachFrame(table, confidence, notices, (frame) => windows.add(frame));
  const own = answers.filter(({ recording }) => recordingKey(recording) === recordingKey(table.name));
  if (own.some(({ learner }) => learner !== own[0]!.learner))
    throw new ClassheatError(
      `${table.name}: the labels give this recording to two learners. Each needs a recording of their own.`,
    );
  return windows.samples(parse(table.name).name, own);
}

/** The only titles here are the names of files, and any of those may be a learner's. */
const audienceFor = (options: ComprehensionOptions): Audience => standaloneAudience(options, "A recording");

/** Turns OpenFace's frames into a table with a row for each second, labelled where `labels` says how the answer went. */
export async function extractFeatures(paths: string[], options: ComprehensionOptions = {}): Promise<Extracted> {
  const { labels, out = "features.csv", onProgress } = checkOptions(options, "comprehension");
  const notices = new Notices();
  const answers = labels === undefined ? [] : await readAnswers(await requiredTable(labels), notices);
  const tables = await recordingTables(paths.filter((path) => path !== labels));

  const recordings: Extracted["recordings"] = [];
  let rows: Sample[] = [];
  for (const [done, table] of tables.entries()) {
    onProgress?.(done, tables.length);
    const { kept, dropped } = await windowsOf(table, answers, options, notices);
    recordings.push({
      recording: parse(table.name).name,
      windows: kept.length,
      dropped,
      labelled: kept.filter(({ label }) => label !== null).length,
    });
    rows = rows.concat(kept);
  }
  onProgress?.(1, 1);
  const strays = [...new Set(answers.map(({ recording }) => recording))].filter(
    (name) => !tables.some((table) => recordingKey(table.name) === recordingKey(name)),
  );
  if (strays.length) notices.warn("unmatched-rows/labels", { count: strays.length, personal: strays });
  if (!rows.length)
    throw new ClassheatError(
      "Every window has a failed or low-confidence frame, so none is left. Check the videos, or lower --confidence.",
    );
  recordings.sort((a, b) => compareText(a.recording, b.recording));
  const shown = deliver({ rows, recordings }, featuresThrough, notices.warnings, audienceFor(options));
  shown.warnings.push(
    ...(await publishFile(out, csvOf(featuresTable({ features: CHANNELS, rows: shown.rows }), options.csv))),
  );
  return { out, ...pick(shown, "recordings", "warnings") };
}

/** Cross-validates the model on a table of learner, label and features. It writes nothing. */
export async function evaluateComprehension(
  path: string,
  options: ComprehensionOptions = {},
): Promise<ComprehensionEvaluation> {
  const { seed = 0, randomFolds = false, onProgress } = checkOptions(options, "comprehension");
  const notices = new Notices();
  const samples = await readSamples(await requiredTable(path), true, notices);
  const evaluation = evaluate(samples, basename(path), { seed, randomFolds, onProgress }, notices);
  return deliver(evaluation, evaluationThrough, notices.warnings, audienceFor(options));
}

/** Fits the model to every labelled row, and writes it as JSON. */
export async function trainComprehension(
  path: string,
  options: ComprehensionOptions = {},
): Promise<{ out: string; rows: number; warnings: Notice[] }> {
  const { seed = 0, out = "model.json" } = checkOptions(options, "comprehension");
  const notices = new Notices();
  const { features, rows } = await readSamples(await requiredTable(path), true, notices);
  checkTrainable(rows, basename(path));
  const { warnings } = deliver({}, () => ({}), notices.warnings, audienceFor(options));
  warnings.push(
    ...(await publishFile(out, modelText({ features, ...new Training(rows, new Random(seed)).searched() }))),
  );
  return { out, rows: rows.length, warnings };
}

function inModelOrder({ features, rows }: Samples, wanted: string[], file: string): Sample[] {
  const columns = wanted.map((name) =>
    features.includes(name) ? features.indexOf(name) : features.map(fold).indexOf(fold(name)),
  );
  const missing = wanted.filter((_, feature) => columns[feature]! < 0);
  if (missing.length)
    throw new ClassheatError(
      `${file}: the model was made for other features, and this lacks ${listed(missing, 4)}. Train a model on features made the same way.`,
    );
  return rows.map((row) => ({ ...row, values: columns.map((column) => row.values[column]!) }));
}

/** Scores each second of OpenFace recordings, or each row of feature tables, and writes their timelines. */
export async function predictComprehension(
  paths: string[],
  options: ComprehensionOptions & { model: string },
): Promise<Written<Prediction>> {
  const notices = new Notices();
  const model = await readModel(checkOptions(options, "comprehension").model);
  const tables = await recordingTables(paths);
  let rows: Sample[] = [];
  for (const table of tables) {
    const samples = isOpenFace(table.head)
      ? { features: CHANNELS, rows: (await windowsOf(table, [], options, notices)).kept }
      : await readSamples(table, false, notices);
    if (!samples.rows.length) notices.warn("no-windows", { file: table.name });
    rows = rows.concat(inModelOrder(samples, model.features, table.name));
  }
  const prediction = { schemaVersion: 1, recordings: timelinesOf(model, rows) } as const;
  const result: Prediction = deliver(prediction, predictionThrough, notices.warnings, audienceFor(options));
  return publish(
    options.out ?? defaultOut("comprehension"),
    "comprehension",
    result,
    [["index.html", predictionPage(result)], ...csvFiles([timelineTable(result)], options.csv)],
    options.anonymise,
  );
}
