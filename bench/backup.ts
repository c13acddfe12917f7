// A backup of the simulated course, with the parts that classheat reads, and uploaded files that it must pass over.

import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { pack } from "tar-stream";
import { dateOf, emailOf, nameOf } from "../src/testing/simulate.ts";
import { QUIZZES } from "./sizes.ts";

const UPLOAD_BYTES = 200_000;

const tag = (name: string, inside: unknown, id?: number): string =>
  `<${name}${id === undefined ? "" : ` id="${id}"`}>${[inside].flat().join("\n")}</${name}>`;
const tags = (fields: object): string[] => Object.entries(fields).map(([name, value]) => tag(name, value));
const times = <T>(length: number, one: (index: number) => T): T[] => Array.from({ length }, (_, index) => one(index));
const endOfDay = (day: number): number => Date.parse(`${dateOf(day)}T23:50Z`) / 1000;

function quizParts(quiz: number, students: number): [string, string][] {
  const folder = `activities/quiz_${500 + quiz}`;
  const grades = times(students, (student) => tag("grade_grade", tags({ userid: 100 + student, excluded: 0 })));
  const item = tags({ gradetype: 1, grademax: 10, grade_grades: grades });
  const settings = tags({ name: `Quiz ${quiz + 1}`, timeclose: endOfDay(9 + 7 * quiz), grademethod: 1, overrides: "" });
  return [
    [`${folder}/module.xml`, tag("module", tag("visible", 1))],
    [`${folder}/grades.xml`, tag("activity_gradebook", tag("grade_items", tag("grade_item", item)))],
    [`${folder}/quiz.xml`, tag("activity", tag("quiz", settings))],
  ];
}

function outline(): string {
  const activities = times(QUIZZES, (quiz) => {
    const [moduleid, title] = [500 + quiz, `Quiz ${quiz + 1}`];
    const directory = `activities/quiz_${moduleid}`;
    return tag("activity", tags({ moduleid, sectionid: 1, modulename: "quiz", title, directory }));
  });
  const about = { backup_date: endOfDay(104), original_course_id: 2, original_course_shortname: "SIM" };
  return tag("moodle_backup", tag("information", tags({ ...about, contents: tag("activities", activities) })));
}

function user(student: number): string {
  const [firstname, lastname] = nameOf(student).split(" ");
  return tag("user", tags({ firstname, lastname, email: emailOf(student) }), 100 + student);
}

/** It holds one upload for each student. */
export function writeBackup(folder: string, students: number): Promise<void> {
  const parts: [string, string | Buffer][] = [
    ...times(QUIZZES, (quiz) => quizParts(quiz, students)).flat(),
    ["course/course.xml", tag("course", tag("shortname", "SIM"), 2)],
    ...times(students, (student): [string, Buffer] => [`files/${student}`, randomBytes(UPLOAD_BYTES)]),
    ["moodle_backup.xml", outline()],
    ["users.xml", tag("users", times(students, user))],
  ];
  const tar = pack();
  for (const [name, content] of parts) tar.entry({ name }, content);
  tar.finalize();
  const file = createWriteStream(join(folder, "backup-moodle2-course-2-sim-20261220-2350.mbz"));
  return pipeline(tar as unknown as NodeJS.ReadableStream, createGzip({ level: 1 }), file);
}
