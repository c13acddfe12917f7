import type { Meeting, MeetingMaterial, Opening, Person, Pivot } from "../../analysis/pivot/result.ts";
import { listed, plural } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";

/** Minutes after the class from which a student is named as late. */
const LATE = 3;

const clock = (iso: string): string => iso.slice(11, 16);
const labelsOf = (people: Person[]): string[] => people.map(({ label }) => label);

/** All of the items, ending a sentence. Semicolons keep "Valcárcel, Jr." one person. */
function inFull(items: string[]): string {
  const text = items.some((item) => item.includes(",")) ? items.join("; ") : listed(items, Infinity);
  return text.endsWith(".") ? text : `${text}.`;
}

const line = (lead: string, items: string[]): string[] => (items.length ? [`${lead}: ${inFull(items)}`] : []);

type Status = "opened" | "opened before class" | "opened after class" | "never opened" | "not in Moodle";

/** What a student did with a material, in the CSV's words. */
export function statusOf({ opened, before, after, present }: Opening): Status {
  if (opened) return "opened";
  if (!present) return "not in Moodle";
  if (before) return "opened before class";
  return after ? "opened after class" : "never opened";
}

export const meetingTitle = ({ from, to, present }: Meeting): string =>
  `Class on ${longDate(from)}, ${clock(from)} to ${clock(to)}: ${plural(present, "student")} in Moodle`;

function materialLines({ openedBy, classOpened, students }: MeetingMaterial, namesPrompt: boolean): string[] {
  const when = (iso: string): string => (iso.slice(0, 10) === classOpened.slice(0, 10) ? clock(iso) : shortDate(iso));
  const who = (status: Status): Opening[] => students.filter((one) => statusOf(one) === status);
  const isLate = ({ delay }: Opening): boolean => Number(delay) >= LATE;
  const late = students.filter(isLate).sort((a, b) => Number(b.delay) - Number(a.delay));
  const prompt = namesPrompt ? who("opened").filter((one) => !isLate(one)) : [];
  const lateness = ({ label, delay }: Opening): string => `${label} (${Math.round(Number(delay))} min)`;
  const timed = (people: Opening[], time: "opened" | "before" | "after"): string[] =>
    people.map((one) => `${one.label} (${when(one[time] ?? "")})`);
  return [
    `Opened in class by ${openedBy}, ${openedBy > 1 ? "half of them by" : "at"} ${clock(classOpened)}.`,
    ...line("With the rest", timed(prompt, "opened")),
    ...line("Later than the rest", late.filter(({ before }) => !before).map(lateness)),
    ...line("Later, but had opened it before class", late.filter(({ before }) => before).map(lateness)),
    ...line("Before class, but not during it", timed(who("opened before class"), "before")),
    ...line("Only after class", timed(who("opened after class"), "after")),
    ...line("Never opened it", labelsOf(who("never opened"))),
  ];
}

/** The meeting in words: a title and some sentences for each material, then what is left out and who was not there. */
export function meetingParts(
  { materials, revisited, absent }: Meeting,
  { filters }: Pivot,
): { title: string; lines: string[] }[] {
  const none = `The class opened no ${revisited.length ? "new " : ""}material together in this time.`;
  const parts = [
    ...materials.map((one) => ({ title: one.name, lines: materialLines(one, filters.students.length > 0) })),
    { title: "Materials", lines: materials.length ? [] : [none] },
    { title: "Older materials", lines: line("Left out, though some went back to them", revisited) },
    { title: "Not in Moodle during the class", lines: absent.length ? [inFull(labelsOf(absent))] : [] },
  ];
  return parts.filter(({ lines }) => lines.length);
}
