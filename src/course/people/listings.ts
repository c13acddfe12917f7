import { groupBy, only, pick } from "../../core/collections.ts";
import { fold } from "../../core/text.ts";
import type { Time } from "../../core/time.ts";
import type { Sources } from "../../sources/kinds.ts";
import type { Gradebook } from "../../sources/moodle/gradebook.ts";
import type { PersonRef } from "../../sources/people.ts";
import type { ScoreTable } from "../../sources/scores.ts";
import type { ScoreSheet } from "../../sources/sheets/score-sheet.ts";
import type { ReportedQuiz } from "../assessments/copies.ts";
import { looseKey } from "./names.ts";
import type { Listing } from "./person.ts";

function rowsOf({ people, items }: ScoreTable): Listing["rows"] {
  return people.map((person, row) => ({
    person,
    scored: items.some(({ entries, total }) => !total && typeof entries[row] === "number" && entries[row] > 0),
  }));
}

export function gradebookListing(gradebook: Gradebook, downloaded: Time): Listing {
  const byName = groupBy(gradebook.items, ({ name }) => fold(name));
  const rows = rowsOf(gradebook).map((one, row) => ({
    ...one,
    hasPointsIn: (quiz: string): boolean => Number(only(byName.get(fold(quiz)) ?? [])?.entries[row]) > 0,
  }));
  return { file: gradebook.file, kind: "gradebook", writtenAfter: downloaded, rows };
}

/** A row that was typed twice, with the same marks, is listed once, unless the log `hasNamesakes` for it. */
export function sheetListing(sheet: ScoreTable, hasNamesakes: (person: PersonRef) => boolean): Listing {
  const seen = new Set<string>();
  const rows = rowsOf(sheet).filter(({ person }, row) => {
    const { name, email, id, idNumber } = person;
    const marks = sheet.items.map(({ entries }) => entries[row]);
    const typed = JSON.stringify([looseKey(name ?? ""), email, id, idNumber, marks]);
    const isRepeat = seen.has(typed) && !hasNamesakes(person);
    seen.add(typed);
    return !isRepeat;
  });
  return { file: sheet.file, kind: "sheet", writtenAfter: 0, rows };
}

/** Attempts before `from` belong to an earlier run of the course. */
export function quizListings({ module, reports }: ReportedQuiz, from: Time): Listing[] {
  return reports.map(({ file, attempts }) => ({
    file,
    kind: "quiz",
    writtenAfter: attempts.reduce((time, { started, finished }) => Math.max(time, finished ?? started ?? 0), 0),
    rows: attempts
      .filter(({ started, finished }) => (finished ?? started ?? from) >= from)
      .map(({ person, state, started, finished }) => ({
        person,
        scored: state !== "none",
        sitting: module === null || state === "none" ? undefined : { module, started, finished },
      })),
  }));
}

/** The log has no emails, so the participants list names those whom a sheet gives by email alone, unless they have a namesake. */
export function namedByEmail({ sheets, participants }: Sources): ScoreSheet[] {
  const byEmail = groupBy(
    participants.flatMap(({ people }) => people),
    ({ email }) => email,
  );
  const byName = groupBy(
    [...byEmail.values()].map((copies) => copies.at(-1)!),
    ({ name }) => looseKey(name ?? ""),
  );
  const named = (person: PersonRef): PersonRef => {
    const known = person.email && !person.name ? byEmail.get(person.email)?.at(-1) : undefined;
    const isUnique = known?.name && byName.get(looseKey(known.name))?.length === 1;
    return isUnique ? { ...person, ...pick(known, "name", "reversed", "firstName") } : person;
  };
  return sheets.map((sheet) => ({ ...sheet, people: sheet.people.map(named) }));
}
