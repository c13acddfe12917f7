import { count, only } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Settings } from "../../settings/settings.ts";
import { parseFileName } from "../../sources/moodle/file-name.ts";
import { settingsFor, warnOfLeftOut } from "../../sources/sheets/left-out.ts";
import {
  additionTo,
  isBareMark,
  isResitOf,
  namesExtraWork,
  namesResit,
  namesStage,
  partsOf,
  secondMarking,
  testIn,
} from "../../sources/sheets/mark-words.ts";
import type { Try, Work } from "../course.ts";
import { withFacts } from "../facts/assessment-facts.ts";
import type { Candidate } from "./builder.ts";
import { asVerdict, hasNothing, isDone, markIn } from "./work.ts";

/** A student's attempts, the last of them with their mark, so that a report on a day before the resit does not see it. */
function sittingsOf({ facts }: Candidate, work: Work, scale = 1): Try[] {
  const tries = work.tries.map((one) => ({ ...one, grade: one.grade && one.grade * scale }));
  if (typeof work.recorded !== "number" || tries.some(({ grade }) => grade !== null)) return tries;
  const [grade, last] = [work.recorded * scale, tries.findLastIndex(({ done }) => done)];
  if (last >= 0) return tries.map((one, place) => (place === last ? { ...one, grade } : one));
  const finished = work.marked ?? (work.deadline ?? facts.deadline)?.value ?? null;
  return [...tries, { started: null, finished, done: true, grade }];
}

/** The better mark stands, unless the second `replaces` the first. */
function addResit(test: Candidate, resit: Candidate, replaces = false): void {
  const scale = test.facts.maximum && resit.facts.maximum ? test.facts.maximum.value / resit.facts.maximum.value : 1;
  test.work = test.work.map((work, student) => {
    const again = resit.work[student];
    const [first, second] = [markIn(work), markIn(again)];
    // A 0 for a resit that was never sat says nothing, nor does a formula's beside no first mark.
    if (replaces && second === 0 && first === null) return work;
    if (!work || !again || !(isDone(again) || second || (second === 0 && resit.origin === "sheet"))) return work;
    const passes = test.isPassOrFail && !resit.isPassOrFail ? test.facts.maximum?.value : undefined;
    if (passes && second !== null && !first)
      return {
        ...work,
        recorded: asVerdict(second, resit.facts.maximum?.value ?? (second > 10 ? 100 : null), passes),
        marked: again.marked,
      };
    // The first deadline says nothing of when a resit came.
    const later = sittingsOf(resit, again, scale).map((one) => ({
      ...one,
      assumed: test.type === "assign" || resit.module === null,
    }));
    const recorded = second === null ? work.recorded : Math.max(replaces ? 0 : (first ?? 0), second * scale);
    return { ...work, recorded, tries: [...sittingsOf(test, work), ...later] };
  });
}

/** In Moodle, a copy for those who have longer, or are late, is another sitting too. */
const OTHER_SITTING =
  /([\d.]+ ?[%x] ?)?\b((extra|extended|additional) time|time and a half|accommodations?)\b|[\d.]+x time\b|\b(late|extensions?)( (submissions?|drop ?box))+\b|\((late|extension|copy|(on )?paper)\)|\b(accessible|alternative|paper) version\b/i;

export const namesOtherSitting = (title: string): boolean => namesResit(title) || OTHER_SITTING.test(title);

/** Whether a title names a test by some of its words, as "Quiz 2 make-up" does "Quiz 2: Climate". */
function isShortFor(title: string, test: string): boolean {
  const [own, all] = [testIn(title), testIn(test)];
  const numbersIn = (words: string[]): string[] => words.filter((word) => /^\d/.test(word));
  return !namesResit(test) && own.every((word) => all.includes(word)) && numbersIn(own)[0] === numbersIn(all)[0];
}

/** The test that a resit is named after, in full or else in part: the one in its own file, or of its type, or the only one. */
function testOf(resit: Candidate, all: Candidate[]): Candidate | undefined {
  const title = resit.name.replace(OTHER_SITTING, " resit ");
  const others = all.filter((one) => one !== resit && !one.total);
  const inFull = others.filter(({ name }) => isResitOf(title, name));
  const tests = inFull.length
    ? inFull
    : others.filter(({ name, type }) => (type === resit.type || /\d/.test(title)) && isShortFor(title, name));
  const inOwnFile = tests.filter(({ files }) => files.some((file) => resit.files.includes(file)));
  return only(inOwnFile) ?? only(tests.filter(({ type }) => type === resit.type)) ?? only(tests);
}

/** What a title adds to say how or for whom it was held, and what it may add to say that it is other work. */
const HOW_HELD = /[([].*| [-–] .*|\b(on paper|by e-?mail|in person|offline|orally)\b/gi;
const ROOM = /\broom \w+/i;
const PART = /^(\d|(part|review|revision|reflection|data|practice|help|support)$)/;

/** Whether a student has under half of the class's top mark in a test. */
function hasFailed({ work }: Candidate, student: number): boolean {
  const mark = markIn(work[student]);
  return mark !== null && work.some((other) => Number(markIn(other)) > 2 * mark);
}

/** The test that an item is named after, if the few who have done the item all lack the test or failed it. They sat it there. */
function lackedBy(item: Candidate, all: Candidate[]): Candidate | undefined {
  const who = [...item.work.keys()].filter((student) => !hasNothing(item.work[student]));
  if (!who.length || who.length > FEW_MARKED_AGAIN * item.work.length) return undefined;
  const title = (isBareMark(item.name) && item.table ? parseFileName(item.table).stem : item.name).replace(ROOM, "");
  const [parts, stem] = [partsOf(title), testIn(title.replace(HOW_HELD, ""))];
  const isNamedAfter = ({ name }: Candidate): boolean => {
    const own = partsOf(name);
    if (parts.some((word) => !own.includes(word) && (PART.test(word) || namesStage(word)))) return false;
    const sharesNumber = /^\d/.test(own[1] ?? "") && own.slice(0, 2).join() === parts.slice(0, 2).join();
    return (
      sharesNumber ||
      own.every((word) => parts.includes(word)) ||
      (stem.length > 1 && stem.every((word) => own.includes(word)))
    );
  };
  const mayResit = (test: Candidate, student: number): boolean =>
    item.type === test.type &&
    (namesResit(title) || partsOf(test.name).every((word) => parts.includes(word))) &&
    hasFailed(test, student);
  // A resit that names no test is of the only one that all its takers failed.
  const isOnlyResit = (test: Candidate): boolean =>
    namesResit(title) &&
    testIn(title).every((word) => partsOf(test.name).includes(word)) &&
    who.every((student) => mayResit(test, student));
  const isLacked = (test: Candidate): boolean =>
    who.every((student) => test.work[student] && (hasNothing(test.work[student]) || mayResit(test, student))) &&
    takers(test) >= test.work.length / 2;
  return only(
    all.filter((test) => test !== item && !test.total && (isNamedAfter(test) || isOnlyResit(test)) && isLacked(test)),
  );
}

/** A column with no word of revision is one if it has marks for at most this share of those marked in its test. */
const FEW_MARKED_AGAIN = 0.25;

const marked = ({ work }: Candidate): number => count(work, (one) => typeof one?.recorded === "number");

const takers = ({ work }: Candidate): number => count(work, (one) => isDone(one) || markIn(one) !== null);

/** Whether a second marking holds the points to add, since its maximum, or most marks, are a small part of the first. */
function holdsAdjustments(again: Candidate, test: Candidate): boolean {
  if (Number(again.facts.maximum?.value) <= Number(test.facts.maximum?.value) / 2)
    return /correction/i.test(again.name);
  const given = again.work.flatMap((one, student) => (markIn(one) ? [[markIn(one), markIn(test.work[student])]] : []));
  // Correcting a test never lowers its mark.
  const share = /correction/i.test(again.name) ? 1 : 1 / 3;
  return count(given, ([second, first]) => Number(second) < share * Number(first)) > given.length / 2;
}

/** The test in the same file that a column marks again, as "Test 2 moderated" does, or one that only a few have. */
function revisedBy(column: Candidate, typed: Candidate[]): { test: Candidate; saysRevised: boolean } | undefined {
  const inSameFile = typed.filter((test) => test.files.some((file) => column.files.includes(file)));
  return only(
    inSameFile.flatMap((test) => {
      const addition = additionTo(test.name, column.name);
      const isOfFew = marked(column) <= FEW_MARKED_AGAIN * marked(test);
      const revision = secondMarking(test.name, column.name) ?? (addition?.saysRevised || isOfFew ? addition : null);
      return revision ? { test, ...revision } : [];
    }),
  );
}

/**
 * Makes each resit, and each second marking in a sheet, a further attempt at its test. Any other resit in a sheet counts
 * only if the settings name it, and nobody can miss it, or optional work.
 */
export function mergeResits(all: Candidate[], settings: Settings, notices: Notices): Candidate[] {
  const typed = all.filter(({ origin, total }) => origin === "sheet" && !total);
  const gone = new Set<Candidate>();
  for (const one of all.filter(
    ({ origin, total, name }) => origin === "moodle" && !total && !settingsFor(name, settings),
  )) {
    const test = namesOtherSitting(one.name) && !/request|application/i.test(one.name) ? testOf(one, all) : undefined;
    // Next week's quiz may be a copy of this week's that nobody renamed.
    if (!test || (!namesResit(one.name) && takers(one) > takers(test) / 2)) continue;
    addResit(test, one);
    gone.add(one);
    notices.infer("copies/resit", { titles: [one.name, test.name] });
  }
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
    const { test, saysRevised } = (marked(one) ? revisedBy(one, left) : undefined) ?? {};
    if (!test || gone.has(test)) continue;
    if (saysRevised && holdsAdjustments(one, test))
      warnOfLeftOut(one.files[0] ?? "", [{ name: one.name, doubt: "extra" }], notices);
    // After "Test 2 corrections", the teacher may well keep the better mark.
    else addResit(test, one, saysRevised && !/correction/i.test(one.name));
    gone.add(one);
  }
  const rest = all.filter((one) => !gone.has(one));
  for (const one of rest.filter(({ total, name }) => !total && !settingsFor(name, settings))) {
    const test = lackedBy(one, rest);
    if (!test) continue;
    addResit(test, one);
    gone.add(one);
    notices.infer("copies/resit", { titles: [one.name, test.name] });
  }
  return all.filter((one) => !gone.has(one));
}
