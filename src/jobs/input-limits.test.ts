// Each limit is lowered to the size of a small input, to test both of its sides. Where a file's size or header gives
// it away, the stated limit is tested too, on a file that only claims to be that large.

import { truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { jest } from "@jest/globals";
import { unzipSync } from "fflate";
import { writeOds } from "hucre/ods";
import { writeXlsx } from "hucre/xlsx";
import { pack } from "tar-stream";
import { LIMITS } from "../core/limits.ts";
import { openFile } from "../read/open.ts";
import { bodyOf } from "../read/table.ts";
// Loaded before any limit is lowered, since it works out others from them.
import "../read/workbook.ts";
import { eachEntry } from "../sources/moodle/backup/archive.ts";
import { XmlReader } from "../sources/moodle/backup/xml.ts";
import { FACTS_FORMAT } from "../sources/moodle/pulled-file.ts";
import { folder } from "../testing/run.ts";
import { simulate } from "../testing/simulate.ts";
import { load } from "./load.ts";
import { analyseCourse } from "./report.ts";

afterEach(() => jest.restoreAllMocks());

const lower = (limit, value) => jest.replaceProperty(LIMITS, limit, value);
const fileOf = (name, content) => join(folder({ [name]: content }), name);

/** `read` succeeds with the limit at `size`, and is refused with it one lower. */
async function expectLimit(limit, size, read, refusal) {
  lower(limit, size);
  await read();
  lower(limit, size - 1);
  await expect(read()).rejects.toThrow(refusal);
}

/** A file that starts with this text, and whose other bytes take no room on the disk. */
function sparse(name, start, size) {
  const path = fileOf(name, start);
  truncateSync(path, size);
  return path;
}

async function rowsIn(path) {
  const { tables } = await openFile(path, () => 5);
  return bodyOf(tables[0], 0);
}

test("the limits are those that the manual states", () => {
  expect(LIMITS).toMatchObject({
    logRows: 25_000_000,
    tableRows: 1_000_000,
    students: 50_000,
    fieldLength: 1_000_000,
    backupExpansion: 100,
    backupFreeBytes: 200_000_000,
    backupXmlBytes: 500_000_000,
    backupFieldLength: 50_000_000,
  });
});

test("students in a course", () => {
  const course = folder(simulate({ size: 6, lastDay: 3, quizzes: [] }));
  return expectLimit("students", 6, () => analyseCourse([course]), /^logs_.*over the limit of 5 students/);
});

describe("a table", () => {
  const PEOPLE = Array.from({ length: 200 }, (_, row) => ({ name: row ? `Bo ${row}` : "Ann Smith", mark: "1" }));
  const ROWS = [["name", "mark"], ...PEOPLE.map(Object.values)];
  const CSV = `${ROWS.join("\n")}\n\n`;
  const JSON_TEXT = JSON.stringify(PEOPLE);
  const book = { sheets: [{ name: "Marks", rows: ROWS }] };
  const FORMATS = { csv: () => CSV, json: () => JSON_TEXT, xlsx: () => writeXlsx(book), ods: () => writeOds(book) };
  const reader = async (format) => {
    const path = fileOf(`a.${format}`, await FORMATS[format]());
    return () => rowsIn(path);
  };

  test.each(Object.keys(FORMATS))("rows of %s, less the header and empty ones", async (format) =>
    expectLimit("tableRows", 200, await reader(format), `a.${format}: over the limit of 199 rows`),
  );

  test.each(["json", "xlsx", "ods"])("characters in a field of %s", async (format) =>
    expectLimit("fieldLength", 9, await reader(format), /^a\.\w+:\d: over the limit of 8 characters in a field/),
  );

  test("characters in a field of CSV", async () => {
    const read = (length) => rowsIn(fileOf("a.csv", `name,mark\nAnn,1\n${"x".repeat(length)},2\n`));
    expect(await read(1_000_000)).toHaveLength(2);
    await expect(read(1_000_001)).rejects.toThrow("a.csv:3: over the limit of 1,000,000 characters");
  });

  test("bytes of CSV", async () => {
    const start = "name,mark\n".repeat(30_000);
    const open = (size) => openFile(sparse("a.csv", start, size), () => 5);
    expect(await open(10e9)).toMatchObject({ kind: "tables" });
    await expect(open(10e9 + 1)).rejects.toThrow("a.csv: over the limit of 10 GB");
  });

  test("bytes of JSON", async () => {
    const refusal = "a.json: over the limit of 200 MB of JSON";
    await expect(rowsIn(sparse("a.json", JSON_TEXT, 200e6 + 1))).rejects.toThrow(refusal);
    const pulled = sparse("a.json", `{"format": "${FACTS_FORMAT}"`, 200e6 + 1);
    await expect(load([pulled], {})).rejects.toThrow(refusal);
    await expectLimit("jsonBytes", JSON_TEXT.length, await reader("json"), "MB of JSON");
  });

  /** A zip file whose directory says that one part unpacks to this size. */
  function forged(bytes, part, size) {
    const [NAME_AT, SIZE_AT] = [46, 24];
    const copy = Buffer.from(bytes);
    copy.writeUInt32LE(size, copy.lastIndexOf(part) - NAME_AT + SIZE_AT);
    return copy;
  }

  test.each([
    ["xlsx", "xlsxUnpackedBytes", "xl/worksheets/sheet1.xml", 2e9, "2,000 MB when unpacked"],
    ["xlsx", "xlsxStringBytes", "xl/sharedStrings.xml", 100e6, "100 MB of distinct text"],
    ["ods", "odsUnpackedBytes", "content.xml", 200e6, "200 MB when unpacked"],
  ])("%s: %s", async (format, limit, part, stated, words) => {
    const bytes = await FORMATS[format]();
    const parts = unzipSync(bytes);
    const counted = limit === "xlsxStringBytes" ? [parts[part]] : Object.values(parts);
    const size = counted.reduce((sum, { length }) => sum + length, 0);
    const justOver = fileOf(`a.${format}`, forged(bytes, part, stated + 1 - size + parts[part].length));
    await expect(rowsIn(justOver)).rejects.toThrow(`a.${format}: over the limit of ${words}`);
    const path = fileOf(`a.${format}`, bytes);
    await expectLimit(limit, size, () => rowsIn(path), "over the limit");
  });
});

describe("a backup", () => {
  const BLOCK = 512;
  const walk = (path, answer = "next") => eachEntry({ path, name: "a.mbz" }, async () => answer);

  /** A whole archive of one file of zeros, with its packed and unpacked size. */
  async function zeros(length) {
    const tar = pack();
    tar.entry({ name: "files/a" }, Buffer.alloc(length));
    tar.finalize();
    const chunks: Buffer[] = [];
    for await (const chunk of tar) chunks.push(chunk as Buffer);
    const [plain, packed] = [Buffer.concat(chunks), gzipSync(Buffer.concat(chunks))];
    return { path: fileOf("a.mbz", packed), packed: packed.length, unpacked: plain.length };
  }

  /** An archive that is only the header of a file which would end at this byte. */
  async function promising(end) {
    const tar = pack();
    tar.entry({ name: "files/a", size: end - BLOCK }).on("error", () => {});
    const header = await new Promise<Buffer>((resolve) => tar.once("data", resolve));
    return fileOf("a.mbz", gzipSync(header));
  }

  test("bytes when unpacked", async () => {
    await expect(walk(sparse("a.mbz", "", 50e9 + 1))).rejects.toThrow("a.mbz: over the limit of 50 GB when unpacked");
    const { path, unpacked } = await zeros(4096);
    await expectLimit("backupUnpackedBytes", unpacked, () => walk(path), "GB when unpacked");
  });

  test("any expansion is allowed up to 200 MB", async () => {
    const refusal = "a.mbz: over the limit of 100 times its own size";
    await expect(walk(await promising(200e6 + 2 * BLOCK), "stop")).rejects.toThrow(refusal);
    const { path, unpacked } = await zeros(100_000);
    await expectLimit("backupFreeBytes", unpacked, () => walk(path), refusal);
  });

  test("times its own size, past that", async () => {
    lower("backupFreeBytes", 0);
    const { path, packed, unpacked } = await zeros(100_000);
    await expectLimit("backupExpansion", Math.ceil(unpacked / packed), () => walk(path), "times its own size");
  });

  const XML = "<groups><group><name>A</name></group><group><name>B</name></group></groups>";
  const WANTED = { rows: { "/groups/group": ["name"] } };
  async function readTwice() {
    const reader = new XmlReader("a.mbz");
    for (const _ of [1, 2]) await reader.read([Buffer.from(XML)], WANTED);
  }

  test("bytes of XML, over all its files", () =>
    expectLimit("backupXmlBytes", 2 * XML.length, readTwice, /^a\.mbz: over the limit of .* MB of settings/));

  test("rows kept, over all its files", () =>
    expectLimit("tableRows", 4, readTwice, "a.mbz: over the limit of 3 rows"));

  test("characters in a field, to within a chunk", async () => {
    lower("backupFieldLength", 1000);
    const read = (length) => {
      const chunks = XML.replace("A", "x".repeat(length)).match(/.{1,20}/g);
      return new XmlReader("a.mbz").read(
        chunks.map((chunk) => Buffer.from(chunk)),
        WANTED,
      );
    };
    expect((await read(400)).group[0].fields.name).toHaveLength(400);
    await expect(read(1001)).rejects.toThrow("a.mbz: over the limit of 1,000 characters in a field");
  });
});

describe("a log's rows", () => {
  const HEADER = "Time,User full name,Affected user,Event context,Component,Event name,Description,Origin";
  const ROW =
    "2026-10-01 10:00,Ana Ruiz,-,Course: Tides,System,Course viewed,The user with id '7' viewed the course with id '3'.,web";

  test("are counted as they are read", async () => {
    const rows = [HEADER, ...Array(40).fill(ROW)].map((line) => line.split(","));
    const path = fileOf("logs.xlsx", await writeXlsx({ sheets: [{ name: "Log", rows }] }));
    await expectLimit("logRows", 40, () => load([path], {}), "logs.xlsx: over the limit of 39 rows");
  });

  test("are estimated first in a CSV file, so that one far past the limit is not read", async () => {
    // Reading would stop at the open quotation mark, and with another message.
    const path = fileOf(
      "logs.csv",
      `${[HEADER, ...Array(50).fill(ROW), '"open', ...Array(950).fill(ROW)].join("\n")}\n`,
    );
    lower("logRows", 1100);
    await expect(load([path], {})).rejects.toThrow("cut off");
    lower("logRows", 900);
    await expect(load([path], {})).rejects.toThrow("logs.csv: over the limit of 900 rows");
  });
});
