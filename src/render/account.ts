import type { FileAccount } from "../analysis/result.ts";
import { en, type Messages } from "../messages/catalogue.ts";
import type { Account, WordedTally } from "../messages/worded.ts";
import { type Content, html } from "./html.ts";
import { bullets, numberColumns, table, textColumns } from "./html-parts.ts";
import { heading, type Screen, textTable, wrapped } from "./terminal.ts";

/** A kind of file that the catalogue lacks goes by its code. */
const kindOf = ({ kind }: FileAccount, { account }: Messages): string =>
  (account.kinds as Record<string, string>)[kind] ?? kind;

function details(file: FileAccount, { account: words }: Messages): string[] {
  const { first, last, materialViews, unreadableRows, unreadableLines = [], items, kind } = file;
  const facts: string[] = [];
  if (first && last) facts.push(words.span(first, last));
  if (materialViews !== undefined) facts.push(words.materialViews(materialViews));
  if (items && kind !== "quiz") facts.push(words.gradedColumns(items.length));
  if (unreadableRows) facts.push(words.unreadable(unreadableRows, unreadableLines));
  return facts;
}

const rowsOf = ({ rowsRead, clicks, leftOut }: WordedTally, { account: words, format }: Messages): string[][] => [
  [words.read, format.number(rowsRead)],
  [words.counted, format.number(clicks)],
  ...leftOut.map(({ reason, rows }) => [words.leftOut(reason), format.number(rows)]),
];

const skippedOf = ({ skipped }: Account, { format }: Messages): string[] =>
  skipped.map(({ name, reason }) => format.about(name, reason));

function knownOf(account: Account, { account: words, format }: Messages): string[] {
  return account.facts.map(({ name, facts, ownDeadlines, moreTime }) => {
    const own = [ownDeadlines && words.ownDeadlines(ownDeadlines), moreTime && words.moreTime(moreTime)];
    return format.about(
      name,
      words.facts([...facts.map(words.stated), ...own.filter((one) => typeof one === "string")]),
    );
  });
}

const inferredOf = ({ inferences }: Account): string[] => inferences.map(({ message }) => message);

/** What `classheat inspect` prints. */
export function accountLines(account: Account, screen: Screen, messages: Messages = en): string[] {
  const { files, tally } = account;
  const words = messages.account;
  const part = (title: string, lines: string[]): string[] =>
    lines.length ? [...heading(title, screen), ...lines] : [];
  const fileLines = (file: FileAccount): string[] => {
    const size = [words.rowCount(file.rows), words.peopleCount(file.people)];
    return [
      ...wrapped(file.name, { ...screen, width: Infinity }, 2),
      ...wrapped(words.facts([kindOf(file, messages), ...size, ...details(file, messages)]), screen, 6),
    ];
  };
  const bullet = (text: string): string[] => wrapped(text, screen, 4, "  - ");
  return [
    ...part(words.files, files.flatMap(fileLines)).slice(1),
    ...part(words.skipped, skippedOf(account, messages).flatMap(bullet)),
    ...part(words.logRows, tally ? textTable(["", ""], rowsOf(tally, messages), screen, 1, 60).slice(1) : []),
    ...part(words.people, tally ? wrapped(words.matching(tally.people), screen, 2) : []),
    ...part(words.known, knownOf(account, messages).flatMap(bullet)),
    ...part(words.inferred, inferredOf(account).flatMap(bullet)),
  ];
}

function filesTable(files: FileAccount[], messages: Messages): Content {
  const { account: words, format } = messages;
  const columns = [
    ...textColumns(words.file, words.takenFor),
    ...numberColumns(words.rows, words.people),
    ...textColumns(words.notes),
  ];
  const rows = files.map((file) => ({
    cells: [
      file.name,
      kindOf(file, messages),
      format.number(file.rows),
      format.number(file.people),
      words.facts(details(file, messages)),
    ],
  }));
  return table(words.filesRead, columns, rows);
}

function tallyHtml(tally: WordedTally, messages: Messages): Content {
  const words = messages.account;
  const rows = rowsOf(tally, messages).map((cells) => ({ cells }));
  return html`
    <h3>${words.rowsAndPeople}</h3>
    ${table(words.logRows, [...textColumns(words.logRows), ...numberColumns(words.count)], rows)}
    <p>${words.matching(tally.people)}</p>`;
}

/** The same account, for a page. */
export function accountHtml(account: Account, messages: Messages): Content {
  const list = (title: string, items: string[]): Content =>
    items.length > 0 && html`<h3>${title}</h3>${bullets(items)}`;
  return [
    filesTable(account.files, messages),
    list(messages.account.skipped, skippedOf(account, messages)),
    account.tally && tallyHtml(account.tally, messages),
    list(messages.account.known, knownOf(account, messages)),
    list(messages.account.inferred, inferredOf(account)),
  ];
}
