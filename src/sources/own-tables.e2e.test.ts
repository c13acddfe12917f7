import { REPORT_LANGUAGES } from "../core/languages.ts";
import { analyseCourse } from "../index.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { mailMerge } from "../render/report/student-tables.ts";
import { reportTables } from "../render/report/tables.ts";
import { View } from "../render/report/view.ts";
import { codes, courseFiles, STUDENTS } from "../testing/exports.ts";
import { fixture, folder } from "../testing/run.ts";
import { addedTo } from "./own-copy.ts";

const WHO = ["student", "name", "email", "moodle_id"];
const addedHeaders = (head) => addedTo({ head })?.head[0].filter((header) => !WHO.includes(header)) ?? [];

let result;
beforeAll(async () => {
  result = await analyseCourse([fixture("coursework")]);
});

test.each(REPORT_LANGUAGES)(
  "in %s, a column with any of our headers is the teacher's, and no other is",
  async (lang) => {
    const view = new View(result, await messagesIn(lang));
    const tables = [...reportTables(view), mailMerge(view)].filter(({ fields }) => fields[0].key === "student_key");
    expect(tables).toHaveLength(12);
    for (const form of ["key", "label"]) {
      const fields = tables.flatMap((table) => table.fields.filter(({ key }) => /^[a-z_]+$/.test(key)));
      const ours = fields.filter(({ key }) => !WHO.includes(key) && !key.endsWith("_key")).map((field) => field[form]);
      for (const { key, fields, rows } of tables) {
        const header = fields.map((field) => field[form]);
        const cells = (rows[0] ?? []).map((cell) => String(cell ?? ""));
        expect([key, addedHeaders([header, cells])]).toEqual([key, []]);
        for (const added of new Set([...ours, "Total"]))
          expect([
            key,
            addedHeaders([
              [...header, added],
              [...cells, "7"],
            ]),
          ]).toEqual([key, [added]]);
      }
    }
  },
);

test.each([
  ["student_key,student,2026-09-01,2026-10-01,total,Quiz,Question", "3,4,7,1,1", ["Quiz", "Question"]],
  ["student_key,student,2026-09-01,total,Active", "3,3,1", ["Active"]],
  ["student_key,student,2026-09-01,all_clicks,Essay,Total", "3,3,7,7", ["Essay", "Total"]],
  ["student_key,student,mean_percent,Quiz", "40,7", ["Quiz"]],
])("of %s, with %s, the teacher's are %j", (header, cells, added) => {
  expect(addedHeaders([header.split(","), `u1,Ana,${cells}`.split(",")])).toEqual(added);
});

test("such a column counts as a mark, or is named in a warning", async () => {
  const rows = STUDENTS.map(({ id, name }) => `u${id},${name},3,3,${id},${id - 10}\n`).join("");
  const copy = `student_key,student,2026-10-05,all_clicks,Quiz,Absences\n${rows}`;
  const found = await analyseCourse([folder({ ...courseFiles(), "copy.csv": copy })]);
  expect(found.account.files.find(({ name }) => name === "copy.csv").items.map(({ name }) => name)).toEqual(["Quiz"]);
  expect(codes(found)).toContain("unread-column");
  expect(found.warnings.map(({ message }) => message).join()).toContain("Absences");
});
