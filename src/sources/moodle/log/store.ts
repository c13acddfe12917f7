import { entry } from "../../../core/collections.ts";
import { fold } from "../../../core/text.ts";
import { cleanText, detached } from "../../../read/cells.ts";
import { eachRow, isEmptyRow, type Row, type Table } from "../../../read/table.ts";
import type { ReadContext } from "../context.ts";
import type { Layout } from "../header.ts";
import { LogBuilder, type LogFile } from "./builder.ts";
import { By, Kind, mayBeBySite } from "./events.ts";
import { MEANINGS, type Meaning, OTHER } from "./meanings.ts";

/** The columns of mdl_logstore_standard_log, in the table's order. */
export const STORE_COLUMNS =
  "id eventname component action target objecttable objectid crud edulevel contextid contextlevel contextinstanceid userid courseid relateduserid anonymous other timecreated origin ip realuserid".split(
    " ",
  );

const MODULE_CONTEXT = 70;

/** A field of the `other` column, which is JSON or, on older sites, serialised PHP. */
function otherField(other: string, field: string): string | null {
  try {
    return cleanText(String(JSON.parse(other)[field] ?? "")) || null;
  } catch {
    const [, text, number] = new RegExp(`"${field}";(?:s:\\d+:"(.*?)";|i:(\\d+))`).exec(other) ?? [];
    return detached(text ?? number ?? "") || null;
  }
}

/** Reads a dump of Moodle's log table. It has ids and Unix times, and no names. */
export async function readLogTable(table: Table, layout: Layout, context: ReadContext): Promise<LogFile> {
  const log = new LogBuilder(table.name);
  const at = Object.fromEntries(
    STORE_COLUMNS.map((name) => [name, layout.header.findIndex((cell) => fold(cell) === name)]),
  );
  const classes = new Map<string, { meaning: Meaning; type: string | null }>();
  const classOf = (cell: string): { meaning: Meaning; type: string | null } => {
    const name = detached(cell).trim().replace(/\\+/g, "\\");
    return {
      meaning: MEANINGS.find(({ eventClass }) => eventClass?.test(name)) ?? OTHER,
      type: /^\\?mod_(\w+)\\/.exec(name)?.[1] ?? null,
    };
  };

  const read = (row: Row, line: number): void => {
    const text = (column: string): string => row[at[column]!] ?? "";
    const number = (column: string): number => Number.parseInt(text(column), 10) || 0;
    const time = Number(text("timecreated"));
    if (!(time > 1e8 && time < 4e9)) {
      if (!isEmptyRow(row))
        log.problems.add({
          line,
          value: text("timecreated"),
          expected: "a Unix time",
          remedy: "Dump timecreated as it is stored.",
        });
      return;
    }
    const eventName = text("eventname");
    const { meaning, type } = classes.get(eventName) ?? entry(classes, detached(eventName), () => classOf(eventName));
    const [user, related] = [Math.max(0, number("userid")), number("relateduserid")];
    const handedIn = mayBeBySite(meaning.kind);
    const subject = related && (meaning.aboutSubject || handedIn) ? log.actors.get(related, "") : null;

    const inModule = at.contextlevel! < 0 ? type !== null : number("contextlevel") === MODULE_CONTEXT;
    const module = inModule ? log.module(number("contextinstanceid")) : -1;
    if (inModule) {
      const known = log.modules[module]!;
      known.type ??= type;
      if (meaning.sign === "sure" && !type) {
        const name = otherField(text("other"), "name");
        known.type ??= otherField(text("other"), "modulename");
        if (name) known.names = [name, ...known.names.filter((older) => older !== name)];
      }
    }
    if (eventName.endsWith("course_created")) log.courseName = otherField(text("other"), "fullname");
    log.courses.add(number("courseid"));

    let object = meaning.kind === Kind.courseViewed ? number("courseid") : number("objectid");
    if (meaning.kind === Kind.graded) object = number("relateduserid");
    if (meaning.kind === Kind.forumPosted) object = Number(otherField(text("other"), "discussionid") ?? object);
    if (meaning.kind === Kind.moreTime || meaning.kind === Kind.moreTimeEnded)
      object = Number(otherField(text("other"), "groupid") ?? -1);
    const by = number("realuserid") ? By.loggedInAs : /^(cli|restore)$/.test(text("origin")) ? By.other : By.self;
    log.add(time, log.actors.get(user, ""), subject, meaning, by, module, object);
  };

  await eachRow(table, layout.index, layout.header.length, read);
  return log.finish((time) => time, true, null, context);
}
