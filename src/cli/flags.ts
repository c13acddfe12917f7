import { InvalidArgumentError, Option } from "commander";
import type { ReportOptions } from "../jobs/report.ts";
import { flagName } from "../settings/check.ts";
import { OWN_OPTIONS } from "../settings/command-options.ts";
import type { CourseSettings } from "../settings/options.ts";
import { SETTINGS } from "../settings/schema.ts";
import type { FlagGroup } from "../settings/setting.ts";
import type { Value } from "../settings/values.ts";
import type { Flag, FlagOf } from "./command-spec.ts";

// Flags only gather text. `checkOptions` checks and converts it, as it does the API's options.

type CamelCase<Words> = Words extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Words;
/** "openBy" for "--open-by <level>". */
type NameOf<Usage> = Usage extends `${string}--${infer Long}`
  ? CamelCase<Long extends `${infer Name} ${string}` ? Name : Long>
  : never;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A switch, or a flag that takes text. */
export const flag = <Usage extends string>(
  usage: Usage,
  help: string,
): Flag<NameOf<Usage>, Usage extends `${string}>` ? string : boolean> => new Option(usage, help);

/** A flag whose second value would lose the first. */
export const once = <Some extends Option>(option: Some): Some =>
  option.argParser((value: string, earlier?: string) => {
    if (earlier !== undefined) throw new InvalidArgumentError("It is given twice. Run the command once for each.");
    return value;
  });

/** A flag that takes a number, a choice or a list. */
export function valueFlag<Usage extends string, Type>(
  usage: Usage,
  help: string,
  { choices, isList }: Value<Type, unknown>,
): Flag<NameOf<Usage>, Type> {
  const option = new Option(usage, choices ? `${help} (choices: ${choices.join(", ")})` : help);
  return isList ? option.argParser(collect) : option;
}

/** The flags of the settings that `wanted` picks. `helps` gives a command's own wording for any of them. */
function settingFlags(
  wanted: (name: string, group?: FlagGroup) => boolean,
  helps: Record<string, string | undefined> = {},
): Option[] {
  return [...SETTINGS].flatMap(([name, { flag: own, value, default: usual }]) => {
    if (!own || !wanted(name, own.group)) return [];
    const help = helps[name] ?? own.help;
    if (!own.takes) return new Option(flagName(name), help);
    return valueFlag(
      `${flagName(name)} <${own.takes}>`,
      usual === undefined ? help : `${help} (default: ${usual})`,
      value,
    );
  });
}

/** The flags of these settings, for a command that takes only some of their group. */
export const flagsFor = <Name extends keyof CourseSettings>(...names: Name[]): FlagOf<Pick<CourseSettings, Name>>[] =>
  settingFlags((name) => names.some((one) => one === name));

const groupFlags = (wanted: FlagGroup, helps?: { [Name in keyof CourseSettings]?: string }): FlagOf<CourseSettings>[] =>
  settingFlags((_, group) => group === wanted, helps);

const under = <Some extends Option>(heading: string, options: Some[]): Some[] =>
  options.map((option) => option.helpGroup(heading));

export const outFlag = (usual: string): Flag<"out", string> =>
  flag("-o, --out <folder>", `where to write (default: ${usual})`);

/** For every command that reads a course's downloads. */
export const readingFlags = (from?: string): (FlagOf<CourseSettings> | Flag<"config", string>)[] =>
  under("Reading the files:", [
    ...groupFlags("reading", { from }),
    flag("--config <file>", "settings to use in place of the given folder's classheat.yaml"),
  ]);

/** For every command that ranks students. */
export const rankingFlags = (final?: string): FlagOf<CourseSettings>[] => groupFlags("ranking", { final });

export const reportFlags = (): FlagOf<ReportOptions>[] => [
  ...rankingFlags(),
  ...groupFlags("report"),
  flag("--per-group", "also write a page and a workbook for each group's tutor"),
  flag("--per-student", "also write a page to show each student"),
  valueFlag("--figures <format>", "also write the charts as pictures", OWN_OPTIONS.report.figures),
  ...readingFlags(),
];

export const mannersFlags = (): Option[] =>
  under<Option>("For scripts and cron:", [
    flag("--json", "print one JSON document"),
    flag("-q, --quiet", "print nothing unless something is wrong"),
    flag("--strict", "fail if there is any warning"),
  ]);
