import { ClassheatError } from "../core/error.ts";
import type { Notice } from "../core/notices.ts";
import { plural } from "../core/text.ts";

/** Gives the warnings back, or under `--strict` throws if there are any. */
export function checkStrict(warnings: Notice[], strict = false): Notice[] {
  if (!strict || !warnings.length) return warnings;
  throw new ClassheatError(
    [
      `--strict: ${plural(warnings.length, "warning")}, so nothing was written.`,
      ...warnings.map(({ message }) => message),
    ].join("\n"),
  );
}
