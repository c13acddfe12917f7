import { at, mapKnown } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import type { Coursework, HandIn } from "../../course/snapshot/coursework.ts";
import type { Snapshot } from "../../course/snapshot/standing.ts";
import { COURSEWORK, MISSED } from "./thresholds.ts";

/** An assignment that a student has handed in, or should have. */
export interface SetWork extends HandIn {
  title: string;
  team: boolean;
  classShare: number;
  /** It fell due before they enrolled or while they were excused, so it does not matter when it came. */
  relieved: boolean;
}

/** Whether so many handed it in that it cannot be optional, or collected somewhere else. */
export function isForEveryone({ turnout }: Coursework, { due }: HandIn): boolean {
  return turnout >= (due === null ? MISSED.clearTurnout : COURSEWORK.turnout);
}

export function setWorkOf(coursework: Coursework[], student: number): SetWork[] {
  return mapKnown(coursework, (assignment) => {
    const handIn = at(assignment.handIns, student);
    const isOwed = (handIn.state === "missing" || handIn.state === "draft") && isForEveryone(assignment, handIn);
    const { assessment, classShare, marks } = assignment;
    const relieved = !!at(marks, student).relief;
    const { name, facts } = assessment;
    // Work handed in ahead of the class does not make up for what is owed.
    const isSet = handIn.done && assignment.hasFallenDue;
    return isSet || isOwed ? { title: name, team: !!facts.team?.value, classShare, relieved, ...handIn } : null;
  });
}

/** A score in a Moodle quiz shows a visit, even where the log lacks it. See `Evidence.satUnlogged`. */
export function unloggedSitting({ graded }: Snapshot, student: number): Time | null {
  const starts = mapKnown(
    [...graded.ended, ...graded.open, ...graded.undated],
    ({ assessment, marks, firstFinishes }) => {
      const { score, finishes } = at(marks, student);
      return assessment.type === "quiz" && Number(score) > 0 && !finishes.length ? (firstFinishes[0] ?? 0) : null;
    },
  );
  return starts.length ? Math.max(...starts) : null;
}
