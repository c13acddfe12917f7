// A test runner for Stryker. Jest loads every module again for each mutant, which takes far longer than the tests.
// This bundles the quick tests once and calls them directly. They may use describe, test, each, afterAll and expect.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { build } from "esbuild";
import { expect } from "expect";

const FOLDERS = ["src/analysis/contacts", "src/course/snapshot", "src/privacy"];
/** Tests that go through whole commands are too slow to run for each mutant. */
const WHOLE_RUNS = /from "[./]*\/(index|jobs\/[\w-]+)\.ts"/;

async function bundledTests() {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name)),
  )
    .filter((path) => path.endsWith(".test.ts"))
    .filter((path) => !WHOLE_RUNS.test(readFileSync(path, "utf8")));
  const url = pathToFileURL(resolve("src/testing/run.ts")).href;
  const { outputFiles } = await build({
    stdin: { contents: files.map((path) => `import ${JSON.stringify(path)};`).join("\n"), resolveDir: "." },
    ...{ bundle: true, write: false, platform: "node", packages: "external" },
    define: { "import.meta.url": JSON.stringify(url) },
  });
  const evaluate = compileFunction(outputFiles[0].text, ["require", "expect", "describe", "test", "afterAll"]);
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (rows) => (name, body) => {
        for (const row of rows) declare(name, () => body(...(Array.isArray(row) ? row : [row])));
      },
    });
  return () => {
    const [tests, cleanUps] = [[], []];
    const describe = withEach((_name, body) => body());
    const test = withEach((name, body) => tests.push({ id: String(tests.length), name, body }));
    evaluate(createRequire(url), expect, describe, test, (cleanUp) => cleanUps.push(cleanUp));
    return { tests, cleanUps };
  };
}

class BundledRunner {
  /** Where the instrumented code looks for the active mutant, and records which test reaches which. */
  state = {};
  /** When each test last failed. Neighbouring mutants tend to die by the same test, so the latest goes first. */
  failedAt = new Map();

  capabilities = () => ({ reloadEnvironment: true });

  async init() {
    // A mutant may look for the pseudonym key in the wrong place, and must not find or make the real one.
    process.env.HOME = process.env.USERPROFILE = process.env.APPDATA = resolve(".");
    globalThis.__stryker__ = this.state;
    this.load = await bundledTests();
  }

  dispose() {
    for (const cleanUp of this.loaded?.cleanUps ?? []) cleanUp();
  }

  reload() {
    this.dispose();
    this.loaded = this.load();
  }

  /** Runs the tests with these ids, or all, up to the first that fails. */
  async run(ids) {
    const lastFailure = ({ id }) => this.failedAt.get(id) ?? 0;
    const tests = this.loaded.tests.toSorted((a, b) => lastFailure(b) - lastFailure(a));
    const results = [];
    for (const { id, name, body } of tests.filter((test) => !ids || ids.includes(test.id))) {
      const start = performance.now();
      const result = { id, name, status: 0 };
      this.state.currentTestId = id;
      try {
        await body();
      } catch (error) {
        Object.assign(result, { status: 1, failureMessage: String(error) });
        this.failedAt.set(id, start);
      }
      results.push({ ...result, timeSpentMs: performance.now() - start });
      if (result.status) break;
    }
    this.state.currentTestId = undefined;
    return results;
  }

  async dryRun() {
    this.reload();
    return { status: "complete", tests: await this.run(), mutantCoverage: this.state.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit, reloadEnvironment }) {
    Object.assign(this.state, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const reloadAndRun = async () => {
      if (reloadEnvironment || !this.loaded) this.reload();
      return this.run(testFilter);
    };
    const results = await reloadAndRun().catch((error) => [{ id: "0", failureMessage: String(error) }]);
    const { id, failureMessage } = results.at(-1) ?? {};
    const nrOfTests = results.length;
    return failureMessage
      ? { status: "killed", killedBy: [id], failureMessage, nrOfTests }
      : { status: "survived", nrOfTests };
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "bundled", BundledRunner)];
