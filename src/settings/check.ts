import { type ClassheatError, usageError } from "../core/error.ts";
import { SETTINGS } from "./schema.ts";
import { type Fault, needs, noSuchSetting, type Value } from "./values.ts";

/** The way that values came in. It words a fault so that the user can find the value. */
export type Route = (fault: Fault) => ClassheatError;

/** "quizzes: Tides: end". Places in a list are left out. */
export const keysOf = ({ path }: Fault): string => path.filter((key) => typeof key === "string").join(": ");

/** "asOf" as "--as-of". */
export const flagName = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export const byFlag: Route = (fault) => usageError(`${flagName(keysOf(fault))} ${fault.message}`);
export const byOption: Route = (fault) => usageError(`The option ${keysOf(fault)} ${fault.message}`);

const isMap = (given: unknown): given is object => Object.prototype.toString.call(given) === "[object Object]";

/** A key with nothing after it, as when its entries are commented out, is not set. */
function withoutBlanks(given: unknown): unknown {
  if (Array.isArray(given)) return given.map(withoutBlanks);
  return isMap(given) ? Object.fromEntries(entriesOf(given)) : given;
}

/** The keys that are set, with their values. */
export function entriesOf(given: object): [string, unknown][] {
  return Object.entries(given)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, withoutBlanks(value)]);
}

/** One named value as it is used. Throws if it will not do. */
export function readValue(name: string, value: Value<unknown>, given: unknown, route: Route): unknown {
  const read = value.read(given);
  if ("fault" in read) throw route({ path: [name, ...read.fault.path], message: read.fault.message });
  return read.used;
}

/** Checks a layer that may hold settings and nothing else. */
export function checkSettings(layer: unknown, route: Route): void {
  if (!isMap(layer)) throw route({ path: [], message: needs("settings, such as top: 5", layer) });
  for (const [name, given] of entriesOf(layer)) {
    const setting = SETTINGS.get(name);
    if (!setting) throw route({ path: [name], message: noSuchSetting(name, [...SETTINGS.keys()]) });
    readValue(name, setting.value, given, route);
  }
}
