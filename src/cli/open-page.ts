import { once } from "node:events";
import { resolve } from "node:path";
import open from "open";

/** A launcher that finds no browser fails at once. One that finds it may run for as long as the browser does. */
const FAILS_WITHIN_MS = 2000;

/** Shows a file in the user's browser, and says whether it could. */
export async function openPage(path: string): Promise<boolean> {
  try {
    const launcher = await open(resolve(path));
    launcher.ref();
    const signal = AbortSignal.timeout(FAILS_WITHIN_MS);
    if (launcher.exitCode === null) await once(launcher, "exit", { signal }).catch(() => launcher.unref());
    return !launcher.exitCode;
  } catch {
    return false;
  }
}
