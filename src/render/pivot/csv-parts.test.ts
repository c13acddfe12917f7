import fc from "fast-check";
import { csvOf } from "../csv.ts";
import { field } from "../data-table.ts";
import { csvBytes, longCsv, wideCsv } from "./csv-parts.ts";

const fields = [field("who", "Who"), field("when", "When", "time"), field("a", "A"), field("a", "A")];
const wide = (rows) => wideCsv(fields, rows, (row) => ({ labels: row.slice(0, 2), numbers: row.slice(2) }));
const long = (rows) => longCsv(rows.length, (from, to) => ({ fields, rows: rows.slice(from, to) }));

describe.each([
  ["wide", wide],
  ["long", long],
])("a %s table in parts", (_, partsOf) => {
  test("keeps labels as text and unknown numbers blank", () => {
    const text = csvBytes(partsOf([["=Ann; B", "2026-09-07T10:00:00", -2, null]]), "semicolon").toString();
    expect(text).toBe(`\uFEFFwho;when;a;a (2)\n"'=Ann; B";2026-09-07 10:00:00;-2;\n`);
  });

  test("is the same as the whole, in every style and with no rows", () => {
    const label = fc.option(fc.string({ unit: fc.constantFrom(...'a é,;\t\n"=-1') }));
    const number = fc.option(fc.integer());
    const rows = fc.array(fc.tuple(label, label, number, number));
    fc.assert(
      fc.property(rows, fc.constantFrom("comma", "semicolon", "tab"), fc.boolean(), (all, style, bom) => {
        const text = Buffer.concat([...partsOf(all)(style, bom)]).toString();
        expect(text).toBe(csvOf({ fields, rows: all }, style, bom));
      }),
      { seed: 2 },
    );
  });

  test("loses no row where one part ends, and never has the whole in one", () => {
    const rows = Array.from({ length: 10_001 }, (_, row) => [`s${row}`, null, row, 0]);
    const parts = [...partsOf(rows)("comma", false)].map(String);
    expect(parts.join("")).toBe(`who,when,a,a (2)\n${rows.map((row) => `${row}\n`).join("")}`);
    expect(parts.map((part) => part.split("\n").length - 1)).toEqual([1, 5000, 5000, 1]);
  });
});
