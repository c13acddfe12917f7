import { InvalidArgumentError, Option } from "commander";

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function toNumber(value: string): number {
  if (value.trim() === "" || !Number.isFinite(Number(value))) throw new InvalidArgumentError("Give a number.");
  return Number(value);
}

export const flag = (name: string, help: string): Option => new Option(name, help);
export const numberFlag = (name: string, help: string): Option => flag(name, help).argParser(toNumber);
export const listFlag = (name: string, help: string): Option => flag(name, help).argParser(collect);
export const choiceFlag = (name: string, help: string, choices: string[]): Option => flag(name, help).choices(choices);

const grouped = (heading: string, options: Option[]): Option[] => options.map((option) => option.helpGroup(heading));

export const outFlag = (usual: string): Option => flag("-o, --out <folder>", `where to write (default: ${usual})`);
export const csvFlag = (): Option =>
  choiceFlag("--csv <style>", "semicolon also writes decimal commas", ["comma", "semicolon"]);
export const anonymiseFlag = (): Option => flag("--anonymise", "replace names, emails and ids with stable pseudonyms");
export const seedFlag = (): Option => numberFlag("--seed <number>", "the same seed gives the same result (default: 0)");
export const timetableFlag = (): Option =>
  listFlag("--timetable <slots>", 'weekly class meetings, such as "Wed 10:00-11:30" (default: inferred)');

/** For every command that reads a course's downloads. */
export const readingFlags = (from = "cut rows from before this date, such as an earlier run of the course"): Option[] =>
  grouped("Reading the files:", [
    flag("--as-of <date>", "hide all that came after this date (default: the end of the log)"),
    flag("--from <date>", from),
    listFlag("--materials <types>", "what counts as a click, such as default,h5p"),
    listFlag("--assessments <names>", "graded items to use: names, or quizzes, assignments, manual, sheets, all"),
    choiceFlag("--date-order <order>", "where the files leave it in doubt", ["dmy", "mdy", "ymd"]),
    flag("--timezone <zone>", "for logs with Unix times, such as Europe/Madrid"),
    flag("--config <file>", "settings to use in place of the given folder's classheat.yaml"),
  ]);

/** For every command that ranks students. */
export const methodFlags = (final = "set the whole term's clicks against this quiz"): Option[] => [
  numberFlag("--top <number>", "how many to list for contact (default: 10)"),
  flag("--final <quiz>", final),
  choiceFlag("--centre <centre>", "what divides the quadrants (default: mean)", ["mean", "median"]),
];

export const reportFlags = (): Option[] => [
  ...methodFlags(),
  numberFlag("--alpha <p>", "the p-value that makes an outlier (default: 0.05)"),
  timetableFlag(),
  flag("--per-group", "also write a page for each group's tutor"),
  flag("--per-student", "also write a page to show each student"),
  choiceFlag("--figures <format>", "also write the charts as pictures", ["svg", "png"]),
  csvFlag(),
  anonymiseFlag(),
  ...readingFlags(),
];

export const mannersFlags = (): Option[] =>
  grouped("For scripts and cron:", [
    flag("--json", "print one JSON document"),
    flag("-q, --quiet", "print nothing unless something is wrong"),
    flag("--strict", "fail if there is any warning"),
  ]);
