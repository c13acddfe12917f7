import { count, groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import { plural } from "../../core/text.ts";
import { assignFolds, splitsOf } from "../../stats/folds.ts";
import { Random } from "../../stats/random.ts";
import { auc } from "../../stats/ranks.ts";
import { meanOf } from "../../stats/summary.ts";
import type { Sample, Samples } from "./behaviour.ts";
import { scoresOf, Training, type Weights } from "./model.ts";
import type { Take } from "./recordings.ts";
import {
  type ComprehensionEvaluation,
  type Figures,
  type HeldOut,
  STAGES,
  type Stage,
  type Timeline,
} from "./result.ts";

const FOLDS = 5;
const [FEWEST_LEARNERS, FEWEST_ROWS] = [3, 20];

function whyUntrainable(rows: Sample[]): string | null {
  if (rows.length < FEWEST_ROWS)
    return `only ${plural(rows.length, "row has", "rows have")} a label, and at least ${FEWEST_ROWS} are needed. Label more answers.`;
  if (rows.every(({ label }) => label === rows[0]!.label))
    return `every label is ${Number(rows[0]!.label)}, so there is only one class. It needs both right and wrong answers.`;
  return null;
}

/** Refuses rows that nothing can be learned from. `where` names them. */
export function checkTrainable(rows: Sample[], where: string): void {
  const cause = whyUntrainable(rows);
  if (cause) throw new ClassheatError(`${where}: ${cause}`);
}

/** A fold from 1 for each row, which holds whole learners. */
function learnerFolds(rows: Sample[], learners: number, random: Random): number[] {
  const whose = rows.map(({ learner }) => learner);
  return assignFolds(whose, [], Math.min(FOLDS, learners), random).map((fold) => fold + 1);
}

function figuresOf(scores: number[], rows: Sample[]): Figures {
  const labels = rows.map(({ label }) => label!);
  const hitRate = (wanted: boolean[]): number | null =>
    meanOf(scores.flatMap((score, row) => (wanted.includes(labels[row]!) ? Number(score >= 0 === labels[row]) : [])));
  return {
    auc: auc(scores, labels),
    accuracy: hitRate([true, false]),
    truePositiveRate: hitRate([true]),
    trueNegativeRate: hitRate([false]),
    mse: meanOf(scores.map((score, row) => (score - (labels[row] ? 1 : -1)) ** 2)),
  };
}

function foldsOf(
  rows: Sample[],
  file: string,
  randomFolds: boolean,
  random: Random,
  notices: Notices,
): { folds: unknown[]; heldOut: ComprehensionEvaluation["heldOut"] } {
  const byLearner = [...groupBy(rows, ({ learner }) => learner).values()];

  if (randomFolds) {
    notices.warn("learners-split/random", {});
    return {
      heldOut: "random rows",
      folds: assignFolds(
        [...rows.keys()],
        rows.map(({ label }) => label),
        FOLDS,
        random,
      ).map((fold) => fold + 1),
    };
  }
  if (rows.some(({ fold }) => fold !== null)) {
    if (rows.some(({ fold }) => fold === null) || rows.every(({ fold }) => fold === rows[0]!.fold))
      throw new ClassheatError(
        `${file}: the fold column needs a value in every row, and at least two folds. Fill it in, or remove it.`,
      );
    if (byLearner.some((own) => own.some(({ fold }) => fold !== own[0]!.fold)))
      notices.warn("learners-split/given", { file });
    return { heldOut: "given folds", folds: rows.map(({ fold }) => fold) };
  }
  if (byLearner.length < FEWEST_LEARNERS)
    throw new ClassheatError(
      `${file}: it has ${plural(byLearner.length, "learner")}, and holding out whole learners needs at least ${FEWEST_LEARNERS}. Record more people.`,
    );
  return { heldOut: "learners", folds: learnerFolds(rows, byLearner.length, random) };
}

/** Cross-validates the model and each simpler stage. Nothing is fitted on a fold that it is tested on. */
export function evaluate(
  { rows, features }: Samples,
  file: string,
  options: { seed: number; randomFolds: boolean; onProgress?: (done: number, total: number) => void },
  notices: Notices,
): Omit<ComprehensionEvaluation, "warnings"> {
  checkTrainable(rows, file);
  const random = new Random(options.seed);
  const { folds: assigned, heldOut } = foldsOf(rows, file, options.randomFolds, random, notices);
  const splits = splitsOf(rows, assigned);
  const folds = splits.map(({ fold, training: trainingRows, test }, done) => {
    options.onProgress?.(done, splits.length);
    checkTrainable(trainingRows, `${file}, outside fold ${fold}`);
    const training = new Training(trainingRows, random);
    const judged = (scores: number[]): Figures => figuresOf(scores, test);
    return {
      fold: String(fold),
      rows: test.length,
      linear: judged(training.linear(test)),
      plainElm: judged(training.plainElm(test)),
      withoutSearch: judged(scoresOf(training.unsearched(), test)),
      full: judged(scoresOf(training.searched(), test)),
    };
  });
  options.onProgress?.(splits.length, splits.length);

  const meanFor = (stage: Stage): Figures =>
    Object.fromEntries(
      (Object.keys(folds[0]![stage]) as (keyof Figures)[]).map((figure) => [
        figure,
        meanOf(folds.flatMap((fold) => fold[stage][figure] ?? [])),
      ]),
    ) as unknown as Figures;
  const mean = Object.fromEntries(STAGES.map((stage) => [stage, meanFor(stage)])) as Record<Stage, Figures>;
  const oneClass = folds.filter(({ full }) => full.auc === null).map(({ fold }) => fold);
  if (mean.full.auc === null)
    throw new ClassheatError(
      `${file}: each fold holds one class only, so no AUC can be computed. It needs learners with both right and wrong answers.`,
    );
  if (oneClass.length) notices.warn("one-class-fold", { folds: oneClass });
  return {
    schemaVersion: 1,
    auc: mean.full.auc,
    heldOut,
    rows: rows.length,
    learners: new Set(rows.map(({ learner }) => learner)).size,
    features: features.length,
    mean,
    folds,
  };
}

/** How the whole model does on learners whom it has not seen. Null if there are too few learners or labels to tell. */
export function heldOutOf(
  rows: Sample[],
  seed: number,
  onProgress?: (done: number, total: number) => void,
): HeldOut | null {
  const learners = new Set(rows.map(({ learner }) => learner)).size;
  if (learners < FEWEST_LEARNERS) return null;
  const random = new Random(seed);
  const splits = splitsOf(rows, learnerFolds(rows, learners, random));
  if (splits.some(({ training }) => whyUntrainable(training))) return null;
  const folds = splits.map(({ training, test }, done) => {
    onProgress?.(done, splits.length);
    return { rows: test.length, ...figuresOf(scoresOf(new Training(training, random).searched(), test), test) };
  });
  onProgress?.(1, 1);
  const aucs = folds.flatMap((fold) => fold.auc ?? []);
  const ones = count(rows, ({ label }) => label) / rows.length;
  return {
    learners,
    accuracy: folds.reduce((right, fold) => right + Number(fold.accuracy) * fold.rows, 0) / rows.length,
    commonerLabel: Math.max(ones, 1 - ones),
    auc: meanOf(aucs),
    lowestAuc: aucs.length ? Math.min(...aucs) : null,
  };
}

/** A recording's scores over time. Rows with no time of their own are numbered. */
export function timelineOf(weights: Weights, { recording, rows, dropped }: Take): Timeline {
  const windows = scoresOf(weights, rows).map((score, row) => ({ second: rows[row]!.second ?? row, score }));
  return {
    recording,
    understood: meanOf(windows.map(({ score }) => Number(score >= 0)))!,
    dropped,
    windows: windows.sort((a, b) => a.second - b.second),
  };
}
