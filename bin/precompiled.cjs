const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const filename = join(__dirname, "..", "dist", "cli.script.js");

/** Where the build leaves V8's compiled code, which suits one version of V8 on one kind of processor. */
exports.cachePath = `${filename}.${process.versions.v8}-${process.arch}.cache`;

/** Runs the CLI's script, from compiled code if that is given. */
exports.run = (cachedData) => {
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  script.runInThisContext()(require, pathToFileURL(filename).href);
  return script;
};
