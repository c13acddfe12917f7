import { tally } from "../core/collections.ts";
import { compareText, fold } from "../core/text.ts";
import { ClickIndex } from "../course/clicks.ts";
import type { Course, Sources } from "../course/course.ts";
import type { PersonRef } from "../sources/people.ts";

/** A group smaller than this would give its members away. */
const SMALLEST_GROUP = 5;
const HIDDEN = "…";
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;
const WORD = /[\p{L}\p{M}]+|\d+/gu;

/** Makes the function that blanks anyone's name, email or ID number in a title or file name. */
export function scrubber(sources: Sources): (text: string) => string {
  const refs: PersonRef[] = [
    ...[...sources.gradebooks, ...sources.sheets, ...sources.participants].flatMap(({ people }): PersonRef[] => people),
    ...[...sources.reports.flatMap(({ attempts }) => attempts), ...sources.contacted.flatMap(({ rows }) => rows)].map(
      ({ person }) => person,
    ),
  ];
  const accounts = sources.logs.flatMap((log) => log.accounts);
  const names = [
    ...new Set([
      ...refs.flatMap(({ name }) => name ?? []),
      ...accounts.flatMap((account) => account.names),
      ...sources.posts.map(({ name }) => name),
    ]),
  ];
  const words = names.flatMap((name) => name.match(WORD) ?? []);
  const unspaced = [...new Set(words.filter((word) => UNSPACED.test(word)))].sort((a, b) => b.length - a.length);
  const ids = [
    ...refs.flatMap(({ id, idNumber, email }) => [id, idNumber, email?.split("@")[0]]),
    ...accounts.map(({ id }) => String(id)),
  ];
  const secrets = new Set(
    [...words.filter((word) => word.length > 2), ...names, ...ids.filter((id) => id && id.length > 3)].map((word) =>
      fold(word!),
    ),
  );
  const hide = (word: string): string => (secrets.has(fold(word)) ? HIDDEN : word);
  return (text) =>
    unspaced
      .reduce(
        (rest, word) => rest.replaceAll(word, HIDDEN),
        text.normalize("NFC").replace(/[^\s@<(]+@[^\s@>)]+/g, HIDDEN),
      )
      .replace(/[\p{L}\p{M}\d]+(?:[ .][\p{L}\p{M}\d]+)?/gu, hide)
      .replace(/[\p{L}\p{M}\d]+/gu, hide)
      .replace(WORD, hide);
}

/** Replaces every identity with a pseudonym, in place, and puts the students in the pseudonyms' order. */
export function anonymise(
  course: Course,
  pseudonymOf: (identity: string) => string,
  scrub: (text: string) => string,
): void {
  const groupSizes = new Map<string, number>();
  for (const { groups } of course.students) for (const group of groups) tally(groupSizes, group);
  for (const student of course.students) {
    const code = pseudonymOf(student.email ?? student.key);
    const name = `Student ${code}`;
    const groups = student.groups.filter((group) => groupSizes.get(group)! >= SMALLEST_GROUP).map(scrub);
    Object.assign(student, {
      key: code,
      name,
      label: name,
      firstName: null,
      aliases: [],
      email: null,
      moodleId: null,
      idNumber: null,
      groups,
    });
    for (const note of student.notes) note.text = "";
  }

  const order = [...course.students.keys()].sort((a, b) =>
    compareText(course.students[a]!.key, course.students[b]!.key),
  );
  const places = new Map(order.map((student, place) => [student, place]));
  course.students = order.map((student) => course.students[student]!);
  course.studentOf = course.studentOf.map((student) => places.get(student) ?? student);
  course.index = new ClickIndex(course);
  for (const assessment of course.assessments) {
    Object.assign(assessment, {
      name: scrub(assessment.name),
      files: assessment.files.map(scrub),
      work: order.map((student) => assessment.work[student]!),
    });
  }
  for (const module of course.log.modules) module.names = module.names.map(scrub);
  for (const account of course.log.accounts)
    account.names = [`Person ${pseudonymOf(account.id === null ? account.names[0]! : `u${account.id}`)}`];
  course.name = scrub(course.name);
  course.shortName = scrub(course.shortName);
  course.settings.final &&= scrub(course.settings.final);
}
