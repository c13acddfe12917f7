import type { Account, FileAccount, Tally } from "../analysis/result.ts";
import { grouped, plural } from "../core/text.ts";
import { longDate } from "../core/time.ts";
import { type Html, html } from "./html.ts";
import { table } from "./html-parts.ts";
import { heading, type Screen, textTable, wrapped } from "./terminal.ts";

const KINDS: Record<string, string> = {
  log: "course log",
  quiz: "quiz report",
  scores: "score sheet",
  participants: "participants list",
  contacted: "record of contacts",
  forum: "forum export",
};

function details({ first, last, materialViews, unreadableRows, unreadableLines, items, kind }: FileAccount): string {
  return [
    first && last && `${longDate(first)} to ${longDate(last)}`,
    materialViews !== undefined && plural(materialViews, "material view"),
    items && kind !== "quiz" && plural(items.length, "graded column"),
    unreadableRows && `${plural(unreadableRows, "unreadable row")} (lines ${unreadableLines?.join(", ")})`,
  ]
    .filter(Boolean)
    .join("; ");
}

const rowsOf = ({ rowsRead, clicks, leftOut }: Tally): [string, string][] => [
  ["Read", grouped(rowsRead)],
  ["Counted as clicks", grouped(clicks)],
  ...leftOut.map(({ reason, rows }): [string, string] => [`Left out: ${reason}`, grouped(rows)]),
];

function peopleText({ people: { students, matched, neverSeen, unmatched, staff, others } }: Tally): string {
  return `${plural(students, "student")}: ${matched} matched to the log, ${neverSeen} with no row in it, and ${unmatched} unmatched. The log also has ${staff} staff and ${plural(others, "other person", "other people")}.`;
}

/** What `classheat inspect` prints. */
export function accountLines({ files, skipped, tally, inferences }: Account, screen: Screen): string[] {
  const part = (title: string, lines: string[]): string[] =>
    lines.length ? [...heading(title, screen), ...lines] : [];
  const fileLines = (file: FileAccount): string[] => [
    ...wrapped(file.name, { ...screen, width: Infinity }, 2),
    ...wrapped(
      [KINDS[file.kind] ?? file.kind, plural(file.rows, "row"), plural(file.people, "person", "people"), details(file)]
        .filter(Boolean)
        .join("; "),
      screen,
      6,
    ),
  ];
  const bullet = (text: string): string[] => wrapped(text, screen, 4, "  - ");
  return [
    ...part("Files", files.flatMap(fileLines)).slice(1),
    ...part(
      "Skipped",
      skipped.flatMap(({ name, reason }) => bullet(`${name}: ${reason}`)),
    ),
    ...part("Rows of the log", tally ? textTable(["", ""], rowsOf(tally), screen, 1, 60).slice(1) : []),
    ...part("People", tally ? wrapped(peopleText(tally), screen, 2) : []),
    ...part(
      "Inferred",
      inferences.flatMap(({ message }) => bullet(message)),
    ),
  ];
}

/** The same account, for a page. */
export function accountHtml({ files, skipped, tally, inferences }: Account): Html {
  const list = (title: string, items: string[]): Html | false =>
    items.length > 0 && html`<h3>${title}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
  return html`${table(
    "Files read",
    [
      { label: "File" },
      { label: "Taken for" },
      { label: "Rows", numeric: true },
      { label: "People", numeric: true },
      { label: "Notes" },
    ],
    files.map((file) => ({
      cells: [file.name, KINDS[file.kind] ?? file.kind, grouped(file.rows), grouped(file.people), details(file)],
    })),
  )}${list(
    "Skipped",
    skipped.map(({ name, reason }) => `${name}: ${reason}`),
  )}${
    tally &&
    html`<h3>Rows and people</h3>${table(
      "Rows of the log",
      [{ label: "Rows of the log" }, { label: "Count", numeric: true }],
      rowsOf(tally).map((cells) => ({ cells })),
    )}<p>${peopleText(tally)}</p>`
  }${list(
    "Inferred",
    inferences.map(({ message }) => message),
  )}`;
}
