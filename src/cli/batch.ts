import { type BatchOptions, batch } from "../jobs/batch.ts";
import { messagesIn } from "../messages/catalogue.ts";
import { batchLines } from "../render/batch.ts";
import { complain, finish, type Manners, progressBar } from "./console.ts";

export async function run(parent: string, flags: BatchOptions & Manners): Promise<void> {
  const { result, out } = await batch(parent, { ...flags, onProgress: progressBar(flags, "Reporting") });
  const warnings = result.courses.flatMap((course) =>
    course.warnings.map((warning) => ({ ...warning, message: `${course.folder}: ${warning.message}` })),
  );
  const messages = await messagesIn(result.language);
  finish(
    flags,
    { ...result, warnings: [...warnings, ...result.warnings] },
    (screen) => batchLines(result, screen, messages),
    out,
    messages,
  );
  const failed = result.courses.filter(({ status }) => status !== "ok");
  for (const { folder, error } of failed) complain("error", `${folder}: ${error}`);
  if (failed.length) process.exitCode = result.courses.some(({ status }) => status !== "failed") ? 3 : 1;
}
