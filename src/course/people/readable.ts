import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { quoted } from "../../core/text.ts";
import { EVERY_KIND, type Sources } from "../../sources/kinds.ts";
import { isGarbled, type PersonRef, SAVE_AS_UTF8 } from "../../sources/people.ts";
import type { Student } from "../course.ts";

/** Refuses a class in which someone's name or email is spoilt in every file that gives it. */
export function checkReadable(students: readonly Student[], sources: Sources): void {
  const spoilt = students.flatMap(({ name, email }) => [name, email ?? ""]).find(isGarbled);
  if (!spoilt) return;
  const givesIt = ({ name, email }: Partial<PersonRef>): boolean => name === spoilt || email === spoilt;
  const files = EVERY_KIND.flatMap(([name, kind]) =>
    sources[name].filter((file) => kind.people(file).some(givesIt)).map((file) => kind.account(file).name),
  );
  throw new ClassheatError(
    `${at(files, 0)}: its encoding has spoilt ${quoted(spoilt.replaceAll("\uFFFD", "?"))}, which no other file gives whole. ${SAVE_AS_UTF8}`,
  );
}
