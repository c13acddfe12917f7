import { SETTINGS } from "./schema.ts";
import { commented, type Inferred, quote, type Setting } from "./setting.ts";

const HEADING = [
  "Settings for classheat. None is required, and a flag beats any of them.",
  'To use a line that starts with "# ", remove those two characters.',
];

function linesOf(name: string, { init, default: usual }: Setting<unknown, unknown>, inferred: Inferred): string[] {
  if (!init) return [];
  const { about, example = usual, lines } = init;
  const opening = about ? ["", `# ${about}`] : [];
  if (lines) return [...opening, ...lines(inferred)];
  const given = inferred.given[name];
  if (given !== undefined) return [...opening, `${name}: ${quote(given)}`];
  return [...opening, `# ${name}: ${typeof example === "function" ? example(inferred) : example}`];
}

/** A `classheat.yaml` that changes nothing until it is edited. Only what was given as a flag is not commented out. */
export function settingsText(inferred: Inferred): string {
  return [
    ...commented(HEADING),
    "",
    ...[...SETTINGS].flatMap(([name, setting]) => linesOf(name, setting, inferred)),
    "",
    ...commented(["Also inferred:", ...inferred.notes.map((note) => `- ${note}`)]),
    "",
  ].join("\n");
}
