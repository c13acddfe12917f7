import { readFileSync } from "node:fs";
import { assetPath } from "../core/assets.ts";
import { ClassheatError, explain } from "../core/error.ts";
import { errorThrough } from "../privacy/error-view.ts";
import { listFiles, settingsFileIn } from "../sources/files.ts";

type Paths = string | string[];

/** The options that can ask for pseudonyms. */
interface Asking {
  anonymise?: boolean;
  config?: string;
  defaults?: { anonymise?: boolean };
}

/** The settings are searched and not parsed, since the error may be that they cannot be parsed. */
const ASKS = /^[^#\n]*anonymi[sz]e["']?\s*:(?!\s*["']?(false|no|off)\b)/im;

/** Whether the settings file that `find` gives asks for pseudonyms. One that cannot be found or read does not. */
function fileAsks(find: () => string | null | undefined): boolean {
  try {
    return ASKS.test(readFileSync(find() ?? "", "utf8"));
  } catch {
    return false;
  }
}

function asksForPseudonyms(paths: string[], { anonymise, config, defaults }: Asking): boolean {
  if (anonymise !== undefined) return Boolean(anonymise);
  if (defaults?.anonymise) return true;
  if (config) return fileAsks(() => config);
  return paths.some((path) => fileAsks(() => settingsFileIn(path)) || fileAsks(() => listFiles([path]).settingsFile));
}

/** An error's message, less any word that could name somebody. */
export const nameless = (message: string): string =>
  errorThrough(message, readFileSync(assetPath("#dist/own-text.txt"), "utf8"));

/** What to throw for a job's error: itself, or where pseudonyms were asked for, one that names nobody. */
export function errorFor(error: unknown, paths: Paths, options: Asking = {}): unknown {
  if (!asksForPseudonyms([paths].flat(), options)) return error;
  const message = explain(error);
  const shown = nameless(message);
  const hint = shown === message ? "" : "\nTo see what is hidden, run it without --anonymise or that setting.";
  return new ClassheatError(shown + hint, error instanceof ClassheatError ? error.exitCode : 1);
}

/** The same job, whose errors name nobody where pseudonyms were asked for. Its options come last. */
export function discreet<Given extends [Paths, ...unknown[]], Result>(
  job: (...given: Given) => Promise<Result>,
): (...given: Given) => Promise<Result> {
  return (...given) =>
    job(...given).catch((error: unknown) => {
      throw errorFor(error, given[0], given.at(-1) as Asking);
    });
}
