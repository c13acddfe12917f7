import type { Graph } from "./graph.ts";

/**
 * Betweenness by hops, not normalised, summed over paths from `sources` (Brandes, 2001). On a → b → c, b has 1.
 * The same search gives each source's geodesics, -1 where unreachable, which `onGeodesics` must copy to keep.
 */
export function betweenness(
  { size, starts, targets }: Graph,
  sources: number[],
  onGeodesics?: (source: number, hops: Int32Array) => void,
): Float64Array {
  const [total, paths, credit] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const [hops, queue] = [new Int32Array(size), new Uint32Array(size)];
  const isTarget = new Uint8Array(size);
  for (const target of targets) isTarget[target] = 1;
  const reachable = isTarget.reduce((sum, flag) => sum + flag, 0);

  for (const source of sources) {
    hops.fill(-1);
    [hops[source], paths[source], queue[0]] = [0, 1, source];
    const all = reachable + 1 - isTarget[source]!;
    let [next, found] = [0, 1];
    // Once everyone is found, the furthest level leads nowhere new, and in a dense graph that is most of the arcs.
    for (; next < found && (found < all || hops[queue[next]!] !== hops[queue[found - 1]!]); next++) {
      const node = queue[next]!;
      const [further, count] = [hops[node]! + 1, paths[node]!];
      for (let arc = starts[node]!, end = starts[node + 1]!; arc < end; arc++) {
        const target = targets[arc]!;
        if (hops[target] === further) paths[target]! += count;
        else if (hops[target]! < 0) {
          hops[target] = further;
          paths[target] = count;
          queue[found++] = target;
        }
      }
    }
    for (let at = found - 1; at > 0; at--) {
      const node = queue[at]!;
      const further = hops[node]! + 1;
      let share = 0;
      for (let arc = starts[node]!, end = at < next ? starts[node + 1]! : 0; arc < end; arc++) {
        if (hops[targets[arc]!] === further) share += credit[targets[arc]!]!;
      }
      total[node]! += share * paths[node]!;
      credit[node] = 1 / paths[node]! + share;
    }
    onGeodesics?.(source, hops);
  }
  return total;
}
