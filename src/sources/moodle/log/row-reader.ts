import { entry } from "../../../core/collections.ts";
import { fold, plural } from "../../../core/text.ts";
import { cleanText, detached, isBlank } from "../../../read/cells.ts";
import { DateColumn } from "../../../read/date-column.ts";
import { isEmptyRow, type Row } from "../../../read/table.ts";
import type { Layout } from "../header.ts";
import { eventKey, isWord, moduleType } from "../vocabulary.ts";
import { handlesIn } from "./actors.ts";
import { LogBuilder } from "./builder.ts";
import { descriptionReader } from "./description.ts";
import { By, Kind, mayBeBySite } from "./events.ts";
import { MEANINGS, type Meaning, OTHER } from "./meanings.ts";

const UNIX_TIME = /^\d{9,10}$/;

/** "File: Week 1" as its two parts. A deleted module's context has no name. */
function splitContext(cell: string): { prefix: string; name: string | null } {
  const [, prefix = "", name = null] = /^([^:：]*?)\s*[:：]\s*(.+)$/.exec(cleanText(cell)) ?? [];
  return { prefix, name: name && /^\w+ \(.*'\d+'\)$/.test(name) ? null : name };
}

/** Turns the rows of a downloaded log into events. */
export class RowReader {
  readonly log: LogBuilder;
  readonly dates = new DateColumn();
  /** Set by the first row. */
  unix: boolean | undefined;
  /** The line of the last row read. */
  lastLine = 0;
  private readonly describe = descriptionReader();
  private readonly byEventName = new Map<string, Meaning>();
  private readonly byContext = new Map<string, number>();
  /** By module, whether its type and name are known. */
  private readonly settled: boolean[] = [];
  /** Column numbers, past the end of any row for a column that is missing. */
  private readonly at: Record<
    "time" | "name" | "id" | "affected" | "context" | "component" | "event" | "description" | "origin" | "course",
    number
  >;
  private readonly needed: number;

  constructor(
    file: string,
    private readonly layout: Layout,
    private readonly ragged: boolean,
  ) {
    const missing = 1 << 20;
    const {
      time = missing,
      fullName = missing,
      id = missing,
      affected = missing,
      context = missing,
      component = missing,
      event = missing,
      description = missing,
      origin = missing,
      course = missing,
    } = layout.columns;
    this.log = new LogBuilder(file);
    this.at = {
      time,
      name: fullName === missing ? (layout.columns.username ?? missing) : fullName,
      id,
      affected,
      context,
      component,
      event,
      description,
      origin,
      course,
    };
    this.needed = 1 + Math.max(...[time, event, description].filter((column) => column !== missing));
  }

  get understoodEvents(): boolean {
    return (
      this.layout.columns.description !== undefined ||
      [...this.byEventName.values()].some((meaning) => meaning !== OTHER)
    );
  }

  read(row: Row, line: number): void {
    const { at, log } = this;
    const stamp = row[at.time] ?? "";
    this.lastLine = line;
    if (row.length !== this.layout.header.length && !this.fits(row)) {
      if (!isEmptyRow(row))
        log.problems.add({
          line,
          value: row.slice(0, 2).join(" "),
          expected: `a log row: it has ${plural(row.length, "cell")}, not ${this.layout.header.length}`,
          remedy: "Download the log again.",
        });
      return;
    }
    if (stamp) this.unix ??= UNIX_TIME.test(stamp);
    const time = this.unix ? (UNIX_TIME.test(stamp) ? Number(stamp) : -1) : this.dates.add(stamp, line);
    if (time < 0) {
      const repeatsHeader = !/\d/.test(row.join("")) && row.filter(Boolean).length >= this.needed;
      if (!isEmptyRow(row) && !repeatsHeader)
        log.problems.add({
          line,
          value: stamp,
          expected: "a date and time",
          remedy: "Correct it, or download the log again.",
        });
      return;
    }

    const name = row[at.name] ?? "";
    const affected = row[at.affected] ?? "";
    const origin = row[at.origin];
    const described = row[at.description] ? this.describe(row[at.description]!) : null;
    const meaning = described?.meaning ?? this.meaningOfName(row[at.event] ?? "");
    const user = described?.user ?? (/^\d+$/.test(row[at.id] ?? "") ? Number(row[at.id]) : -1);
    const actor = log.actors.get(user, name);
    const affectsOther = affected.length > 1 && affected !== name && !isBlank(affected);
    // When the site hands in an expired attempt, the name is the administrator's but the id is the student's.
    const forStudent = affectsOther && mayBeBySite(meaning.kind);
    // A teacher who hands work in for a student is the one whose id is given.
    const aboutSubject = meaning.aboutSubject || (affectsOther && meaning.kind === Kind.workSubmitted);
    if (!affectsOther || aboutSubject) actor.vouched++;
    if (!affectsOther) actor.handles ??= handlesIn(row, this.layout.columns);

    let subject = null;
    if (forStudent || aboutSubject) {
      subject = log.actors.get(forStudent ? user : (described?.subject ?? -1), affected);
      subject.vouched++;
    }
    let module = -1;
    if (described && described.module >= 0)
      module = this.describeModule(log.module(described.module), described.type, row);
    else if (!described) module = this.moduleOfContext(row, meaning);
    if (meaning.kind === Kind.courseViewed) this.noteCourse(row, described?.object);
    const by = forStudent || origin === "cli" || origin === "restore" ? By.other : By.self;
    log.add(time, actor, subject, meaning, by, module, described?.object ?? -1);
  }

  /** Sheets leave out empty cells at the end of a row, and some programs add them. */
  private fits(row: Row): boolean {
    if (this.ragged) return true;
    return row.length >= this.needed && isEmptyRow(row.slice(this.layout.header.length));
  }

  private meaningOfName(cell: string): Meaning {
    return (
      this.byEventName.get(cell) ??
      entry(this.byEventName, detached(cell), () => MEANINGS.find(({ key }) => key && key === eventKey(cell)) ?? OTHER)
    );
  }

  private describeModule(index: number, type: string | null, row: Row): number {
    if (this.settled[index]) return index;
    const module = this.log.modules[index]!;
    const { prefix, name } = splitContext(row[this.at.context] ?? "");
    const ownContext = !isWord(prefix, "course");
    if (name && ownContext) module.names = [detached(name)];
    module.type = type ?? module.type ?? moduleType(prefix);
    this.settled[index] = !!type && ownContext;
    return index;
  }

  /** With no id in the row, a module is known by its context alone. */
  private moduleOfContext(row: Row, meaning: Meaning): number {
    if (this.layout.columns.description !== undefined && meaning === OTHER) return -1;
    const context = row[this.at.context] ?? "";
    const component = row[this.at.component] ?? "";
    const key = context.includes(":") ? context : `${context} ${component}`;
    return (
      this.byContext.get(key) ??
      entry(this.byContext, detached(key), () => {
        const { prefix, name } = splitContext(context);
        const type = meaning.type ?? moduleType(prefix) ?? moduleType(component) ?? fold(prefix);
        if (!type || isWord(prefix, "course") || meaning.kind === Kind.courseViewed) return -1;
        const index = this.log.module(detached(key));
        Object.assign(this.log.modules[index]!, { type, names: name ? [detached(name)] : [] });
        return index;
      })
    );
  }

  private noteCourse(row: Row, id: number | undefined): void {
    const { log, at } = this;
    const course = id ?? row[at.course] ?? row[at.context] ?? "";
    if (log.courses.has(course)) return;
    log.courses.add(typeof course === "string" ? detached(course) : course);
    log.courseName ??= splitContext(detached(row[at.context] ?? "")).name;
  }
}
