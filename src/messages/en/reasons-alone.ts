import { pick } from "../../core/collections.ts";
import { percent, plural } from "../../core/text.ts";
import { longDate } from "../../core/time.ts";
import { checkEnrolment, inQuotes, leftUnfinished, reasons } from "./reasons.ts";

/** The reasons with no figure of the class in them, for a tutor's page on which those would give someone away. */
export const reasonsAlone: typeof reasons = {
  "never-seen": ({ since, enrolmentEdited }) =>
    `Never seen: no activity since ${longDate(since)}.${checkEnrolment(enrolmentEdited)}`,
  silent: ({ days, lastSeen, atLeast, enrolmentEdited }) =>
    atLeast
      ? `Silent since at least ${longDate(lastSeen)}: no log covers the days before.${checkEnrolment(enrolmentEdited)}`
      : `Silent for ${days} days: last seen on ${longDate(lastSeen)}.${checkEnrolment(enrolmentEdited)}`,
  "not-handed-in": ({ titles }) => `Has not handed in ${inQuotes(titles)}.`,
  ...pick(reasons, "draft-only", "absent", "below-pass", "often-late"),
  "rarely-in": ({ days }) => `Rarely in: on Moodle on ${plural(days, "day")} in the last four weeks of class.`,
  "missed-quizzes": ({ titles, missed, due, begun }) =>
    begun ? leftUnfinished(titles, begun) : `Missed ${inQuotes(titles)}: ${missed} of ${due} in all.`,
  "low-scores": ({ mean }) => `Low scores: ${percent(mean)}, well below the class.`,
  "reading-low-scores": ({ mean }) => `Opens more material than most, but scores low: ${percent(mean)}.`,
  "falling-scores": ({ earlierMean, mean }) =>
    `Falling scores: from ${percent(earlierMean)} earlier in the term to ${percent(mean)}.`,
  "qiii-run": ({ scores }) => `Below the class in both clicks and score in the last ${scores} quizzes they sat.`,
};

export const classWithheld =
  "Some of the class's figures are left out, since they would give away students outside this group. Where a mean " +
  "is left out, the counts are this group's. The list and the quadrants still compare with the whole class.";
