import { range } from "../../core/collections.ts";
import type { Graph } from "./graph.ts";
import { chooseHalfLife, decayedWeight, inTimeOrder, plainWeight, strengths, temporalWeight } from "./prediction.ts";
import type { LikelyTie, Network } from "./result.ts";
import type { Ties } from "./ties.ts";

const LIKELY_TIES = 20;
const CLASSMATES = 3;

/** The untied pairs with the highest product of scores. `ranked` runs from the highest score down. */
function bestPairs(ranked: number[], scores: number[], { starts, targets }: Graph): [number, number][] {
  const isTied = (a: number, b: number): boolean =>
    targets.subarray(starts[Math.min(a, b)], starts[Math.min(a, b) + 1]).includes(Math.max(a, b));
  const product = ([a, b]: [number, number]): number => scores[a]! * scores[b]!;
  let best: [number, number][] = [];
  for (const [place, a] of ranked.entries()) {
    for (
      let next = place + 1;
      next < ranked.length && (best.length < LIKELY_TIES || product([a, ranked[next]!]) > product(best.at(-1)!));
      next++
    ) {
      if (!isTied(a, ranked[next]!))
        best = [...best, [a, ranked[next]!] as [number, number]]
          .sort((x, y) => product(y) - product(x))
          .slice(0, LIKELY_TIES);
    }
  }
  return best;
}

/** Deals the most active classmates out in turn, so that the asking is shared and nobody is suggested to everyone. */
function introduce(isolated: number[], ranked: number[]): number[][] {
  const pool = ranked.slice(0, Math.min(CLASSMATES * isolated.length, Math.max(2 * CLASSMATES, ranked.length >> 1)));
  const each = Math.min(
    CLASSMATES,
    isolated.length > 1 ? Math.floor((pool.length * (isolated.length - 1)) / isolated.length) : pool.length,
  );
  return isolated.map((_, student) => range(each).map((turn) => pool[(student * each + turn) % pool.length]!));
}

/** Who is likely to connect next, and whom each isolated student might be put in touch with. */
export function suggestionsOf(ties: Ties, undirected: Graph): Pick<Network, "likelyTies" | "introductions"> {
  const { members, time } = ties;
  const rows = inTimeOrder(ties);
  const pa = strengths(ties, rows, plainWeight);
  const tpa = time && strengths(ties, rows, temporalWeight);
  const best = time ? strengths(ties, rows, decayedWeight(chooseHalfLife(ties, rows))) : pa;
  const present = range(members.length).filter((node) => members[node]!.active);
  const ranked = present.filter((node) => pa[node]).sort((a, b) => best[b]! - best[a]!);
  const isolated = present.filter((node) => !pa[node]);
  const keyOf = (node: number): string => members[node]!.key;
  return {
    likelyTies: bestPairs(ranked, best, undirected).map(
      ([a, b]): LikelyTie => ({
        source: keyOf(a),
        target: keyOf(b),
        pa: pa[a]! * pa[b]!,
        tpa: tpa && tpa[a]! * tpa[b]!,
        best: best[a]! * best[b]!,
      }),
    ),
    introductions: introduce(isolated, ranked).map((classmates, place) => ({
      student: keyOf(isolated[place]!),
      classmates: classmates.map(keyOf),
    })),
  };
}
