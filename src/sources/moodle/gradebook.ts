import { count, groupBy, leaders } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold, rounded } from "../../core/text.ts";
import { cleanText, isBlank } from "../../read/cells.ts";
import { isNumeric, numberReader } from "../../read/numbers.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, isOverfull, type Line, OVERFULL, type Table } from "../../read/table.ts";
import { scoresAccount } from "../accounts.ts";
import type { InputKind, Offered } from "../kind.ts";
import { personOf } from "../people.ts";
import { isRemark, isStatistic, noteOtherRows } from "../remarks.ts";
import { type Entry, entryOfWord, isTotal, type ScoreItem, type ScoreTable } from "../scores.ts";
import type { ReadContext, RowCounts } from "./context.ts";
import { parseFileName } from "./file-name.ts";
import type { Layout } from "./header.ts";
import { hasAny, layoutByEmail, namesPeople, withRowsAbove } from "./recognise.ts";
import { isWord, moduleType } from "./vocabulary.ts";

export interface Gradebook extends ScoreTable, RowCounts {
  /** Unix time of the download. */
  downloaded: number | null;
  /** For each person, whether the Suspended column says so. */
  suspended: boolean[];
}

const DISPLAYS = ["real", "percentage", "letter", "feedback"] as const;
type Display = (typeof DISPLAYS)[number];

/** Splits "Quiz: Tides (Real)" into its title and display type. R's "Quiz..Tides..Real." and "quiz_tides_real" work too. */
function displayOf(header: string): { title: string; display: Display } | null {
  const text = cleanText(header);
  const bracketed = /^(.+?)\s*[(（]([^()（）]+)[)）]$/.exec(text);
  const [, title, word] = bracketed ?? /^(\S+?)[._]+(\p{L}+)[._]*$/u.exec(text) ?? [];
  const display = DISPLAYS.find(
    (candidate) => word && (isWord(word, candidate) || (candidate === "percentage" && word === "perc")),
  );
  if (!title || !display) return null;
  return { title: bracketed ? title : title.replace(/[._]+/, ": ").replace(/[._]+/g, " "), display };
}

/** Takes the activity type off the front of a title. French puts only a space between them. */
function splitTitle(title: string, spaceSeparates: boolean): { name: string; type: string | null } {
  const [, prefix = "", name = ""] = /^([^:：]+?)\s*[:：]\s*(.+)$/.exec(title) ?? [];
  const [, word = "", rest = ""] = (spaceSeparates && /^(\S+) (.+)$/.exec(title)) || [];
  if (moduleType(prefix)) return { name, type: moduleType(prefix) };
  return moduleType(word) ? { name: rest, type: moduleType(word) } : { name: title, type: null };
}

/** The maximum that a column of points and its percentages imply. */
function impliedMaximum(points: Entry[], percentages: Entry[]): number | null {
  const row = leaders(percentages.keys(), (index) => Number(percentages[index]) || 0)[0] ?? 0;
  return rounded((Number(points[row]) / Number(percentages[row])) * 100, 1) || null;
}

async function readGradebook(table: Table, layout: Layout, context: ReadContext): Promise<Gradebook> {
  const { columns, header } = layout;
  const problems = new Problems(table.name);
  const body = (await bodyOf(table, layout.index, header.length)).filter(({ cells }) => cells.join() !== header.join());
  const named = body.flatMap((line) => {
    const person = personOf(line.cells, columns);
    return person ? [{ ...line, person }] : [];
  });
  // A row that someone added below the students has no email and no download time, where the others do.
  const isStamped = ({ cells }: Line): boolean => !isBlank(cells[columns.downloaded ?? -1]);
  const stamped = count(named, isStamped) > named.length / 2;
  const added = new Set(
    named.filter(
      (row) =>
        isStatistic(row, row.person) || isRemark(row, row.person) || (stamped && !row.person.email && !isStamped(row)),
    ),
  );
  noteOtherRows(table.name, [...added], context.notices);
  const lines = named.filter((row) => !added.has(row));
  const overfull = new Set(lines.filter(({ cells }) => isOverfull(table, cells, header)).map(({ line }) => line));
  for (const { line, cells } of lines.filter(({ line }) => overfull.has(line)))
    problems.add({ line, value: cells.slice(header.length).join(), expected: "a grade", remedy: OVERFULL });

  const described = header.flatMap((text, column) => {
    if (Object.values(columns).includes(column)) return [];
    const [, title] = (!layout.language && /^(.+?)\s*\([^()]+\)$/.exec(cleanText(text))) || [];
    const percentages = lines.some(({ cells }) => cells[column]?.trimEnd().endsWith("%"));
    const found = displayOf(text) ?? (title ? { title, display: percentages ? "percentage" : "real" } : null);
    const numeric =
      lines.some(({ cells }) => isNumeric(cells[column])) || lines.every(({ cells }) => isBlank(cells[column]));
    return found && numeric && ["real", "percentage"].includes(found.display) ? [{ ...found, column }] : [];
  });
  if (!described.length && lines.length && header.some(displayOf)) {
    throw new ClassheatError(
      `${table.name}: this gradebook has no numeric grades. Export it again with the display type "Real" ticked.`,
    );
  }
  const readNumber = numberReader(lines.flatMap(({ cells }) => described.map(({ column }) => cells[column] ?? "")));
  const entriesOf = (column: number): Entry[] =>
    lines.map(({ cells, line }) => {
      const value = cells[column] ?? "";
      if (overfull.has(line)) return "unmarked";
      const score = readNumber(value) ?? entryOfWord(value);
      if (score !== null && !Number.isNaN(score)) return score;
      problems.add({
        line,
        value,
        expected: `a grade for ${cleanText(header[column])}`,
        remedy: "Type a number or a dash, or export the gradebook again.",
      });
      return "unmarked";
    });

  const spaceSeparates = !!layout.language?.words.real.includes("Brut");
  const items = [...groupBy(described, ({ title }) => fold(title)).values()].flatMap((same) => {
    const points = same.filter(({ display }) => display === "real");
    const percentages = same.filter(({ display }) => display === "percentage");
    return (points.length ? points : percentages).map(({ title, column, display }, index): ScoreItem => {
      const { name, type } = splitTitle(title, spaceSeparates);
      const entries = entriesOf(column);
      const beside = display === "real" ? percentages[index] : undefined;
      const lastOfUnknownLanguage = !layout.language && title === described.at(-1)?.title;
      return {
        name,
        type,
        total: !type && (isWord(title, "courseTotal") || isTotal(title) || lastOfUnknownLanguage),
        maximum: beside ? impliedMaximum(entries, entriesOf(beside.column)) : null,
        percentage: display === "percentage",
        date: null,
        entries,
      };
    });
  });
  problems.settleCells(lines.length, context.notices);

  const stamp = lines[0]?.cells[columns.downloaded ?? -1]?.trim() ?? "";
  return {
    file: table.name,
    people: lines.map(({ person }) => person),
    items,
    downloaded: /^\d{10}(\.0+)?$/.test(stamp) ? Number(stamp) : parseFileName(table.name).stamp,
    suspended: lines.map(({ cells }) => isWord(cells[columns.suspended ?? -1] ?? "", "yes")),
    rows: lines.length,
    unreadableRows: problems.count,
    unreadableLines: problems.lines,
  };
}

function gradebookLayout({ table: { head }, layout }: Offered): Layout | null {
  const isStamped = hasAny(layout, "downloaded") && hasAny(layout, "firstName", "lastName", "fullName");
  const hasGrades = namesPeople(layout) && layout.header.some((cell) => displayOf(cell)?.display === "real");
  if (isStamped || hasGrades) return withRowsAbove(head, layout);

  // In an unknown language, the last column is still the Unix time of the download.
  const found = layoutByEmail(head);
  if (!found) return null;
  const downloaded = found.layout.header.length - 1;
  if (!/^\d{10}$/.test(found.first[downloaded] ?? "") || !found.layout.header.at(-2)?.endsWith(")")) return null;
  return { ...found.layout, columns: { email: found.email, firstName: 0, lastName: 1, downloaded } };
}

export const gradebookKind: InputKind<Gradebook> = {
  async read(offered, context) {
    const layout = gradebookLayout(offered);
    const gradebook = layout && (await readGradebook(offered.table, layout, context));
    if (gradebook?.rows === 0)
      throw new ClassheatError(
        `${gradebook.file}: this gradebook has no students. Export it again, for all participants.`,
      );
    return gradebook;
  },
  account: (gradebook) => scoresAccount("gradebook", gradebook),
  people: ({ people }) => people,
};
