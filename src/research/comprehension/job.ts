import { basename } from "node:path";
import { pick } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { type Notice, Notices } from "../../core/notices.ts";
import { compareText, fold, listed } from "../../core/text.ts";
import type { Audience } from "../../jobs/deliver.ts";
import { deliver } from "../../jobs/deliver.ts";
import { defaultOut, publish, publishFile, type Written } from "../../output/publish.ts";
import { csvFiles, csvOf } from "../../render/csv.ts";
import { checkOptions } from "../../settings/command-options.ts";
import { Random } from "../../stats/random.ts";
import type { StandaloneOptions } from "../standalone.ts";
import { standaloneAudience } from "../standalone.ts";
import type { Answer, Sample, Samples } from "./behaviour.ts";
import { checkTrainable, evaluate, heldOutOf, timelineOf } from "./evaluate.ts";
import { Training } from "./model.ts";
import { modelText, readModel } from "./model-file.ts";
import { eachFrame, isOpenFace, readAnswers } from "./openface.ts";
import { predictionPage } from "./page.ts";
import {
  answersByRecording,
  type FileRows,
  type Recording,
  recordingsIn,
  requiredTable,
  takesOf,
} from "./recordings.ts";
import type { ComprehensionEvaluation, HeldOut, Prediction } from "./result.ts";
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

async function windowsOf(
  { table, name }: Recording,
  answers: Answer[],
  { confidence = 0.8 }: ComprehensionOptions,
  notices: Notices,
): Promise<{ kept: Sample[]; dropped: number }> {
  const windows = new Windows();
  await eachFrame(table, confidence, notices, (frame) => windows.add(frame));
  if (answers.some(({ learner }) => learner !== answers[0]!.learner))
    throw new ClassheatError(
      `${table.name}: the labels give this recording to two learners. Each needs a recording of their own.`,
    );
  return windows.samples(name, answers);
}

/** The only titles here are the names of files, and any of those may be a learner's. */
const audienceFor = (options: ComprehensionOptions): Audience => standaloneAudience(options, "A recording");

/** Turns OpenFace's frames into a table with a row for each second, labelled where `labels` says how the answer went. */
export async function extractFeatures(paths: string[], options: ComprehensionOptions = {}): Promise<Extracted> {
  const { labels, out = "features.csv", onProgress } = checkOptions(options, "comprehension");
  const notices = new Notices();
  const answers = labels === undefined ? [] : await readAnswers(await requiredTable(labels), notices);
  const files = await recordingsIn(paths.filter((path) => path !== labels));
  const answersOf = answersByRecording(answers, files);

  const recordings: Extracted["recordings"] = [];
  let rows: Sample[] = [];
  for (const [done, file] of files.entries()) {
    onProgress?.(done, files.length);
    const { kept, dropped } = await windowsOf(file, answersOf.get(file) ?? [], options, notices);
    recordings.push({
      recording: file.name,
      windows: kept.length,
      dropped,
      labelled: kept.filter(({ label }) => label !== null).length,
    });
    rows = rows.concat(kept);
  }
  onProgress?.(1, 1);
  const strays = [...new Set(answersOf.get(undefined)?.map(({ recording }) => recording))];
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

/** Fits the model to every labelled row, and writes it as JSON with how it does on held-out learners. */
export async function trainComprehension(
  path: string,
  options: ComprehensionOptions = {},
): Promise<{ out: string; rows: number; heldOut: HeldOut | null; warnings: Notice[] }> {
  const { seed = 0, out = "model.json", onProgress } = checkOptions(options, "comprehension");
  const notices = new Notices();
  const { features, rows } = await readSamples(await requiredTable(path), true, notices);
  checkTrainable(rows, basename(path));
  const { warnings } = deliver({}, () => ({}), notices.warnings, audienceFor(options));
  const heldOut = heldOutOf(rows, seed, onProgress);
  const weights = new Training(rows, new Random(seed)).searched();
  warnings.push(...(await publishFile(out, modelText({ features, heldOut, ...weights }))));
  return { out, rows: rows.length, heldOut, warnings };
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
  const files: FileRows[] = [];
  for (const recording of await recordingsIn(paths)) {
    const { table, name } = recording;
    const windows = isOpenFace(table.head) ? await windowsOf(recording, [], options, notices) : null;
    const samples = windows ? { features: CHANNELS, rows: windows.kept } : await readSamples(table, false, notices);
    if (!samples.rows.length) notices.warn("no-windows", { file: name });
    files.push({ name, rows: inModelOrder(samples, model.features, table.name), dropped: windows?.dropped ?? null });
  }
  const recordings = takesOf(files).map((take) => timelineOf(model, take));
  const prediction = { schemaVersion: 1, heldOut: model.heldOut ?? null, recordings } as const;
  const result: Prediction = deliver(prediction, predictionThrough, notices.warnings, audienceFor(options));
  return publish(
    options.out ?? defaultOut("comprehension"),
    "comprehension",
    result,
    [["index.html", predictionPage(result)], ...csvFiles([timelineTable(result)], options.csv)],
    options.anonymise,
  );
}
