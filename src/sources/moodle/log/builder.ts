import { count } from "../../../core/collections.ts";
import { ClassheatError } from "../../../core/error.ts";
import { LIMITS, pastLimit } from "../../../core/limits.ts";
import { listed } from "../../../core/text.ts";
import type { DateOrder, Time } from "../../../core/time.ts";
import { Problems } from "../../../read/problems.ts";
import type { ReadContext, RowCounts } from "../context.ts";
import type { Language } from "../vocabulary.ts";
import { type Actor, Actors, strongest } from "./actors.ts";
import {
  allocate,
  By,
  EVENT_COLUMNS,
  type Events,
  isView,
  Kind,
  type Log,
  MATERIAL_TYPES,
  type Module,
  slice,
  sortByTime,
} from "./events.ts";
import type { Meaning } from "./meanings.ts";

/** One downloaded log. */
export interface LogFile extends Log, RowCounts {
  file: string;
  /** Its times are Unix times, not yet moved to a wall clock. */
  unix: boolean;
  /** The order of day and month in its dates, where that had to be settled. */
  dateOrder?: DateOrder;
  /** Moodle's tag for the language of its headers, such as "pt_br". */
  language?: string;
  courseId: number | null;
  courseName: string | null;
  /** People who act in it, staff included. */
  people: number;
  /** Views of the default materials by anyone, before any row is left out. */
  materialViews: number;
}

const SITE_COURSE = 1;

export const tooManyRows = (file: string): ClassheatError =>
  pastLimit(file, LIMITS.logRows, "rows", "Download one course, or a shorter period.");

/** Gathers a log's rows into columns, whichever form they come in. */
export class LogBuilder {
  readonly actors = new Actors();
  readonly modules: Module[] = [];
  readonly problems: Problems;
  /** The courses that rows belong to, by id or by name. */
  readonly courses = new Set<number | string>();
  courseName: string | null = null;
  private events = allocate(Math.min(1 << 16, LIMITS.logRows));
  private length = 0;
  private readonly moduleIndexes = new Map<number | string, number>();

  constructor(private readonly file: string) {
    this.problems = new Problems(file);
  }

  /** The memory of its events, which can be handed to another thread without a copy. */
  get buffers(): ArrayBuffer[] {
    return EVENT_COLUMNS.map((column) => this.events[column].buffer as ArrayBuffer);
  }

  /** The index of the module with this id, or without ids, this context. */
  module(key: number | string): number {
    let index = this.moduleIndexes.get(key);
    if (index === undefined) {
      index = this.modules.push({ id: typeof key === "number" ? key : null, type: null, names: [] }) - 1;
      this.moduleIndexes.set(key, index);
    }
    return index;
  }

  /** Adds a row. `subject` is the person affected, for the events that are filed under them. */
  add(
    time: number,
    actor: Actor,
    subject: Actor | null,
    meaning: Meaning,
    by: number,
    module: number,
    object: number,
  ): void {
    const other = subject !== null && (subject.id !== actor.id || (subject.id < 0 && subject !== actor));
    actor.acted = true;
    if (meaning.sign && by !== By.loggedInAs && (other || !meaning.aboutSubject))
      actor.sign = strongest(actor.sign, meaning.sign);
    if (meaning.kind === Kind.loggedInAs) this.actors.impersonators.add(actor.cell);
    if (this.length === this.events.time.length) this.grow(this.length + 1, this.length * 4);
    const { events } = this;
    const row = this.length++;
    events.time[row] = time;
    events.account[row] = subject ? subject.index : meaning.aboutSubject ? -1 : actor.index;
    events.kind[row] = meaning.kind;
    // No background job views anything, whatever origin the row gives.
    const cause = by === By.other && isView(meaning.kind) ? By.self : by;
    events.by[row] = other || meaning.kind === Kind.attemptAbandoned ? By.other : cause;
    events.module[row] = module;
    events.object[row] = object;
  }

  /** Appends a later part of the same file, which starts after `lines` lines. It may be a copy from another thread, with no methods. */
  absorb(part: LogBuilder, lines: number, renumber: (provisional: number) => number): void {
    const actors = this.actors.absorb(part.actors);
    const modules = [...part.moduleIndexes].map(([key, index]) => {
      const [own, { type, names }] = [this.modules[this.module(key)]!, part.modules[index]!];
      own.type ??= type;
      if (!own.names.length) own.names = names;
      return this.module(key);
    });
    this.problems.absorb(part.problems, lines);
    for (const course of part.courses) this.courses.add(course);
    this.courseName ??= part.courseName;
    const added = slice(part.events, 0, part.length);
    for (let row = 0; row < part.length; row++) {
      added.time[row] = renumber(added.time[row]!);
      if (added.account[row]! >= 0) added.account[row] = actors[added.account[row]!]!;
      if (added.module[row]! >= 0) added.module[row] = modules[added.module[row]!]!;
    }
    if (this.length + part.length > this.events.time.length) this.grow(this.length + part.length);
    for (const column of EVENT_COLUMNS) this.events[column].set(added[column], this.length);
    this.length += part.length;
  }

  private grow(needed: number, room = needed): void {
    if (needed > LIMITS.logRows) throw tooManyRows(this.file);
    const larger = allocate(Math.min(room, LIMITS.logRows));
    for (const column of EVENT_COLUMNS) larger[column].set(this.events[column].subarray(0, this.length));
    this.events = larger;
  }

  /** Resolves times and people, drops the rows whose time is null, and checks that the log is usable. */
  finish(
    timeOf: (provisional: number) => Time | null,
    unix: boolean,
    language: Language | null,
    context: ReadContext,
  ): LogFile {
    const { accounts, account, borrowed } = this.actors.resolve(language);
    const isMaterial = this.modules.map(({ type }) => MATERIAL_TYPES.includes(type ?? ""));
    const all: Events = this.events;
    let [kept, materialViews, hasSeconds] = [0, 0, false];
    for (let row = 0; row < this.length; row++) {
      const time = timeOf(all.time[row]!);
      if (time === null) continue;
      if (kept < row) for (const column of EVENT_COLUMNS) all[column][kept] = all[column][row]!;
      const actor = all.account[kept]!;
      all.time[kept] = time;
      if (actor >= 0) {
        all.account[kept] = account[actor]!;
        if (borrowed[actor]) all.by[kept] = borrowed[actor] === "logged in as" ? By.loggedInAs : By.other;
      }
      if (isView(all.kind[kept]!) && isMaterial[all.module[kept]!]) materialViews++;
      hasSeconds ||= time % 60 !== 0;
      kept++;
    }
    const events = slice(all, 0, kept);
    const rows = kept + this.problems.count;
    this.problems.settle(rows, context.notices);
    if (kept && !accounts.length) {
      throw new ClassheatError(
        `${this.file}: this log has no user names or ids, so nobody can be told apart. Download it again and keep its User full name or Description column.`,
      );
    }
    sortByTime(events);
    return {
      file: this.file,
      events,
      accounts,
      modules: this.modules,
      spans: kept ? [{ from: events.time[0]!, to: events.time[kept - 1]! }] : [],
      hasSeconds,
      unix,
      courseId: this.onlyCourse(),
      courseName: this.courseName,
      people: count(accounts, ({ acted }) => acted),
      materialViews,
      rows,
      unreadableRows: this.problems.count,
      unreadableLines: this.problems.lines,
    };
  }

  private onlyCourse(): number | null {
    const ids = [...this.courses].filter((course) => typeof course === "number" && course > SITE_COURSE) as number[];
    const names = [...this.courses].filter((course) => typeof course === "string");
    const several = ids.length ? ids : names;
    if (several.length > 1) {
      throw new ClassheatError(
        `${this.file}: this log holds rows of different courses (${listed(several.map(String), 4)}). Download one course's log. ${ids.length ? "In a database query, filter on courseid." : ""}`.trim(),
      );
    }
    return ids[0] ?? null;
  }
}
