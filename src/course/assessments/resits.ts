import { only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Settings } from "../../settings/settings.ts";
import { settingsFor, warnOfLeftOut } from "../../sources/sheets/left-out.ts";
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

/** The test that a resit is named after: the one in its own file, or else the only one. */
function testOf(resit: Candidate, all: Candidate[]): Candidate | undefined {
  const tests = all.filter(({ name }) => isResitOf(resit.name, name));
  return tests.find(({ files }) => files.some((file) => resit.files.includes(file))) ?? only(tests);
}

/**
 * Makes each resit in a sheet a further attempt at its test. Any other resit counts only if the settings name it,
 * and nobody can miss it, or optional work.
 */
export function mergeResits(all: Candidate[], settings: Settings, notices: Notices): Candidate[] {
  const typed = all.filter(({ origin, total }) => origin === "sheet" && !total);
  const gone = new Set<Candidate>();
  for (const one of typed.filter(({ name }) => namesResit(name) || namesExtraWork(name))) {
    const test = testOf(one, all);
    const standsAlone = !test && (one.type !== null || !!settingsFor(one.name, settings));
    if (test) addResit(test, one);
    else if (standsAlone) one.facts = withFacts(one.facts, "sheet", { optional: true });
    else warnOfLeftOut(one.files[0] ?? "", [{ name: one.name, doubt: "extra" }], notices);
    if (!standsAlone) gone.add(one);
  }
  return all.filter((one) => !gone.has(one));
}
