/** A weekly download is overdue after this many days. */
const FRESH_DAYS = 8;

/** Whole days from the end of a log to now. */
export const ageInDays = (logTo: string): number =>
  Math.max(0, Math.floor((Date.now() - new Date(logTo).getTime()) / 864e5));

export const isOldLog = (logTo: string): boolean => ageInDays(logTo) > FRESH_DAYS;
