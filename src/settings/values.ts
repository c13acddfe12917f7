import * as z from "zod/mini";
import type { ReportLanguage } from "../core/languages.ts";
import { REPORT_LANGUAGES, reportLanguage } from "../core/languages.ts";
import { mailAddress } from "../core/mail-address.ts";
import { quoted, suggestion } from "../core/text.ts";
import { parseIso, type Span, type Time } from "../core/time.ts";
import { isTimeZone } from "../core/zone.ts";
import { parseSlot, type Slot } from "./slots.ts";

/** What is wrong with a value, and the keys that lead to it. */
export interface Fault {
  path: PropertyKey[];
  /** What follows the value's name, such as `needs a number, not "many".` */
  message: string;
}

/** A kind of value: how it is checked, and turned from what people write into what the code uses. */
export interface Value<Written, Used = Written> {
  read(given: unknown): { used: Used } | { fault: Fault };
  /** Never set. It carries the type that people write. */
  readonly written?: Written;
  readonly choices?: readonly string[];
  /** Whether its flag can be repeated. */
  readonly isList?: boolean;
  /** Whether the value as used can itself be written, as a number can and a parsed date cannot. */
  readonly isPlain?: boolean;
}

/** What the settings say of one assessment. */
export interface QuizSettings {
  /** Start of its click window. */
  from?: Time;
  /** When it ended. Also dates a paper quiz. */
  end?: Time;
  maximum?: number;
  selfPaced?: boolean;
  /** The class's deadline. */
  due?: Time;
  /** The lowest passing score, on its own scale. */
  pass?: number;
  method?: "highest" | "average" | "first" | "last";
  hidden?: boolean;
  team?: boolean;
  /** A student or group, to their own deadline. */
  extensions?: Record<string, Time>;
  /** Students or groups who need not do it. */
  excused?: string[];
}

/** The same, as it is written. */
export interface WrittenQuiz extends Omit<QuizSettings, "from" | "end" | "due" | "extensions"> {
  from?: string;
  end?: string;
  due?: string;
  extensions?: Record<string, string>;
}

/** What the settings say of one person's digest. */
export interface RecipientSettings<Language = ReportLanguage> {
  role?: "teacher" | "tutor" | "none";
  /** A tutor's groups. */
  groups?: string[];
  lang?: Language;
}

export const DATE_HINT = "Write it as YYYY-MM-DD, with HH:mm after it if you need a time.";

// zod's types stay in this file, since the API's types must stand without them.
type Check<Used> = z.ZodMiniType<Used>;

function valueFrom<Written, Used>(
  check: Check<Used>,
  traits: Partial<Value<Written, Used>> = {},
): Value<Written, Used> {
  const read: Value<Written, Used>["read"] = (given) => {
    const parsed = check.safeParse(given);
    if (parsed.success) return { used: parsed.data };
    // A misspelt key also leaves a needed one missing, and is the more useful thing to say.
    const { issues } = parsed.error;
    const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
    if (unknown) return { fault: { path: [...unknown.path, ...unknown.keys.slice(0, 1)], message: unknown.message } };
    return { fault: issues[0] as Fault };
  };
  return { read, ...traits };
}

/** The one wording for a bad value. */
export function needs(what: string, given: unknown, hint?: string): string {
  const canShow = ["string", "number", "boolean"].includes(typeof given);
  return `needs ${what}${canShow ? `, not ${quoted(String(given))}` : ""}.${hint ? ` ${hint}` : ""}`;
}

/** A single value. `convert` gives null for one that will not do. */
function single<Used>(what: string, convert: (given: unknown) => Used | null, hint?: string): Check<Used> {
  return z.transform((input: unknown, { issues }) => {
    const used = convert(input);
    if (used === null) issues.push({ code: "custom", input, message: needs(what, input, hint) });
    return used as Used;
  });
}

function fromText<Used>(what: string, convert: (text: string) => Used | null, hint?: string): Check<Used> {
  return single(what, (given) => (typeof given === "string" ? convert(given) : null), hint);
}

function numeric(what: string, fits: (value: number) => boolean): Check<number> {
  return single(what, (given) => {
    const value = typeof given === "string" && given.trim() ? Number(given) : given;
    return typeof value === "number" && Number.isFinite(value) && fits(value) ? value : null;
  });
}

const converted = <From, To>(check: Check<From>, convert: (value: From) => To): Check<To> =>
  z.pipe(check, z.transform(convert));

/** A list, or one item alone. */
const listOf = <Item>(item: Check<Item>): Check<Item[]> =>
  z.pipe(
    z.transform((given: unknown): unknown => (Array.isArray(given) ? given : [given])),
    z.array(item),
  );

/** A few named values, and no others. */
function fields<Shape extends Record<string, z.ZodMiniType>>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? noSuchSetting(issue.keys[0] ?? "", keys)
        : needs(`settings of its own (${keys.join(", ")})`, issue.input),
  });
}

export const noSuchSetting = (key: string, known: string[]): string => `is not a setting.${suggestion(key, known, 2)}`;

const pairs = <Item>(what: string, item: Check<Item>): Check<Record<string, Item>> =>
  z.record(z.string(), item, { error: ({ input }) => needs(what, input) });

export const isInOrder = (from?: Time, to?: Time): boolean => from === undefined || to === undefined || from <= to;
export const OUT_OF_ORDER = "needs to end after it starts.";

const word = single("a name or number", (given) =>
  typeof given === "string" || typeof given === "number" ? String(given) : null,
);
const trueOrFalse = single("true or false", (given) => (typeof given === "boolean" ? given : null));
const firstMoment = fromText("a date", (text) => parseIso(text, "start"), DATE_HINT);
const lastMoment = fromText("a date", (text) => parseIso(text, "end"), DATE_HINT);

export const text: Value<string> = valueFrom(word, { isPlain: true });
export const texts: Value<string[]> = valueFrom(listOf(word), { isPlain: true, isList: true });
export const yesNo: Value<boolean> = valueFrom(trueOrFalse, { isPlain: true });

/** A list that is not set if it is empty, since counting nothing would give every student no clicks or no scores. */
export const selection: Value<string[], string[] | undefined> = valueFrom(
  converted(listOf(word), (items) => (items.length ? items : undefined)),
  { isList: true },
);

export const number = (what = "a number", fits: (value: number) => boolean = () => true): Value<number> =>
  valueFrom(numeric(what, fits), { isPlain: true });

export const wholeNumber = (least: number): Value<number> =>
  number(`a whole number from ${least}`, (value) => Number.isInteger(value) && value >= least);

/** One of these words, in any letter case. */
export function choice<const Word extends string>(...choices: Word[]): Value<Word> {
  const what = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  const chosen = (typed: string): Word | null => choices.find((one) => one === typed.trim().toLowerCase()) ?? null;
  return valueFrom(fromText(what, chosen), { choices, isPlain: true });
}

export const language: Value<string, ReportLanguage> = valueFrom(
  fromText(`one of ${REPORT_LANGUAGES.join(", ")}`, reportLanguage),
  { choices: REPORT_LANGUAGES, isPlain: true },
);

/** A bare date is its first second. */
export const startDate: Value<string, Time> = valueFrom(firstMoment);
/** A bare date is its last second. */
export const endDate: Value<string, Time> = valueFrom(lastMoment);

export const timeZone: Value<string> = valueFrom(
  fromText("a time zone", (zone) => (isTimeZone(zone) ? zone : null), "Use a name such as Europe/Madrid."),
);

export const term: Value<{ start?: string; end?: string }, Partial<Span>> = valueFrom(
  converted(
    fields({ start: z.optional(firstMoment), end: z.optional(lastMoment) }).check(
      z.refine(({ start, end }) => isInOrder(start, end), OUT_OF_ORDER),
    ),
    ({ start, end }) => ({ ...(start && { from: start }), ...(end && { to: end }) }),
  ),
);

export const spans: Value<{ from: string; to: string }[], Span[]> = valueFrom(
  listOf(
    fields({ from: firstMoment, to: lastMoment }).check(z.refine(({ from, to }) => isInOrder(from, to), OUT_OF_ORDER)),
  ),
);

/** Weekly meetings. One text may hold several with commas between, and "none" says that there are none. */
export const slots: Value<string[], Slot[]> = valueFrom(
  z.pipe(
    converted(listOf(word), (items): unknown =>
      items.flatMap((item) => item.split(",")).filter((item) => item.trim().toLowerCase() !== "none"),
    ),
    z.array(fromText("a weekly meeting", parseSlot, 'Write it like "Wed 10:00-11:30".')),
  ),
  { isList: true },
);

const isScale = (grades: string[]): boolean => grades.length > 1 && new Set(grades).size === grades.length;

/** Lists of grades, each from the lowest to the highest, or one such list alone. */
export const scales: Value<(string | number)[][] | (string | number)[], string[][]> = valueFrom(
  z.pipe(
    z.transform((given: unknown): unknown => (Array.isArray(given) && given.every(Array.isArray) ? given : [given])),
    z.array(
      listOf(word).check(z.refine(isScale, "needs two or more different grades, lowest first, such as [C, B, A].")),
    ),
  ),
);

export const links: Value<Record<string, string>> = valueFrom(pairs("pairs such as ana@example.org: 57", word));

const METHODS = ["highest", "average", "first", "last"] as const;
const method = fromText(
  "highest, average, first or last",
  (typed) => METHODS.find((one) => one === typed.trim().toLowerCase()) ?? null,
);

export const quizzes: Value<Record<string, WrittenQuiz>, Record<string, QuizSettings>> = valueFrom(
  pairs(
    "a quiz's name, with its settings under it",
    fields({
      from: z.optional(firstMoment),
      end: z.optional(lastMoment),
      maximum: z.optional(numeric("a number above 0", (maximum) => maximum > 0)),
      selfPaced: z.optional(trueOrFalse),
      due: z.optional(lastMoment),
      pass: z.optional(numeric("a number above 0", (pass) => pass > 0)),
      method: z.optional(method),
      hidden: z.optional(trueOrFalse),
      team: z.optional(trueOrFalse),
      extensions: z.optional(pairs("pairs such as ana@example.org: 2026-11-20", lastMoment)),
      excused: z.optional(listOf(word)),
    }).check(z.refine(({ from, end }) => isInOrder(from, end), OUT_OF_ORDER)),
  ),
);

export const address: Value<string> = valueFrom(fromText("one email address", mailAddress), { isPlain: true });

const ROLES = ["teacher", "tutor", "none"] as const;
const recipient = fields({
  role: z.optional(
    fromText("teacher, tutor or none", (typed) => ROLES.find((one) => one === typed.trim().toLowerCase()) ?? null),
  ),
  groups: z.optional(listOf(word)),
  lang: z.optional(fromText(`one of ${REPORT_LANGUAGES.join(", ")}`, reportLanguage)),
}).check(
  z.refine(({ role, groups }) => !(role === "teacher" && groups), "needs role: teacher or groups, and not both."),
);

/** By address, in lower case. */
export const recipients: Value<
  Record<string, RecipientSettings<string>>,
  Record<string, RecipientSettings>
> = valueFrom(
  z.pipe(
    pairs("an email address, with its role, groups or lang under it", recipient),
    z.transform((rows, { issues }) => {
      for (const key of Object.keys(rows).filter((one) => !mailAddress(one)))
        issues.push({ code: "custom", input: key, path: [key], message: "needs to be one email address." });
      return Object.fromEntries(Object.entries(rows).map(([key, row]) => [mailAddress(key) ?? key, row]));
    }),
  ),
);
