import { entry, groupBy, tally } from "../core/collections.ts";
import type { Lens } from "./lens.ts";

/** A group smaller than this would give its members away. */
const SMALLEST_GROUP = 5;

function remembered(make: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => entry(known, text, () => make(text));
}

/** Labels for the groups that are large enough. Two that are alike once names are blanked get numbers. */
function groupLabels(students: readonly { groups: string[] }[], title: Lens["title"]): Map<string, string> {
  const sizes = new Map<string, number>();
  for (const { groups } of students) for (const group of groups) tally(sizes, group);
  const shown = [...sizes].filter(([, size]) => size >= SMALLEST_GROUP).map(([group]) => group);
  const labels = new Map<string, string>();
  for (const [label, alike] of groupBy(shown, title)) {
    for (const [place, group] of alike.entries()) labels.set(group, alike.length > 1 ? `${label} ${place + 1}` : label);
  }
  return labels;
}

/** Everyone under a pseudonym. `scrub` blanks names in titles, and `students` give the sizes of the groups. */
export function pseudonymLens(
  pseudonymOf: (key: string) => string,
  scrub: (text: string) => string,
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

/** One group's students alone, as they are named in the report, for their tutor. */
export function groupLens(students: readonly { key: string; groups: string[] }[], group: string): Lens {
  const members = new Set(students.filter(({ groups }) => groups.includes(group)).map(({ key }) => key));
  return {
    shows: (key) => members.has(key),
    key: (key) => key,
    name: (_key, name) => name,
    named: true,
    showsFiles: false,
    title: (text) => text,
    group: (name) => (name === group ? name : null),
  };
}
