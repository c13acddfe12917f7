import { readdirSync, readFileSync } from "node:fs";
import { analyseCourse } from "../../jobs/report.ts";
import { fixture, folder } from "../../testing/run.ts";

// In this course, Saoirse was suspended on 30 September, and Nia joined Group B, whose journal is due on 18 November.
const filesLike = (pattern) =>
  readdirSync(fixture("coursework"))
    .filter((name) => pattern.test(name))
    .map((name) => fixture("coursework", name));
const named = (result, first) => result.students.find(({ name }) => name.startsWith(first));
const stateOf = (result, first, title) =>
  result.coursework.find(({ name }) => name === title).cells.find(({ student }) => student === named(result, first).key)
    .state;

test.each([
  [/^logs/, []],
  [/^logs|Attendances/, ["Saoirse Ibarra"]],
  [/^logs|^Grades-/, ["Saoirse Ibarra"]],
])("with the files %s, those taken to be suspended are %j", async (pattern, expected) => {
  const { account } = await analyseCourse(filesLike(pattern));
  expect(account.inferences.find(({ id }) => id === "inactive")?.figures.personal ?? []).toEqual(expected);
});

test("her team's poster is not held against a student who had been suspended", async () => {
  expect(stateOf(await analyseCourse(filesLike(/./)), "Saoirse", "Group poster")).toBe("not enrolled");
});

test("a student who joined a group after the participants list was made has the group's deadline", async () => {
  const list = readFileSync(filesLike(/participants/)[0], "utf8").replace(/^"?Nia\b.*\n/m, "");
  const result = await analyseCourse([...filesLike(/^logs|-nu\.mbz/), folder({ "courseid_2_participants.csv": list })]);
  expect(stateOf(result, "Nia", "Reflective journal")).toBe("not due");
});
