// Serves the simulated courses from the tests' stand-in for Moodle, on this machine, in a process of its own.
// It sends its addresses, and answers each message with the number of requests since the last.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { moodleSite, PASSWORD } from "../src/testing/moodle-site.ts";
import { emailOf, nameOf } from "../src/testing/simulate.ts";
import type { Sites } from "./measure.ts";
import { QUIZZES } from "./sizes.ts";

/** A site whose courses all have these downloads, and an assignment for every ten students. */
async function siteOf(folder: string, students: number, courses: number) {
  const site = await moodleSite();
  const file = (pattern: RegExp) => {
    const name = readdirSync(folder).find((one) => pattern.test(one)) ?? "";
    return { name, body: readFileSync(join(folder, name)) };
  };
  const people = Array.from({ length: students }, (_, at) => ({ id: 100 + at, name: nameOf(at), email: emailOf(at) }));
  const work = people.map(({ id }) => ({ id, status: "submitted" }));
  const quizzes = Array.from({ length: QUIZZES }, (_, at) => ({ id: 500 + at, type: "quiz", name: `Quiz ${at + 1}` }));
  const assignment = (_: unknown, at: number) => ({ id: 1000 + at, type: "assign", name: `Essay ${at + 1}`, work });
  return Object.assign(site, {
    people,
    now: "2026-12-20T23:50:00",
    courses: Array.from({ length: courses }, (_, at) => ({ id: 2 + at, shortname: `SIM${at}` })),
    activities: [...quizzes, ...Array.from({ length: Math.floor(students / 10) }, assignment)],
    files: {
      ...{ log: file(/^logs_/), gradebook: file(/_separated/), participants: file(/^courseid/) },
      ...Object.fromEntries(quizzes.map(({ id, name }) => [id, file(new RegExp(`${name}-grades`))])),
    },
  });
}

const [folder, size] = process.argv.slice(2);
const students = Number(size);
const one = await siteOf(join(folder, "csv"), students, 1);
const many = await siteOf(join(folder, "courses", "c0"), 25, Math.ceil(students / 25));
process.on("message", () => process.send?.(one.requests.splice(0).length + many.requests.splice(0).length));
process.on("disconnect", () => process.exit());
process.send?.({ course: one.url, all: `${many.origin}/lms/`, password: PASSWORD } satisfies Sites);
