import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Adviser, Batch, Enrolment } from "../analysis/batch.ts";
import { count } from "../core/collections.ts";
import { isOldLog } from "../core/log-age.ts";
import { mailAddress } from "../core/mail-address.ts";
import { type Finding, Notices } from "../core/notices.ts";
import { warnOfLeftOut } from "../course/people/recipients.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { DIGESTS, dropDigests } from "../output/digests.ts";
import type { Files } from "../output/publish.ts";
import { adviserDigest } from "../render/adviser-digest.ts";
import { type Mail, mailFiles } from "../render/mail.ts";
import type { Settings } from "../settings/settings.ts";
import type { Outcome } from "./batch-worker.ts";
import { isStale } from "./mailing.ts";

type Faculty = Omit<Batch, "schemaVersion" | "warnings">;

/** Removes every digest of the last batch before this one starts, so that none is left whatever fails. */
export async function dropBatchDigests(out: string): Promise<void> {
  if (!existsSync(out)) return;
  const inner = readdirSync(out, { withFileTypes: true }).filter((one) => !one.isFile() && !one.name.startsWith("."));
  for (const name of [".", ...inner.map((one) => one.name)]) await dropDigests(join(out, name));
}

/** The shared `recipients` that no course and no adviser has. A course that failed may have had any of them. */
function strangersIn({ recipients = {} }: Settings, advisers: Adviser[], outcomes: Outcome[]): string[] {
  if (outcomes.some((one) => "error" in one)) return [];
  const known = new Set([
    ...advisers.map(({ email }) => email),
    ...outcomes.flatMap((one) => ("staff" in one ? one.staff : [])),
  ]);
  return Object.entries(recipients)
    .filter(([address, { role, groups }]) => role !== "teacher" && !groups && !known.has(address))
    .map(([address]) => address);
}

/** A mail file for each adviser who has a student in a course that is up to date, and the warnings about the others. */
export async function adviserDigests(
  { language, courses, people, advisers, anonymised }: Faculty,
  settings: Settings,
  outcomes: Outcome[],
): Promise<{ files: Files; warnings: Finding[] }> {
  const { digestsFrom: from, recipients = {}, top } = settings;
  // Each course says why an anonymised batch has none.
  if (!from || anonymised) return { files: [], warnings: [] };
  const fresh = new Set(
    courses.filter(({ status, warnings }) => status === "ok" && !isStale(warnings)).map(({ folder }) => folder),
  );
  const isFresh = ({ folder }: Enrolment): boolean => fresh.has(folder);
  const oldLogs = new Map(
    courses.flatMap(({ folder, figures }) =>
      figures && isOldLog(figures.logTo) ? [[folder, figures.logTo] as const] : [],
    ),
  );
  const states = { isFresh, oldLogs, failed: count(courses, ({ status }) => status === "failed") };
  const byKey = new Map(people.map((person) => [person.key, person]));
  const ofStudents = new Set(people.map(({ email }) => email));

  const mails: Mail[] = [];
  const withoutAddress: string[] = [];
  const inDoubt: string[] = [];
  for (const { name, email, students: keys } of advisers ?? []) {
    const address = mailAddress(email);
    const { role, lang = language } = recipients[address ?? ""] ?? {};
    const students = keys.flatMap((key) => byKey.get(key) ?? []);
    if (role === "none" || !students.some((student) => student.courses.some(isFresh))) continue;
    if (!address) withoutAddress.push(name);
    else if (ofStudents.has(address) && !role) inDoubt.push(address);
    else mails.push({ from, to: { address, name }, ...adviserDigest(students, states, top, await messagesIn(lang)) });
  }
  const notices = new Notices();
  warnOfLeftOut(notices, { inDoubt, withoutAddress, unmatched: strangersIn(settings, advisers ?? [], outcomes) });
  return { files: await mailFiles(DIGESTS, mails), warnings: notices.warnings };
}
