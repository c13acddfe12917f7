import type { Quadrant } from "../../analysis/result.ts";
import { en as labels } from "../../core/headers/en.ts";
import { longDate } from "../../core/time.ts";
import type { Result } from "../worded.ts";
import { type ColumnKind, NOUNS, terms } from "./terms.ts";

type Course = Result["course"];

/** The headers of the workbook and the names of its sheets, each under its fixed name in the CSV files. */
export const tables = {
  labels,
  /** The status of a quiz that has a score. */
  scored: "scored",
  sheets: {
    contacts: {
      name: "Contacts",
      about: (_: Course): string =>
        "Everyone with a reason for contact, most urgent first, and whether they were on last week's list.",
    },
    "heat-map": {
      name: "Heat map",
      about: (_: Course, kind: ColumnKind): string =>
        `Each student's quadrant in each ${NOUNS[kind].one} and for the term, those with most red or missed first. ` +
        `A blank is a missed ${NOUNS[kind].one}.`,
    },
    questions: {
      name: "Questions",
      about: (_: Course): string =>
        "How the class did in each quiz question. Discrimination is below 0 where those who did well in the rest " +
        "of the quiz did badly in it. A blank means that the files cannot tell.",
    },
    "missed-questions-grid": {
      name: "Missed questions",
      about: (_: Course): string =>
        "A row for each student. Under each quiz are the questions in which they earned under half marks.",
    },
    deviations: {
      name: "Deviations",
      about: ({ centre }: Course, kind: ColumnKind): string =>
        `A row for each student in each ${NOUNS[kind].one}: clicks and score, how far each is from the class ${centre}, ` +
        "the quadrant, and T² with its p-value.",
    },
    outliers: {
      name: "Outliers",
      about: ({ alpha }: Course): string =>
        `Students who are unusual over the term (p below ${alpha}), and those who were never high in both clicks and score, and end low in both. ` +
        "Being unusual is no reason for contact.",
    },
    "weekly-clicks": {
      name: "Weekly clicks",
      about: (_: Course): string =>
        "Each student's clicks on materials in each week of term, headed by its Monday. Darker is more.",
    },
    materials: {
      name: "Materials",
      about: (_: Course): string =>
        "How many opened each material, and the mean percentage of those who had and had not opened it. " +
        "That is an association, not a cause.",
    },
    quizzes: {
      name: "Quizzes",
      about: (_: Course, kind: ColumnKind): string =>
        `Each ${NOUNS[kind].one}'s window, means and standard deviations, the correlation of clicks with scores, ` +
        "and how many students are in each quadrant.",
    },
    "coursework-grid": {
      name: "Coursework grid",
      about: (_: Course): string =>
        'Who has handed in what, those who owe most first. "Handed in" is work that may or may not have been in time.',
    },
    coursework: {
      name: "Coursework",
      about: (_: Course): string =>
        "A row for each student in each assignment, by that student's own deadline. Due is empty where no file gives it.",
    },
    "due-soon": {
      name: "Due soon",
      about: (_: Course): string =>
        "Who has yet to finish what is due in the coming week, and whether they have started.",
    },
    attendance: {
      name: "Attendance",
      about: (_: Course): string =>
        "How many classes each student was present at, late for, excused from and absent from.",
    },
    students: {
      name: "Students",
      about: (_: Course): string => "One row for each student. The key joins the other sheets to this one.",
    },
  },
};

type Entry = [term: string, meaning: string];

/** What the workbook's words mean. */
export const glossary = {
  course: ({ name, asOf }: Course): Entry => ["Course", `${name}, as of ${longDate(asOf)}.`],
  click: ({ materials }: Course): Entry => [
    "Click",
    `A student opening a material (${materials.join(", ")}). ` +
      "Clicks are not effort: someone may download once and study offline.",
  ],
  window: (kind: ColumnKind): Entry => [
    "Window",
    `The period whose clicks count for ${NOUNS[kind].a}: since the one before, or if it is self-paced, ` +
      "the 7 days before the student's own attempt.",
  ],
  quadrant: (quadrant: Quadrant, { centre }: Course): Entry => [
    quadrant,
    `Against the class ${centre}: ${terms.quadrants[quadrant]}.`,
  ],
  nearBoundary: (): Entry => ["Near boundary", "One answer or one click would move the student to another quadrant."],
  tests: (): Entry => [
    "T² and p",
    "How far a student is from the middle of the class, and the chance of being so far out in an ordinary class.",
  ],
  risk: (): Entry => [
    "Risk",
    "From 0 to 1: the student's place in the class by mean score, latest score, recent active days and lateness. " +
      "It is a rank, not a probability.",
  ],
  warning: (message: string): Entry => ["Warning", message],
};

/** The words of any workbook. Plain data, since a large one is written on another thread. */
export const workbook = {
  about: "About",
  term: "Sheet or term",
  meaning: "What it means",
  yes: "yes",
  no: "no",
  /** A printed sheet's footer. Excel puts the page for &P, and the number of pages for &N. */
  pageOf: "Page &P of &N",
};
