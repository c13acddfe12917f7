import type { Rule } from "../rule.ts";
import type { OwedWork } from "./not-handed-in.ts";
import { isBehind, owedFigures } from "./not-handed-in.ts";

/** Saved in Moodle, but Submit was never pressed. The student may believe that it is handed in. */
export const draftOnly: Rule<"draft-only", OwedWork> = {
  code: "draft-only",
  find: ({ work }) => (isBehind(work) ? owedFigures(work, "draft") : null),
  mention: ({ work }) => owedFigures(work, "draft"),
  // With no word from Moodle on the deadline, a draft may be all that the teacher asked for.
  isWeak: ({ due, titles }) => due === null && titles.length === 1,
  hasRecovered: ({ work }) => work.at(-1)?.done === true && !isBehind(work),
};
