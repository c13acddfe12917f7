// Bundles the CLI, the API and the page's script and styles into dist/.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

for (const name of readdirSync(".").includes("dist") ? readdirSync("dist") : []) {
  if (name !== "types") rmSync(`dist/${name}`, { recursive: true });
}

// Node warns on stderr of `new Buffer` outside node_modules, and exceljs's zip library uses it.
const modernBuffers = {
  name: "modern-buffers",
  setup(bundler) {
    bundler.onLoad({ filter: /archiver-utils[\\/]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(/new Buffer\((size|0)\)/g, "Buffer.alloc($1)")
        .replaceAll("new Buffer(", "Buffer.from("),
    }));
  },
};

const common = { bundle: true, minify: true, logLevel: "warning", legalComments: "eof" };

const forNode = { ...common, platform: "node", target: "node20", external: ["canvas"], plugins: [modernBuffers] };

await Promise.all([
  build({
    ...forNode,
    entryPoints: {
      cli: "src/cli/main.ts",
      index: "src/index.ts",
      "batch-worker": "src/jobs/batch-worker.ts",
      "second-thread": "src/jobs/second-thread-jobs.ts",
    },
    outdir: "dist",
    format: "esm",
    splitting: true,
    // Some of the bundled packages are CommonJS, and ask for Node's own modules with require.
    banner: {
      js: 'import{createRequire as __makeRequire}from"node:module";const require=__makeRequire(import.meta.url);',
    },
  }),
  // The CLI again as one plain script, which is the only form that V8 can compile ahead of time on Node 20.
  build({
    ...forNode,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/cli.script.js",
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "scriptUrl" },
    alias: { "vega-canvas": "./node_modules/vega-canvas/index.browser.js" },
    banner: { js: "(function (require, scriptUrl) {" },
    footer: { js: "})" },
  }),
  build({
    ...common,
    entryPoints: ["src/render/browser/main.ts", "src/render/browser/style.css"],
    outdir: "dist/page",
    target: "es2022",
    format: "iife",
  }),
]);

execFileSync(process.execPath, [".build/precompile.js"], { stdio: "inherit" });
