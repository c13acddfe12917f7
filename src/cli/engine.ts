import { setFlagsFromString } from "node:v8";

/**
 * Sets V8 for one short run over text. These are thresholds only, since a flag that switches part of V8 on or off is not
 * safe once it runs. Only the CLI does this: the API leaves its host's engine alone.
 */
export function tuneEngine(): void {
  const version = Number.parseInt(process.versions.v8, 10);
  // V8 prints a complaint about a flag that it does not have, so each is kept to the versions known to have it.
  if (version > 13) return;
  // Text has six forms inside V8, and by default code that meets more than four forms of anything stays slow.
  setFlagsFromString("--max-valid-polymorphic-map-count=10");

  // Node 20 has only a slow optimiser, and gives it code that will be finished before it is. On two cores that takes
  // a third of a report's processor time, so here it waits for busier code, and takes less of it at once.
  if (version === 11) setFlagsFromString("--interrupt-budget=450000 --max-inlined-bytecode-size-cumulative=100");
}
