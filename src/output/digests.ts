import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { earlierIn } from "./earlier.ts";
import { ledgerIn, nameForCopy } from "./ledger.ts";
import { recover, swapFiles } from "./swap.ts";

/** The folder of mail files that wait to be sent. */
export const DIGESTS = "digests";

export const isDigest = (name: string): boolean => name.startsWith(`${DIGESTS}/`);

/** Removes the last run's digests from `out`, so that none is sent twice. One that was edited is kept as a copy. */
export async function dropDigests(out: string): Promise<void> {
  await recover(out);
  if (!existsSync(join(out, DIGESTS))) return;
  await swapFiles(out, () => {
    const earlier = earlierIn(out, ledgerIn(out), []);
    const owned = earlier.names.filter(isDigest);
    const edited = owned.filter(earlier.isEdited);
    return { files: new Map(edited.map((name) => [nameForCopy(out, name), readFileSync(join(out, name))])), owned };
  });
}
