import { type ReportOptions, report } from "../jobs/report.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { summaryLines } from "../render/report/terminal.ts";
import { View } from "../render/report/view.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: ReportOptions & Manners): Promise<void> {
  const { result, out } = await report(paths, flags);
  const messages = await messagesIn(result.language);
  finish(flags, result, (screen) => summaryLines(new View(result, messages), screen), out, messages);
}
