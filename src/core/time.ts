/** Seconds since 1970 on the wall clock of the exports. It has no zone, so every day has 86,400 seconds. */
export type Time = number;

/** The times from `from` to `to`, both included. */
export interface Span {
  from: Time;
  to: Time;
}

export type DateOrder = "dmy" | "mdy" | "ymd";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
export const WEEK = 7 * DAY;

export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

export const startOfDay = (time: Time): Time => time - (time % DAY);
export const endOfDay = (time: Time): Time => startOfDay(time) + DAY - 1;
export const startOfMinute = (time: Time): Time => time - (time % MINUTE);
export const endOfMinute = (time: Time): Time => startOfMinute(time) + MINUTE - 1;

/** Midnight of this day, by the machine's own clock. */
export const today = (now = new Date()): Time => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 1000;

/** 0 for Monday to 6 for Sunday. */
export const weekday = (time: Time): number => (Math.floor(time / DAY) + 3) % 7;
export const startOfWeek = (time: Time): Time => startOfDay(time) - weekday(time) * DAY;

/** Midnight of a calendar date, or null if there is no such date. Nothing rolls over. */
export function calendarDay(year: number, month: number, day: number): Time | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= 1971 && year <= 2100 ? date.getTime() / 1000 : null;
}

/** `YYYY-MM-DDTHH:mm:ss`. */
export const isoTime = (time: Time): string => new Date(time * 1000).toISOString().slice(0, 19);
export const isoDate = (time: Time): string => isoTime(time).slice(0, 10);
export const clockTime = (time: Time): string => isoTime(time).slice(11, 16);

/** Reads `YYYY-MM-DD`, with an optional time. A bare date means its first or last second, as `edge` says. */
export function parseIso(text: string, edge: "start" | "end" = "start"): Time | null {
  const found = /^(\d{4})-(\d\d?)-(\d\d?)(?:[T ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?)?$/.exec(text.trim());
  const day = found && calendarDay(Number(found[1]), Number(found[2]), Number(found[3]));
  if (!found || day === null) return null;
  if (found[4] === undefined) return edge === "end" ? endOfDay(day) : day;
  return day + Number(found[4]) * HOUR + Number(found[5]) * MINUTE + Number(found[6] ?? 0);
}

/** "4 Sep", from a time or its ISO text. */
export function shortDate(time: Time | string): string {
  const iso = typeof time === "string" ? time : isoTime(time);
  return `${Number(iso.slice(8, 10))} ${MONTHS[Number(iso.slice(5, 7)) - 1]}`;
}

/** "4 Sep 2026", from a time or its ISO text. */
export function longDate(time: Time | string): string {
  return `${shortDate(time)} ${(typeof time === "string" ? time : isoTime(time)).slice(0, 4)}`;
}

/** How many seconds of `span` lie inside `others`, which may overlap each other. */
export function overlap(span: Span, others: readonly Span[]): number {
  let total = 0;
  let reached = span.from;
  for (const { from, to } of others.toSorted((a, b) => a.from - b.from)) {
    const end = Math.min(to, span.to);
    total += Math.max(0, end - Math.max(from, reached));
    reached = Math.max(reached, end);
  }
  return total;
}
