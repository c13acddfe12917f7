import type { Meeting, Opening } from "../../analysis/pivot/result.ts";
import { listed, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";

/** Minutes after the class from which a student is named as late. */
const LATE = 3;

const clock = (iso: string): string => iso.slice(11, 16);
const names = (openings: Opening[]): string =>
  listed(
    openings.map(({ label }) => label),
    12,
  );

export const meetingTitle = ({ from, to, present }: Meeting): string =>
  `Class on ${longDate(from)}, ${clock(from)} to ${clock(to)}: ${plural(present, "student")} in Moodle`;

/** The meeting in words: a title and some sentences for each material, then those who were not there. */
export function meetingParts({ materials }: Meeting): { title: string; lines: string[] }[] {
  const away = materials[0]?.students.filter(({ present }) => !present) ?? [];
  const parts = materials.map(({ name, classOpened, students }) => {
    const late = students.filter(({ delay }) => delay !== null && delay >= LATE).sort((a, b) => b.delay! - a.delay!);
    const never = students.filter(({ opened, present }) => present && !opened);
    const lines = [
      `Opened by ${students.filter(({ opened }) => opened).length}, half of them by ${clock(classOpened)}.`,
      late.length > 0 &&
        `Later than the rest: ${listed(
          late.map(({ label, delay }) => `${label} (${Math.round(delay!)} min)`),
          12,
        )}.`,
      never.length > 0 && `Never opened it: ${names(never)}.`,
    ];
    return { title: name, lines: lines.filter((line) => line !== false) };
  });
  if (!materials.length)
    return [{ title: "Materials", lines: ["The class opened no material together in this time."] }];
  return away.length ? [...parts, { title: "Not in Moodle during the class", lines: [`${names(away)}.`] }] : parts;
}
