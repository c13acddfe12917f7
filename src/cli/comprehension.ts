import { plural } from "../core/text.ts";
import { plain, textTable, wrapped } from "../render/terminal.ts";
import {
  type ComprehensionOptions,
  evaluateComprehension,
  extractFeatures,
  predictComprehension,
  trainComprehension,
} from "../research/comprehension/job.ts";
import { evaluationLines, predictionLines, trustSentence } from "../research/comprehension/summary.ts";
import { finish, type Manners, progressBar } from "./console.ts";

type Flags = ComprehensionOptions & Manners;

export async function features(paths: string[], flags: Flags): Promise<void> {
  const extracted = await extractFeatures(paths, { ...flags, onProgress: progressBar(flags, "Reading") });
  const rows = extracted.recordings.map(({ recording, windows, dropped, labelled }) => [
    recording,
    ...[windows, dropped, labelled].map(String),
  ]);
  finish(flags, extracted, (screen) => [
    ...textTable(["Recording", "Windows", "Dropped", "Labelled"], rows, screen),
    `Wrote ${plain(extracted.out)}.`,
  ]);
}

export async function evaluate(path: string, flags: Flags): Promise<void> {
  const evaluation = await evaluateComprehension(path, { ...flags, onProgress: progressBar(flags, "Folds") });
  finish(flags, evaluation, (screen) => evaluationLines(evaluation, screen));
}

export async function train(path: string, flags: Flags): Promise<void> {
  const trained = await trainComprehension(path, { ...flags, onProgress: progressBar(flags, "Folds") });
  finish(flags, trained, (screen) => [
    `Trained on ${plural(trained.rows, "row")}, and wrote ${plain(trained.out)}.`,
    ...wrapped(trustSentence(trained.heldOut), screen),
  ]);
}

export async function predict(paths: string[], flags: Flags & { model: string }): Promise<void> {
  const { result, out } = await predictComprehension(paths, flags);
  finish(flags, result, (screen) => predictionLines(result, screen), out);
}
