import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { analyseCourse } from "../index.ts";
import { codes, csv } from "../testing/exports.ts";
import { fixture, folder } from "../testing/run.ts";

// A whole course from Moodle, with worksheets, team work, a register and a backup, and the teacher's own files.
const DOWNLOADS = readdirSync(fixture("coursework")).map((name) => [name, readFileSync(fixture("coursework", name))]);
const RECORD =
  "student,date,note,excused until\nNoor Xiong,2026-11-02,Ill,2026-11-30\nJia Loxley,2026-11-03,Wrote,\nJia Loxley,2026-11-10,Rang,\n";
const FILES = [...DOWNLOADS, ["contacted.csv", RECORD]];
const STRANGERS = [
  ["darts.csv", "Name,Round 1 /10\nZed Quill,3\nYara Voss,9\nXim Toll,4\n"],
  ["calls.csv", "Date,Name,Note\n3/4/2026,Zed Quill,rang back\n"],
  ["export.json", '[{"sku":"4'],
  ["notes.txt", "Buy milk"],
];

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

function withRowsReordered([name, content]) {
  if (!/^(logs_|ENV101|Grades-|courseid_|contacted).*\.csv$/.test(name)) return fc.constant([name, content]);
  const [header, ...rows] = parse(content, { bom: true, relax_column_count: true });
  return shuffled(rows).map((others) => [name, csv([header, ...others])]);
}

async function answerFor(files) {
  const path = folder(Object.fromEntries(files));
  const result = await analyseCourse(files.map(([name]) => join(path, name)));
  const { students, quizzes, term, contacts, moreContacts, coursework, excused, recovered } = result;
  return { students, quizzes, term, contacts, moreContacts, coursework, excused, recovered, warnings: codes(result) };
}

let expected;
beforeAll(async () => {
  expected = await answerFor(FILES);
  expect([expected.contacts.length > 0, expected.excused.length]).toEqual([true, 1]);
});

const copies = FILES.map(([name, content]) => [name.replace(/\.\w+$/, " (1)$&"), content]);
const withSomeOf = (others) => fc.subarray(others, { minLength: 1 }).map((more) => [...FILES, ...more]);

test.each([
  ["unrelated files are added", withSomeOf(STRANGERS)],
  ["downloads are repeated", withSomeOf(copies)],
  ["files are reordered", shuffled(FILES)],
  ["rows are reordered", fc.tuple(...FILES.map(withRowsReordered))],
])("the answer does not change when %s", async (_, folders) => {
  const property = fc.asyncProperty(folders, async (files) => {
    expect(await answerFor(files)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true, includeErrorInReport: true });
});
