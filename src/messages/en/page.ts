import { PRODUCT } from "../../core/product.ts";
import { listed, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { type ColumnKind, NOUNS } from "./terms.ts";

/** The frame of a page: its masthead, toolbar and footer. */
export const page = {
  reportFor: (asOf: string): string => `Report for ${longDate(asOf)}`,
  quizCount: (count: number, kind: ColumnKind): string => `${plural(count, NOUNS[kind].one, NOUNS[kind].many)}.`,
  logRuns: (from: string, to: string): string => `The log runs from ${longDate(from)} to ${longDate(to)}.`,
  pseudonyms: "Names are pseudonyms.",
  personalData: "This page holds personal data.",
  warnings: (count: number): string => `${plural(count, "warning")} about the files`,
  footer: `Made by ${PRODUCT} on your own computer. This page loads nothing and sends nothing.`,
  sections: "Sections",
  links: {
    contacts: "Contact",
    "heat-map": "Heat map",
    coursework: "Coursework",
    attendance: "Attendance",
    quizzes: "Up close",
    questions: "Reteach",
    materials: "Materials",
    activity: "Activity",
  },
  search: "Find a student",
  group: "Group",
  allGroups: "All groups",
  sort: "Sort students",
  usualOrder: "Usual order",
  orders: {
    name: "By name",
    concern: "Most concern",
    qiii: "Most red or missed",
    score: "Lowest score",
    seen: "Longest unseen",
    clicks: "Fewest clicks",
  },
  notYetSeen: {
    title: "Never seen so far",
    count: (count: number): string =>
      `${plural(count, "student has", "students have")} never been in the course, as far as the log shows.`,
    tooSoon: "It is too soon to list anyone for that.",
    names: (names: string[]): string => `Never seen so far, though it is too soon to list them: ${listed(names)}.`,
  },
  /** Three sentences in a row, each of which the page counts again when it is narrowed. */
  takingPart: {
    wrote: (count: number): string =>
      `In the wiki and forums, ${plural(count, "student has", "students have")} written.`,
    onlyRead: (count: number): string => `${plural(count, "student")} only read.`,
    neither: (count: number): string => `${plural(count, "student")} did neither.`,
  },
  students: (count: number): string => plural(count, "student"),
};
