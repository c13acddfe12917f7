import { at } from "../../core/collections.ts";
import type { Notices } from "../../core/notices.ts";
import type { Time } from "../../core/time.ts";
import type { Sources } from "../../sources/kinds.ts";
import { registersIn } from "../../sources/kinds.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { Enrolment } from "./enrolment.ts";
import { studentDirectory } from "./names.ts";
import type { Class } from "./students.ts";

/** Everyone whom Moodle's worksheets and registers count as in the class after a time. Null if none can tell. */
function countedAfter(sources: Sources, time: Time): PersonRef[] | null {
  const registers = registersIn(sources).filter(({ byMoodle }) => byMoodle);
  const marked = registers.flatMap(({ classes, rows }) =>
    rows.filter(({ marks }) => marks.some((mark, place) => mark && at(classes, place) > time)),
  );
  const set = sources.worksheets.flatMap(({ activities }) => activities.flatMap(({ work = [] }) => work));
  const people = [...marked, ...set].map(({ person }) => person);
  return people.length ? people : null;
}

/**
 * The log shows a suspension only as an edit of the enrolment. Where no gradebook or record says what the edit was,
 * it is one if the student has not come since, and Moodle's other lists of the class have dropped them.
 */
export function applySuspensions(
  { students, people }: Class,
  sources: Sources,
  enrolments: Enrolment[],
  notices: Notices,
): void {
  if (sources.gradebooks.length) return;
  const directory = studentDirectory(students);
  const gone = students.filter((student, index) => {
    const { account, record } = at(people, index);
    const edit = student.enrolmentEdits.at(-1);
    if (record || edit === undefined || edit < (enrolments[account ?? -1]?.lastVisit ?? 0)) return false;
    if (student.away.some(({ value }) => value.to === Infinity)) return false;
    return countedAfter(sources, edit)?.every((person) => !directory.find(person).includes(index));
  });
  for (const { away, enrolmentEdits } of gone)
    away.push({ value: { from: Number(enrolmentEdits.at(-1)), to: Infinity }, source: "log" });
  if (gone.length) notices.infer("inactive", { count: gone.length, personal: gone.map(({ label }) => label) });
}
