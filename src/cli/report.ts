import { join } from "node:path";
import { type ReportOptions, report } from "../jobs/report.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { summaryLines } from "../render/report/terminal.ts";
import { View } from "../render/report/view.ts";
import { complain, finish, type Manners } from "./console.ts";

export async function run(
  paths: string[],
  { open, ...flags }: ReportOptions & Manners & { open?: boolean },
): Promise<void> {
  const { result, out } = await report(paths, flags);
  const messages = await messagesIn(result.language);
  finish(flags, result, (screen) => summaryLines(new View(result, messages), screen), out, messages);
  if (!open) return;
  const page = join(out, "index.html");
  const { openPage } = await import("./open-page.ts");
  if (!(await openPage(page))) complain("warning", messages.terminal.notOpened(page), messages.terminal.warning);
}
