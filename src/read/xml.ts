import { decodeXML } from "entities/decode";
import { Parser } from "saxen";
import { LIMITS } from "../core/limits.ts";
import { piecesOf } from "./text.ts";
import type { Part } from "./zip.ts";

export type Attributes = Record<string, string | undefined>;

/** What is told of an XML file, in order. An element's name comes without its prefix; an attribute's keeps it. */
export interface Visitor {
  open(name: string, attributes: () => Attributes): void;
  text(text: string): void;
  close(name: string): void;
}

const DEEPEST = 100;
/** A character may be written as `&#x1F600;`, so a field within the limit may be this long in the file. */
const LONGEST_TEXT = LIMITS.fieldLength * 10;

/** Some text between two tags is too long to be a field. */
export class EndlessText extends Error {}

const unprefixed = (name: string): string => (name.length > 2 ? name.slice(name.indexOf(":") + 1) : name);

/** Takes a visitor through a part, and pauses after each piece of it. Throws if it is not XML, or is cut off. */
export async function* walk(part: Part, visitor: Visitor): AsyncGenerator<void> {
  let depth = 0;
  let sinceTag = 0;
  let unwritten = "";
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      if (++depth > DEEPEST) throw new RangeError("Elements are nested too deep.");
      sinceTag = 0;
      visitor.open(unprefixed(name), attributes as () => Attributes);
    })
    .on("text", (text) => visitor.text(text.includes("&") ? decodeXML(text) : text))
    .on("cdata", (text) => visitor.text(text))
    .on("closeTag", (name) => {
      depth--;
      visitor.close(unprefixed(name));
    });
  for await (const text of piecesOf(part.chunks(), "utf8", ">")) {
    sinceTag += text.length;
    if (sinceTag > LONGEST_TEXT) throw new EndlessText();
    // The parser copes with half a tag, but V8 then compiles its innermost loop far less well.
    const end = text.lastIndexOf(">") + 1;
    if (end) parser.write(unwritten + text.slice(0, end));
    unwritten = end ? text.slice(end) : unwritten + text;
    yield;
  }
  parser.write(unwritten).end();
}

export async function walkAll(part: Part | undefined, visitor: Visitor): Promise<void> {
  if (part) for await (const _ of walk(part, visitor));
}

export interface Element {
  name: string;
  parent: Element | undefined;
  /** By their names without prefixes. */
  attributes: Attributes;
  text: string;
}

/** The elements of a small part that have one of these names. A parent is the nearest such element around it. */
export async function elementsOf(part: Part | undefined, ...names: string[]): Promise<Element[]> {
  const elements: Element[] = [];
  let inner: Element | undefined;
  await walkAll(part, {
    open(name, written) {
      if (!names.includes(name)) return;
      const pairs = Object.entries(written()).map(([key, value = ""]) => [unprefixed(key), decodeXML(value)]);
      inner = { name, parent: inner, attributes: Object.fromEntries(pairs), text: "" };
      if (elements.push(inner) > LIMITS.tableRows) throw new RangeError("Too many elements.");
    },
    text(text) {
      if (inner) inner.text += text;
    },
    close(name) {
      if (names.includes(name)) inner = inner?.parent;
    },
  });
  return elements;
}
