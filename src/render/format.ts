import { en } from "../messages/catalogue.ts";

/** Figures for the outputs that are in English alone: pivot, backtest and the research commands. */
export const { number, fixed, signed } = en.format;
