import { plural } from "../../core/text.ts";

/** The index of many courses' reports. */
export const batch = {
  headline: (courses: number, failed: number): string =>
    failed
      ? `${failed} of ${plural(courses, "course")} could not be reported on.`
      : `${plural(courses, "course")} reported on.`,
  title: "All courses",
  kicker: "Batch report",
  courses: "Courses",
  flaggedMeans:
    "Flagged counts the students with a reason for contact, such as silence, missed work or low scores. New counts those of them who were not flagged a week earlier.",
  staleMeans:
    "A stale course failed or was not found this time, and its figures and link are those of its last good report.",
  statuses: { ok: "Reported", stale: "Stale", failed: "Failed" },
  warnings: (count: number): string => plural(count, "warning"),
  old: "Old",
  course: "Course",
  status: "Status",
  age: "Log's age in days",
  logEnds: "Log ends",
  students: "Students",
  logRows: "Log rows",
  flagged: "Flagged",
  newlyFlagged: "New",
};
