import type { ReasonCode, StudentResult } from "../../analysis/result.ts";
import { shortDate } from "../../core/time.ts";

/** The middle of a message for each kind of reason. None compares the student with classmates. */
const bodies: Record<ReasonCode, (student: Pick<StudentResult, "lastSeen">) => string> = {
  "never-seen": () =>
    "I don't think you have been able to open our course on Moodle yet. If you have trouble logging in, or your " +
    "plans have changed, let me know. There is still time to catch up, and I can show you where to start.",
  silent: ({ lastSeen }) =>
    `I haven't seen you in our Moodle course ${lastSeen ? `since ${shortDate(lastSeen)}` : "lately"}, and wanted to ` +
    "check that all is well. If something has got in the way, tell me and we can work out how you can catch up.",
  "not-handed-in": () =>
    "I have not had some of your recent coursework, and wanted to check that all is well. If something got in the " +
    "way, or you handed it in somewhere else, tell me and we can look at your options.",
  "draft-only": () =>
    "Some of your coursework is saved in Moodle as a draft, but has not been submitted. If it is ready, please " +
    "open it and press Submit. If Moodle no longer lets you, or you are stuck, tell me.",
  absent: () =>
    "I have missed you in class lately, and wanted to check that all is well. If something is making it hard to " +
    "come, tell me and we can work out what would help.",
  "below-pass": () =>
    "Some of your recent work did not reach the pass mark. Shall we go through it together, and look at what would " +
    "make the most difference?",
  "often-late": () =>
    "Your last assignments came in after their deadlines, and I wanted to check how you are managing the workload. " +
    "If something is getting in the way, tell me before the next one is due.",
  "rarely-in": () =>
    "I have not seen much of you in our Moodle course over the last few weeks, and wanted to check how you are " +
    "getting on. If something is getting in the way, tell me and we can work out what matters most.",
  "missed-quizzes": () =>
    "I have no result from you for some recent quiz work, and wanted to check that all is well. If something got " +
    "in the way, tell me and we can look at your options.",
  "low-scores": () =>
    "The recent work seems to have been hard going. Would it help to go through some of it together? Tell me " +
    "which topics feel least clear.",
  "reading-low-scores": () =>
    "I can see that you are putting time into the course materials, and it doesn't seem to be showing in the " +
    "marks yet. A different way of studying may help more than extra hours would. Shall we go through a few " +
    "questions together?",
  "falling-scores": () =>
    "You did well earlier in the term, and the latest work seems to have been harder. Has anything changed, or " +
    "is there a topic that we could go over together?",
  "qiii-run": () =>
    "The last few quizzes seem to have been hard going. Each draws on that week's materials on Moodle, and I would " +
    "be glad to point you to the parts that matter most. Shall we have a short talk?",
};

/** Messages for the teacher to edit and send. */
export const drafts = {
  subject: (course: string): string => `Checking in: ${course}`,
  letter: (name: string, body: string): string => `Dear ${name},\n\n${body}\n\nBest wishes,\n`,
  bodies,
};
