import type { DraftTemplates } from "../draft-parts.ts";

// A teacher's own file replaces any of these, so they are plain text. Keep the {placeholders} as they are.
// {work} is one title or several, so no word may agree with it in number. {missing} is whole sentences, or nothing.
// {last_seen} and {contacted} are dates such as "4 Sep". None compares the student with classmates.
const templates: DraftTemplates = {
  subject: "Checking in: {course}",
  greeting: "Dear {first_name},",
  signature: "Best wishes,",

  "never-seen":
    "I don't think you have been able to open our course on Moodle yet. {missing} If you have trouble logging in, " +
    "or your plans have changed, let me know. I can show you where to start.",
  silent:
    "I haven't seen you in our Moodle course since {last_seen}, and wanted to check that all is well. {missing} " +
    "If something has got in the way, tell me and we can work out what to do next.",
  "not-handed-in":
    "I wanted to check that all is well. {missing} If something got in the way, or you handed your work in " +
    "somewhere else, tell me and we can look at your options.",
  "draft-only":
    "{missing} If your work is ready, please open it and press Submit. If Moodle no longer lets you, or you are " +
    "stuck, tell me.",
  absent:
    "I have missed you in class lately, and wanted to check that all is well. {missing} If something is making it " +
    "hard to come, tell me and we can work out what would help.",
  "missed-quizzes":
    "I wanted to check that all is well. {missing} If something got in the way, tell me and we can look at your " +
    "options.",
  "low-scores":
    "The recent work seems to have been hard going. Would it help to go through some of it together? Tell me " +
    "which topics feel least clear.",
  "reading-low-scores":
    "I can see that you are putting time into the course materials, and it doesn't seem to be showing in the " +
    "marks yet. A different way of studying may help more than extra hours would. Shall we go through a few " +
    "questions together?",
  "falling-scores":
    "Your marks were higher earlier in the term, and the latest work seems to have been harder. Has anything " +
    "changed, or is there a topic that we could go over together?",
  "qiii-run":
    "The last few quizzes seem to have been hard going. Each draws on the materials on Moodle, and I would be glad " +
    "to point you to the parts that matter most. Shall we have a short talk?",
  "below-pass":
    "You did not reach the pass mark in {work}. Shall we go through your work together, and look at what would " +
    "make the most difference?",
  "often-late":
    "I received {work} after the deadline, and wanted to check how you are managing the workload. If something is " +
    "getting in the way, tell me and we can plan around it.",
  "rarely-in":
    "I have not seen much of you in our Moodle course over the last few weeks, and wanted to check how you are " +
    "getting on. If something is getting in the way, tell me and we can work out what matters most.",

  "follow-up":
    "I was in touch on {contacted}, and wanted to ask how things are going now. {missing} Even a short reply would " +
    "help, and I would be glad to find a time to talk.",
  "after-term":
    "Now that the course has come to an end, I wanted to check that all is well. {missing} If something got in the " +
    "way, or you would like to talk about where you stand and what your options are, tell me.",
  "after-term-follow-up":
    "I was in touch on {contacted}, and am writing again now that the course has come to an end. {missing} If you " +
    "would like to talk about where you stand and what your options are, tell me.",

  "missing-assignments": "Of the recent coursework, I have not received {work}.",
  "missing-drafts": "Moodle shows {work} as saved in draft, but not submitted.",
  "missing-quizzes": "I have no result from you for {work}.",
};

/** Messages for the teacher to edit and send. */
export const drafts = {
  templates,
  /** One title in {work}. */
  title: "“{title}”",
  /** The comments in the file that `init` writes. Keep what is in [brackets] and {braces} as it is. */
  guide: {
    opening: [
      "Your own words for the draft messages. Change the text under any [heading], and save as plain text (UTF-8).",
      "A draft is the [greeting], one message and the [signature]. A part that you delete keeps classheat's wording.",
      "Lines that start with # are left out. Every part can use {first_name}, {name} and {course}.",
    ],
    signature: "Add your name.",
    reasons: "A message for each reason. {missing} names the work that is missing, if there is any.",
    moments: "These take the place of the reason's message for someone you have contacted, and once term is over.",
    missing: "The sentences that make up {missing}.",
    /** Before a list of placeholders. */
    also: "Can also use:",
  },
};
