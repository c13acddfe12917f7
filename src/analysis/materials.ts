import { count, countUpTo, quantile } from "../core/collections.ts";
import { endOfMinute, type Time, WEEK } from "../core/time.ts";
import { Kind, moduleName, typeLabel } from "../course/course.ts";
import { recorded } from "../course/records.ts";
import { isFinished } from "../course/snapshot/marks.ts";
import type { Ended, Snapshot } from "../course/snapshot/standing.ts";
import { shareOf } from "../course/snapshot/standing.ts";
import { loggedSince } from "../course/unlogged.ts";
import { meanOf } from "../stats/summary.ts";
import type { Material } from "./result.ts";

const FEWEST = 5;

interface Use {
  clicks: number;
  /** Those who opened it, and when each first did. */
  students: number[];
  times: Time[];
  created: Time | null;
  deleted: boolean;
}

function usesOf({ course, known, asOf }: Snapshot): Use[] {
  const { events, modules } = course.log;
  const uses = modules.map((): Use => ({ clicks: 0, students: [], times: [], created: null, deleted: false }));
  for (const student of known) {
    const [times, opened] = [course.index.clicks[student]!, course.index.modules[student]!];
    for (let at = 0, end = countUpTo(times, asOf); at < end; at++) {
      const use = uses[opened[at]!]!;
      use.clicks++;
      if (use.students[use.students.length - 1] === student) continue;
      use.students.push(student);
      use.times.push(times[at]!);
    }
  }
  for (const kind of [Kind.moduleCreated, Kind.moduleDeleted]) {
    for (
      let row = events.kind.indexOf(kind);
      row >= 0 && events.time[row]! <= asOf;
      row = events.kind.indexOf(kind, row + 1)
    ) {
      const use = uses[events.module[row]!];
      if (use && kind === Kind.moduleCreated) use.created = events.time[row]!;
      else if (use) use.deleted = true;
    }
  }
  return uses;
}

/** Makes the comparison, for one quiz, of the takers who opened a material before it with those who did not. */
function comparison(
  { course, known }: Snapshot,
  quiz: Ended,
): (use: Use) => Pick<Material, "reachBeforeQuiz" | "openedMean" | "notOpenedMean"> {
  const takers = known.filter((student) => course.students[student]!.linked && isFinished(quiz.marks[student]!));
  const sat = takers.map((student) => endOfMinute(quiz.marks[student]!.finishes[0] ?? quiz.end));
  const shares = takers.map((student) => shareOf(quiz, student));
  return ({ students, times }) => {
    const firstOpen = new Float64Array(course.students.length).fill(Infinity);
    for (let index = 0; index < students.length; index++) firstOpen[students[index]!] = times[index]!;
    const opened = takers.map((student, index) => firstOpen[student]! <= sat[index]!);
    const sides = [true, false].map((side) =>
      shares.filter((share, index): share is number => share !== null && opened[index] === side),
    );
    const [openedMean = null, notOpenedMean = null] = sides.every((side) => side.length >= FEWEST)
      ? sides.map((side) => 100 * meanOf(side)!)
      : [];
    return {
      reachBeforeQuiz: takers.length ? count(opened, Boolean) / takers.length : null,
      openedMean,
      notOpenedMean,
    };
  };
}

/** Whether the whole class can open a material, as far as Moodle's records say. */
const isOpenToAll = ({ records }: Snapshot["course"], id: number | null): boolean =>
  recorded(records, id, "visible") !== false &&
  !recorded(records, id, "groups") &&
  !recorded(records, id, "restricted");

/** Each material's reach, in the order in which the class came to them. `clock` is when the class was last in session. */
export function materialsOf(snapshot: Snapshot, clock: Time): Material[] {
  const { course, active, ended } = snapshot;
  const linked = new Set(active.filter((student) => course.students[student]!.linked));
  const comparisons = ended.map((quiz) => comparison(snapshot, quiz));
  const since = loggedSince(course, snapshot.asOf);
  return usesOf(snapshot)
    .map((use, module) => ({ use, module, typical: quantile(Uint32Array.from(use.times).sort(), 0.5) ?? Infinity }))
    .filter(({ use, module }) => course.isMaterial[module] && (use.clicks || (use.created !== null && !use.deleted)))
    .sort((a, b) => a.typical - b.typical || 0)
    .map(({ use, module, typical }): Material => {
      const { type, id } = course.log.modules[module]!;
      const quiz = ended.findIndex(({ end }) => end >= typical);
      const reach = count(use.students, (student) => linked.has(student)) / Math.max(1, linked.size);
      const isForAll = !use.deleted && isOpenToAll(course, id);
      // The class may have opened it on days that no log covers.
      const isLogged = (use.created ?? 0) >= (since ?? 0);
      return {
        name: moduleName(course, module),
        type: typeLabel(type!),
        moduleId: id,
        clicks: use.clicks,
        reach,
        // What nobody has opened may be hidden from them, which the log does not show.
        skipped: reach < 0.5 && isForAll && isLogged && (quiz >= 0 || clock - typical >= WEEK),
        quiz: ended[quiz]?.assessment.name ?? null,
        ...(comparisons[quiz]?.(use) ?? { reachBeforeQuiz: null, openedMean: null, notOpenedMean: null }),
      };
    });
}
