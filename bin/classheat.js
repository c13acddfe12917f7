#!/usr/bin/env node
import nodeModule from "node:module";

// Node 22 and later keep compiled code between runs. The cache serves only what is imported after this call.
nodeModule.enableCompileCache?.();
await import("../dist/cli.js");
