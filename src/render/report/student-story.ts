import type { StudentResult } from "../../analysis/result.ts";
import type { View } from "./view.ts";

/** Some sentences about one student, under a heading. */
export interface Passage {
  title: string;
  sentences: string[];
}

function studyTimePassage({ messages: { timeline: words } }: View, { studyTime }: StudentResult): Passage {
  const sentences = studyTime?.soFar.sittings
    ? [words.studiedSoFar(studyTime.soFar), words.studiedLately(studyTime.lately), words.studyTimeMeans]
    : [];
  return { title: words.studyTime, sentences };
}

/** What the report has to say of one student. */
export function storyOf(view: View, student: StudentResult): Passage[] {
  return [studyTimePassage(view, student)].filter(({ sentences }) => sentences.length);
}
