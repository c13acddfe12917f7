import { pick } from "../../core/collections.ts";
import type { Lens } from "../../privacy/lens.ts";
import { rosterThrough } from "../../privacy/lens.ts";
import type { Sample } from "./behaviour.ts";
import type { ComprehensionEvaluation, Prediction } from "./result.ts";
import { STAGES } from "./result.ts";

// Recordings are often named after their learners, so both get pseudonyms.

export interface Features {
  rows: Sample[];
  recordings: { recording: string; windows: number; dropped: number; labelled: number }[];
}

function recordingsThrough<T extends { recording: string }>(
  rows: T[],
  lens: Lens,
  rest: (row: T) => Omit<T, "recording">,
): T[] {
  return rosterThrough(rows, ({ recording }) => recording, lens).map(
    (row) => ({ recording: lens.name(row.recording, row.recording, "Recording"), ...rest(row) }) as T,
  );
}

export function featuresThrough({ rows, recordings }: Features, lens: Lens): Features {
  return {
    rows: recordingsThrough(rows, lens, (row) => ({
      learner: lens.name(row.learner, row.learner, "Learner"),
      ...pick(row, "second", "label", "fold", "values"),
    })),
    recordings: recordingsThrough(recordings, lens, (one) => pick(one, "windows", "dropped", "labelled")),
  };
}

export function predictionThrough(prediction: Omit<Prediction, "warnings">, lens: Lens): Omit<Prediction, "warnings"> {
  return {
    ...pick(prediction, "schemaVersion", "heldOut"),
    recordings: recordingsThrough(prediction.recordings, lens, (one) => pick(one, "understood", "dropped", "windows")),
  };
}

/** A fold of held-out learners may be called after one of them, so folds are numbered. */
export function evaluationThrough(
  evaluation: Omit<ComprehensionEvaluation, "warnings">,
): Omit<ComprehensionEvaluation, "warnings"> {
  return {
    ...pick(evaluation, "schemaVersion", "auc", "heldOut", "rows", "learners", "features", "mean"),
    folds: evaluation.folds.map((one, place) => ({ fold: String(place + 1), ...pick(one, "rows", ...STAGES) })),
  };
}
