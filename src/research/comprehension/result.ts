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

export interface Timeline {
  recording: string;
  /** The share of its windows that score 0 or more. */
  understood: number;
  windows: { second: number; score: number }[];
}

export interface Prediction {
  schemaVersion: 1;
  recordings: Timeline[];
  warnings: Notice[];
}
