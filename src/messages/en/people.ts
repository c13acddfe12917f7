import { grouped, plural } from "../../core/text.ts";

/** Each student across a batch's courses, and the advisers' pages. */
export const people = {
  title: "Students across courses",
  headline: (students: number, listed: number, several: number): string =>
    `${plural(students, "student")}: ${grouped(listed)} with a reason for contact, ${grouped(several)} of them in more than one course.`,
  listedIn: { several: "Listed in several courses", one: "Listed in one course", none: "Not listed" },
  coursesListed: "Courses listed in",
  /** When someone was last seen. */
  never: "never",
  folder: "Folder",
  adviser: "Adviser",
  advisers: "Advisers",
  noAdviser: "No adviser",
  failed: (courses: number): string =>
    `${plural(courses, "course")} could not be reported on, so students or reasons may be missing here.`,
  staleMeans: "A stale course could not be reported on this time, so what is shown is from its last good report.",
  leftOut: "Left out",
  leftOutMeans: "Courses with pseudonyms are never joined to courses with names, so some are not shown here.",
  sheets: {
    students: "A row for each student, those listed in the most courses first.",
    reasons: "A row for each student in each course, with their reasons, last visit and last contact.",
  },
};
