import { at, count, countUpTo, entry } from "../../core/collections.ts";
import type { Time } from "../../core/time.ts";
import { By, type Course, hasJoined, isActive, Kind, NotStudent } from "../../course/course.ts";
import { keyOfAccount } from "../../course/people/names.ts";
import type { Post } from "../../sources/moodle/forum-export.ts";
import type { EdgeList } from "./edge-list.ts";

export interface Member {
  key: string;
  name: string;
  staff: boolean;
  /** Still in the course, and so someone who could make a new tie. */
  active: boolean;
}

/** People and their dealings. An arc runs from the one who gives information to the one who receives it. */
export interface Ties extends Omit<EdgeList, "names"> {
  members: Member[];
}

export type Source = "wiki" | "forum";

/** Each reply, once, with the post that it answers. */
function replies(posts: Post[]): { post: Post; parent: Post }[] {
  const byId = new Map(posts.map((post) => [post.id, post]));
  return [...byId.values()].flatMap((post) =>
    byId.has(post.parent) ? [{ post, parent: byId.get(post.parent)! }] : [],
  );
}

export function tiesOfEdgeList({ names, ...arcs }: EdgeList): Ties {
  return { ...arcs, members: names.map((name) => ({ key: name, name, staff: false, active: true })) };
}

/** With no log, all that is known is who answered whom. */
export function tiesOfPosts(posts: Post[]): Ties {
  const people = [...new Map(posts.map(({ user, name }) => [user, name]))];
  const nodes = new Map(people.map(([user], node) => [user, node]));
  const all = replies(posts);
  return {
    members: people.map(([user, name]) => ({ key: `u${user}`, name, staff: false, active: true })),
    from: all.map(({ post }) => nodes.get(post.user)!),
    to: all.map(({ parent }) => nodes.get(parent.user)!),
    weight: all.map(() => 1),
    time: all.map(({ post }) => post.created),
  };
}

const DEALINGS = new Map<number | undefined, { source: Source; writes: boolean }>([
  [Kind.wikiPageWritten, { source: "wiki", writes: true }],
  [Kind.wikiPageViewed, { source: "wiki", writes: false }],
  [Kind.forumPosted, { source: "forum", writes: true }],
  [Kind.discussionViewed, { source: "forum", writes: false }],
]);

/** How many rows of the log are in a wiki or forum and name no page or discussion, which only a Description does. */
export function undescribedRows({ log }: Course, sources: Source[]): number {
  const isUndescribed = log.modules.map(({ id, type }) => id === null && sources.some((source) => source === type));
  return count(log.events.module, (module) => isUndescribed[module]);
}

/** Staff, and students who have left, are in the network only through their ties: nobody need bring them in. */
function withoutBystanders(ties: Ties): Ties {
  const tied = new Set(ties.from.concat(ties.to));
  const kept = [...ties.members.keys()].filter((node) => tied.has(node) || at(ties.members, node).active);
  const places = new Map(kept.map((node, place) => [node, place]));
  const moved = (node: number): number => Number(places.get(node));
  return {
    ...ties,
    members: kept.map((node) => at(ties.members, node)),
    from: ties.from.map(moved),
    to: ties.to.map(moved),
  };
}

/**
 * Arcs from the latest author of a wiki page or discussion to whoever then reads it or writes there, so that a row of
 * the log makes one arc at most. People who are left out of the network do not count as authors.
 * For a discussion that a forum export holds, its replies stand in place of that.
 */
export function tiesOfCourse(
  course: Course,
  posts: Post[],
  asOf: Time,
  { staff, sources }: { staff: boolean; sources: Source[] },
): Ties {
  const { log, students, studentOf } = course;
  const members: Member[] = [];
  const nodeOfStudent = students.map((student) =>
    student.linked && hasJoined(student, asOf)
      ? members.push({ key: student.key, name: student.label, staff: false, active: isActive(student, asOf) }) - 1
      : -1,
  );
  const staffName = (account: number): string => log.accounts[account]!.names[0] ?? `User ${log.accounts[account]!.id}`;
  const staffNodes = new Map<number, number>();
  const nodeOf = (account: number | undefined): number => {
    const student = studentOf[account ?? -1] ?? NotStudent.other;
    if (student !== NotStudent.staff || !staff) return nodeOfStudent[student] ?? -1;
    return entry(
      staffNodes,
      account!,
      () =>
        members.push({
          key: keyOfAccount(at(log.accounts, account!)),
          name: staffName(account!),
          staff: true,
          active: false,
        }) - 1,
    );
  };
  const ties = { members, from: [] as number[], to: [] as number[], weight: [] as number[], time: [] as number[] };
  const add = (from: number, to: number, time: Time): void => {
    if (from < 0 || to < 0 || from === to) return;
    ties.from.push(from);
    ties.to.push(to);
    ties.weight.push(1);
    ties.time.push(time);
  };

  const exported = new Set(posts.map(({ discussion }) => discussion));
  const latestAuthors = new Map<string, number>();
  const { kind, by, object, account, time } = log.events;
  for (let row = 0, end = countUpTo(time, asOf); row < end; row++) {
    const dealing = DEALINGS.get(kind[row]);
    if (!dealing || !sources.includes(dealing.source) || by[row] !== By.self) continue;
    if (dealing.source === "forum" && exported.has(object[row]!)) continue;
    const [node, place] = [nodeOf(account[row]), `${dealing.source} ${object[row]}`];
    add(latestAuthors.get(place) ?? -1, node, time[row]!);
    if (dealing.writes && node >= 0) latestAuthors.set(place, node);
  }
  const accounts = new Map(log.accounts.map(({ id }, index) => [id, index]));
  for (const { post, parent } of sources.includes("forum") ? replies(posts) : []) {
    const time = post.isLocal ? post.created : course.fromUnix(post.created);
    if (time <= asOf && time >= (course.settings.from ?? 0))
      add(nodeOf(accounts.get(post.user)), nodeOf(accounts.get(parent.user)), time);
  }
  return withoutBystanders(ties);
}
