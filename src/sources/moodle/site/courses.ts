import { DomUtils, parseDocument } from "htmlparser2";
import * as z from "zod/mini";
import { Denied, NotPermitted, type Session } from "./session.ts";

/** A course in which the account is enrolled, in any role. */
export interface Enrolment {
  id: number;
  /** Its short name. */
  name: string;
  inProgress: boolean;
  /** Students can open it. */
  visible: boolean;
}

const listedCourse = z.object({
  id: z.int(),
  shortname: z.string(),
  /** Unix times, or 0 for none. */
  startdate: z.number(),
  enddate: z.number(),
  visible: z.boolean(),
  /** The account chose "Remove from view" on its "My courses" page. */
  hidden: z.boolean(),
});
type ListedCourse = z.infer<typeof listedCourse>;

/** What "My courses" shows under one of its filters. A limit of 0 gives them all at once. */
async function coursesUnder(session: Session, classification: string): Promise<ListedCourse[]> {
  const [reply] = await session.call("the account's courses", {
    core_course_get_enrolled_courses_by_timeline_classification: { classification, limit: 0, offset: 0, sort: "id" },
  });
  const { data } = z.object({ courses: z.array(listedCourse) }).safeParse(reply);
  if (!data)
    throw new Denied("Moodle listed the account's courses in a form that is not known. Pull each by its own address.");
  return data.courses;
}

function isWithinDates({ startdate, enddate }: ListedCourse): boolean {
  const now = Date.now() / 1000;
  return startdate <= now && (!enddate || enddate >= now);
}

/**
 * Moodle says which courses are in progress, since a site can add days of grace to their dates. It leaves out those
 * that the account has removed from view, whose students are still there, so they go by their dates.
 */
export async function enrolmentsOf(session: Session): Promise<Enrolment[]> {
  await session.confirm();
  const all = await coursesUnder(session, "allincludinghidden");
  const current = new Set((await coursesUnder(session, "inprogress")).map(({ id }) => id));
  return all.map((course) => ({
    id: course.id,
    name: DomUtils.textContent(parseDocument(course.shortname)),
    inProgress: course.hidden ? isWithinDates(course) : current.has(course.id),
    visible: course.visible,
  }));
}

async function mayOpen(session: Session, what: string, path: string): Promise<boolean> {
  try {
    await session.page(what, path);
    return true;
  } catch (error) {
    if (error instanceof NotPermitted) return false;
    throw error;
  }
}

/** The list of courses gives no roles. Someone who sees everyone's grades is a teacher even if the log is refused. */
export async function teaches(session: Session, courseId: number): Promise<boolean> {
  return (
    (await mayOpen(session, "the course log", `report/log/index.php?id=${courseId}`)) ||
    mayOpen(session, "the gradebook", `grade/report/grader/index.php?id=${courseId}`)
  );
}
