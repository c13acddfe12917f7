import type { Facts } from "../../pulled-file.ts";
import { Denied } from "../session.ts";
import { documentOf, findAll, linkIn, textIn, withClass } from "./elements.ts";
import { type Visit, wholePage } from "./visit.ts";

const GRADE_CELL = /^u(\d+)i(\d+)$/;

/**
 * Who is graded, and which of their grades are excluded, from the grader report. Opening it also has Moodle regrade
 * a gradebook that is waiting for that, without which it refuses the export.
 */
export async function graderFacts(visit: Visit): Promise<{ graded: number[]; excluded: Facts["excluded"] }> {
  const path = `grade/report/grader/index.php?id=${visit.courseId}&group=0&sifirst=&silast=`;
  const everyRow = { parameter: "perpage", preference: "grade_report_studentsperpage", wanted: "0", usual: "20" };
  const report = documentOf(await wholePage(visit, "the grader report", path, [everyRow]));
  const headers = new Map(
    findAll(report, ({ name, attribs }) => name === "th" && "data-itemid" in attribs)
      .filter((header) => withClass(header, "gradeitemheader"))
      .map((header) => [header.attribs["data-itemid"], header]),
  );
  const grades = findAll(report, ({ attribs }) => GRADE_CELL.test(attribs.id ?? "")).map((cell) => {
    const [, person, item] = GRADE_CELL.exec(cell.attribs.id ?? "") ?? [];
    return { cell, person: Number(person), header: headers.get(item) };
  });
  if (!grades.length)
    throw new Denied("Moodle's grader report shows no grades. If it is recalculating them, pull again later.");
  const excluded = grades
    .filter(({ cell }) => findAll(cell, ({ attribs }) => attribs.title === visit.labels.excluded).length)
    .map(({ person, header }) => ({
      activity: linkIn(header, /\/mod\/\w+\/\w+\.php\?id=(\d+)/)?.id ?? null,
      name: textIn(withClass(header, "gradeitemheader")),
      person,
    }));
  return { graded: [...new Set(grades.map(({ person }) => person))], excluded };
}
