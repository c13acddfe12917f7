import { foldName } from "../../core/text.ts";
import { filled } from "../../messages/figures.ts";
import type { PageStudent } from "../report/page-data.ts";
import type { Count } from "../report/parts.ts";
import { chosen, setText } from "./elements.ts";
import { counted, words } from "./words.ts";

export type Wanted = (student: number) => boolean;

/** Makes the function that says whom the search box and the group menu now ask for. */
export function narrowing(students: PageStudent[]): () => Wanted {
  const searchable = students.map(({ label, email }) => foldName(`${label} ${email ?? ""}`));
  return () => {
    const typed = chosen("search").split(/\s+/).map(foldName);
    const group = chosen("group");
    const fitsSearch: Wanted = (student) => typed.every((word) => searchable[student]?.includes(word));
    const fitsGroup: Wanted = (student) => !group || students[student]?.groups.includes(group) === true;
    return (student) => fitsSearch(student) && fitsGroup(student);
  };
}

function recount(wanted: Wanted): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-count]")) {
    const { students, sentences }: Count = JSON.parse(element.dataset.count ?? "");
    element.textContent = sentences[students.filter(wanted).length] ?? "";
  }
}

/** Makes the page's counts agree with its lists, and says how it is narrowed, which a print could not otherwise show. */
export function showNarrowing(students: PageStudent[], wanted: Wanted): void {
  recount(wanted);
  const { onlyGroup, onlySearch, matches, stillWholeClass } = words.browser;
  const [group, search] = [chosen("group"), chosen("search").trim()];
  if (!group && !search) {
    setText("narrowed", "");
    return;
  }
  const sentences = [
    group && filled(onlyGroup, { group }),
    search && filled(onlySearch, { search }),
    counted(matches, [...students.keys()].filter(wanted).length),
    stillWholeClass,
  ];
  setText("narrowed", sentences.filter(Boolean).join(" "));
  // Someone searched for may be just past the end of a short list.
  for (const rest of document.querySelectorAll(".rest:has(.contact:not([hidden]))")) rest.setAttribute("open", "");
}
