import { distance } from "fastest-levenshtein";
import { fold } from "../core/text.ts";
import { byOption, checkSettings, entriesOf, type Route, readValue } from "./check.ts";
import { SETTINGS } from "./schema.ts";
import { choice, number, startDate, text, texts, type Value, wholeNumber, yesNo } from "./values.ts";

const SHARED = { out: text, config: text, strict: yesNo, json: yesNo, quiet: yesNo };
const REPORT = { perGroup: yesNo, perStudent: yesNo, figures: choice("svg", "png") };

/** Each command's own options. They say what one run is to do, so `classheat.yaml` cannot hold them. */
export const OWN_OPTIONS = {
  report: { ...REPORT, open: yesNo },
  batch: { ...REPORT, jobs: wholeNumber(1), prune: yesNo },
  inspect: { student: text },
  init: {},
  note: { student: texts, text, date: startDate, excusedUntil: startDate },
  pivot: {
    rows: text,
    by: text,
    value: text,
    open: text,
    openBy: text,
    to: text,
    student: texts,
    group: texts,
    material: texts,
    allEvents: yesNo,
    dropEmpty: yesNo,
    split: yesNo,
    only: choice("class", "home"),
    meeting: text,
    format: choice("table", "csv", "tsv"),
    long: yesNo,
    events: yesNo,
  },
  backtest: { outcomes: text, passMark: number(), passGrade: text, column: text },
  review: { against: texts, names: yesNo },
  pull: { all: yesNo, timeout: number(), user: text, passwordFile: text, cookie: yesNo, cookieFile: text },
  network: { withStaff: yesNo, only: choice("wiki", "forum"), clusters: wholeNumber(1), evaluate: yesNo },
  pace: { teacher: texts, meeting: texts, order: texts },
  styles: { test: text, distance: choice("raw", "z"), seed: number() },
  comprehension: { labels: text, confidence: number(), randomFolds: yesNo, model: text, seed: number() },
};

export type CommandName = keyof typeof OWN_OPTIONS;

/** One object of options may serve several commands, so no command's option is taken for a slip. */
const KNOWN = [
  ...SETTINGS.keys(),
  "defaults",
  "onProgress",
  ...[SHARED, ...Object.values(OWN_OPTIONS)].flatMap(Object.keys),
];

/** A name this short is a slip only if one letter is wrong. A longer one may have two. */
const SHORT_NAME = 5;

function refuseSlip(name: string, route: Route): void {
  if (KNOWN.includes(name)) return;
  const gap = (known: string): number => distance(fold(name), fold(known));
  const mostGap = name.length <= SHORT_NAME ? 1 : 2;
  const [meant] = KNOWN.filter((known) => gap(known) <= mostGap).sort((a, b) => gap(a) - gap(b));
  if (meant) throw route({ path: [name], message: `does not exist. Did you mean "${meant}"?` });
}

/**
 * Checks the settings among `options` and, given a command, its own options too. Gives them back in their standard
 * spelling: "median" for "Median", 5 for "5". An unknown name is refused if it looks like a slip, and otherwise kept.
 */
export function checkOptions<Options extends object>(
  options: Options,
  command?: CommandName,
  route: Route = byOption,
): Options {
  const own = new Map<string, Value<unknown>>(Object.entries({ ...SHARED, ...(command && OWN_OPTIONS[command]) }));
  const checked = entriesOf(options).map(([name, given]) => {
    refuseSlip(name, route);
    if (name === "defaults") checkSettings(given, ({ path, message }) => route({ path: [name, ...path], message }));
    const value = SETTINGS.get(name)?.value ?? own.get(name);
    if (!value) return [name, given];
    const used = readValue(name, value, given, route);
    return [name, value.isPlain ? used : given];
  });
  return Object.fromEntries(checked);
}
