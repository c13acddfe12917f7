import { chmodSync, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** Who may read an output: its owner alone, or its group too. */
export type Readers = "owner" | "group";

const GROUP_READS = 0o040;
const GROUP_OPENS = 0o050;
/** With the set-group-id bit, by which a shared folder hands its group down. */
const PERMISSIONS = 0o7777;

/** Lets the group read a file or folder, or stops it, whatever the umask. */
export function setReaders(path: string, readers: Readers): void {
  const stats = statSync(path);
  const bits = stats.isDirectory() ? GROUP_OPENS : GROUP_READS;
  const mode = readers === "group" ? stats.mode | bits : stats.mode & ~bits;
  if (mode !== stats.mode) chmodSync(path, mode & PERMISSIONS);
}

/** Opens a folder to its group, with any above it that have to be made. */
export function shareFolder(folder: string): void {
  const parent = dirname(resolve(folder));
  if (parent !== resolve(folder) && !existsSync(parent)) shareFolder(parent);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  setReaders(folder, "group");
}
