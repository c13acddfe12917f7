import { percent, plural } from "../../core/text.ts";
import { type DataTable, type Field, field } from "../../render/data-table.ts";
import { fixed, number, signed } from "../../render/format.ts";
import { heading, type Screen, textTable, wrapped } from "../../render/terminal.ts";
import type { Samples } from "./behaviour.ts";
import { type ComprehensionEvaluation, type Figures, type Prediction, STAGES, type Stage } from "./result.ts";

const NAMES: Record<Stage, string> = {
  linear: "Linear discriminant",
  plainElm: "Plain ELM",
  withoutSearch: "Model without the search",
  full: "Whole model",
};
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

export function predictionLines({ recordings }: Prediction, screen: Screen): string[] {
  return textTable(
    ["Recording", "Windows", "Predicted 1"],
    recordings.map(({ recording, windows, understood }) => [recording, number(windows.length), percent(understood)]),
    screen,
  );
}
