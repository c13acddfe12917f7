import type { Notice } from "../../core/notices.ts";

/** From the simplest to the paper's whole model. */
export const STAGES = ["linear", "plainElm", "withoutSearch", "full"] as const;
export type Stage = (typeof STAGES)[number];

/** A score of 0 or more counts as label 1, and MSE is against ±1. A figure is null where a fold lacks a class. */
export interface Figures {
  auc: number | null;
  accuracy: number | null;
  truePositiveRate: number | null;
  trueNegativeRate: number | null;
  mse: number | null;
}

export interface ComprehensionEvaluation {
  schemaVersion: 1;
  /** The whole model's mean over folds. */
  auc: number;
  heldOut: "learners" | "given folds" | "random rows";
  rows: number;
  learners: number;
  features: number;
  mean: Record<Stage, Figures>;
  folds: ({ fold: string; rows: number } & Record<Stage, Figures>)[];
  warnings: Notice[];
}

/** How a model did on learners whom it was not trained on. */
export interface HeldOut {
  learners: number;
  /** The share of rows that it got right, and the share that always guessing the commoner label gets. */
  accuracy: number;
  commonerLabel: number;
  /** The mean and the least over folds. Null if no fold has both labels. */
  auc: number | null;
  lowestAuc: number | null;
}

export interface Timeline {
  recording: string;
  /** The share of its windows that score 0 or more, and so are like label 1, whatever that stood for. */
  understood: number;
  /** Seconds with a bad frame, which have no score. Null for a table of features, which does not say. */
  dropped: number | null;
  windows: { second: number; score: number }[];
}

export interface Prediction {
  schemaVersion: 1;
  /** Null if the model does not record it. */
  heldOut: HeldOut | null;
  recordings: Timeline[];
  warnings: Notice[];
}
