import { bytesOfAll } from "../core/bytes.ts";

/** How many levels of a result are taken apart: its fields, and their items. */
const DEPTH = 2;

function* partsOf(value: unknown, depth: number): Generator<string> {
  if (!depth || typeof value !== "object" || value === null) return yield JSON.stringify(value) ?? "null";
  const isList = Array.isArray(value);
  const entries = isList ? value.entries() : Object.entries(value).filter(([, item]) => item !== undefined);
  let comma = "";
  yield isList ? "[" : "{";
  for (const [key, item] of entries) {
    yield isList ? comma : `${comma}${JSON.stringify(key)}:`;
    yield* partsOf(item, depth - 1);
    comma = ",";
  }
  yield isList ? "]" : "}";
}

function* lineOf(result: object): Generator<string> {
  yield* partsOf(result, DEPTH);
  yield "\n";
}

/** Plain data as a line of JSON, made a part at a time. */
export const jsonBytes = (result: object): Buffer => bytesOfAll(lineOf(result));
