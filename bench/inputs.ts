// Writes simulated inputs for every command. It is a process of its own, since a child starts with its parent's peak of memory.

import { createWriteStream, linkSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { writeOds } from "hucre/ods";
import { writeXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import { Random } from "../src/stats/random.ts";
import { lectures } from "../src/testing/lectures.ts";
import { openFaceLines } from "../src/testing/openface.ts";
import { chance, dateOf, emailOf, simulate, weeklyQuizzes } from "../src/testing/simulate.ts";
import { writeBackup } from "./backup.ts";
import { formatsFor, QUIZZES } from "./sizes.ts";

type Files = Record<string, string | Uint8Array>;

const sheetOf = (rows: string[][]) => ({ sheets: [{ name: "Sheet1", rows }] });

const LOG_WRITERS: Record<string, (rows: string[][]) => string | Promise<Uint8Array>> = {
  json: ([header, ...rows]) => {
    const keys = header.map((title) => title.toLowerCase().replaceAll(" ", ""));
    return JSON.stringify([rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, row[at]])))]);
  },
  xlsx: (rows) => writeXlsx(sheetOf(rows)),
  ods: (rows) => writeOds(sheetOf(rows)),
};

function write(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

/** Makes a folder with the same files as another, without copying them. */
function twin(from: string, to: string): void {
  mkdirSync(to);
  for (const name of readdirSync(from)) linkSync(join(from, name), join(to, name));
}

const lines = (header: string, count: number, row: (index: number) => unknown[]): string =>
  `${header}\n${Array.from({ length: count }, (_, index) => row(index).join()).join("\n")}\n`;

/** A term of 15 weeks, with about 830 log rows a student. */
function course(students: number, seed: number): Record<string, string> {
  return simulate({
    seed,
    size: students,
    lastDay: 104,
    quizzes: weeklyQuizzes(QUIZZES),
    clicks: (student, day) => 1 + Math.floor(27 * chance(seed, student, day, 1)),
    group: (student) => `Group ${Math.floor(student / 25) + 1}`,
  });
}

/** Fifty students over the same term, with three quizzes for every ten that the other courses have students. */
function manyQuizzes(students: number, seed: number): Files {
  const length = Math.max(2, Math.round(0.3 * students));
  const quizzes = Array.from({ length }, (_, quiz) => ({
    name: quiz === length - 1 ? "Exam" : `Quiz ${quiz + 1}`,
    day: (student: number) => (chance(seed, student, quiz, 4) < 0.06 ? null : 9 + Math.floor((90 * quiz) / length)),
  }));
  return simulate({ seed, size: 50, lastDay: 104, quizzes });
}

/** One student in five was written to at some time in the term. */
const contacts = (students: number, random: Random): string =>
  lines("date,student,note", Math.ceil(students / 5), (row) => [
    dateOf(14 + random.below(70)),
    emailOf(5 * row),
    "Wrote",
  ]);

/** Twenty ties a person, mostly within groups of 25. */
function edges(people: number, random: Random): string {
  return lines("source,target,time", people * 20, (index) => {
    const source = random.below(people);
    const near = Math.min(people - 1, source - (source % 25) + random.below(25));
    return [`p${source}`, `p${random.next() < 0.9 ? near : random.below(people)}`, 1.79e9 + 60 * index];
  });
}

/** Ten lectures of 30 pages, each page opened by the teacher and then by every student. */
function pageTurns(students: number, random: Random): string {
  return lines("user,material,page,time,role", 300 * (students + 1), (index) => {
    const [user, turn] = [Math.floor(index / 300), index % 300];
    const [week, page] = [Math.floor(turn / 30), turn % 30];
    const time = Date.UTC(2026, 8, 9 + 7 * week, 10, 3 * page, user && 1 + random.below(240));
    const when = new Date(time).toISOString().slice(0, 19);
    return [`u${user}`, `Lecture ${week + 1}`, page + 1, when, user ? "student" : "teacher"];
  });
}

function features(rows: number, random: Random): string {
  const names = Array.from({ length: 32 }, (_, at) => `f${at}`);
  return lines(`learner,label,${names}`, rows, (index) => {
    const label = random.below(2);
    return [`L${index % 20}`, label, ...names.map((_, at) => (random.normal() + (at < 4 ? label / 2 : 0)).toFixed(3))];
  });
}

/** Writes every input for a class of this size, with the course's log in each format. Gives the log's rows. */
async function writeInputs(folder: string, students: number, seed: number): Promise<number> {
  const random = new Random(seed);
  const [[name, log], ...others] = Object.entries(course(students, seed));
  const rest = Object.fromEntries(others);
  const rows = Papa.parse<string[]>(log.trim()).data;
  for (const format of formatsFor(students)) {
    const content = format === "csv" ? log : await LOG_WRITERS[format](rows);
    write(join(folder, format), { ...rest, [name.replace(/csv$/, format)]: content });
  }
  twin(join(folder, "csv"), join(folder, "backup"));
  write(join(folder, "backup"), { "classheat.yaml": "timezone: UTC\n" });
  await writeBackup(join(folder, "backup"), students);
  write(join(folder, "quizzes"), manyQuizzes(students, seed));
  for (let one = 0; one < students / 25; one++) write(join(folder, "courses", `c${one}`), course(25, seed + one));
  write(folder, {
    "edges.csv": edges(students, random),
    "ebook.csv": pageTurns(students, random),
    "series.tsv": lectures({ students: Math.min(students, 739), seed }),
    "features.csv": features(students * 5, random),
  });
  twin(join(folder, "csv"), join(folder, "noted"));
  write(join(folder, "noted"), { "contacted.csv": contacts(students, random) });
  const frame = () => ({ pose_Ry: (random.normal() / 5).toFixed(3), AU45_c: random.below(2) });
  await pipeline(
    openFaceLines(students * 90, frame, { rate: 30, padding: 686 }),
    createWriteStream(join(folder, "frames.csv")),
  );
  return rows.length - 1;
}

const [folder, students, seed] = process.argv.slice(2);
process.stdout.write(String(await writeInputs(folder, Number(students), Number(seed))));
