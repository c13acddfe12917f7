import type { Time } from "../../core/time.ts";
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
}

export const NO_FACTS: AssessmentFacts = {
  maximum: null,
  deadline: null,
  windowStart: null,
  windowEnd: null,
  selfPaced: null,
};

type Stated = { [Name in keyof AssessmentFacts]?: NonNullable<AssessmentFacts[Name]>["value"] | null };

/** Adds what one source states. Each fact keeps its most trusted source. */
export function withFacts(known: AssessmentFacts, source: FactSource, stated: Stated): AssessmentFacts {
  return {
    maximum: mostTrusted(known.maximum, factFrom(source, stated.maximum)),
    deadline: mostTrusted(known.deadline, factFrom(source, stated.deadline)),
    windowStart: mostTrusted(known.windowStart, factFrom(source, stated.windowStart)),
    windowEnd: mostTrusted(known.windowEnd, factFrom(source, stated.windowEnd)),
    selfPaced: mostTrusted(known.selfPaced, factFrom(source, stated.selfPaced)),
  };
}
