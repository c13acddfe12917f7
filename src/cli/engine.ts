import { setFlagsFromString } from "node:v8";

/**
 * Node 20 has only a slow optimiser, and by default gives it code that will be finished before it is. On two cores that
 * takes a third of a report's processor time, so here it waits for code that is ten times as busy. Later versions of
 * Node have a quick optimiser too, and no such flag. Only the CLI does this: the API leaves its host's engine alone.
 */
export function tuneEngine(): void {
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=675000");
}
