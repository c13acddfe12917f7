/** The value at `key`, made and stored first if there is none. */
export function entry<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

const MOST_REMEMBERED = { texts: 50_000, length: 200 };

/**
 * The same function, quick for a short text that it has met before, as a name is in every file and a mark in every row.
 * It is not for a log's cells, each of which would keep its piece of the file in memory.
 */
export function remembered<V>(make: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    value = make(text);
    if (known.size >= MOST_REMEMBERED.texts) known.clear();
    if (text.length <= MOST_REMEMBERED.length) known.set(text, value);
    return value;
  };
}

/** Items by key, in the order given. An item whose key is null is left out. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | null): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== null) entry(groups, key, () => []).push(item);
  }
  return groups;
}

/** What `valueFor` gives for each item, less nulls. `flatMap` can do the same, but takes ten times as long. */
export function mapKnown<T, V>(items: readonly T[], valueFor: (item: T) => V | null | undefined): V[] {
  const values: V[] = new Array(items.length);
  let length = 0;
  for (const item of items) {
    const value = valueFor(item);
    if (value !== null && value !== undefined) values[length++] = value;
  }
  if (length < items.length) values.length = length;
  return values;
}

export function tally<K>(counts: Map<K, number>, key: K, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** The item at an index that is known to be in range, as when two lists run side by side. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}.`);
  return item;
}

/** A copy with only these fields. */
export function pick<T, Key extends keyof T>(item: T, ...keys: Key[]): Pick<T, Key> {
  const copy = {} as Pick<T, Key>;
  for (const key of keys) copy[key] = item[key];
  return copy;
}

/** The items that share the highest score. */
export function leaders<T>(items: Iterable<T>, scoreOf: (item: T) => number): T[] {
  let best = -Infinity;
  let found: T[] = [];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > best) [best, found] = [score, [item]];
    else if (score === best) found.push(item);
  }
  return found;
}

/** The item, if there is exactly one. */
export function only<T>(items: readonly T[] | undefined): T | undefined {
  return items?.length === 1 ? items[0] : undefined;
}

export function count<T>(items: Iterable<T>, holds: (item: T) => unknown): number {
  let total = 0;
  for (const item of items) if (holds(item)) total++;
  return total;
}

export function range(length: number): number[] {
  // Several times faster than Array.from.
  const indices: number[] = [];
  for (let index = 0; index + 1 <= length; index++) indices.push(index);
  return indices;
}

/** How many values of an ascending list are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The value by which `share` of an ascending list has been reached. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  return sorted[Math.max(0, Math.ceil(share * sorted.length - 1e-9) - 1)]!;
}

export const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);
