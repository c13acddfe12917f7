import type { Time } from "../../core/time.ts";
import type { GradingMethod } from "../../sources/record.ts";
import type { Fact, FactSource } from "./fact.ts";
import { factFrom, mostTrusted } from "./fact.ts";

/** What the settings and files state about an assessment. What they leave null is inferred for each report's date. */
export interface AssessmentFacts {
  maximum: Fact<number> | null;
  /** When the class's work is due, or a test on paper was sat. A student may have a deadline of their own. */
  deadline: Fact<Time> | null;
  /** The first and last moments whose clicks count for it. */
  windowStart: Fact<Time> | null;
  windowEnd: Fact<Time> | null;
  selfPaced: Fact<boolean> | null;
  /** The lowest passing score, on its own scale. */
  pass: Fact<number> | null;
  /** Which attempt gives the score. */
  method: Fact<GradingMethod> | null;
  hidden: Fact<boolean> | null;
  /** One member hands in for a team. */
  team: Fact<boolean> | null;
  /** Not everyone need hand it in through Moodle: it is done on paper, or only some can open it. */
  optional: Fact<boolean> | null;
}

export const NO_FACTS: AssessmentFacts = {
  maximum: null,
  deadline: null,
  windowStart: null,
  windowEnd: null,
  selfPaced: null,
  pass: null,
  method: null,
  hidden: null,
  team: null,
  optional: null,
};

type Name = keyof AssessmentFacts;
type Stated = { [One in Name]?: NonNullable<AssessmentFacts[One]>["value"] | null };

/** Adds what one source states. Each fact keeps its most trusted source. */
export function withFacts(known: AssessmentFacts, source: FactSource, stated: Stated): AssessmentFacts {
  const settled = (Object.keys(stated) as Name[]).map((name) => [
    name,
    mostTrusted<unknown>(known[name], factFrom(source, stated[name])),
  ]);
  return { ...known, ...Object.fromEntries(settled) };
}
