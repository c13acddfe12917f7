import { reportLanguage } from "../core/languages.ts";
import { formatIn, pluralsIn } from "./intl-format.ts";

const more = (count) => `+${count}`;

test.each([
  ["de", ["1.234,5", "4. März", "4. März 2026", "42\u00a0%", "a, b und +2", "Mi 10:00–24:00"]],
  ["fr", ["1\u202f234,5", "4 mars", "4 mars 2026", "42\u00a0%", "a, b et +2", "mer. 10:00–24:00"]],
  ["ja", ["1,234.5", "3月4日", "2026年3月4日", "42%", "a、b、+2", "水 10:00–24:00"]],
])("%s writes figures, dates and lists in its own way", (locale, expected) => {
  const format = formatIn(locale, { more });
  expect([
    format.number(1234.5),
    format.shortDate("2026-03-04T23:59:59"),
    format.longDate("2026-03-04T23:59:59"),
    format.percent(0.424),
    format.list(["a", "b", "c", "d"], 2),
    format.slot({ weekday: 2, from: 36_000, to: 86_400 }),
  ]).toEqual(expected);
});

test("zero is singular in French and plural in German", () => {
  const counts = (locale) => [0, 1, 2].map((n) => pluralsIn(locale, formatIn(locale, { more })).plural(n, "a", "as"));
  expect(counts("fr")).toEqual(["0 a", "1 a", "2 as"]);
  expect(counts("de")).toEqual(["0 as", "1 a", "2 as"]);
});

test("a language is known by any of its usual tags", () => {
  expect(["PT-br", "pt_br", " de_DE.UTF-8", "ja", "it", "english"].map(reportLanguage)).toEqual([
    ...["pt", "pt", "de", "ja"],
    ...[null, null],
  ]);
});
