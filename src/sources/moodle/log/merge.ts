import { at, groupBy, only, pick, tally } from "../../../core/collections.ts";
import { ClassheatError } from "../../../core/error.ts";
import { fold } from "../../../core/text.ts";
import { strongest } from "./actors.ts";
import type { LogFile } from "./builder.ts";
import {
  type Account,
  allocate,
  EVENT_COLUMNS,
  type Events,
  type Log,
  type Module,
  slice,
  sortByTime,
} from "./events.ts";
import { clocksDisagree } from "./zones.ts";

/** Adds one file's accounts or modules to those known, and gives the new index of each. */
function unite<T extends Account | Module>(
  known: T[],
  added: T[],
  nameKey: (item: T, name: string) => string,
  join: (kept: T, item: T) => void,
): number[] {
  const byId = groupBy(known.keys(), (index) => known[index]!.id);
  const byName = groupBy(known.keys(), (index) =>
    known[index]!.names[0] ? nameKey(known[index]!, known[index]!.names[0]!) : null,
  );
  return added.map((item) => {
    const named = item.names[0] ? only(byName.get(nameKey(item, item.names[0]))) : undefined;
    const sameName = named !== undefined && (item.id === null || known[named]!.id === null) ? named : undefined;
    const index =
      (item.id === null ? undefined : byId.get(item.id)?.[0]) ?? sameName ?? known.push({ ...item, names: [] }) - 1;
    const kept = known[index]!;
    kept.id ??= item.id;
    kept.names = [...new Set([...kept.names, ...item.names])];
    join(kept, item);
    return index;
  });
}

/** The rows of `added` that `kept` lacks. An event that one file has twice and the other once has happened twice. */
function newRows(kept: Events, added: Events, unit: number): number[] {
  const key = (events: Events, row: number): string =>
    `${events.account[row]} ${events.kind[row]} ${events.kind[row] ? events.module[row] : ""}`;
  const fresh: number[] = [];
  const unmatched = new Map<string, number>();
  let next = 0;
  let moment = -1;
  for (let row = 0; row < added.time.length; row++) {
    const at = Math.floor(added.time[row]! / unit);
    if (at !== moment) {
      moment = at;
      unmatched.clear();
      for (; next < kept.time.length && kept.time[next]! < (at + 1) * unit; next++) {
        if (kept.time[next]! >= at * unit) tally(unmatched, key(kept, next));
      }
    }
    if (unmatched.size && unmatched.get(key(added, row))) tally(unmatched, key(added, row), -1);
    else fresh.push(row);
  }
  return fresh;
}

/** Joins downloads of one course's log, counting each event once. `repeated` is how many rows that left out. */
export function mergeLogs(files: readonly LogFile[]): { log: Log; repeated: number } {
  // The newest file gives the names, and a file with seconds is preferred to a copy that lost them.
  const ordered = files.toSorted(
    (a, b) => Number(b.hasSeconds) - Number(a.hasSeconds) || b.spans[0]!.to - a.spans[0]!.to || b.rows - a.rows,
  );
  const [first, others] = [at(ordered, 0), ordered.slice(1)];
  const log: Log = {
    ...pick(first, "events", "hasSeconds"),
    accounts: first.accounts.map((account) => ({ ...account })),
    modules: first.modules.map((module) => ({ ...module })),
    spans: files.flatMap((file) => file.spans),
  };
  let repeated = 0;
  for (const file of others) {
    const accounts = unite(
      log.accounts,
      file.accounts,
      (_, name) => fold(name),
      (kept, account) => {
        kept.acted ||= account.acted;
        kept.sign = strongest(kept.sign, account.sign);
      },
    );
    const modules = unite(
      log.modules,
      file.modules,
      ({ type }, name) => `${type} ${fold(name)}`,
      (kept, module) => {
        kept.type ??= module.type;
      },
    );
    const added = {
      ...file.events,
      account: file.events.account.map((index) => accounts[index] ?? -1),
      module: file.events.module.map((index) => modules[index] ?? -1),
    };
    const unit = log.hasSeconds && file.hasSeconds ? 1 : 60;
    const fresh = newRows(log.events, added, unit);
    repeated += added.time.length - fresh.length;
    if (!fresh.length) continue;
    log.hasSeconds &&= file.hasSeconds;
    if (clocksDisagree(log.events, added, unit)) {
      throw new ClassheatError(
        `${file.file}: it covers the same days as ${first.file}, but with other times, so the two are in different time zones. Keep one of them, or for a database dump check --timezone.`,
      );
    }
    const length = log.events.time.length;
    const events = allocate(length + fresh.length);
    const tail = slice(events, length);
    for (const column of EVENT_COLUMNS) {
      events[column].set(log.events[column]);
      tail[column].set(fresh.map((row) => added[column][row]!));
    }
    sortByTime(events);
    log.events = events;
  }
  return { log, repeated };
}
