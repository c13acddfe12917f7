import { type Notice, type Notices, published } from "../core/notices.ts";
import { checkStrict } from "../jobs/strict.ts";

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

export function warningsOf({ warnings }: Notices, { anonymise, strict }: StandaloneOptions): Notice[] {
  return checkStrict(
    warnings.map((draft) => published(anonymise ? { ...draft, personal: undefined } : draft)),
    strict,
  );
}
