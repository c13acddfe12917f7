import { errorThrough } from "./error-view.ts";

const OWN = `cannot read it as a number. Check the page, on a mark. Will do. Page one. Tick the type "Real" now. is here "Will"`;

test.each([
  [
    'marks.csv:2140: cannot read "Ana" as a number. Check the page.',
    'marks.csv:2140: cannot read "…" as a number. Check the page.',
  ],
  ["Marks Li Wu.csv: cannot read it", "Marks ….csv: cannot read it"],
  ["a mark page.xlsx: cannot read it", "a mark ….xlsx: cannot read it"],
  ["cannot read mark_page and page.csv", "cannot read ….csv"],
  ["logs_BIO_20261019-0900.csv is here", "logs_…_20261019-0900.csv is here"],
  ["Will Page is here", "… is here"],
  ["O'Hara-Núñez, 山田, okafor, grades", "…, …, …, …"],
  ["mark.page@a.it is here", "… is here"],
  ['Tick the type "Real" now', 'Tick the type "Real" now'],
  ['read "Real", "Will", “a mark”', 'read "…", "…", "…"'],
  ['"Will" is here', '"…" is here'],
  ["999, 1000, S12, 12b", "999, …, …, …"],
  ["on 15 October 2026, 2026-10-15, 5 Okafor 2026", "on 15 October 2026, 2026-10-15, 5 …"],
])("%s", (message, shown) => expect(errorThrough(message, OWN)).toBe(shown));
