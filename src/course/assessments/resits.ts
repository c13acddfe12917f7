import { count, only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Settings } from "../../settings/settings.ts";
import { settingsFor, warnOfLeftOut } from "../../sources/sheets/left-out.ts";
import { additionTo, isResitOf, namesExtraWork, namesResit } from "../../sources/sheets/mark-words.ts";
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

/** A column with no word of revision is one if it has marks for at most this share of those marked in its test. */
const FEW_MARKED_AGAIN = 0.25;

const marked = ({ work }: Candidate): number => count(work, (one) => typeof one?.recorded === "number");

/** The test in the same file that a column marks again, as "Test 2 moderated" does, or one that only a few have. */
function revisedBy(column: Candidate, typed: Candidate[]): Candidate | undefined {
  return only(
    typed.filter((test) => {
      const addition = test.files.some((file) => column.files.includes(file)) && additionTo(test.name, column.name);
      return addition && (addition.saysRevised || marked(column) <= FEW_MARKED_AGAIN * marked(test));
    }),
  );
}

/**
 * Makes each resit or second marking in a sheet a further attempt at its test. Any other resit counts only if the settings name it,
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
  const left = typed.filter((one) => !gone.has(one));
  for (const one of left.filter((column) => column.type === null && !settingsFor(column.name, settings))) {
    const test = marked(one) ? revisedBy(one, left) : undefined;
    if (!test || gone.has(test)) continue;
    addResit(test, one);
    gone.add(one);
  }
  return all.filter((one) => !gone.has(one));
}
