import { DAY } from "../../../core/time.ts";
import type { Rule } from "../rule.ts";
import { LATE } from "../thresholds.ts";
import type { SetWork } from "../work.ts";

export interface OftenLate {
  titles: string[];
  ofLast: number;
  /** Whole days by which the latest was late. */
  days: number;
}

const lateBy = ({ state, handedIn, due }: SetWork): number => (state === "late" ? Number(handedIn) - Number(due) : 0);
const isWellLate = (one: SetWork): boolean => !one.relieved && lateBy(one) >= LATE.by;
/** One member's delay makes a whole team late. */
const ownHandedIn = (work: SetWork[]): SetWork[] => work.filter(({ done, team }) => done && !team);

/** Late with the latest assignment and with another recent one, by deadlines that are known. */
export const oftenLate: Rule<"often-late", OftenLate> = {
  code: "often-late",
  find({ work }) {
    const last = ownHandedIn(work).slice(-LATE.ofLast);
    const [late, latest] = [last.filter(isWellLate), last.at(-1)];
    if (!latest || !isWellLate(latest) || late.length < LATE.several) return null;
    return { titles: late.map(({ title }) => title), ofLast: last.length, days: Math.floor(lateBy(latest) / DAY) };
  },
  isWeak: () => true,
  hasRecovered: ({ work }) => ownHandedIn(work).at(-1)?.state === "on time",
};
