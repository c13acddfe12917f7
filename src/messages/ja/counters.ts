import { format } from "./format.ts";

const counter =
  (unit: string) =>
  (count: number): string =>
    `${format.number(count)}${unit}`;

export const people = counter("人");
export const items = counter("件");
export const times = counter("回");
export const rows = counter("行");
export const dayCount = counter("日");

/** A cut list ends in ほかN, which needs the counter of what is listed. */
const listOf =
  (unit: string) =>
  (names: readonly string[], most = 10): string =>
    format.list(names, most) + (names.length > most ? unit : "");

export const peopleList = listOf("人");
export const itemList = listOf("件");
export const rowList = listOf("行");

export const inQuotes = (titles: readonly string[], most?: number): string =>
  itemList(
    titles.map((title) => `「${title}」`),
    most,
  );
