import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { writeOds } from "hucre/ods";
import { folder } from "../testing/run.ts";
import { openWorkbook } from "./workbook.ts";

const place = join(folder(), "book");

/** Each sheet's rows, as their lines and cells. */
async function read(bytes) {
  writeFileSync(place, bytes);
  const sheets = [];
  for (const table of (await openWorkbook(place, "book")).tables) {
    const lines = [];
    for await (const { rows, lineOf } of table.batches()) rows.forEach((row, at) => void lines.push([lineOf(at), row]));
    sheets.push(lines);
  }
  return sheets;
}

const zipped = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
const xlsx = (rows, { book = "", styles = "", strings = "" } = {}) =>
  zipped({
    "xl/workbook.xml": `<workbook>${book}<sheets><sheet name="A" r:id="one"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="one" Target="/xl/worksheets/a.xml"/></Relationships>',
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/worksheets/a.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
const ods = (rows, kind = "office:spreadsheet") =>
  zipped({ "content.xml": `<${kind}><table:table>${rows}</table:table></${kind}>` });
const firstRow = async (bytes) => (await read(bytes))[0][0][1];

const cell = fc.oneof(
  fc.constant(null),
  fc.string({ unit: fc.constantFrom(..."aé名😀<>&\"'"), minLength: 1, maxLength: 4 }),
  fc.integer({ min: -9999, max: 9999 }).map((number) => number / 100),
  fc.boolean(),
  fc.integer({ min: 1e9, max: 2e9 }).map((seconds) => new Date(seconds * 1000)),
);
// A sheet of one column might be taken for a CSV file's lines.
const grid = fc
  .array(fc.array(cell, { maxLength: 30 }), { maxLength: 5 })
  .map((rows) => [["first", "second"], ...rows]);
const textOf = (value) => (value instanceof Date ? value.toISOString().slice(0, 19) : String(value ?? ""));
const expected = (rows) =>
  rows.flatMap((row, at) => {
    const filled = row.slice(0, row.findLastIndex((value) => value !== null) + 1);
    return filled.length ? [[at + 1, filled.map(textOf)]] : [];
  });

const WRITERS = {
  XLSX(rows) {
    const book = new ExcelJS.Workbook();
    book.addWorksheet("A").addRows(rows);
    return book.xlsx.writeBuffer();
  },
  ODS: (rows) => writeOds({ sheets: [{ name: "A", rows }] }),
};

test.each(Object.keys(WRITERS))("any cells that another library writes as %s are read back", async (format) => {
  const property = fc.asyncProperty(grid, async (rows) => {
    expect(await read(await WRITERS[format](rows))).toEqual([expected(rows)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a sheet of many chunks keeps every character that a chunk's end cuts", async () => {
  const text = "名😀".repeat(20);
  const row = `<row><c t="str"><v>${text}</v></c><c><v>1</v></c></row>`;
  const [lines] = await read(xlsx(row.repeat(5000)));
  expect([lines.length, lines.at(-1)[0], new Set(lines.map(([, cells]) => cells.join()))]).toEqual([
    5000,
    5000,
    new Set([`${text},1`]),
  ]);
});

test("a name in several runs is whole, and its furigana is left out", async () => {
  const strings = '<si><r><t>山田</t></r><r><t xml:space="preserve"> 花子</t></r><rPh><t>ヤマダ</t></rPh></si>';
  expect(await firstRow(xlsx('<row><c t="s"><v>0</v></c></row>', { strings }))).toEqual(["山田 花子"]);
});

test("a formula gives its value, whatever the prefix of its elements", async () => {
  const row = '<x:row><x:c r="B1"><x:f>1+2</x:f><x:v>2.9999999999999999</x:v></x:c></x:row>';
  expect(await firstRow(xlsx(row))).toEqual(["", "3"]);
});

test.each([
  ["dd/mm/yyyy", "", "2026-11-02T12:00:00"],
  ["dd/mm/yyyy", '<workbookPr date1904="1"/>', "2030-11-03T12:00:00"],
  ["0.0%", "", "4632850%"],
  ["0 &quot;days&quot;", "", "46328.5"],
  ["[Red]0.00\\%", "", "46328.5"],
  ["General", "", "46328.5"],
])("46328.5 in the format %s%s is %s", async (code, book, text) => {
  const styles = `<numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="164"/></cellXfs>`;
  expect(await firstRow(xlsx('<row><c s="0"><v>46328.5</v></c></row>', { book, styles }))).toEqual([text]);
});

test("an ODS sheet's repeats are spelt out, and its comments and covered cells are not read", async () => {
  const name = "<office:annotation><text:p>note</text:p></office:annotation><text:p>Ana<text:s/>Ruiz</text:p>";
  const rows = `<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
    <table:table-row table:number-rows-repeated="2"><table:table-cell>${name}</table:table-cell>
    <table:covered-table-cell><text:p>old</text:p></table:covered-table-cell>
    <table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="7"/>
    <table:table-cell table:number-columns-repeated="16000"/></table:table-row>`;
  const cells = ["Ana Ruiz", "", "7", "7"];
  expect(await read(ods(rows))).toEqual([[4, 5].map((line) => [line, cells])]);
  expect(await read(ods(rows, "office:text"))).toEqual([]);
});

test.each([
  ["a sheet that stops short", xlsx("<row><c><v>1</v>")],
  ["a file that stops short", xlsx("").subarray(0, 200)],
])("%s is refused", async (_, bytes) => {
  await expect(read(bytes)).rejects.toThrow("book: the workbook is cut off or damaged");
});
