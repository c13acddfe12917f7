import { messagesIn } from "../messages/catalogue.ts";

/** Figures for the outputs that are in English alone: pivot, backtest and the research commands. */
export const { number, fixed, signed } = messagesIn("en").format;
