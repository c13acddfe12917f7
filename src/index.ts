export type { Backtest } from "./analysis/backtest.ts";
export type { Cell, Column, Contact, Quadrant, Result, StudentResult } from "./analysis/result.ts";
export { ClassheatError } from "./core/error.ts";
export type { Notice } from "./core/notices.ts";
export { type BacktestOptions, backtest } from "./pipeline/backtest.ts";
export { type Inspection, inspect } from "./pipeline/inspect.ts";
export type { CourseOptions, CourseSettings } from "./pipeline/options.ts";
export { analyseCourse, type ReportOptions, report } from "./pipeline/report.ts";
