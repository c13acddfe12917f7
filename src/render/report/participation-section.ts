import { type Content, html } from "../html.ts";
import { section, smallPrint, withCode } from "../html-parts.ts";
import { aside, countOf, namesOrFold } from "./parts.ts";
import type { View } from "./view.ts";

const WRITERS_SHOWN = 5;

/** Who takes part in the wiki and forums. Nothing, where no student has written there. */
export function participationSection(view: View): Content {
  const { participation: words, page } = view.messages;
  const students = view.result.students.flatMap(({ key, active, participation }) =>
    active && participation ? [{ key, ...participation }] : [],
  );
  const keysOf = (some: typeof students): string[] => some.map(({ key }) => key);
  const writers = keysOf(students.filter(({ written }) => written).sort((a, b) => b.written - a.written));
  if (!writers.length) return null;
  const readers = keysOf(students.filter(({ written, read }) => !written && read));
  const absent = keysOf(students.filter(({ written, read }) => !written && !read));
  const { wrote, onlyRead, neither } = page.takingPart;
  const lead = html`${countOf(view, writers, wrote)} ${countOf(view, readers, onlyRead)} ${countOf(view, absent, neither)}`;
  const body = html`
    <div class="asides">
      ${aside(words.wroteMost, namesOrFold(view, writers.slice(0, WRITERS_SHOWN)))}
      ${absent.length > 0 && aside(words.neither, namesOrFold(view, absent))}
    </div>
    ${smallPrint(withCode(words.network))}`;
  return section("participation", words.title, lead, body);
}
