import { analyseCourse } from "../../index.ts";
import { codes, csv, GRADEBOOK, gradebookRows, LOG, logFile, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

test.each([
  ["the class's", 25, STUDENTS, ["partial-gradebook"]],
  ["the other group's", 25, STUDENTS.slice(3), ["partial-gradebook"]],
  ["the other group's", 24, STUDENTS.slice(3), []],
])("one group's gradebook beside %s from %i hours before drops nobody", async (_, hours, students, warned) => {
  const older = csv(gradebookRows(students)).replaceAll("1792746000", String(1792746000 - hours * 3600));
  const result = await analyseCourse([
    folder({
      [LOG]: logFile(),
      [GRADEBOOK]: csv(gradebookRows(STUDENTS.slice(0, 3))),
      [GRADEBOOK.replace("1023", "1022")]: older,
    }),
  ]);
  expect([result.students.filter(({ active }) => active).length, codes(result)]).toEqual([6, warned]);
});
