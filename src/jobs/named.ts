import { remembered } from "../core/collections.ts";
import type { Scrub } from "../privacy/scrub.ts";
import { scrubber } from "../privacy/scrub.ts";
import type { Settings } from "../settings/settings.ts";
import type { Sources } from "../sources/kinds.ts";
import { peopleIn } from "../sources/kinds.ts";
import { typedPerson } from "../sources/people.ts";

/** Blanks everyone whom the files or the settings name, and `others`, each a name, email or id. */
export function scrubberOf(
  { sources, settings }: { sources: Sources; settings: Settings },
  others: string[] = [],
): Scrub {
  const { staff = [], students = [], exclude = [], links = {} } = settings;
  const typed = [...staff, ...students, ...exclude, ...Object.entries(links).flat(), ...others];
  return remembered(scrubber([...peopleIn(sources), ...typed.map((text) => typedPerson(String(text)))]));
}
