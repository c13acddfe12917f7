import { isResitOf, namesExtraWork, namesResit } from "../../sources/sheets/mark-words.ts";
import type { Try, Work } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import type { Candidate } from "./builder.ts";

/** A typed mark as an attempt, so that a report on a day before the resit does not see it. */
function sittingOf({ facts }: Candidate, { recorded, deadline }: Work, scale = 1): Try[] {
  const finished = (deadline ?? facts.deadline)?.value ?? null;
  return typeof recorded === "number" ? [{ started: null, finished, done: true, grade: recorded * scale }] : [];
}

function addResit(test: Candidate, resit: Candidate): void {
  const scale = test.facts.maximum && resit.facts.maximum ? test.facts.maximum.value / resit.facts.maximum.value : 1;
  test.work = test.work.map((work, student) => {
    const again = resit.work[student];
    if (!work || typeof again?.recorded !== "number") return work;
    return {
      ...work,
      recorded: null,
      tries: [...work.tries, ...sittingOf(test, work), ...sittingOf(resit, again, scale)],
    };
  });
}

/** Makes each resit in a sheet a further attempt at its test. Nobody can miss any other resit, or optional work. */
export function mergeResits(all: Candidate[]): Candidate[] {
  const typed = all.filter(({ origin, total }) => origin === "sheet" && !total);
  const merged = new Set<Candidate>();
  for (const one of typed.filter(({ name }) => namesResit(name) || namesExtraWork(name))) {
    const test = all.find(
      ({ name, files }) => isResitOf(one.name, name) && files.some((file) => one.files.includes(file)),
    );
    if (test) {
      addResit(test, one);
      merged.add(one);
    } else one.facts = withFacts(one.facts, "sheet", { optional: true });
  }
  return all.filter((one) => !merged.has(one));
}
