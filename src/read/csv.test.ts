import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { lastBatch } from "./csv-rows.ts";
import { streamedBatches } from "./csv-stream.ts";

async function numbered(batches) {
  const lines = [];
  for await (const { rows, lineOf } of batches)
    rows.forEach((row, index) => void lines.push([lineOf(index), row.map((cell) => cell.replace(/\r\n?/g, "\n"))]));
  return lines;
}

const small = async (text, separator = ",") =>
  numbered([lastBatch("a.csv", text.replace(/^\uFEFF/, ""), separator, 1)]);
const streamed = (chunks, separator = ",") => numbered(streamedBatches("a.csv", chunks, separator));
const chunked = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, "g"));

test("both parsers give the rows and lines that were written, for any chunking and line ends", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aé名 ,;\t"\n'), maxLength: 5 });
  const file = fc.record({
    rows: fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1, maxLength: 6 }),
    separator: fc.constantFrom(",", ";", "\t"),
    end: fc.constantFrom("\n", "\r\n", "\r"),
    bom: fc.constantFrom("", "\uFEFF"),
    terminated: fc.boolean(),
    size: fc.integer({ min: 1, max: 40 }),
  });
  const property = fc.asyncProperty(file, async ({ rows, separator, end, bom, terminated, size }) => {
    const quote = (text) => (/[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const body = rows.map((row) => row.map(quote).join(separator)).join("\n") + (terminated ? "\n" : "");
    const text = bom + body.replaceAll("\n", end);
    const lineOf = (index) => index + rows.slice(0, index).join().split("\n").length;
    const expected = rows.map((row, index) => [lineOf(index), row]);
    expect(await small(text, separator)).toEqual(expected);
    expect(await streamed(chunked(text, size), separator)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test("any text, however it is quoted, gives csv-parse's rows or the same refusal from both parsers", async () => {
  const unit = fc.constantFrom(...'a名 \u00A0\0\uFEFF,\t""\n\r', '"a"', ',"', '"\n', "\r\n");
  const anyText = fc.string({ unit, maxLength: 25, size: "max" }).map((text) => `h\n${text}`);
  const cell = fc.constantFrom("", "a", " a", '""', '"a,\nb"', '"""a"""', 'a"b', '"a" b', '"a" ', '"a', "\uFEFFa");
  const row = fc.tuple(cell, cell, cell).map((cells) => `${cells.join()}\n`);
  const table = fc.array(row, { maxLength: 6 }).map((rows) => `h,i,j\n${rows.join("")}`);
  const texts = fc.oneof(anyText, table);
  const separators = fc.constantFrom(",", "\t");
  const property = fc.asyncProperty(
    texts,
    separators,
    fc.integer({ min: 1, max: 60 }),
    async (text, delimiter, size) => {
      const whole = await small(text, delimiter).catch(({ message }) => message);
      expect(await streamed(chunked(text, size), delimiter).catch(({ message }) => message)).toEqual(whole);
      if (typeof whole === "string") return expect(whole).toMatch(/^a\.csv:\d+: .*never closed/);
      const options = { delimiter, relax_quotes: true, relax_column_count: true };
      expect(whole.map(([, row]) => row)).toEqual(parse(text.replace(/\r\n?/g, "\n"), options));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 600 });
});

test("a note that starts with a quotation keeps its text, and the rows after it", async () => {
  const text = 'Ana,"Too busy" she said\nBo,ill\nCy,"late, again"\n';
  const expected = [
    [1, ["Ana", '"Too busy" she said']],
    [2, ["Bo", "ill"]],
    [3, ["Cy", "late, again"]],
  ];
  expect([await small(text), await streamed([text])]).toEqual([expected, expected]);
});

test("a quotation that is left open is refused where it would swallow the rows up to the next one", async () => {
  const text = 'Al,fine\nAna,"Too busy\nBo,ill\nCy,"late"\n';
  const message = "a.csv:2: a quotation mark in this row is never closed";
  await expect(small(text)).rejects.toThrow(message);
  await expect(streamed([text])).rejects.toThrow(message);
});

test("both parsers count empty lines", async () => {
  const text = "a,b\n\n\nc,d\n";
  expect((await small(text)).at(-1)).toEqual([4, ["c", "d"]]);
  expect((await streamed([text])).at(-1)).toEqual([4, ["c", "d"]]);
});

test("both parsers refuse a file that stops inside quotes, with the line", async () => {
  const text = 'a,b\nc,"d\ne';
  await expect(small(text)).rejects.toThrow("a.csv:2: the file is cut off");
  await expect(streamed([text])).rejects.toThrow("a.csv:2: the file is cut off");
});

test.each([1 << 18, 1 << 21])("a field just past the limit is refused when chunks hold %i characters", async (size) => {
  const withField = (length) => chunked(`a,b\nc,${"x".repeat(length)}\nd,e\n`, size);
  await expect(streamed(withField(1_000_001))).rejects.toThrow("a.csv:2: over the limit of 1,000,000 characters");
  expect(await streamed(withField(999_000))).toHaveLength(3);
});
