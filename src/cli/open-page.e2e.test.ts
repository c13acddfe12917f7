import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { courseFiles } from "../testing/exports.ts";
import { classheat, folder } from "../testing/run.ts";

// Only Linux finds its launcher on the PATH, where a stand-in can take its place.
const onLinux = process.platform === "linux" ? test : test.skip;

onLinux.each([
  [0, /^$/],
  [3, /^warning: No browser could be opened/],
])("--open hands over the page, and succeeds when the launcher exits with %i", (code, stderr) => {
  const [bin, out] = [folder({ "xdg-open": `#!/bin/sh\nprintf %s "$1" > "$0.given"\nexit ${code}` }), folder()];
  chmodSync(join(bin, "xdg-open"), 0o755);
  const run = classheat(["report", folder(courseFiles()), "--open", "--out", out], { env: { PATH: bin } });
  expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(stderr) });
  expect(readFileSync(join(bin, "xdg-open.given"), "utf8")).toBe(join(out, "index.html"));
});
