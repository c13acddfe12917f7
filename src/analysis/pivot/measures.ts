import { at } from "../../core/collections.ts";
import { DAY } from "../../core/time.ts";
import type { Course } from "../../course/course.ts";
import { sittingsOf, wholeMinutes } from "../study-time.ts";
import type { Measure } from "./result.ts";
import type { Selection } from "./selection.ts";

/** Measures `events` from `from` up to `to`. Each is a place in the selection. */
type Measurer = (events: Uint32Array, from: number, to: number) => number;

/** Counts the different values among the events. A negative value is none. */
function distinct(values: Int32Array | Uint32Array): Measurer {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, value);
  const seenIn = new Uint32Array(largest + 1);
  let run = 0;
  return (events, from, to) => {
    run++;
    let found = 0;
    for (let at = from; at < to; at++) {
      const value = values[events[at]!]!;
      if (value < 0 || seenIn[value] === run) continue;
      seenIn[value] = run;
      found++;
    }
    return found;
  };
}

/** Sittings are cut from all of a student's events, so that no filter or column can split one. */
function studyTime(course: Course, { student, visit }: Selection, measure: "sittings" | "minutes"): Measurer {
  const all = course.index.visits.map((visits) => sittingsOf(visits, course.settings.asOf ?? Infinity));
  if (measure === "sittings") {
    const firstNumbers = [0];
    for (const { sitting } of all) firstNumbers.push(firstNumbers.at(-1)! + (sitting.at(-1) ?? -1) + 1);
    return distinct(student.map((one, event) => at(firstNumbers, one) + at(all, one).sitting[visit[event]!]!));
  }
  const seconds = student.map((one, event) => at(all, one).seconds[visit[event]!]!);
  return (events, from, to) => {
    let sum = 0;
    for (let at = from; at < to; at++) sum += seconds[events[at]!]!;
    return wholeMinutes(sum);
  };
}

/** Makes the function that measures a run of events. Every total is measured afresh, and never summed from cells. */
export function measurer(course: Course, selection: Selection, measure: Measure): Measurer {
  switch (measure) {
    case "clicks":
      return (_, from, to) => to - from;
    case "days":
      return distinct(selection.time.map((time) => time / DAY));
    case "students":
      return distinct(selection.student);
    case "materials":
      return distinct(selection.module);
    case "sittings":
    case "minutes":
      return studyTime(course, selection, measure);
  }
}
