import fc from "fast-check";
import { cleanText } from "./cells.ts";

test("a cell is cleaned the same whether or not it has a mark that must go", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."ae é'=-\t\u00A0\u00AD\u0085\u0301ǅ名"), maxLength: 6 });
  fc.assert(
    fc.property(cell, (text) => cleanText(text) === cleanText(`${text}\u200B`)),
    { seed: 1, numRuns: 2000 },
  );
});
