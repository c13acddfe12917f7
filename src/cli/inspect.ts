import { inspect } from "../jobs/inspect.ts";
import { accountLines } from "../render/account.ts";
import type { CourseOptions } from "../settings/options.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: CourseOptions & Manners): Promise<void> {
  const inspection = await inspect(paths, flags);
  finish(flags, inspection, (screen) => accountLines(inspection, screen));
}
