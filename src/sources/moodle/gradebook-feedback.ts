import { anyWord } from "../sheets/contacted-words.ts";
import { isExcuse } from "../sheets/row-remarks.ts";

/** A note to self is short. In longer feedback, "operation" or "medical" is more likely about the work. */
const MOST_WORDS = 8;
const PLAINLY_EXCUSES = anyWord(
  "excused|exempted|(?:is|are) exempt|in hospital|(?:extension|deferral) (?:is |was |has been )?(?:granted|agreed|approved|until|to \\d+)|(?:mitigating|extenuating) circumstances|excusée?|dispensée?|dispensad[oa]|entschuldigt",
);
/** "If you were ill, ask for an extension" is written to everyone who handed in nothing. */
const ONLY_SUPPOSES = anyWord("if|unless|should|ask|apply|request|need|si|wenn|falls|se|caso");

/** Whether the feedback on an item excuses its student. Feedback is private, so nothing else is taken from it. */
export function feedbackExcuses(feedback: string): boolean {
  if (!feedback) return false;
  const text = feedback.replace(/<[^<>]*>|&nbsp;/g, " ").trim();
  const isShort = text.split(/\s+/, MOST_WORDS + 1).length <= MOST_WORDS;
  if (!isShort && !PLAINLY_EXCUSES.test(text)) return false;
  const states = (sentence: string): boolean => !sentence.endsWith("?") && !ONLY_SUPPOSES.test(sentence);
  return text
    .split(/(?<=[.!?;])\s+/)
    .some((one) => states(one) && (isShort || PLAINLY_EXCUSES.test(one)) && isExcuse(one));
}

/** Beside a mark, feedback is about the work unless it plainly says otherwise. */
export const plainlyExcuses = (feedback: string): boolean =>
  PLAINLY_EXCUSES.test(feedback) && feedbackExcuses(feedback);
