import { analyseCourse } from "../../index.ts";
import { codes, courseFiles } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

const analyse = (rows) =>
  analyseCourse([folder({ ...courseFiles(), "contacted.csv": `student,date,note,excused until\n${rows}` })]);
const listed = ({ contacts }) => contacts.map(({ student }) => student);

test("with no notes, the student who missed the quiz is listed", async () => {
  expect(listed(await analyse(""))).toContain("s16@example.org");
});

test.each([
  "Finn Weiß,2026-10-21,Ill,2026-10-30",
  "s16@example.org,21/10/2026,Ill,30 Oct",
  "16,21.10.26,,30.10.26",
  "u16,2026-10-21,,2026-10-30",
])("%s excuses him", async (row) => {
  const result = await analyse(row);
  expect(listed(result)).not.toContain("s16@example.org");
  expect(codes(result)).toEqual([]);
});

test("a row that fits nobody, or has no readable date, is reported with its line", async () => {
  const { warnings } = await analyse("Finn Weiß,soon,Ill,\nFin Wise,2026-10-21,Ill,\n");
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('contacted.csv:2: cannot read "soon"'),
    expect.stringContaining("Fin Wise (line 3)"),
  ]);
});
