import { basename } from "node:path";
import type { Recipient } from "../course/people/recipients.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { worded } from "../messages/worded.ts";
import { DIGESTS } from "../output/digests.ts";
import type { Files } from "../output/publish.ts";
import { made } from "../output/swap.ts";
import type { Scrub } from "../privacy/scrub.ts";
import { type Mail, mailFiles } from "../render/mail.ts";
import { digestOf } from "../render/report/digest.ts";
import { groupReports, studentPages, tutorView } from "../render/report/hand-on.ts";
import { glossary, tutorTables } from "../render/report/tables.ts";
import { View } from "../render/report/view.ts";
import { workbookBytes } from "./workbook.ts";

/** A mail file for each recipient. A tutor's has their groups' files attached, where `groupFiles` holds them. */
async function digestFiles(
  whole: View,
  from: string,
  recipients: Recipient[],
  scrub: Scrub,
  groupFiles: Map<string, Files>,
): Promise<Files> {
  const mailTo = async ({ scope, language = whole.result.language, ...to }: Recipient): Promise<Mail> => {
    const messages = await messagesIn(language);
    const view = new View(worded(whole.result, messages), messages);
    if (scope === "class") return { from, to, ...digestOf(view, []) };
    const files = scope.flatMap((group) => groupFiles.get(group) ?? []);
    const attachments = await Promise.all(
      files.map(async ([name, content]) => ({ filename: basename(name), content: made(await content) })),
    );
    return { from, to, ...digestOf(tutorView(view, scope, scrub).view, scope), attachments };
  };
  return mailFiles(DIGESTS, await Promise.all(recipients.map(mailTo)));
}

/** Each group's page and workbook. The workbooks are made one at a time. */
async function filesByGroup(whole: View, scrub: Scrub): Promise<Map<string, Files>> {
  const files = new Map<string, Files>();
  for (const { group, stem, page, view } of groupReports(whole, scrub)) {
    const workbook = workbookBytes(tutorTables(view), glossary(view), view.messages.workbook);
    files.set(group, [
      [`${stem}.html`, page],
      [`${stem}.xlsx`, await workbook],
    ]);
  }
  return files;
}

interface Wanted {
  perGroup?: boolean;
  perStudent?: boolean;
  /** The digests' sender. */
  from?: string;
  recipients: Recipient[];
}

/** The files that are for someone other than the report's owner. `scrub` blanks names in titles. */
export async function handedOn(
  view: View,
  scrub: Scrub,
  { perGroup, perStudent, from, recipients }: Wanted,
): Promise<Files> {
  const groupFiles = perGroup ? await filesByGroup(view, scrub) : new Map<string, Files>();
  return [
    ...[...groupFiles.values()].flat(),
    ...(perStudent ? studentPages(view, scrub) : []),
    ...(from ? await digestFiles(view, from, recipients, scrub, groupFiles) : []),
  ];
}
