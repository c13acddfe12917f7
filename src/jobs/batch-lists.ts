import type { Finding } from "../core/notices.ts";
import type { CourseOptions, CourseSettings } from "../settings/options.ts";
import { settle } from "../settings/settings.ts";
import { typedPerson } from "../sources/people.ts";

// The lists of people in the settings that all the courses of a batch share.

const LISTS = ["staff", "students", "exclude"] as const;

const listsIn = ({ defaults = {}, ...flags }: CourseOptions): (readonly [string, string[]])[] => {
  const settings = settle(defaults, flags);
  return LISTS.map((list) => [list, settings[list] ?? []] as const);
};

/** The entries that are only a name, and so may fit different people. */
export function bareNames(options: CourseOptions): string[] {
  return [...new Set(listsIn(options).flatMap(([, entries]) => entries))].filter((entry) => typedPerson(entry).name);
}

export function withoutEntries<Options extends CourseOptions>(options: Options, unwanted: string[]): Options {
  const without = <Layer extends CourseSettings>(layer: Layer): Layer => {
    const kept = listsIn({ ...layer, defaults: {} }).map(([list, all]) => [
      list,
      all.filter((one) => !unwanted.includes(one)),
    ]);
    return { ...layer, ...Object.fromEntries(kept) };
  };
  return unwanted.length ? { ...without(options), defaults: without(options.defaults ?? {}) } : options;
}

/** A warning for each list that has some of the `namesakes`. */
export function unusedNames(options: CourseOptions, namesakes: string[], hidesNames: boolean): Finding[] {
  return listsIn(options).flatMap(([setting, entries]): Finding[] => {
    const names = entries.filter((entry) => namesakes.includes(entry));
    const figures = { count: names.length, codes: { setting }, personal: hidesNames ? undefined : names };
    return names.length ? [{ id: "unused-setting/namesakes", figures }] : [];
  });
}
