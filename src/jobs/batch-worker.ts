import { basename } from "node:path";
import { parentPort } from "node:worker_threads";
import { type CourseFigures, figuresOf } from "../analysis/batch.ts";
import { explain } from "../core/error.ts";
import type { Figures, Notice } from "../core/notices.ts";
import type { Student } from "../course/course.ts";
import { staffAddresses } from "../course/people/recipients.ts";
import { placeInBatch } from "./batch-folders.ts";
import { type Fits, fitsIn } from "./batch-namesakes.ts";
import { type CourseStudents, studentsOf } from "./batch-students.ts";
import { errorFor } from "./discreet.ts";
import type { LoadOptions } from "./load.ts";
import { type ReportOptions, reportAt } from "./report.ts";

export interface Job {
  path: string;
  /** The folder of all the reports. */
  out: string;
  options: ReportOptions & LoadOptions;
}

/** Asks whom the shared records and `names` fit in a course, and not for its report. */
export interface Survey {
  path: string;
  survey: LoadOptions;
  names: string[];
}

export type Surveyed = { fits: Fits };

/** Rows of a shared record that fit nobody in a course. */
export type Strays = Figures["other-courses-rows"][];

export type Outcome =
  | {
      folder: string;
      anonymised: boolean;
      figures: CourseFigures;
      warnings: Notice[];
      strays: Strays;
      /** The addresses of its teachers and tutors. */
      staff: string[];
      students: CourseStudents;
    }
  | { error: string };

async function outcomeOf({ path, out, options }: Job): Promise<Outcome> {
  try {
    const real = new Map<string, Student>();
    let staff: string[] = [];
    let shortName: string | undefined;
    const { result, out: written } = await reportAt([path], options, (audience, course) => {
      staff = staffAddresses(course);
      shortName = audience.lens?.title(course.shortName) ?? course.shortName;
      for (const student of course.students) real.set(audience.lens?.key(student.key) ?? student.key, student);
      return placeInBatch(audience, out, basename(path));
    });
    return {
      folder: basename(written),
      anonymised: result.course.anonymised,
      figures: figuresOf(result),
      warnings: result.warnings,
      students: studentsOf(result, basename(written), { real, shortName }),
      staff,
      strays: result.account.inferences.flatMap((one) => (one.id === "other-courses-rows" ? [one.figures] : [])),
    };
  } catch (error) {
    return { error: explain(errorFor(error, path, options)) };
  }
}

/** A course that cannot be read fits nobody. Its report will say what is wrong. */
const surveyed = async ({ path, survey, names }: Survey): Promise<Surveyed> => ({
  fits: await fitsIn(path, survey, names).catch(() => ({ rows: [], names: [] })),
});

parentPort!.on("message", async (job: Job | Survey) =>
  parentPort!.postMessage(await ("survey" in job ? surveyed(job) : outcomeOf(job))),
);
