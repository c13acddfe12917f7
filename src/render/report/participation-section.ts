import { plural } from "../../core/text.ts";
import { type Content, html } from "../html.ts";
import { folded, section } from "../html-parts.ts";
import { nameList } from "./parts.ts";
import type { View } from "./view.ts";

/** Who takes part in the wiki and forums. Nothing, where no student has written there. */
export function participationSection(view: View): Content {
  const students = view.result.students.flatMap(({ key, active, participation }) =>
    active && participation ? [{ key, ...participation }] : [],
  );
  const writers = students.filter(({ written }) => written).sort((a, b) => b.written - a.written);
  if (!writers.length) return null;
  const absent = students.filter(({ written, read }) => !written && !read);
  const keys = (list: { key: string }[]): string[] => list.map(({ key }) => key);
  return section(
    "participation",
    "Who takes part",
    `In the wiki and forums, ${plural(writers.length, "student has", "students have")} written, ${students.length - writers.length - absent.length} only read, and ${absent.length} did neither.`,
    html`<div class="asides"><div class="aside"><h3>Wrote most</h3><p>${nameList(view, keys(writers.slice(0, 5)))}</p></div>
${absent.length > 0 && html`<div class="aside"><h3>Neither wrote nor read</h3>${absent.length > 12 ? folded(plural(absent.length, "student"), nameList(view, keys(absent))) : html`<p>${nameList(view, keys(absent))}</p>`}</div>`}</div>
<p class="small"><code>classheat network</code> on the same folder shows who reaches whom, and who might bring in the isolated.</p>`,
  );
}
