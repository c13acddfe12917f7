import { analyse, reportSnapshot } from "../analysis/report.ts";
import { Notices } from "../core/notices.ts";
import { analyseCourse } from "../jobs/report.ts";
import { DEFAULTS } from "../settings/settings.ts";
import { listFiles } from "../sources/files.ts";
import { gather } from "../sources/gather.ts";
import { folder } from "../testing/run.ts";
import { emailOf, simulate, weeklyQuizzes } from "../testing/simulate.ts";
import { buildCourse } from "./build.ts";

const small = (options = {}) => simulate({ size: 6, lastDay: 20, quizzes: weeklyQuizzes(2), ...options });

test("building a course leaves its sources as they were, and analysing it leaves the course", async () => {
  const files = { ...small({ lastDay: 12, material: () => "Old name" }), ...small() };
  files["SIM-Quiz 1-grades.csv"] = files["SIM-Quiz 1-grades.csv"].replaceAll("  10:", "  11:");
  files["tests.csv"] = `Email,Test 1 (2026-09-20) /10\n${emailOf(1)},7\n${emailOf(2)},8\n`;
  const notices = new Notices();
  const { sources } = await gather(listFiles([folder(files)]).files, { notices });
  const read = JSON.stringify(sources);
  const course = buildCourse(sources, DEFAULTS, notices);
  expect(notices.warnings.map(({ id }) => id)).toContain("shifted-report");
  expect(JSON.stringify(sources)).toBe(read);

  const built = JSON.stringify(course);
  expect(analyse(reportSnapshot(course), notices).quizzes).toHaveLength(3);
  expect(JSON.stringify(course)).toBe(built);
});

test("a student's key does not change at their first visit, even where the log has no enrolments", async () => {
  const keysOn = async (lastDay) => {
    const files = small({ lastDay, away: (student, day) => student === 0 && day < 15 });
    const log = Object.keys(files).find((name) => name.startsWith("logs_"));
    files[log] = files[log].replace(/^.*(enrolled the user|assigned the role).*\n/gm, "");
    return (await analyseCourse([folder(files)])).students.map(({ key, moodleId }) => [key, moodleId]);
  };
  expect((await keysOn(13))[0]).toEqual([emailOf(0), null]);
  expect((await keysOn(20))[0]).toEqual([emailOf(0), 100]);
});
