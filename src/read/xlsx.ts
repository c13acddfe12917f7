import { posix } from "node:path";
import { dateText, HAND_KEPT_BYTES, type Sheet, SheetRows } from "./sheet.ts";
import { type Comment, type Merge, STRUCK } from "./table.ts";
import { type Styles, stylesOf } from "./xlsx-formats.ts";
import { type Attributes, elementsOf, type Visitor, walk, walkAll } from "./xml.ts";
import type { Part } from "./zip.ts";

export const SHARED_STRINGS = "xl/sharedstrings.xml";

/** Excel writes a character that XML cannot hold as `_x000D_`. */
const unescaped = (text: string): string =>
  text.includes("_x")
    ? text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    : text;

/** The column of a reference such as "AB12", from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

/** A range such as "B2:D3". */
function mergeOf(reference: string): Merge {
  const [first = "", last = first] = reference.split(":");
  const lineOf = (cell: string): number => Number(cell.replace(/^\D+/, ""));
  return { top: lineOf(first), bottom: lineOf(last), left: columnOf(first), right: columnOf(last) };
}

/** Gathers the value of a cell or a shared string: its runs of text, without their reading aids (furigana). */
class Value {
  private value = "";
  private isInside = false;
  private isReadingAid = false;

  open(name: string): void {
    if (name === "t" || name === "v") this.isInside = !this.isReadingAid;
    else if (name === "rPh") this.isReadingAid = true;
  }

  text(text: string): void {
    if (this.isInside) this.value += text;
  }

  close(name: string): void {
    this.isInside = false;
    if (name === "rPh") this.isReadingAid = false;
  }

  take(): string {
    const { value } = this;
    this.value = "";
    return value;
  }
}

async function sharedStringsOf(part: Part | undefined): Promise<string[]> {
  const strings: string[] = [];
  const value = new Value();
  await walkAll(part, {
    open: (name) => value.open(name),
    text: (text) => value.text(text),
    close: (name) => (name === "si" ? strings.push(unescaped(value.take())) : value.close(name)),
  });
  return strings;
}

class SheetVisitor implements Visitor {
  readonly rows = new SheetRows();
  private readonly value = new Value();
  private cell: Attributes = {};
  private line = 0;
  private column = -1;

  constructor(
    private readonly strings: string[],
    private readonly styles: Styles,
    readonly merges: Merge[] | undefined,
    readonly comments: Comment[] | undefined,
  ) {}

  open(name: string, attributes: () => Attributes): void {
    if (name === "c") {
      this.cell = attributes();
      this.column = this.cell.r ? columnOf(this.cell.r) : this.column + 1;
      if (this.comments && this.styles.isStruck[Number(this.cell.s)])
        this.comments.push({ line: this.line, column: this.column, text: STRUCK });
    } else if (name === "row") {
      this.line = Number(attributes().r) || this.line + 1;
      this.column = -1;
    } else if (name === "mergeCell") this.merges?.push(mergeOf(attributes().ref ?? ""));
    else this.value.open(name);
  }

  text(text: string): void {
    this.value.text(text);
  }

  close(name: string): void {
    if (name === "c") this.rows.set(this.column, this.shown(this.value.take()));
    else if (name === "row") this.rows.end(this.line);
    else this.value.close(name);
  }

  private shown(value: string): string {
    if (!value) return "";
    switch (this.cell.t) {
      case "inlineStr":
      case "str":
      case "e":
        return unescaped(value);
      case "s":
        return this.strings[Number(value)] ?? "";
      case "b":
        return String(/^(1|true)$/i.test(value));
      case "d":
        return dateText(value);
      default:
        return this.styles.formatted(value, Number(this.cell.s ?? 0));
    }
  }
}

/** Excel puts its author's name before a note, and a notice for its older versions before a threaded comment. */
const BEFORE_COMMENT = /^\[Threaded comment\][\s\S]*?\nComment:\s*|^[^\n:]{1,40}:\r?\n/;

async function commentsOn(path: string, parts: Map<string, Part>): Promise<Comment[]> {
  const { dir, base } = posix.parse(path);
  const links = await elementsOf(parts.get(`${dir}/_rels/${base}.rels`), "Relationship");
  const target = links.find(({ attributes }) => attributes.Type?.endsWith("/comments"))?.attributes.Target;
  const part = target ? parts.get(posix.resolve("/", dir, target).slice(1).toLowerCase()) : undefined;
  return (await elementsOf(part, "comment")).map(({ attributes, text }) => {
    const { top, left } = mergeOf(attributes.ref ?? "");
    return { line: top, column: left, text: unescaped(text).trim().replace(BEFORE_COMMENT, "") };
  });
}

/** The sheets of an XLSX file that hold cells, each ready to be read. */
export async function xlsxSheets(parts: Map<string, Part>): Promise<Sheet[]> {
  const links = await elementsOf(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const book = await elementsOf(parts.get("xl/workbook.xml"), "workbookPr", "sheet");
  const isFrom1904 = book.some(({ attributes }) => /^(1|true)$/.test(attributes.date1904 ?? ""));
  const styles = await stylesOf(parts.get("xl/styles.xml"), isFrom1904);
  const strings = await sharedStringsOf(parts.get(SHARED_STRINGS));
  const sheets: Sheet[] = [];
  for (const {
    name,
    attributes: { id, name: tab, state = "" },
  } of book) {
    const { Type = "", Target = "" } = links.find(({ attributes }) => attributes.Id === id)?.attributes ?? {};
    if (name !== "sheet" || /(chart|dialog|macro)sheet$/i.test(Type)) continue;
    const path = posix.resolve("/xl", Target).slice(1).toLowerCase();
    const part = parts.get(path);
    if (!part) throw new RangeError("A sheet is missing.");
    const comments = part.size <= HAND_KEPT_BYTES ? await commentsOn(path, parts) : undefined;
    const visitor = new SheetVisitor(strings, styles, comments && [], comments);
    const steps = walk(part, visitor);
    sheets.push({
      tab,
      hidden: /hidden/i.test(state),
      rows: visitor.rows,
      merges: visitor.merges,
      comments,
      advance: async () => !(await steps.next()).done,
      close: () => void steps.return(undefined),
    });
  }
  return sheets;
}
