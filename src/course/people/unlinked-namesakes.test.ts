import { analyseCourse } from "../../jobs/report.ts";
import { codes, courseFiles, person, QUIZ, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

test("namesakes in the gradebook are not said to have left", async () => {
  const { [QUIZ]: _, ...files } = courseFiles([...STUDENTS, person(17, "Ana", "Núñez", 2, 6)]);
  expect(codes(await analyseCourse([folder(files)], {}))).toEqual(["unlinked"]);
});
