import type { Option } from "commander";

/** A command as `--help` shows it. Its code is loaded only when it runs. */
export interface CommandSpec {
  /** Its words, such as "comprehension train". */
  name: string;
  argument: [name: string, help: string];
  summary: string;
  flags: () => Option[];
  examples: string[];
  load: () => Promise<{ run: (argument: never, flags: never) => Promise<void> }>;
}
