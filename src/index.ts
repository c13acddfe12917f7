export type { Backtest } from "./analysis/backtest.ts";
export type { Batch } from "./analysis/batch.ts";
export type { ComprehensionEvaluation, Prediction } from "./analysis/comprehension/result.ts";
export type { Evaluation, Network } from "./analysis/network/result.ts";
export type { Pace } from "./analysis/pace/result.ts";
export type { Pivot } from "./analysis/pivot/result.ts";
export type { Cell, Column, Contact, Quadrant, Result, StudentResult } from "./analysis/result.ts";
export type { Styles } from "./analysis/styles/result.ts";
export { ClassheatError } from "./core/error.ts";
export type { Notice } from "./core/notices.ts";
export { type BacktestOptions, backtest } from "./pipeline/backtest.ts";
export { type BatchOptions, batch } from "./pipeline/batch.ts";
export {
  type ComprehensionOptions,
  evaluateComprehension,
  extractFeatures,
  predictComprehension,
  trainComprehension,
} from "./pipeline/comprehension.ts";
export { type Inspection, inspect } from "./pipeline/inspect.ts";
export { evaluateNetwork, type NetworkOptions, network } from "./pipeline/network.ts";
export type { CourseOptions, CourseSettings } from "./pipeline/options.ts";
export { type PaceOptions, pace } from "./pipeline/pace.ts";
export { type PivotOptions, pivot } from "./pipeline/pivot.ts";
export { type Credentials, type PullOptions, pull } from "./pipeline/pull.ts";
export { analyseCourse, type ReportOptions, report } from "./pipeline/report.ts";
export { type StylesOptions, styles } from "./pipeline/styles.ts";
