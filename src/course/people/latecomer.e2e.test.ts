import { analyseCourse } from "../../index.ts";
import { codes, csv, gradebookRows, LOG, logFile, logRows, person, STUDENTS } from "../../testing/exports.ts";
import { folder } from "../../testing/run.ts";

const NIA = person(17, "Nia", "Underhill", 0, 6);

async function warningsWith(downloaded, inLog = STUDENTS) {
  const [header, ...rows] = gradebookRows([...STUDENTS, NIA]);
  const stamped = rows.map((row) => [...row.slice(0, -1), String(Date.parse(downloaded) / 1000)]);
  return codes(
    await analyseCourse([folder({ [LOG]: logFile(logRows(inLog)), "SEA Grades.csv": csv([header, ...stamped]) })]),
  );
}

test("someone with marks whom an old log lacks is put down to its age alone", async () => {
  expect(await warningsWith("2026-11-15")).toEqual(["stale-log"]);
});

test("they are warned of if the log is as new as the marks, or has a name that may be theirs", async () => {
  expect(await warningsWith("2026-10-22")).toContain("unlinked");
  expect(await warningsWith("2026-11-15", [...STUDENTS, person(17, "Nia", "Underhil", 2, null)])).toContain("unlinked");
});
