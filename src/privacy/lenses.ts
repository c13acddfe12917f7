import type { StudentResult } from "../analysis/result.ts";
import { groupBy, remembered, tally } from "../core/collections.ts";
import type { Lens } from "./lens.ts";
import { FEWEST } from "./lens.ts";
import type { Scrub } from "./scrub.ts";
import { sparing } from "./scrub.ts";

/** Labels for the groups that are large enough. Two that are alike once names are blanked get numbers. */
function groupLabels(students: readonly { groups: string[] }[], title: Lens["title"]): Map<string, string> {
  const sizes = new Map<string, number>();
  for (const { groups } of students) for (const group of groups) tally(sizes, group);
  const shown = [...sizes].filter(([, size]) => size >= FEWEST).map(([group]) => group);
  const labels = new Map<string, string>();
  for (const [label, alike] of groupBy(shown, title)) {
    for (const [place, group] of alike.entries()) labels.set(group, alike.length > 1 ? `${label} ${place + 1}` : label);
  }
  return labels;
}

/** Everyone under a pseudonym. `scrub` blanks names in titles, and `students` give the sizes of the groups. */
export function pseudonymLens(
  pseudonymOf: (key: string) => string,
  scrub: Scrub,
  students: readonly { groups: string[] }[] = [],
): Lens {
  const [key, title] = [remembered(pseudonymOf), remembered(scrub)];
  const groups = groupLabels(students, title);
  return {
    shows: () => true,
    key,
    name: (own, _name, role = "Student") => `${role} ${key(own)}`,
    named: false,
    showsFiles: true,
    title,
    group: (name) => groups.get(name) ?? null,
  };
}

/** Some groups' students alone, as they are named in the report, for their tutor. `scrub` blanks all names in titles. */
export function groupLens(students: readonly StudentResult[], shown: string[], scrub: Scrub): Lens {
  const own = students.filter(({ groups }) => groups.some((group) => shown.includes(group)));
  const members = new Set(own.map(({ key }) => key));
  // A label differs from the name where a classmate shares it, so a namesake's title stays blanked.
  const names = own.map(({ label }) => label);
  return {
    shows: (key) => members.has(key),
    key: (key) => key,
    name: (_key, name) => name,
    named: true,
    showsFiles: false,
    title: remembered(sparing(names, scrub)),
    group: (name) => (shown.includes(name) ? name : null),
  };
}
