import { en } from "../../messages/catalogue.ts";
import { withCoursework } from "../../testing/coursework-result.ts";
import { studentPages } from "./hand-on.ts";
import { reportPage } from "./page.ts";
import { reportTables } from "./tables.ts";
import { View } from "./view.ts";

/** The same shape with every message replaced, so that any English left over was not taken from the catalogue. */
function blanked(value) {
  if (typeof value === "string") return "語";
  if (typeof value === "function") return (...figures) => blanked(value(...figures));
  if (Array.isArray(value)) return value.map(blanked);
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, blanked(one)]));
}

const english = en;
const other = { ...blanked(english), language: "ja" };
const wordsIn = (text): string[] => text.match(/[A-Za-z][a-z]+/g) ?? [];

let result;
beforeAll(async () => {
  result = await withCoursework();
});

test("CSV headers and file names are the same in another language, and sheets follow it", () => {
  const [ours, theirs] = [english, other].map((messages) => reportTables(new View(result, messages)));
  const keys = (tables) => tables.map(({ key, fields }) => [key, fields.map((field) => field.key)]);
  expect(keys(theirs)).toEqual(keys(ours));
  expect(theirs[0]).toMatchObject({ key: "contacts", name: "語" });
  expect(theirs[0].fields[0]).toMatchObject({ key: "student_key", label: "語" });
});

test("a page has no words but the catalogue's and the result's", () => {
  const view = new View(result, other);
  const values = [];
  JSON.stringify(result, (_, value) => {
    if (typeof value === "string") values.push(value);
    return value;
  });
  const own = new Set(values.flatMap(wordsIn));
  for (const page of [reportPage(view), studentPages(view, String)[0][1]]) {
    expect(page).toContain('<html lang="ja">');
    const markup = page.replace(/<(script|style).*?<\/\1>/gs, "");
    const spoken = markup.match(/(?<=(aria-label|placeholder|title)=")[^"]*/g) ?? [];
    const shown = markup.replace(/<[^>]*>|&\w+;/g, " ");
    expect([shown, ...spoken].flatMap(wordsIn).filter((word) => !own.has(word))).toEqual([]);
  }
});
