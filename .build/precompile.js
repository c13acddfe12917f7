// Runs a small report, and saves all that V8 compiled for it, so that later runs need not compile it again.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import precompiled from "../bin/precompiled.cjs";

const out = mkdtempSync(join(tmpdir(), "classheat-"));
process.argv.splice(2, Infinity, "report", "fixtures/semester", "--quiet", "--out", out);
const script = precompiled.run();
process.on("exit", () => {
  writeFileSync(precompiled.cachePath, script.createCachedData());
  rmSync(out, { recursive: true });
});
