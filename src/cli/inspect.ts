import { type InspectOptions, inspect } from "../jobs/inspect.ts";
import { accountLines } from "../render/account.ts";
import { studentLines } from "../render/student-lines.ts";
import { finish, type Manners } from "./console.ts";

export async function run(paths: string[], flags: InspectOptions & Manners): Promise<void> {
  const inspection = await inspect(paths, flags);
  const { student } = inspection;
  finish(flags, inspection, (screen) => (student ? studentLines(student, screen) : accountLines(inspection, screen)));
}
