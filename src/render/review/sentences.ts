import { plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { FEWEST } from "../../privacy/lens.ts";
import { FEWEST_TO_SPLIT, type Figure, type ReviewFigures } from "../../privacy/review-figures.ts";
import { textOf } from "./tables.ts";

const students = (figure: Figure): string => `${textOf(figure)} ${figure?.most === 1 ? "student" : "students"}`;
const isNobody = (figure: Figure): boolean => figure?.most === 0;

export function headline({ length, weeks, everListed, students: size }: ReviewFigures): string {
  const period =
    weeks.length < length ? `On ${weeks.length} Sundays of ${length} weeks` : `In ${plural(length, "week")}`;
  if (!everListed) return `A class of ${students(size)} is too small for figures that single nobody out.`;
  if (isNobody(everListed)) return `${period}, none of the ${students(size)} was listed for contact.`;
  return `${period}, ${textOf(everListed)} of the ${students(size)} ${everListed.most === 1 ? "was" : "were"} listed for contact at least once.`;
}

export function dateline({ from, weeks, asOf }: ReviewFigures): string {
  const last = weeks.at(-1)?.asOf ?? asOf;
  const rest = last < asOf ? ` The days from then to ${longDate(asOf)} are left out.` : "";
  return `Weeks of term from ${longDate(from)} to ${longDate(last)}.${rest}`;
}

/** Sets the two groups side by side, and claims no cause. */
export function followUpFinding({ hasContacts, followUp: { contacted, notContacted } }: ReviewFigures): string {
  if (!hasContacts)
    return "No contact with these students is recorded, so nothing can be said of what followed one. Contacts are recorded with `classheat note`.";
  if (isNobody(contacted.students))
    return "No contact with a listed student can be followed for a fortnight, so there is nothing to compare.";
  const first = contacted.offList
    ? `Of ${students(contacted.students)} contacted while listed, ${textOf(contacted.offList)} had come off the list a fortnight later.`
    : `The ${students(contacted.students)} contacted while listed and followed for a fortnight are too few to say how many came off the list without singling someone out.`;
  if (isNobody(notContacted.students))
    return `${first} Nobody on the same lists can be set beside them as not contacted.`;
  if (!notContacted.offList) return `${first} Those on the same lists who were not contacted are too few to compare.`;
  return `${first} Of ${students(notContacted.students)} on the same lists and not contacted, ${textOf(notContacted.offList)} had come off.`;
}

export const ASSOCIATION =
  "This is an association, and does not show what contact did. Teachers choose whom to write to, students who are listed at a low point often recover by themselves, and a contact that nobody recorded counts as none.";

export function notFollowed({ followUp }: ReviewFigures): string | null {
  if (isNobody(followUp.notFollowed)) return null;
  return `Left out: ${students(followUp.notFollowed)} with no contact that can be followed. Such a contact has no date, or came before the first list or too late to be followed for a fortnight, or the student was excused or is not covered by the log.`;
}

export function comparison({ from, length, against }: ReviewFigures): string | null {
  if (!against) return null;
  return (
    `This run has ${plural(length, "week")} from ${longDate(from)}. ` +
    `The other, “${against.course}”, has ${plural(against.length, "week")} from ${longDate(against.from)}. ` +
    "They are set side by side by week of term. Students, work and holidays differ between runs, so a gap does not show its cause."
  );
}

export const BLURRING =
  `So that nobody is singled out, a figure that rests on fewer than ${FEWEST} students, or on all but so few, is given as a range. ` +
  `A mean of days needs ${FEWEST} students, and a mean score or a count within a group needs ${FEWEST_TO_SPLIT}. A dash is a figure that is withheld or not known.`;

export const METHOD = [
  "Each week's list is the whole list that the report gives for the end of that Sunday, from what had happened by then. Excused students are not on it. A mark or deadline that was changed later counts as it now stands in the files.",
  "A student who was unenrolled and is in no score file is in no week, as in the report.",
  "Week 1 is the start of term in the settings, or else the first week in which half as many students came as in the busiest. Holidays count as weeks.",
  "Absence is being never seen, silent, rarely in or absent from class. Work is that which was missed, left as a draft or often late. A student can be listed for several reasons.",
  "A contact counts as made while listed if the student was on the latest Sunday's list. Beside them are the others on that list with no contact recorded up to a fortnight later, over the same days. A student counts once in a column, at the first such occasion, so someone who was contacted later can be in two.",
  "The day of a contact is in neither fortnight. Whether a student came off the list is judged on the first Sunday replayed once the fortnight is over.",
];
