export type { Backtest } from "./analysis/backtest.ts";
export type { Batch } from "./analysis/batch.ts";
export type { Pivot } from "./analysis/pivot/result.ts";
export type { Cell, Quadrant, StudentResult } from "./analysis/result.ts";
export { ClassheatError } from "./core/error.ts";
export type { Notice } from "./core/notices.ts";
export { type BacktestOptions, backtest } from "./jobs/backtest.ts";
export { type BatchOptions, batch } from "./jobs/batch.ts";
export { type Inspection, inspect } from "./jobs/inspect.ts";
export { type PivotOptions, pivot } from "./jobs/pivot.ts";
export { type Credentials, type PullOptions, pull } from "./jobs/pull.ts";
export { analyseCourse, type ReportOptions, report } from "./jobs/report.ts";
export type { Column, Contact, Reason, Result } from "./messages/worded.ts";
export {
  type ComprehensionOptions,
  evaluateComprehension,
  extractFeatures,
  predictComprehension,
  trainComprehension,
} from "./research/comprehension/job.ts";
export type { ComprehensionEvaluation, Prediction } from "./research/comprehension/result.ts";
export { evaluateNetwork, type NetworkOptions, network } from "./research/network/job.ts";
export type { Evaluation, Network } from "./research/network/result.ts";
export { type PaceOptions, pace } from "./research/pace/job.ts";
export type { Pace } from "./research/pace/result.ts";
export { type StylesOptions, styles } from "./research/styles/job.ts";
export type { Styles } from "./research/styles/result.ts";
export type { CourseOptions, CourseSettings } from "./settings/options.ts";
