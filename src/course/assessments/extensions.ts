import { ascending, at, groupBy, mapKnown, quantile } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { quoted } from "../../core/text.ts";
import { longDate, startOfDay, type Time } from "../../core/time.ts";
import type { ExtensionList } from "../../sources/sheets/extensions.ts";
import { deadlineOf, relieve, type Student } from "../course.ts";
import { matchRows } from "../people/notes.ts";
import type { Candidate, JoinContext } from "./builder.ts";
import { assessmentNamed } from "./choose.ts";
import { type Groups, membersOf } from "./groups.ts";
import { workOf } from "./records.ts";
import { earliestDeadline } from "./stated.ts";
import { isDone } from "./work.ts";

/** The last day that extends nothing: the class's deadline, or with none known, the eve of when half had handed in. */
function lastOrdinaryDay({ facts, work }: Candidate): Time {
  if (facts.deadline) return startOfDay(facts.deadline.value);
  const finishes = ascending(mapKnown(work, (own) => own?.tries[0]?.finished));
  return finishes.length > work.length / 2 ? startOfDay(quantile(finishes, 0.5)) - 1 : 0;
}

type Row = ExtensionList["rows"][number];

/** A list's rows with their students. One that names a group, or the whole class, is for each member. */
function byStudent(
  { file, rows }: ExtensionList,
  groups: Groups,
  { students, notices }: JoinContext,
): [Student, Row][] {
  const membersIn = ({ person: { name } }: Row): number[] | null =>
    /^(all( students)?|everyone|(whole )?class)$/i.test(name ?? "") ? [...students.keys()] : membersOf(groups, name);
  return [
    ...matchRows(
      students,
      file,
      rows.filter((row) => !membersIn(row)),
      notices,
    ),
    ...rows.flatMap((row) => membersIn(row)?.map((member): [Student, Row] => [at(students, member), row]) ?? []),
  ];
}

/**
 * Gives students the deadlines in the teacher's lists of extensions, where those are later than the ones they have.
 * A row whose date extends nothing gives more time with no date, unless the list has such a row for most of the class.
 */
export function addExtensions(
  all: Candidate[],
  lists: readonly ExtensionList[],
  groups: Groups,
  context: JoinContext,
): void {
  const { students, notices } = context;
  const rows = lists.flatMap((list) => {
    const { file } = list;
    return byStudent(list, groups, context).map(([student, { line, title, due }]) => {
      const assessment = assessmentNamed(title, all, `${file}:${line}`);
      const work = workOf(assessment, students.indexOf(student));
      if (due < earliestDeadline(context))
        throw new ClassheatError(
          `${file}:${line}: the extension for ${quoted(student.label)} ends on ${longDate(due)}, long before the log begins. Correct its year, or remove the row.`,
        );
      const isLater = startOfDay(due) > lastOrdinaryDay(assessment);
      return { file, line, student, assessment, work, due, isLater };
    });
  });
  for (const { assessment, work, due, isLater } of rows)
    if (isLater && due > (deadlineOf(assessment, work)?.value ?? 0))
      relieve(work, "extension", { deadline: { value: due, source: "sheet" } });

  const unclear = [...groupBy(rows, ({ assessment, isLater }) => (isLater ? null : assessment)).values()]
    .filter(({ length }) => length <= students.length / 2)
    .flat()
    .filter(({ work }) => !work.deadline && !isDone(work));
  for (const { work } of unclear) work.moreTime = { from: 0, shared: [] };
  for (const [file, inFile] of groupBy(unclear, (row) => row.file))
    notices.warn("odd-excuse/no-later", {
      file,
      lines: ascending([...new Set(inFile.map(({ line }) => line))]),
      personal: [...new Set(inFile.map(({ student }) => student.label))],
    });
}
