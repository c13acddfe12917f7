import { readFile } from "node:fs/promises";
import { LineCounter, parseDocument, visit } from "yaml";
import * as z from "zod/mini";
import { ClassheatError } from "../core/error.ts";
import { suggestion } from "../core/text.ts";
import { type CourseSettings, toSettings } from "./options.ts";

const text = z.pipe(z.union([z.string(), z.number()], "a name or number"), z.transform(String));
const date = z.string("a date, as YYYY-MM-DD");
const yesNo = z.boolean("true or false");
const number = z.number("a number");
const texts = z.union(
  [
    z.array(text),
    z.pipe(
      text,
      z.transform((one: string) => [one]),
    ),
  ],
  "a list, such as [a, b]",
);
const optional = <T extends Record<string, z.ZodMiniType>>(
  shape: T,
): ReturnType<typeof z.partial<z.ZodMiniObject<T, z.core.$strict>>> =>
  z.partial(z.strictObject(shape, "settings of its own, indented below it"));

const TERM = { start: date, end: date };
const BREAK = { from: date, to: date };
const QUIZ = { from: date, end: date, maximum: number.check(z.positive("a number above 0")), selfPaced: yesNo };
const SETTINGS = {
  course: text,
  asOf: date,
  from: date,
  dateOrder: z.enum(["dmy", "mdy", "ymd"], "dmy, mdy or ymd"),
  timezone: text,
  materials: texts,
  assessments: texts,
  final: text,
  centre: z.enum(["mean", "median"], "mean or median"),
  alpha: number,
  top: number,
  term: optional(TERM),
  breaks: z.array(z.strictObject(BREAK, "from and to dates"), "a list of from and to dates"),
  timetable: texts,
  staff: texts,
  students: texts,
  exclude: texts,
  studentRole: number,
  links: z.record(z.string(), text, "pairs such as ana@example.org: 57"),
  quizzes: z.record(z.string(), optional(QUIZ), "a quiz's name, with its settings indented below it"),
  ignore: texts,
  anonymise: yesNo,
  csv: z.enum(["comma", "semicolon"], "comma or semicolon"),
};
const SHAPES: Record<string, object> = { term: TERM, breaks: BREAK, quizzes: QUIZ };

/** A key with nothing after it, as when its entries are commented out, is not set. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => (inner === null ? [] : [[key, withoutNulls(inner)]])),
  );
}

/** Reads and checks a `classheat.yaml`. */
export async function readSettingsFile(path: string): Promise<CourseSettings> {
  const lineCounter = new LineCounter();
  const source = await readFile(path, "utf8");
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const at = (offset: number | undefined): string =>
    offset === undefined ? path : `${path}:${lineCounter.linePos(offset).line}`;
  const [mistake] = document.errors;
  if (mistake)
    throw new ClassheatError(
      `${at(mistake.pos[0])}: this is not valid YAML (${mistake.message}). Indent with spaces, and put quotes around names that hold a colon.`,
    );

  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        throw new ClassheatError(
          `${at(alias.range?.[0])}: put quotes around "*${alias.source}", since it starts with a star.`,
        );
    },
  });

  const parsed = optional(SETTINGS).safeParse(withoutNulls(document.toJS()) ?? {});
  if (parsed.success) {
    toSettings(parsed.data, path);
    return parsed.data;
  }
  const issue = parsed.error.issues.find(({ code }) => code === "unrecognized_keys") ?? parsed.error.issues[0]!;
  const offsetOf = (keys: PropertyKey[]): number | undefined =>
    (document.getIn(keys, true) as { range?: number[] } | undefined)?.range?.[0];
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0]!;
    const known = Object.keys(SHAPES[String(issue.path[0])] ?? SETTINGS);
    const line = source.lastIndexOf(key, offsetOf([...issue.path, key]));
    throw new ClassheatError(
      `${at(line < 0 ? undefined : line)}: there is no setting "${key}".${suggestion(key, known, 2)}`,
    );
  }
  const value = document.getIn(issue.path);
  const given = typeof value === "object" || value === undefined ? "" : `, not "${value}"`;
  throw new ClassheatError(
    `${at(offsetOf(issue.path) ?? offsetOf(issue.path.slice(0, -1)))}: ${issue.path.filter((key) => typeof key === "string").join(": ") || "the file"} needs ${issue.message}${given}.`,
  );
}
