import { filled } from "../../messages/figures.ts";
import { words } from "./words.ts";

/** Which students are wanted, and in what order. */
export interface Selection {
  includes: (student: number) => boolean;
  /** Null keeps each list's own order. */
  compare: ((a: number, b: number) => number) | null;
}

const STEP = 100;
const lists = new Set<RowList>();
let selection: Selection = { includes: () => true, compare: null };

const studentOf = (row: HTMLElement): number => Number(row.dataset.student);
const isWanted = (row: HTMLElement): boolean => row.dataset.student === undefined || selection.includes(studentOf(row));

/** A table body or list that shows its first rows, filters and sorts. */
class RowList {
  private readonly original: HTMLElement[];
  private rows: HTMLElement[];
  private limit: number;
  private readonly footer = document.createElement("p");
  private readonly button = document.createElement("button");

  constructor(readonly element: HTMLElement) {
    this.original = [...element.children] as HTMLElement[];
    this.rows = this.original;
    this.limit = Number(element.dataset.rows);
    this.footer.className = "list-footer";
    this.button.type = "button";
    this.button.className = "button";
    this.button.addEventListener("click", () => {
      const next = this.rows.find((row) => row.classList.contains("more"));
      this.limit += STEP;
      this.show();
      // The button may now be gone, and the keyboard's place with it.
      next?.querySelector("button")?.focus({ preventScroll: true });
    });
    (element.closest(".scroll") ?? element).after(this.footer);
    const table = element.closest<HTMLTableElement>("table[data-sortable]");
    if (table && this.rows.length > 2) this.sortByHeaders(table);
    this.select();
  }

  select(): void {
    const { compare } = selection;
    const sortable =
      compare && this.original[0]?.dataset.student !== undefined && this.element.dataset.ranked === undefined;
    this.reorder(sortable ? this.original.toSorted((a, b) => compare(studentOf(a), studentOf(b))) : this.original);
    for (const header of this.element.parentElement!.querySelectorAll("[aria-sort]"))
      header.removeAttribute("aria-sort");
  }

  private reorder(rows: HTMLElement[]): void {
    if (rows !== this.rows) for (const row of rows) this.element.append(row);
    this.rows = rows;
    this.show();
  }

  private show(): void {
    let wanted = 0;
    for (const row of this.rows) {
      row.hidden = !isWanted(row);
      row.classList.toggle("more", !row.hidden && ++wanted > this.limit);
    }
    const { showMore, showRest, noMatch } = words.browser;
    const left = wanted - this.limit;
    this.button.textContent = filled(left > STEP ? showMore : showRest, { step: STEP, left });
    if (left > 0 && this.button.isConnected) return;
    this.footer.replaceChildren(left > 0 ? this.button : !wanted && this.rows.length ? noMatch : "");
  }

  private sortByHeaders(table: HTMLTableElement): void {
    const headers = [...table.tHead!.rows[0]!.cells];
    headers.forEach((header, column) => {
      const button = document.createElement("button");
      button.type = "button";
      button.append(...header.childNodes);
      header.append(button);
      button.addEventListener("click", () => {
        const descending = header.getAttribute("aria-sort") === "ascending";
        for (const other of headers) other.removeAttribute("aria-sort");
        header.setAttribute("aria-sort", descending ? "descending" : "ascending");
        const texts = new Map(this.rows.map((row) => [row, row.children[column]!.textContent.trim()]));
        this.reorder(this.rows.toSorted((a, b) => compareCells(texts.get(a)!, texts.get(b)!) * (descending ? -1 : 1)));
      });
    });
  }
}

export const byText = new Intl.Collator(words.language, { numeric: true }).compare;

function compareCells(a: string, b: string): number {
  const [x, y] = [words.format.parse(a), words.format.parse(b)];
  return Number.isNaN(x) || Number.isNaN(y) ? Number(Number.isNaN(x)) - Number(Number.isNaN(y)) || byText(a, b) : x - y;
}

/** Gives paging, filtering and sorting to the lists inside `root`. */
export function enhanceLists(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-rows]")) lists.add(new RowList(element));
}

/** Each run of names that follows the Sort menu, in its own order. */
const nameRuns = [...document.querySelectorAll("[data-names]")].map((run) => ({
  run,
  names: [...run.children] as HTMLElement[],
}));

/** Applies a selection to every view of students on the page. */
export function select(next: Selection): void {
  selection = next;
  for (const list of lists) {
    if (list.element.isConnected) list.select();
    else lists.delete(list);
  }
  for (const name of document.querySelectorAll<HTMLElement>("[data-student]:not([data-rows] > *)"))
    name.hidden = !isWanted(name);
  for (const { run, names } of nameRuns)
    for (const name of names.toSorted((a, b) => next.compare?.(studentOf(a), studentOf(b)) ?? 0)) run.append(name);
}
