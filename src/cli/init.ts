import { init } from "../jobs/init.ts";
import { plain } from "../render/terminal.ts";
import type { CourseOptions } from "../settings/options.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: CourseOptions & Manners): Promise<void> {
  const written = await init(paths, flags);
  finish(flags, written, () => [`Wrote ${plain(written.path)}. It changes nothing until you edit it.`]);
}
