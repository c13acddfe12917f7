import type { Notices } from "../../../../core/notices.ts";
import { FACTS_FORMAT, FACTS_VERSION, type Facts, type PulledActivity } from "../../pulled-file.ts";
import { PassingFailure } from "../connection.ts";
import { Denied, type Session } from "../session.ts";
import type { WebPage } from "../web-page.ts";
import { deadlinesOf, settingsOf } from "./activity.ts";
import { assignmentFacts } from "./assignment.ts";
import { registerOf } from "./attendance.ts";
import { graderFacts } from "./grader.ts";
import { participantsOf } from "./participants.ts";
import { quizFacts } from "./quiz.ts";
import { beginVisit, type Listed, type Visit } from "./visit.ts";

const READERS = { assign: assignmentFacts, quiz: quizFacts };
/** After this many parts have found the site down or silent, the rest are not asked for. */
const MOST_OUTAGES = 2;

/** Reads one part of the facts. Undefined, with a warning, if its pages are refused or cannot be read. */
type Attempt = <T>(read: () => Promise<T>) => Promise<T | undefined>;

function attempter(notices: Notices): Attempt {
  let outages = 0;
  return async (read) => {
    if (outages === MOST_OUTAGES) return undefined;
    try {
      return await read();
    } catch (error) {
      if (error instanceof PassingFailure) outages++;
      else if (!(error instanceof Denied)) throw error;
      notices.warn("not-downloaded/facts", { cause: error.message });
      return undefined;
    }
  };
}

async function activitiesOf(
  visit: Visit,
  listed: Listed[],
  earlier: PulledActivity[],
  attempt: Attempt,
): Promise<PulledActivity[]> {
  const found = new Map(earlier.map((one) => [one.id, one]));
  for (const [type, factsOf] of Object.entries(READERS)) {
    const own = listed.filter((one) => one.type === type);
    const deadlines = own.length ? await attempt(() => deadlinesOf(visit, type)) : undefined;
    if (!deadlines) continue;
    for (const activity of own) {
      const { inRestrictedSection: _, ...outline } = activity;
      const known = { ...outline, readAt: visit.now, due: deadlines.get(activity.id) };
      // A deadline without its extensions would accuse people, so an activity is read whole or not at all.
      const fresh = await attempt(async () => ({
        ...known,
        ...(await settingsOf(visit, activity)),
        ...(await factsOf(visit, known)),
      }));
      if (fresh) found.set(activity.id, fresh);
    }
  }
  return listed.flatMap(({ id }) => found.get(id) ?? []);
}

/**
 * Reads Moodle's facts about a course, with a few requests for each activity. A part that cannot be read is taken
 * from the `earlier` facts. Undefined if not even the course's outline can be. `page` is the list of its quizzes.
 */
export async function gatherFacts(
  session: Session,
  { courseId, page, earlier }: { courseId: number; page: WebPage; earlier: Facts | undefined },
  notices: Notices,
): Promise<Facts | undefined> {
  const attempt = attempter(notices);
  const begun = await attempt(() => beginVisit(session, courseId, page));
  if (!begun) return undefined;
  const [visit, listed] = begun;
  const grader = await attempt(() => graderFacts(visit));
  const activities = await activitiesOf(visit, listed, earlier?.activities ?? [], attempt);
  const submitters = activities.flatMap(({ work }) => work.flatMap(({ person, state }) => (state ? person : [])));
  const students = new Set(grader?.graded ?? submitters);
  const participants = (await attempt(() => participantsOf(visit, students))) ?? earlier?.participants;

  const attendance: Facts["attendance"] = [];
  for (const { id } of listed.filter(({ type }) => type === "attendance")) {
    const register = (await attempt(() => registerOf(visit, id))) ?? earlier?.attendance.find((one) => one.id === id);
    if (register) attendance.push(register);
  }

  // An activity's pages can show a tutor the students of other groups, who are not theirs to keep.
  const current = participants?.people.filter(({ suspended }) => !suspended).map(({ id }) => id) ?? [];
  const ours = new Set([...current, ...(grader?.graded ?? [])]);
  const isOurs = ({ person }: { person: number }): boolean => !participants || ours.has(person);
  return {
    format: FACTS_FORMAT,
    version: FACTS_VERSION,
    courseId,
    readAt: visit.now,
    participants,
    activities: activities.map((activity) => ({ ...activity, work: activity.work.filter(isOurs) })),
    excluded: grader?.excluded ?? earlier?.excluded ?? [],
    attendance: attendance.map((register) => ({ ...register, rows: register.rows.filter(isOurs) })),
  };
}
