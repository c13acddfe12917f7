import { percent, plural } from "../../core/text.ts";
import { type DataTable, type Field, field } from "../../render/data-table.ts";
import { fixed, number, signed } from "../../render/format.ts";
import { heading, type Screen, textTable, wrapped } from "../../render/terminal.ts";
import type { Samples } from "./behaviour.ts";
import {
  type ComprehensionEvaluation,
  type Figures,
  type HeldOut,
  type Prediction,
  STAGES,
  type Stage,
} from "./result.ts";

const NAMES: Record<Stage, string> = {
  linear: "Linear discriminant",
  plainElm: "Plain ELM",
  withoutSearch: "Model without the search",
  full: "Whole model",
};
const LEAST_USEFUL_AUC = 0.6;
const FIGURES = ["AUC", "Accuracy", "True positive", "True negative", "MSE"];

const cells = (figures: Figures): string[] => Object.values(figures).map((value) => fixed(value, 3));

export function evaluationLines(
  { mean, folds, heldOut, rows, learners, features }: ComprehensionEvaluation,
  screen: Screen,
): string[] {
  const gain = (from: Stage, to: Stage): string => signed(mean[to].auc! - mean[from].auc!, 3);
  return [
    ...wrapped(
      `${plural(rows, "row")} of ${plural(learners, "learner")}, with ${plural(features, "feature")}. ${folds.length} folds, holding out ${heldOut}.`,
      screen,
    ),
    ...STAGES.flatMap((stage) => [
      ...heading(NAMES[stage], screen),
      ...textTable(
        ["Fold", "Rows", ...FIGURES],
        [
          ...folds.map((fold) => [fold.fold, number(fold.rows), ...cells(fold[stage])]),
          ["Mean", "", ...cells(mean[stage])],
        ],
        screen,
      ),
    ]),
    "",
    ...wrapped(
      `In mean AUC, the autoencoder and ELM add ${gain("linear", "withoutSearch")} to the discriminant, and the search adds ${gain("withoutSearch", "full")}. A gain much smaller than the differences between folds is chance.`,
      screen,
    ),
  ];
}

export function featuresTable({ features, rows }: Samples): Pick<DataTable, "fields" | "rows"> {
  return {
    fields: [
      field("recording_key", "Recording key"),
      field("learner", "Learner"),
      field("second", "Second", "integer"),
      field("label", "Label", "integer"),
      ...features.map((name): Field => field(name, name, "decimal")),
    ],
    rows: rows.map(({ recording, learner, second, label, values }) => [
      recording,
      learner,
      second,
      label === null ? null : Number(label),
      ...values,
    ]),
  };
}

export function timelineTable({ recordings }: Prediction): DataTable {
  return {
    key: "timeline",
    name: "Timeline",
    about: "",
    fields: [
      field("recording_key", "Recording key"),
      field("second", "Second", "number"),
      field("score", "Score", "decimal"),
      field("predicted", "Predicted", "integer"),
    ],
    rows: recordings.flatMap(({ recording, windows }) =>
      windows.map(({ second, score }) => [recording, second, score, Number(score >= 0)]),
    ),
  };
}

/** It must be right more often than a constant guess, and rank better than chance in every fold. */
function beatsGuessing({ accuracy, commonerLabel, auc, lowestAuc }: HeldOut): boolean {
  return accuracy > commonerLabel && (auc ?? 0) >= LEAST_USEFUL_AUC && (lowestAuc ?? 0) > 0.5;
}

/** How far a model can be trusted. */
export function trustSentence(heldOut: HeldOut | null): string {
  if (!heldOut)
    return "This model's accuracy on new learners was not measured, so its scores may mean nothing. To measure it, train it again on at least three learners who each have both labels.";
  const { learners, accuracy, commonerLabel, auc } = heldOut;
  const figures = `On ${plural(learners, "learner")}, each held out of training, the model got ${percent(accuracy)} of the labels right${auc === null ? "" : ` (AUC ${fixed(auc, 2)})`}; always guessing the commoner label gets ${percent(commonerLabel)}.`;
  return beatsGuessing(heldOut)
    ? figures
    : `This model is not clearly better than guessing, so read nothing into its scores. ${figures}`;
}

export function predictionLines({ recordings, heldOut }: Prediction, screen: Screen): string[] {
  const rows = recordings.map(({ recording, windows, dropped, understood }) => [
    recording,
    number(windows.length),
    number(dropped),
    percent(understood),
  ]);
  return [
    ...textTable(["Recording", "Windows", "Dropped", "Predicted 1"], rows, screen),
    "",
    ...wrapped(trustSentence(heldOut), screen),
  ];
}
