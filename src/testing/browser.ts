import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function chromiumPath() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH || onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error("Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.");
  return path;
}

let launched: ReturnType<typeof chromium.launch> | undefined;
afterEach(async () => {
  for (const context of (await launched)?.contexts() ?? []) await context.close();
});
afterAll(async () => (await launched)?.close());

/**
 * Opens a page file in Chromium until the test ends. `options` are Playwright's, such as `colorScheme`, `viewport`
 * and `javaScriptEnabled`. `errors` fills with console errors, warnings and exceptions, and `requests` with every
 * request but the page's own. `axe()` gives the serious and critical accessibility findings as the page then stands.
 */
export async function openPage(file, options = {}) {
  launched ??= chromium.launch({ executablePath: chromiumPath() });
  const page = await (await launched).newPage({ viewport: { width: 1280, height: 900 }, offline: true, ...options });
  page.setDefaultTimeout(15_000);
  const url = pathToFileURL(file).href;
  const errors: string[] = [];
  const requests: string[] = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.url() !== url && requests.push(request.url()));
  await page.goto(url);

  const axe = async () => {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    const violations = await page.evaluate("axe.run({ resultTypes: ['violations'] }).then((run) => run.violations)");
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(
        ({ id, nodes }) =>
          `${id}: ${nodes
            .slice(0, 3)
            .map(({ html }) => html)
            .join(" ")}`,
      );
  };
  return { page, errors, requests, axe };
}
