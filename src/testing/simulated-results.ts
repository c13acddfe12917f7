import { analyseCourse } from "../index.ts";
import { folder } from "./run.ts";
import { dateOf, simulate } from "./simulate.ts";

/** Writes a simulated course, with any other files, and gives a function from a day and settings to its result. */
export function simulated(options = {}, files = {}) {
  const path = folder({ ...simulate(options), ...files });
  return (day?, settings = {}) =>
    analyseCourse([path], { dateOrder: "dmy", ...(day !== undefined && { asOf: dateOf(day) }), ...settings });
}

/** The number of the simulated student who has this key. */
export const numberOf = (result, key) => Number(result.students.find((one) => one.key === key).name.slice(-2));

/** The reason codes of everyone with a reason for contact, by student number. */
export const reasonsOf = (result) =>
  Object.fromEntries(
    [...result.contacts, ...result.moreContacts].map(({ student, reasons }) => [
      numberOf(result, student),
      reasons.map(({ code }) => code),
    ]),
  );

export const cellOf = (result, column, student) =>
  column.cells.find((cell) => numberOf(result, cell.student) === student);
