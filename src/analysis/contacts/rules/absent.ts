import { at, count } from "../../../core/collections.ts";
import { isoTime, startOfDay } from "../../../core/time.ts";
import type { Attended } from "../../../course/course.ts";
import type { Evidence, Rule } from "../rule.ts";
import { ABSENT } from "../thresholds.ts";

export interface Absent {
  /** How many classes running they have been absent from, up to the latest. */
  run: number;
  /** How many of their last `ofLast` classes. */
  absent: number;
  ofLast: number;
  lastPresent: string | null;
  /** Excused absences lie among those classes, and are not counted. */
  skipsExcused?: boolean;
}

/** An excused absence counts against nobody, and nor does one from a class that few came to. */
const countable = (classes: Attended[]): Attended[] =>
  classes.filter(({ mark, turnout }) => mark !== "excused" && (mark !== "absent" || turnout >= ABSENT.leastTurnout));

/** Whether a student's register stops too long ago to say anything of now. */
export const hasLapsed = ({ classes, presence }: Evidence): boolean =>
  presence.inSessionSince(classes.at(-1)?.time ?? presence.clock) > ABSENT.lasts;

/** Absent from the latest class, and from several running or from most recent ones. */
export const absent: Rule<"absent", Absent> = {
  code: "absent",
  find(evidence) {
    const classes = countable(evidence.classes);
    const isOnLeave = evidence.classes.slice(-ABSENT.leave).every(({ mark }) => mark === "excused");
    if (isOnLeave || hasLapsed({ ...evidence, classes })) return null;
    const present = classes.findLastIndex(({ mark }) => mark !== "absent");
    const run = classes.length - 1 - present;
    const last = classes.slice(-ABSENT.ofLast);
    const missed = count(last, ({ mark }) => mark === "absent");
    if (run < ABSENT.run && !(run > 0 && missed >= ABSENT.most)) return null;
    // A register may be taken several times a day.
    const away = classes.slice(-Math.max(run, ABSENT.ofLast)).filter(({ mark }) => mark === "absent");
    if (new Set(away.map(({ time }) => startOfDay(time))).size < ABSENT.days) return null;
    const since = present < 0 ? -Infinity : at(run >= missed ? classes.slice(-run) : last, 0).time;
    return {
      ...(evidence.classes.some(({ mark, time }) => mark === "excused" && time > since) && { skipsExcused: true }),
      run,
      absent: missed,
      ofLast: last.length,
      lastPresent: present < 0 ? null : isoTime(at(classes, present).time),
    };
  },
  hasRecovered: ({ classes }) => {
    const last = countable(classes).slice(-ABSENT.backFor);
    return last.length > 0 && last.every(({ mark }) => mark !== "absent");
  },
};
