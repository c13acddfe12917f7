import type { Audience } from "../jobs/deliver.ts";
import { pseudonymLens } from "../privacy/lenses.ts";
import { pseudonyms } from "../privacy/pseudonyms.ts";

/** The options of the commands that read no course. */
export interface StandaloneOptions {
  out?: string;
  /** The same seed gives the same result. By default 0. */
  seed?: number;
  csv?: "comma" | "semicolon";
  anonymise?: boolean;
  strict?: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** Under `--anonymise`, `standIn` replaces every title and file name, since no list says whom they could name. */
export function standaloneAudience({ anonymise, strict = false }: StandaloneOptions, standIn: string): Audience {
  return { lens: anonymise ? pseudonymLens(pseudonyms(), () => standIn) : null, strict };
}
