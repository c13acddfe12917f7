import { countUpTo } from "../core/collections.ts";
import { By, Kind } from "../course/course.ts";
import type { Snapshot } from "../course/snapshot/standing.ts";
import type { Participation } from "./result.ts";

const COUNTS_AS: Partial<Record<number, keyof Participation>> = {
  [Kind.wikiPageWritten]: "written",
  [Kind.forumPosted]: "written",
  [Kind.wikiPageViewed]: "read",
  [Kind.discussionViewed]: "read",
};

/** By student: how often they wrote in the wiki or a forum, and how often they read a page or discussion. */
export function participationOf({ course, asOf }: Snapshot): Participation[] {
  const { kind, by, account, time } = course.log.events;
  const counts = course.students.map(() => ({ written: 0, read: 0 }));
  for (let row = countUpTo(time, asOf) - 1; row >= 0; row--) {
    const countsAs = COUNTS_AS[kind[row]!];
    if (!countsAs || by[row] !== By.self) continue;
    const own = counts[course.studentOf[account[row]!] ?? -1];
    if (own) own[countsAs]++;
  }
  return counts;
}
