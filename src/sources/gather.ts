import type { FileAccount } from "../analysis/result.ts";
import { ClassheatError } from "../core/error.ts";
import type { Notices } from "../core/notices.ts";
import { compareText } from "../core/text.ts";
import { type Span, startOfMinute, type Time } from "../core/time.ts";
import type { Sources } from "../course/course.ts";
import { secondThread } from "../jobs/second-thread.ts";
import { isDamaged } from "../read/cells.ts";
import type { Table } from "../read/table.ts";
import type { Settings } from "../settings/settings.ts";
import { logAccount, peopleAccount, quizAccount, scoresAccount } from "./file-accounts.ts";
import type { InputFile, Skipped } from "./files.ts";
import { monthsFor } from "./moodle/dates.ts";
import { parseFileName } from "./moodle/file-name.ts";
import { readForumExport } from "./moodle/forum-export.ts";
import { readGradebook } from "./moodle/gradebook.ts";
import { readLog } from "./moodle/log/download.ts";
import { Kind } from "./moodle/log/events.ts";
import { readLogTable } from "./moodle/log/store.ts";
import { readParticipants } from "./moodle/participants.ts";
import { readQuizReport } from "./moodle/quiz-report.ts";
import { type Recognised, recognise } from "./moodle/recognise.ts";
import { EMAIL } from "./people.ts";
import { isContactRecord, readContactRecord } from "./sheets/contacted.ts";
import { isOutcomes } from "./sheets/outcomes.ts";
import { readScoreSheet } from "./sheets/score-sheet.ts";
import { tablesIn } from "./tables.ts";

export interface Gathered {
  sources: Sources;
  files: FileAccount[];
  skipped: Skipped[];
}

interface Found extends Recognised {
  table: Table;
}

const SAVE_AS_UTF8 = 'Save it as UTF-8 ("CSV UTF-8" in Excel), or use the download as it came.';

/** Reads each table as what it is. Logs go first, since they help to read the dates in the others. */
class Reader {
  readonly sources: Sources = {
    logs: [],
    reports: [],
    gradebooks: [],
    sheets: [],
    participants: [],
    contacted: [],
    posts: [],
  };
  private submissions: Set<Time> | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly notices: Notices,
  ) {}

  private get span(): Span | null {
    const spans = this.sources.logs.flatMap((log) => log.spans);
    return spans.length
      ? { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) }
      : null;
  }

  private submitted(minute: Time): boolean {
    this.submissions ??= new Set(
      this.sources.logs.flatMap(({ events }) => [
        ...events.time.filter((_, row) => events.kind[row] === Kind.attemptSubmitted).map(startOfMinute),
      ]),
    );
    return this.submissions.has(minute);
  }

  private checkEncoding(file: string, people: { name?: string | null }[]): void {
    if (people.some(({ name }) => name && isDamaged(name))) {
      this.notices.warn("not-utf8", `${file} is not UTF-8, so some of its names are damaged. ${SAVE_AS_UTF8}`);
    }
  }

  /** The table's account, or the reason to skip it. */
  async read({ table, kind, layout }: Found): Promise<FileAccount | string> {
    const { sources } = this;
    const context = { notices: this.notices, dateOrder: this.settings.dateOrder };
    if (kind === "log" || kind === "log table") {
      const log = await (kind === "log" ? readLog : readLogTable)(table, layout, {
        ...context,
        readElsewhere: secondThread && ((stretch, own) => secondThread!.run("logPart", stretch, own)),
      });
      if (!log.rows) return "a log with no rows";
      sources.logs.push(log);
      this.checkEncoding(
        table.name,
        [...log.accounts, ...log.modules].map(({ names }) => ({ name: names[0] })),
      );
      return logAccount(log);
    }
    if (kind === "quiz") {
      const report = await readQuizReport(table, layout, context, (minute) => this.submitted(minute));
      if (!report.rows) return "a quiz that nobody has taken, so there is nothing to compute for it";
      sources.reports.push(report);
      this.checkEncoding(
        table.name,
        report.attempts.map(({ person }) => person),
      );
      return quizAccount(report);
    }
    if (kind === "gradebook") {
      const gradebook = await readGradebook(table, layout, context);
      if (!gradebook.rows)
        throw new ClassheatError(
          `${table.name}: this gradebook has no students. Export it again, for all participants.`,
        );
      sources.gradebooks.push(gradebook);
      this.checkEncoding(table.name, gradebook.people);
      return scoresAccount("gradebook", gradebook);
    }
    if (kind === "forum") return this.readForum(table, layout);
    if (kind) return "a completion report, which is not needed";
    return this.readHandMade(table, layout);
  }

  /** Only `network` needs the posts, so an export that cannot be read stops nothing. */
  private async readForum(table: Table, layout: Recognised["layout"]): Promise<FileAccount | string> {
    try {
      const posts = await readForumExport(table, layout, this.notices);
      this.sources.posts = this.sources.posts.concat(posts);
      return {
        name: table.name,
        kind: "forum",
        rows: posts.length,
        people: new Set(posts.map(({ user }) => user)).size,
      };
    } catch (error) {
      if (!(error instanceof ClassheatError)) throw error;
      this.notices.warn("unread-forum", `${table.name} is a forum export that cannot be read.`, error.message);
      return "a forum export that cannot be read";
    }
  }

  private async readHandMade(table: Table, layout: Recognised["layout"]): Promise<FileAccount | string> {
    const { sources } = this;
    const { columns } = layout;
    const context = {
      notices: this.notices,
      dateOrder: this.settings.dateOrder,
      months: monthsFor(layout.language),
      span: this.span,
    };
    const exported = parseFileName(table.name).kind;
    if (isContactRecord(table, layout)) {
      const record = await readContactRecord(table, layout, context);
      sources.contacted.push(record);
      return peopleAccount(
        table.name,
        "contacted",
        record.rows.map(({ person }) => person),
      );
    }
    if (isOutcomes(layout)) return "outcomes, which only backtest reads";
    const sheet =
      exported === "log" || exported === "participants" ? null : await readScoreSheet(table, layout, context);
    if (sheet) {
      sources.sheets.push(sheet);
      this.checkEncoding(table.name, sheet.people);
      return scoresAccount("scores", sheet);
    }
    const header = table.head.find((row) => row.length > 2) ?? (exported ? table.head[0] : undefined);
    const isList =
      (columns.firstName ?? columns.fullName) !== undefined && (columns.email ?? columns.groups) !== undefined;
    if (!isList && header?.some(isDamaged) && /\.csv$/i.test(table.name))
      throw new ClassheatError(`${table.name}: it is not UTF-8, and its headers cannot be read. ${SAVE_AS_UTF8}`);
    const headless = table.head.length === 1 || table.head[0]?.some((cell) => EMAIL.test(cell));
    const stamped = exported === "log" || (exported !== null && exported !== "participants" && headless);
    if (stamped && !table.name.includes("(sheet"))
      throw new ClassheatError(
        `${table.name}: it is named like a Moodle download, but its header is cut off or not recognised. Download it again.`,
      );
    if (isList) {
      const list = await readParticipants(table, layout);
      sources.participants.push(list);
      this.checkEncoding(table.name, list.people);
      return peopleAccount(table.name, "participants", list.people);
    }
    return "its header is not that of a Moodle export, or of a sheet with a column of students and one of scores";
  }
}

/** Reads every file that is a Moodle export or one of the teacher's own tables, and lists the rest. */
export async function gather(inputs: InputFile[], settings: Settings, notices: Notices): Promise<Gathered> {
  const skipped: Skipped[] = [];
  const found: Found[] = [];
  // A workbook is read ahead once it is open, so a log goes first, and unpacks while the others are opened.
  const namedAsLog = ({ name }: InputFile): number => Number(parseFileName(name).kind === "log");
  for (const file of inputs.toSorted((a, b) => namedAsLog(b) - namedAsLog(a))) {
    const tables = settings.ignore?.includes(file.name) ? "ignored in the settings" : await tablesIn(file.path);
    if (typeof tables === "string") skipped.push({ name: file.name, reason: tables });
    else
      found.push(
        ...tables.filter(({ head }, sheet) => head.length || !sheet).map((table) => ({ table, ...recognise(table) })),
      );
  }
  const isLog = ({ kind }: Found): number => Number(kind === "log" || kind === "log table");
  const reader = new Reader(settings, notices);
  const files: FileAccount[] = [];
  for (const one of found.sort((a, b) => isLog(b) - isLog(a))) {
    const account = await reader.read(one).finally(() => one.table.close?.());
    if (typeof account === "string") skipped.push({ name: one.table.name, reason: account });
    else files.push(account);
  }
  const byName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name);
  return {
    sources: reader.sources,
    files: files.sort((a, b) => Number(b.kind === "log") - Number(a.kind === "log") || byName(a, b)),
    skipped: skipped.sort(byName),
  };
}
