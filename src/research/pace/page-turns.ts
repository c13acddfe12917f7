import { countUpTo, entry, groupBy } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import type { Notices } from "../../core/notices.ts";
import type { Time } from "../../core/time.ts";
import { By, type Course, Kind, moduleName, NotStudent } from "../../course/course.ts";
import { keyOfAccount } from "../../course/people/names.ts";
import { recorded } from "../../course/records.ts";
import type { EbookTurn } from "./ebook-log.ts";

export interface Reader {
  key: string;
  name: string;

  /** Other names, emails and ids by which `--teacher` can find them. */
  aliases: string[];
  role: "student" | "staff" | "unknown";
}

export interface Turn {
  reader: Reader;
  /** The page's place in its material, from 1. */
  page: number;
  time: Time;
}

export interface PagedMaterial {
  name: string;
  /** In order of time. */
  turns: Turn[];
  /** For Moodle, the ids of its chapters or pages in the order taken for theirs. */
  order: number[] | null;
}

export function readersOf(materials: PagedMaterial[]): Reader[] {
  const readers = new Set<Reader>();
  for (const { turns } of materials) for (const { reader } of turns) readers.add(reader);
  return [...readers];
}

/** Pages ranked by how many others most readers first opened after them. The lower id breaks a tie. */
function inferredOrder(turns: Turn[]): number[] {
  const ids = [...new Set(turns.map(({ page }) => page))].sort((a, b) => a - b);
  const places = new Map(ids.map((id, place) => [id, place]));
  const before = ids.map(() => new Uint32Array(ids.length));
  for (const own of groupBy(turns, ({ reader }) => reader).values()) {
    const firsts = [...new Set(own.map(({ page }) => places.get(page)!))];
    for (const [at, earlier] of firsts.entries()) for (const later of firsts.slice(at + 1)) before[earlier]![later]!++;
  }
  const wins = ids.map(
    (_, a) =>
      ids.filter((__, b) => before[a]![b]! > before[b]![a]! || (before[a]![b] === before[b]![a] && a < b)).length,
  );
  return ids.toSorted((a, b) => wins[places.get(b)!]! - wins[places.get(a)!]!);
}

/** A recorded order, with each page that it lacks, as one added or deleted since, after the page that was read before it. */
export function completed(order: number[], inferred: number[]): number[] {
  const all = [...order];
  for (const [place, id] of inferred.entries())
    if (!all.includes(id)) all.splice(all.indexOf(inferred[place - 1] ?? -1) + 1, 0, id);
  return all;
}

/**
 * The Books and Lessons of a course. Moodle logs a page's id and not its place, so that comes from `orders`, or else
 * from a backup, or is inferred.
 */
export function pagedMaterials(course: Course, asOf: Time, orders: number[][], notices: Notices): PagedMaterial[] {
  const { log, studentOf, students } = course;
  const readers = new Map<number, Reader>();
  const readerOf = (account: number): Reader => {
    const student = students[studentOf[account]!];
    const { id, names } = log.accounts[account]!;
    if (student)
      return {
        key: student.key,
        name: student.label,

        aliases: [student.email ?? "", String(student.moodleId)],
        role: "student",
      };
    return {
      key: keyOfAccount({ id, names }),
      name: names[0] ?? `User ${id}`,

      aliases: [String(id)],
      role: "staff",
    };
  };
  const byModule = new Map<number, Turn[]>();
  const { kind, by, account, module, object, time } = log.events;
  for (let row = 0, end = countUpTo(time, asOf); row < end; row++) {
    if (
      (kind[row] !== Kind.chapterViewed && kind[row] !== Kind.lessonPageViewed) ||
      by[row] !== By.self ||
      object[row]! < 0
    )
      continue;
    if ((studentOf[account[row]!] ?? NotStudent.other) < NotStudent.staff) continue;
    entry(byModule, module[row]!, () => []).push({
      reader: entry(readers, account[row]!, () => readerOf(account[row]!)),
      page: object[row]!,
      time: time[row]!,
    });
  }

  const unused = new Set(orders);
  const materials = [...byModule].map(([index, turns]): PagedMaterial => {
    const name = moduleName(course, index);
    const inferred = inferredOrder(turns);
    const given = orders.find((ids) => ids.some((id) => inferred.includes(id)));
    const left = inferred.filter((id) => given && !given.includes(id));
    if (left.length)
      throw new ClassheatError(
        `--order leaves out ${left.join(", ")} of ${name}. Give all of its ids, such as --order ${inferred.join(",")}.`,
      );
    const onRecord = recorded(course.records, log.modules[index]?.id ?? null, "pages") ?? [];
    const order = given ?? completed(onRecord, inferred);
    if (given) unused.delete(given);
    else if (order.length > onRecord.length) notices.infer("page-order", { title: name, order });
    return { name, order, turns: turns.map((turn) => ({ ...turn, page: order.indexOf(turn.page) + 1 })) };
  });
  for (const ids of unused) notices.warn("unused-setting/order", { order: ids });
  return materials;
}

export function ebookMaterials(turns: EbookTurn[]): PagedMaterial[] {
  const teachers = new Set(turns.filter(({ teacher }) => teacher).map(({ user }) => user));
  const readers = new Map<string, Reader>();
  const readerOf = (user: string): Reader =>
    entry(readers, user, () => ({
      key: user,
      name: user,

      aliases: [],
      role: teachers.has(user) ? "staff" : teachers.size ? "student" : "unknown",
    }));
  return [
    ...groupBy(
      turns.toSorted((a, b) => a.time - b.time),
      ({ material }) => material,
    ),
  ].map(([name, own]) => ({
    name,
    order: null,
    turns: own.map(({ user, page, time }) => ({ reader: readerOf(user), page, time })),
  }));
}
