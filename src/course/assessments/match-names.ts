import { ascending, at, entry } from "../../core/collections.ts";

/** Makes a look-up of the items that have any of some keys. It gives each once, in the order of `items`. */
export function finderOf<T>(items: readonly T[], keysOf: (item: T) => string[]): (keys: string[]) => T[] {
  const places = new Map<string, number[]>();
  for (const [place, item] of items.entries()) for (const key of keysOf(item)) entry(places, key, () => []).push(place);
  return (keys) =>
    ascending([...new Set(keys.flatMap((key) => places.get(key) ?? []))]).map((place) => at(items, place));
}
