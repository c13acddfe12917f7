import { byOption, entriesOf, readValue } from "./check.ts";
import type { CourseSettings } from "./options.ts";
import { type Schema, SETTINGS } from "./schema.ts";
import type { Value } from "./values.ts";

export type { Slot } from "./slots.ts";
export type { QuizSettings } from "./values.ts";

type Used = { [Name in keyof Schema]: Schema[Name]["value"] extends Value<unknown, infer Type> ? Type : never };
type WithDefault = { [Name in keyof Schema]: Schema[Name] extends { default: unknown } ? Name : never }[keyof Schema];

/** The settings as they are used: checked, converted and with defaults filled in. Whatever is absent is inferred. */
export interface Settings extends Pick<Used, WithDefault>, Partial<Omit<Used, WithDefault>> {}

/** The settings that say which columns are marks, and how to read them. */
export type MarkSettings = Pick<Settings, "assessments" | "final" | "quizzes" | "scales">;

/**
 * Lays settings over the defaults, weakest first: `settle(batch, file, flags)`. A later value replaces an earlier one,
 * unless the schema says how they combine. Bad values are refused, and keys that are not settings are passed over.
 */
export function settle(...layers: CourseSettings[]): Settings {
  const settled = new Map<string, unknown>();
  for (const [name, setting] of SETTINGS) if ("default" in setting) settled.set(name, setting.default);
  for (const [name, given] of layers.flatMap(entriesOf)) {
    const setting = SETTINGS.get(name);
    if (!setting) continue;
    const used = readValue(name, setting.value, given, byOption);
    if (used === undefined) continue;
    settled.set(name, setting.combine && settled.has(name) ? setting.combine(settled.get(name), used) : used);
  }
  return Object.fromEntries(settled) as unknown as Settings;
}

/** The settings when none is given. */
export const DEFAULTS: Settings = Object.freeze(settle());
