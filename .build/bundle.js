// Bundles the CLI, the API and the page's script and styles into dist/, so that the package depends on no other.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";

/** Files that are read at run time, to rank styles and to draw PNG figures. */
const ASSETS = [
  "node_modules/highs/build/highs.wasm",
  "node_modules/@resvg/resvg-wasm/index_bg.wasm",
  "node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
];

for (const name of readdirSync(".").includes("dist") ? readdirSync("dist") : []) {
  if (name !== "types") rmSync(`dist/${name}`, { recursive: true });
}

// Node warns on stderr of `new Buffer` outside node_modules, and exceljs's zip library uses it.
// This edits the library's source, so package.json holds it to one version.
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

// Importing one of Node's modules makes it load all that it could offer, such as WebCrypto. Requiring it does not.
const lazyBuiltins = {
  name: "lazy-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

// esbuild makes a chunk for each set of lazy imports that share some code, and a report would load ninety of them.
// If every lazy import brings the report's code with it, that code is one chunk. Starting and the second thread stay light.
const fewChunks = {
  name: "few-chunks",
  setup(bundler) {
    bundler.onResolve({ filter: /\.ts$/ }, ({ path, kind, importer, resolveDir }) => {
      const isLight = /second-thread|cli[\\/]main\.ts/.test(importer + path);
      if (kind === "dynamic-import" && !isLight)
        return { path: relative(".", resolve(resolveDir, path)), namespace: "lazy" };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/jobs/report.ts"; export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: ".",
    }));
  },
};

// V8 reads JSON several times faster than the same data as code.
const jsonAsText = {
  name: "json-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /languages\.json$/ }, ({ path }) => ({
      contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, "utf8"))))});`,
      loader: "js",
    }));
  },
};

const common = { bundle: true, minify: true, logLevel: "warning", legalComments: "eof", metafile: true };

const forNode = {
  ...common,
  platform: "node",
  target: "node20",
  external: ["canvas"],
  plugins: [modernBuffers, lazyBuiltins, fewChunks, jsonAsText],
};

const bundles = await Promise.all([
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
  build({
    ...common,
    entryPoints: ["src/render/browser/main.ts", "src/render/browser/style.css"],
    outdir: "dist/page",
    target: "es2022",
    format: "iife",
  }),
]);

for (const path of ASSETS) cpSync(path, `dist/assets/${basename(path)}`);

// Under --anonymise an error shows only words that the program itself holds. Comments may name people as examples.
const ownLines = Object.keys(bundles[0].metafile.inputs)
  .filter((path) => path.startsWith("src/") && !path.endsWith("ordinary-words.ts"))
  // Errors are in English, and a word of a translation may be someone's name.
  .filter((path) => !/^src\/messages\/(?!en\/)\w+\//.test(path))
  .flatMap((path) => readFileSync(path, "utf8").split("\n"))
  .filter((line) => /["`]/.test(line) && !/^\s*(\/\/|\/?\*|import )/.test(line));
writeFileSync("dist/own-text.txt", ownLines.map((line) => line.trim()).join("\n"));

const bundled = bundles.flatMap(({ metafile }) =>
  Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
);
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf([...bundled, ...ASSETS]));
