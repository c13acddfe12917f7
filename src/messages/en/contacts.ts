import type { ContactNote } from "../../analysis/result.ts";
import { plural } from "../../core/text.ts";
import { longDate, shortDate } from "../../core/time.ts";
import type { Plural } from "../page-words.ts";
import { type ColumnKind, NOUNS } from "./terms.ts";

export interface Week {
  active: number;
  listed: number;
  /** Those listed who were not a week ago. */
  fresh: number;
  recovered: number;
}

const unsaved: Plural = { one: "{count} tick is not saved yet.", other: "{count} ticks are not saved yet." };

/** Recording contacts on the page. These travel in the page as data, so values go in the place of `{names}`. */
const ticks = {
  tick: "Contacted",
  tickFor: "Contacted {name}",
  note: "Note",
  date: "Date of contact",
  excusedUntil: "Excused until",
  other: "Record a contact or an excuse for someone else",
  choose: "Choose a student",
  add: "Add",
  unsaved,
  save: "Save the record",
  saveAgain: "Save it again",
  saved:
    "Your browser is saving {file}. Put it in the folder with your Moodle downloads, and the next report will read it.",
  savedByTutor: "Your browser is saving {file}. Send it to whoever makes this report, and the next one will read it.",
  badDate: "Check the date of contact for {name}. It cannot be in the future or long before the course.",
  badExcuse: "Check the excuse for {name}. It must end on the date of contact or within a year after it.",
};

/** Who to contact, and what is said of one student. */
export const contacts = {
  /** The week's finding, in a sentence or two. */
  headline({ active, listed, fresh, recovered }: Week): string {
    const students = plural(active, "student");
    const back = recovered ? `${recovered} ${recovered === 1 ? "has" : "have"} recovered` : "";
    if (!listed)
      return `Nobody ${active === 1 ? "here" : `among ${students}`} gives a reason for contact this week.${back && ` Since last week, ${back}.`}`;
    const change = `${fresh || "none"} ${fresh > 1 ? "are" : "is"} new${back && ` and ${back}`}`;
    return `${listed} of ${students} may need a word from you. Since last week, ${change}.`;
  },
  title: "Who to contact",
  lead:
    "Most urgent first. The small bars are a student's weekly clicks, over the class's in grey; " +
    "choose a name to see more.",
  nobody: "Nobody gives a reason for contact, such as silence, missed work, absence or low scores.",
  changes: { new: "New", continuing: "Continuing" },
  /** Follows the headline. Teachers and tutors share one record, so these do not say who wrote. */
  alreadyWritten: (count: number): string =>
    `${count} of those listed ${count === 1 ? "has" : "have"} already been written to.`,
  stages: { "to-write": "To write to", written: "Written to, no sign yet", back: "Back since the message" },
  stagesMean: {
    "to-write": "They have not been written to, or it was too long ago or before this began.",
    written: "The log shows no visit since the message.",
    back: "They have been in the course since the message, but there is still a reason for contact.",
  },
  allWritten: "Everyone on the list has been written to.",
  ticks,
  weeks: "Clicks by week",
  weeksSpoken: (clicks: number[]): string => `Clicks by week: ${clicks.join(", ")}`,
  latestQuizzes: (kind: ColumnKind): string => `Latest ${NOUNS[kind].many}`,
  draft: "Draft a message",
  messageTo: (student: string): string => `Message to ${student}`,
  openMail: "Open in your mail program",
  noRecipient: "The files give no email address for this student, so the message has no recipient. Add one yourself.",
  more: (count: number): string => `${count} more with a reason for contact`,
  recovered: "Recovered since last week",
  recoveredMeans: "They were listed a week ago, have been back since, and now give no reason for contact.",
  excused: "Excused, and left off the list",
  relieved: "Off the list only because of what is on record",
  reliefs: {
    alternative: "other work instead",
    departure: "has left",
    excuse: "an earlier excuse",
    extension: "an extension",
    remark: "a remark",
  },
  contacted: "Others who have been contacted",
  stillOpen: (quiz: string): string => `${quiz} is still open`,
  openProgress(finished: number, started: number): string {
    const who = finished ? plural(finished, "student has", "students have") : "Nobody has";
    const others = started ? `, and ${started} started` : "";
    return `${who} finished it${others}. It has no quadrants, and nobody has missed it.`;
  },
  notStarted: (count: number): string => `${count} not started`,
  scoresSoFar: "Scores so far",
  methodTitle: "How the list is made",
  method:
    "Students are ranked on their mean score, their latest score (work not done counts as 0), their days on Moodle in " +
    "the last four weeks, and how late their work comes in. Only those with a reason that you could read out are " +
    "listed, and one weak reason counts only in the fifth of the class at most risk. Work is judged by each student's own " +
    "deadline, and an excused absence counts against nobody. Silence " +
    "counts after 7 days, holidays aside, and only once most of the class has been in since. The list is a prompt " +
    "for a conversation, not a verdict.",
  /** The teacher's last contact with a student, and what came of it. `linked` is whether the log could tell. */
  note({ date, text, excusedFrom, excusedUntil, cameBack, tooRecent }: ContactNote, linked: boolean): string {
    const sentences: string[] = [];
    if (date) sentences.push(`Contacted on ${shortDate(date)}${text && `: “${text}”`}.`);
    else if (text) sentences.push(`Your note: “${text}”.`);
    const from = excusedFrom ? ` from ${shortDate(excusedFrom)}` : "";
    if (excusedUntil) sentences.push(`Excused${from} until ${shortDate(excusedUntil)}.`);
    if (cameBack) sentences.push(`Came back on ${shortDate(cameBack)}.`);
    else if (linked && tooRecent) sentences.push("It is too soon for the log to show whether they have been back.");
    else if (linked && date) sentences.push("Not seen since.");
    return sentences.join(" ");
  },
  lastSeen: (time: string, activeDays: number): string =>
    `Last seen on ${longDate(time)}, and active on ${activeDays} of the last 28 days.`,
  unlinked: "The files do not show which name in the log is theirs, so their clicks are unknown.",
  signs: (signs: string[]): string => `Signs in the heat map: ${signs.join(", ")}.`,
};
