import { evaluateNetwork, type NetworkOptions, network } from "../research/network/job.ts";
import { evaluationLines, networkLines } from "../research/network/summary.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: NetworkOptions & Manners & { evaluate?: boolean }): Promise<void> {
  if (flags.evaluate) {
    const evaluation = await evaluateNetwork(paths, flags);
    return finish(flags, evaluation, (screen) => evaluationLines(evaluation, screen));
  }
  const { result, out } = await network(paths, flags);
  finish(flags, result, (screen) => networkLines(result, screen), out);
}
