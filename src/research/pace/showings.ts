import { at, count } from "../../core/collections.ts";

/** With under this share of the class on a page, only those who read ahead anyway are there. */
const FEWEST_FOLLOWING = 0.2;

/** An unbroken stay of the teacher's on one page, from step `start` up to but not including `end`. */
export interface Showing {
  page: number;
  start: number;
  end: number;
}

/** Each student's page at every step, null until they open the material. */
type ClassPages = (number | null)[][];

export function showingsOf(teacherPages: number[]): Showing[] {
  const starts = [...teacherPages.keys()].filter((step) => teacherPages[step] !== teacherPages[step - 1]);
  return starts.map((start, index) => ({
    page: at(teacherPages, start),
    start,
    end: starts[index + 1] ?? teacherPages.length,
  }));
}

function isFollowed({ page, start, end }: Showing, students: ClassPages): boolean {
  const present = count(students, (pages) => pages[end - 1] !== null);
  const came = count(students, (pages) => pages.slice(start, end).includes(page));
  return came > 0 && came / present >= FEWEST_FOLLOWING;
}

/**
 * Parts the pages that were taught from looks ahead: pages further on, to which the class had not come when the
 * teacher joined it again on an earlier one. During a look ahead, the page before it is still being taught. A teacher
 * who goes on without the class and does not turn back is teaching.
 */
export function withoutLooksAhead(
  shownPages: number[],
  students: ClassPages,
): { teacherPages: number[]; looksAhead: Showing[] } {
  const showings = showingsOf(shownPages);
  const followed = showings.filter((showing) => isFollowed(showing, students));
  const teacherPages = [...shownPages];
  const looksAhead: Showing[] = [];
  for (const showing of showings) {
    const rejoined = followed.find(({ start }) => start >= showing.end);
    if (!rejoined) break;
    const taught = teacherPages[showing.start - 1] ?? rejoined.page;
    const isFurtherOn = showing.page > Math.max(taught, rejoined.page);
    if (!isFurtherOn || followed.includes(showing)) continue;
    const isFollowedLate = isFollowed({ ...showing, end: rejoined.start }, students);
    if (isFollowedLate) continue;
    teacherPages.fill(taught, showing.start, showing.end);
    looksAhead.push(showing);
  }
  return { teacherPages, looksAhead };
}
