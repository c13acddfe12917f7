#!/usr/bin/env node
const { existsSync, readFileSync } = require("node:fs");
const { cachePath, run } = require("./precompiled.cjs");

if (existsSync(cachePath)) run(readFileSync(cachePath));
else {
  require("node:module").enableCompileCache?.();
  import("../dist/cli.js");
}
