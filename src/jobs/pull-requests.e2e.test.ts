import { moodleSite, PASSWORD } from "../testing/moodle-site.ts";
import { folder } from "../testing/run.ts";
import { pull } from "./pull.ts";

/** What a pull asks of a course with so many quizzes and assignments, and so many students besides the usual ones. */
async function queriesFor({ quizzes = 1, assignments = 1, moreStudents = 0 }) {
  const site = await moodleSite();
  const some = (length, type, first) => Array.from({ length }, (_, at) => ({ id: first + at, type, name: type }));
  site.activities = [...some(quizzes, "quiz", 7), ...some(assignments, "assign", 100)];
  for (let id = 1; id <= moreStudents; id++) site.people.push({ id, name: `Ada ${id}`, email: `${id}@example.org` });
  try {
    const { warnings } = await pull(site.url, { user: "teacher", password: PASSWORD }, { out: folder() });
    expect(warnings).toEqual([]);
    return site.queries.filter((query) => !query.startsWith("login/"));
  } finally {
    site.close();
  }
}

test("no page is asked for twice", async () => {
  const queries = await queriesFor({ quizzes: 2, assignments: 2 });
  expect(queries).toEqual([...new Set(queries)]);
});

test("a quiz takes five requests, an assignment three, and a student none", async () => {
  const { length: least } = await queriesFor({});
  expect(await queriesFor({ quizzes: 3 })).toHaveLength(least + 10);
  expect(await queriesFor({ assignments: 3 })).toHaveLength(least + 6);
  expect(await queriesFor({ moreStudents: 500 })).toHaveLength(least);
});
