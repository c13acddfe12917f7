/** A failure that the user can put right. The CLI prints its message alone and exits with its code. */
export class ClassheatError extends Error {
  override readonly name = "ClassheatError";

  constructor(
    message: string,
    readonly exitCode: 1 | 2 | 3 = 1,
  ) {
    super(message);
  }
}

/** A flag or argument that cannot be right, whatever the files hold. */
export function usageError(message: string): ClassheatError {
  return new ClassheatError(message, 2);
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder. Check the path.",
  ENOTDIR: "part of this path is a file, not a folder. Check the path.",
  EEXIST: "a file is in the way. Choose another path.",
  EISDIR: "this is a folder, where a file is needed.",
  EACCES: "permission denied. Check who owns it.",
  EPERM: "permission denied. If it is open in another program, close it.",
  EBUSY: "it is open in another program. Close it and run again.",
  EROFS: "this disk is read-only. Choose another folder.",
  ENOSPC: "the disk is full. Free some space and run again.",
  EDQUOT: "your disk quota is used up. Free some space and run again.",
  EFBIG: "the file is larger than this system allows.",
};

/** Any thrown value as one line for the user. Operating-system failures get their path and a remedy. */
export function explain(error: unknown): string {
  const { code, path, message } = error as NodeJS.ErrnoException;
  const cause = SYSTEM_CAUSES[code ?? ""];
  return cause ? `${path ?? "Cannot write"}: ${cause}` : (message ?? String(error));
}
