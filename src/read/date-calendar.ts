import { DAY, isoDate, type Time } from "../core/time.ts";
import { type MonthOf, type Readings, readDate } from "./date-text.ts";

/** Years of the Persian, Islamic, Buddhist and Hebrew calendars. */
const OTHER_YEAR = /(?<!\d)(1[34]|25|57)\d\d(?!\d)/;
const YEAR = 366 * DAY;
/** Moodle's standard log is not kept for longer than this after its last row. */
const LONGEST_KEPT = 12 * YEAR;

/** As in "4 Oct", which Moodle 2.7 to 3.0 wrote. */
export const lacksYear = (date: string): boolean => date.match(/\d+/g)?.length === 1 && /\p{L}/u.test(date);

/** Reads a date with no year as the last such day up to the download. */
export function readUpTo(downloaded: Time, date: string, monthOf: MonthOf): Readings {
  const year = Number(isoDate(downloaded).slice(0, 4));
  const readings = readDate(`${date} ${year}`, monthOf);
  return readings.dmy && readings.dmy <= downloaded + DAY ? readings : readDate(`${date} ${year - 1}`, monthOf);
}

/** Whether dates are of another calendar, going by their years, or by how far the last is from the download. */
export function isOtherCalendar(dates: string[], days: Time[], downloaded: Time | null | undefined): boolean {
  if (dates.length && dates.every((date) => OTHER_YEAR.test(date) && !/20\d\d/.test(date))) return true;
  if (!downloaded || !days.length) return false;
  return days.every((day) => day < downloaded - LONGEST_KEPT) || days.every((day) => day > downloaded + YEAR);
}
