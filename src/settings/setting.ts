import type { Slot } from "./slots.ts";
import type { Value } from "./values.ts";

/** What was inferred, for `classheat init` to write down. Times are ISO text. */
export interface Inferred {
  course: string;
  materials: string[];
  /** Settings that were given as flags, which the same files will need again. */
  given: Record<string, unknown>;
  term: { start: string; end: string };
  timetable: Slot[];
  staff: { id: string; name: string }[];
  unlinked: string[];
  quizzes: { name: string; end: string | null; maximum: number | null; selfPaced: boolean | null }[];
  notes: string[];
}

/** Which commands take a flag: all that read downloads, those that rank students, or `report` and `batch`. */
export type FlagGroup = "reading" | "ranking" | "report";

/** All that there is to say of one setting. */
export interface Setting<Written, Used> {
  value: Value<Written, Used>;
  /** Without one, what is not set is inferred. */
  default?: Used;
  /** How a stronger layer's value joins a weaker one's. Without it, the stronger replaces the weaker. */
  combine?(weaker: Used, stronger: Used): Used;
  /** The flag is the setting's name in kebab case. `takes` names its value in the help. */
  flag?: { takes?: string; help: string; group?: FlagGroup };
  /** Its place in what `init` writes. */
  init?: {
    /** A comment that starts a paragraph. Without one, the setting joins the paragraph before. */
    about?: string;
    /** The value on its commented line. By default, its default. */
    example?: string | ((inferred: Inferred) => string);
    /** Whole lines, in place of that one. */
    lines?: (inferred: Inferred) => string[];
  };
}

/** A setting that is inferred unless it is given. */
export const optional = <Written, Used>(setting: Setting<Written, Used>): Setting<Written, Used> => setting;

/** A setting that always has a value. */
export const withDefault = <Written, Used>(
  usual: NoInfer<Used>,
  setting: Setting<Written, Used>,
): Setting<Written, Used> & { default: Used } => ({ ...setting, default: usual });

export const quote = (value: unknown): string => JSON.stringify(value);
export const commented = (lines: string[]): string[] => lines.map((line) => `# ${line.replace(/[\r\n]/g, " ")}`);
