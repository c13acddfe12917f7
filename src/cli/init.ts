import { init } from "../jobs/init.ts";
import { plain } from "../render/terminal.ts";
import type { CourseOptions } from "../settings/options.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: CourseOptions & Manners): Promise<void> {
  const written = await init(paths, flags);
  const { path, drafts } = written;
  finish(flags, written, () => [
    ...(path ? [`Wrote ${plain(path)}. It changes nothing until you edit it.`] : []),
    ...(drafts ? [`Wrote ${plain(drafts)}. Put the draft messages there into your own words, and sign them.`] : []),
  ]);
}
