import { readFile } from "node:fs/promises";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { ClassheatError } from "../core/error.ts";
import { checkSettings, keysOf } from "./check.ts";
import type { CourseSettings } from "./options.ts";

/** Where the key or list item at `path` is written. For one that is missing, where its parent is. */
function offsetOf(document: Document, path: PropertyKey[]): number | undefined {
  if (!path.length) return undefined;
  const parentPath = path.slice(0, -1);
  const parent = document.getIn(parentPath, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) ? node.range?.[0] : offsetOf(document, parentPath);
}

/** Reads and checks a `classheat.yaml`. */
export async function readSettingsFile(path: string): Promise<CourseSettings> {
  const lineCounter = new LineCounter();
  const source = await readFile(path, "utf8");
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const at = (offset: number | undefined): string =>
    offset === undefined ? path : `${path}:${lineCounter.linePos(offset).line}`;
  const [mistake] = document.errors;
  if (mistake)
    throw new ClassheatError(
      `${at(mistake.pos[0])}: this is not valid YAML (${mistake.message}). Indent with spaces, and put quotes around names that hold a colon.`,
    );

  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        throw new ClassheatError(
          `${at(alias.range?.[0])}: put quotes around "*${alias.source}", since it starts with a star.`,
        );
    },
  });

  const settings = document.toJS() ?? {};
  checkSettings(
    settings,
    (fault) =>
      new ClassheatError(`${at(offsetOf(document, fault.path))}: ${keysOf(fault) || "the file"} ${fault.message}`),
  );
  return settings;
}
