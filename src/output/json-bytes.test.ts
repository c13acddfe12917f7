import fc from "fast-check";
import { jsonBytes } from "./json-bytes.ts";

test("any result gives the bytes of JSON.stringify", () => {
  const item = fc.oneof(fc.jsonValue(), fc.constant(undefined), fc.constant("名😀".repeat(20_000)));
  const result = fc.dictionary(fc.string(), fc.oneof(item, fc.array(item)));
  fc.assert(
    fc.property(result, (one) => jsonBytes(one).equals(Buffer.from(`${JSON.stringify(one)}\n`))),
    { seed: 1, numRuns: 100 },
  );
});
