import type { Table } from "../read/table.ts";
import type { MarkSettings } from "../settings/settings.ts";
import type { Layout } from "./moodle/header.ts";
import type { LogFile } from "./moodle/log/builder.ts";
import type { LogContext } from "./moodle/log/download.ts";
import type { PersonRef } from "./people.ts";
import type { CourseRecord } from "./record.ts";
import type { Register } from "./register.ts";
import type { ScoreTable } from "./scores.ts";

/** A table, with the header that was found in it. */
export interface Offered {
  table: Table;
  layout: Layout;
  /** It lies beside the courses of a batch, and serves them all. */
  shared?: boolean;
}

/** A file that has not been opened as a table. */
export interface OfferedFile {
  path: string;
  name: string;
  /** Its first bytes, up to 256 KB. */
  start: Uint8Array;
}

/** What a reader may draw on besides its table. */
export interface KindContext extends LogContext {
  /** The course's logs, which are read first, since they help to read the dates in other files. */
  logs: readonly LogFile[];
  /** The scores that have been read so far, which help to tell whether a typed column holds marks. */
  gradebooks?: readonly ScoreTable[];
  reports?: readonly { attempts: { person: PersonRef; grade: number | null }[] }[];
  sheets?: readonly ScoreTable[];
  /** What the settings say of marks. */
  marks?: MarkSettings;
}

/** Why a file is not used. */
export type SkipCode =
  | "completion-report"
  | "empty"
  | "empty-log"
  | "filtered-log"
  | "folder"
  | "ignored"
  | "no-rows"
  | "not-a-table"
  | "other-course"
  | "other-people"
  | "outcomes"
  | "own-output"
  | "unfinished-download"
  | "unknown-header"
  | "unread-forum"
  | "untaken-quiz"
  | "unreadable"
  | "web-page"
  | "zip";

export interface Skipped {
  name: string;
  code: SkipCode;
}

/** What `inspect` shows of a file. */
export interface FileAccount {
  name: string;
  kind: string;
  rows: number;
  people: number;
  first?: string;
  last?: string;
  materialViews?: number;
  unreadableRows?: number;
  unreadableLines?: number[];
  items?: { name: string; scores: { name: string | null; id: string | null; score: number | null }[] }[];
}

/** Claims a file, to be read once the course's logs are known. */
export type Later<File> = (context: KindContext) => Promise<File | SkipCode>;

/** One kind of input. `kinds.ts` lists them all. */
export interface InputKind<File extends object> {
  /**
   * Gives null for a table of another kind, and a code for one of this kind that is of no use.
   * Throws for one that would mislead if it were skipped, saying what to get instead.
   */
  read?(offered: Offered, context: KindContext): Promise<File | SkipCode | null>;
  /** The same for a file that is not a table. Every file is offered here first, so tell it by its first bytes. */
  readFile?(offered: OfferedFile, context: Omit<KindContext, "logs">): Promise<File | SkipCode | Later<File> | null>;
  account(file: File): FileAccount;
  /** Everyone whom the file names. `--anonymise` blanks their names wherever they turn up. */
  people(file: File): Partial<PersonRef>[];
  /** What it holds of Moodle's own record of deadlines, submissions and enrolments. */
  record?(file: File): CourseRecord | undefined;
  /** What it holds of attendance in class. */
  register?(file: File): Register | undefined;
}
