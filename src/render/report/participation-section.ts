import { type Content, html } from "../html.ts";
import { folded, section, smallPrint, withCode } from "../html-parts.ts";
import { aside, NAMES_SHOWN, nameList } from "./parts.ts";
import type { View } from "./view.ts";

const WRITERS_SHOWN = 5;

/** Who takes part in the wiki and forums. Nothing, where no student has written there. */
export function participationSection(view: View): Content {
  const { participation: words, page } = view.messages;
  const students = view.result.students.flatMap(({ key, active, participation }) =>
    active && participation ? [{ key, ...participation }] : [],
  );
  const writers = students.filter(({ written }) => written).sort((a, b) => b.written - a.written);
  if (!writers.length) return null;
  const absent = students.filter(({ written, read }) => !written && !read);
  const names = (list: { key: string }[]): Content => {
    const all = nameList(
      view,
      list.map(({ key }) => key),
    );
    return list.length > NAMES_SHOWN ? folded(page.students(list.length), all) : html`<p>${all}</p>`;
  };
  const lead = words.lead(writers.length, students.length - writers.length - absent.length, absent.length);
  const body = html`
    <div class="asides">
      ${aside(words.wroteMost, names(writers.slice(0, WRITERS_SHOWN)))}
      ${absent.length > 0 && aside(words.neither, names(absent))}
    </div>
    ${smallPrint(withCode(words.network))}`;
  return section("participation", words.title, lead, body);
}
