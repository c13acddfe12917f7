import { fold } from "../../core/text.ts";
import type { Assessment, Course } from "../course.ts";
import { relieve } from "../course.ts";

/** Excuses the blanks and zeros beside each remark that is plainly an excuse. */
export function applyRemarks(all: Assessment[], { students, log }: Pick<Course, "students" | "log">): void {
  const isCalled = ({ name, module }: Assessment, title: string): boolean =>
    [name, ...(log.modules[module ?? -1]?.names ?? [])].some((known) => fold(known) === fold(title));
  for (const [student, { remarks = [] }] of students.entries()) {
    for (const { file, item } of remarks.filter(({ excuses }) => excuses)) {
      for (const assessment of all.filter((one) => one.files.includes(file) && (!item || isCalled(one, item)))) {
        const work = assessment.work[student];
        if (!work || ![null, "blank", 0].includes(work.recorded)) continue;
        // Work that is in, and awaits its mark, needs no excuse.
        if (work.recorded === 0 || !work.tries.some(({ done }) => done))
          relieve(work, "remark", { recorded: "excused" });
      }
    }
  }
}
