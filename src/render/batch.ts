import type { Batch, BatchCourse, CourseFigures } from "../analysis/batch.ts";
import { count } from "../core/collections.ts";
import { ageInDays, isOldLog } from "../core/log-age.ts";
import { en, type Messages } from "../messages/catalogue.ts";
import { DASH } from "../messages/figures.ts";
import { type CsvTable, field } from "./data-table.ts";
import { documentOf } from "./document.ts";
import { type Content, html } from "./html.ts";
import { numberColumns, section, type TableRow, table, textColumns } from "./html-parts.ts";
import { alert, below, labelled, PEOPLE_PAGE, reportLink, stacked } from "./people/parts.ts";
import { peopleHeadline } from "./people/students.ts";
import { type Screen, textTable } from "./terminal.ts";

const COUNTS = ["students", "logRows", "flagged", "newlyFlagged"] as const;
const COURSES_SHOWN = 250;

function headline({ courses }: Batch, messages: Messages): string {
  const failed = count(courses, ({ status }) => status !== "ok");
  return messages.batch.headline(courses.length, failed);
}

/** For scripts. It is never a sheet, so its headers are its keys. */
export function batchTable({ courses }: Batch): CsvTable {
  const keys = [
    "course_key",
    "course",
    "status",
    "log_to",
    "log_age_days",
    "students",
    "log_rows",
    "flagged",
    "newly_flagged",
    "warnings",
    "error",
  ];
  return {
    key: "courses",
    fields: keys.map((key) => field(key, key, key === "log_to" ? "time" : "text")),
    rows: courses.map(({ folder, status, figures: one, warnings, error }) => [
      ...[folder, one?.name ?? null, status, one?.logTo ?? null, one && ageInDays(one.logTo)],
      ...COUNTS.map((figure) => one?.[figure] ?? null),
      ...[warnings.length, error],
    ]),
  };
}

function nameCell({ folder, figures, error }: BatchCourse): Content {
  if (!figures) return [folder, below(error)];
  return [reportLink(folder, figures.name), below(folder), below(error)];
}

function statusCell({ status, warnings }: BatchCourse, { batch: words }: Messages): Content {
  if (status !== "ok") return alert(words.statuses[status]);
  return [words.statuses.ok, warnings.length > 0 && html` <small>${words.warnings(warnings.length)}</small>`];
}

function ageCell({ logTo }: CourseFigures, { batch: words, format }: Messages): Content {
  const old = isOldLog(logTo) && alert(words.old);
  return html`${format.number(ageInDays(logTo))} ${old}${below(format.longDate(logTo))}`;
}

/** The index may be shared widely, so it names nobody. */
export function batchPage(batch: Batch, messages: Messages = en): string {
  const words = messages.batch;
  const rowOf = (course: BatchCourse): TableRow => ({
    cells: [
      nameCell(course),
      statusCell(course, messages),
      labelled(words.age, course.figures ? ageCell(course.figures, messages) : DASH),
      ...COUNTS.map((figure) => labelled(words[figure], messages.format.number(course.figures?.[figure]))),
    ],
  });
  const columns = [
    ...textColumns(words.course, words.status),
    ...numberColumns(words.age, ...COUNTS.map((figure) => words[figure])),
  ];
  const worstFirst = batch.courses.toSorted((a, b) => Number(a.status === "ok") - Number(b.status === "ok"));
  const hasStale = batch.courses.some(({ status }) => status === "stale");
  const body = [
    html`<p><a href="./${PEOPLE_PAGE}">${messages.people.title}</a></p>`,
    section(
      "courses",
      words.courses,
      messages.format.sentences([words.flaggedMeans, ...(hasStale ? [words.staleMeans] : [])]),
      stacked(table(words.courses, columns, worstFirst.map(rowOf), COURSES_SHOWN)),
    ),
  ];
  return documentOf(
    { title: words.title, kicker: words.kicker, standfirst: headline(batch, messages), body },
    messages,
  );
}

export function batchLines(batch: Batch, screen: Screen, messages: Messages = en): string[] {
  const { batch: words, format } = messages;
  const rows = batch.courses.map(({ folder, status, figures }) => [
    folder,
    status,
    figures ? format.longDate(figures.logTo) : DASH,
    format.number(figures?.students),
    format.number(figures?.flagged),
  ]);
  return [
    screen.paint.bold(headline(batch, messages)),
    "",
    ...textTable([words.course, words.status, words.logEnds, words.students, words.flagged], rows, screen, 2),
    "",
    peopleHeadline(batch.people, messages),
  ];
}
