import type { Batch, BatchCourse } from "../analysis/batch.ts";
import { count } from "../core/collections.ts";
import { plural } from "../core/text.ts";
import { longDate } from "../core/time.ts";
import { type DataTable, field } from "./data-table.ts";
import { documentOf } from "./document.ts";
import { DASH, number } from "./format.ts";
import { html } from "./html.ts";
import { section, table } from "./html-parts.ts";
import { type Screen, textTable } from "./terminal.ts";

/** How old a log is, in days, and whether that is too old. */
export type AgeOf = (logTo: string) => { days: number; overdue: boolean };

export function batchHeadline({ courses }: Batch): string {
  const failed = count(courses, ({ status }) => status !== "ok");
  return failed
    ? `${failed} of ${plural(courses.length, "course")} could not be reported on.`
    : `${plural(courses.length, "course")} reported on.`;
}

export function batchTable({ courses }: Batch, ageOf: AgeOf): DataTable {
  return {
    name: "Courses",
    about: "",
    fields: [
      field("Course key"),
      field("Course"),
      field("Status"),
      field("Log to", "time"),
      ...["Log age days", "Students", "Log rows", "Flagged", "Newly flagged", "Warnings"].map((label) =>
        field(label, "integer"),
      ),
      field("Error"),
    ],
    rows: courses.map(({ folder, status, figures: one, warnings, error }) => [
      ...[folder, one?.name ?? null, status, one?.logTo ?? null, one && ageOf(one.logTo).days],
      ...(["students", "logRows", "flagged", "newlyFlagged"] as const).map((figure) => one?.[figure] ?? null),
      ...[warnings.length, error],
    ]),
  };
}

export function batchPage(batch: Batch, ageOf: AgeOf): string {
  const rowOf = ({
    folder,
    status,
    figures,
    warnings,
    error,
  }: BatchCourse): { cells: (string | ReturnType<typeof html>)[] } => {
    const age = figures && ageOf(figures.logTo);
    const name = figures
      ? html`<a href="./${encodeURIComponent(folder)}/index.html">${figures.name}</a><br><small>${folder}</small>`
      : folder;
    const state =
      status === "ok"
        ? html`Reported${warnings.length > 0 && html` <small>${plural(warnings.length, "warning")}</small>`}`
        : html`<span class="tag new">${status === "stale" ? "Stale" : "Failed"}</span>`;
    return {
      cells: [
        html`${name}${error && html`<br><small>${error}</small>`}`,
        state,
        figures
          ? html`${number(age!.days)} ${age!.overdue && html`<span class="tag new">Old</span>`}<br><small>${longDate(figures.logTo)}</small>`
          : DASH,
        ...(["students", "logRows", "flagged", "newlyFlagged"] as const).map((figure) => number(figures?.[figure])),
      ],
    };
  };
  const columns = [
    { label: "Course" },
    { label: "Status" },
    ...["Log's age in days", "Students", "Log rows", "Flagged", "New"].map((label) => ({ label, numeric: true })),
  ];
  const worstFirst = batch.courses.toSorted((a, b) => Number(a.status === "ok") - Number(b.status === "ok"));
  return documentOf({
    title: "All courses",
    kicker: "Batch report",
    standfirst: batchHeadline(batch),
    body: section(
      "courses",
      "Courses",
      batch.courses.some(({ status }) => status === "stale") &&
        "A stale course failed this time, and its figures and link are those of its last good report.",
      table("Courses", columns, worstFirst.map(rowOf), 250),
    ),
  });
}

export function batchLines(batch: Batch, screen: Screen): string[] {
  const rows = batch.courses.map(({ folder, status, figures }) => [
    folder,
    status,
    figures ? longDate(figures.logTo) : DASH,
    number(figures?.students),
    number(figures?.flagged),
  ]);
  return [
    screen.paint.bold(batchHeadline(batch)),
    "",
    ...textTable(["Course", "Status", "Log ends", "Students", "Flagged"], rows, screen, 2),
  ];
}
