import { only } from "../../core/collections.ts";
import { matching } from "../../core/text.ts";
import { startOfDay } from "../../core/time.ts";
import { type Assessment, type Course, relieve } from "../course.ts";

/** The assessments that a remark names, as "Test 1 and Test 2" names two. */
function namedBy(item: string, all: Assessment[], { modules }: Course["log"]): Assessment[] {
  const find = (title: string): Assessment | undefined =>
    only(matching(title, all, ({ name, module }) => [name, ...(modules[module ?? -1]?.names ?? [])]));
  const whole = find(item);
  return whole ? [whole] : item.split(/[,;&]| and /).flatMap((title) => find(title) ?? []);
}

/** Covers the blanks and zeros that each plain remark is about: those of its item, or else of its file. */
export function applyRemarks(all: Assessment[], { students, log }: Pick<Course, "students" | "log">): void {
  for (const [student, { remarks = [] }] of students.entries()) {
    for (const remark of remarks.filter((one) => one.says)) {
      const { file, item, says, receivedOn = 0 } = remark;
      for (const assessment of item ? namedBy(item, all, log) : all.filter(({ files }) => files.includes(file))) {
        const work = assessment.work[student];
        if (says === "handed in") remark.hints = false;
        if (!work || ![null, "blank", 0].includes(work.recorded)) continue;
        const isIn = work.tries.some(({ done }) => done);
        // Work that is in, and awaits its mark, needs no excuse.
        if (says === "handed in" ? !isIn : work.recorded === 0 || !isIn)
          relieve(
            work,
            "remark",
            says === "handed in" ? { recorded: "unmarked", marked: startOfDay(receivedOn) } : { recorded: "excused" },
          );
      }
    }
  }
}
