import { Parser } from "saxen";
import { LIMITS } from "../../../core/limits.ts";
import { damaged, oversized } from "./refusals.ts";

/** One row of Moodle's database, as a backup writes it: its `id`, and the fields that were asked for and are not null. */
export interface XmlRow {
  fields: Record<string, string | undefined>;
  /** The nearest row around it. */
  parent: XmlRow | undefined;
}

/** The rows of one XML file, by the names of their elements. */
export type XmlRows = Record<string, XmlRow[] | undefined>;

/** What to take from one XML file. */
export interface Wanted {
  /** By the path of a row's element, the fields to keep. */
  rows: Record<string, string[]>;
  /** By element, which rows to keep, where most are of no use. */
  only?: Record<string, (row: XmlRow) => boolean>;
  /** The path of an element after which nothing is wanted. */
  until?: string;
}

const NULL = "$@NULL@$";
const DEEPEST = 100;

interface Open {
  name: string;
  path: string;
  /** The row that it is, or else is inside. */
  row: XmlRow | undefined;
  /** If it is a row, its wanted fields. */
  fields: string[] | undefined;
  isField: boolean;
}

/** A part of a string keeps the whole of it in memory, and a copy does not. */
const copied = (text: string): string => Buffer.from(text).toString();

/** Reads the XML files of one backup, which share its limits. */
export class XmlReader {
  private bytes = 0;
  private kept = 0;

  constructor(private readonly name: string) {}

  async read(chunks: AsyncIterable<Uint8Array>, wanted: Wanted): Promise<XmlRows> {
    const rows: XmlRows = {};
    const decoder = new TextDecoder();
    let isDone = false;
    let sinceTag = 0;
    let waiting = "";
    const parser = this.parserInto(rows, wanted, (path) => {
      sinceTag = 0;
      isDone ||= path === wanted.until;
    });
    for await (const chunk of chunks) {
      if (isDone) continue;
      this.bytes += chunk.length;
      if (this.bytes > LIMITS.backupXmlBytes) throw oversized(this.name, LIMITS.backupXmlBytes / 1e6, "MB of settings");
      waiting += decoder.decode(chunk, { stream: true });
      if (sinceTag + waiting.length > LIMITS.backupFieldLength)
        throw oversized(this.name, LIMITS.backupFieldLength, "characters in a field");
      // The parser starts an unfinished field afresh at each write, so a long one is given in doubling steps.
      if (waiting.length < sinceTag) continue;
      sinceTag += waiting.length;
      parser.write(waiting);
      waiting = "";
    }
    if (!isDone) parser.write(waiting).end();
    return rows;
  }

  private keep(rows: XmlRows, element: string, row: XmlRow): void {
    if (++this.kept > LIMITS.tableRows) throw oversized(this.name, LIMITS.tableRows, "rows");
    rows[element] ??= [];
    rows[element].push(row);
  }

  private parserInto(rows: XmlRows, wanted: Wanted, onClose: (path: string) => void): Parser {
    const open: Open[] = [];
    return new Parser()
      .on("error", () => {
        throw damaged(this.name);
      })
      .on("openTag", (name, attributes) => {
        if (open.length > DEEPEST) throw damaged(this.name);
        const outer = open.at(-1);
        const path = `${outer?.path ?? ""}/${name}`;
        const fields = wanted.rows[path];
        const { id }: Record<string, string> = (fields && attributes()) || {};
        const row = fields ? { fields: { id: id && copied(id) }, parent: outer?.row } : outer?.row;
        if (fields && row && !wanted.only?.[name]) this.keep(rows, name, row);
        open.push({ name, path, row, fields, isField: !!outer?.fields?.includes(name) });
      })
      .on("text", (text, decode) => {
        const inner = open.at(-1);
        if (!inner?.isField || !inner.row || text === NULL) return;
        inner.row.fields[inner.name] = copied(decode(text.slice(0, LIMITS.fieldLength)));
      })
      .on("closeTag", () => {
        const closed = open.pop();
        if (!closed) return;
        const { name, path, row, fields } = closed;
        if (fields && row && wanted.only?.[name]?.(row)) this.keep(rows, name, row);
        onClose(path);
      });
  }
}
