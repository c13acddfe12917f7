import type { StudentResult } from "../../analysis/result.ts";
import type { Reason } from "../../messages/worded.ts";
import { wordedExplanation } from "../../messages/worded.ts";
import type { View } from "./view.ts";

/** Some sentences about one student, under a heading. */
export interface Passage {
  title: string;
  sentences: string[];
}

const said = (...sentences: (string | false | null)[]): string[] => sentences.filter((one) => typeof one === "string");

function presenceOf(view: View, student: StudentResult): string[] {
  const words = view.messages.contacts;
  const { linked, lastSeen, activeDays, signs } = student;
  return said(
    linked ? lastSeen && words.lastSeen(lastSeen, activeDays ?? 0) : words.unlinked,
    signs.length > 0 && words.signs(view.signsOf(student)),
  );
}

function studyTimeOf({ messages: { timeline: words } }: View, { studyTime }: StudentResult): string[] {
  if (!studyTime?.soFar.sittings) return [];
  return [words.studiedSoFar(studyTime.soFar), words.studiedLately(studyTime.lately), words.studyTimeMeans];
}

/** What the report has to say of one student. `reasons` are those with which they are listed, if they are. */
export function storyOf(view: View, student: StudentResult, reasons: Reason[]): Passage[] {
  const { timeline: words } = view.messages;
  const { verdict, allowances, ranking, known, inferred } = wordedExplanation(student.explanation, view.messages);
  const why = said(
    ...reasons.map(({ text }) => text),
    ...verdict,
    view.result.recovered.includes(student.key) && words.recovered,
    view.noteOn(student),
  );
  return [
    { title: reasons.length ? words.listed : words.notListed, sentences: why },
    { title: words.allowances, sentences: allowances },
    { title: words.ranking, sentences: ranking },
    { title: words.known, sentences: known },
    { title: words.inferred, sentences: inferred },
    { title: words.activity, sentences: presenceOf(view, student) },
    { title: words.studyTime, sentences: studyTimeOf(view, student) },
  ].filter(({ sentences }) => sentences.length);
}
