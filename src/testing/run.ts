import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "bin", "classheat.js");
export const fixture = (...parts) => join(ROOT, "fixtures", ...parts);

const base = mkdtempSync(join(tmpdir(), "classheat-test-"));
afterAll(() => rmSync(base, { recursive: true, force: true }));

/** A new folder, holding these files, that is removed when the test file ends. */
export function folder(files = {}) {
  const path = mkdtempSync(join(base, "f"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

const optionsOf = ({ env = {}, cwd = base } = {}) => ({
  cwd,
  env: { ...process.env, FORCE_COLOR: "", CLASSHEAT_KEY_FILE: join(base, "key"), ...env },
});

/** Runs the built CLI. */
export function classheat(args, options?) {
  return spawnSync(process.execPath, [BIN, ...args], { ...optionsOf(options), encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Starts the built CLI, for a test that serves it or interrupts it. `done` gives what `classheat` gives. */
export function start(args, options?) {
  const child = spawn(process.execPath, [BIN, ...args], { ...optionsOf(options), stdio: ["ignore", "pipe", "pipe"] });
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const exit = new Promise((resolve) => child.on("close", resolve));
  const done = Promise.all([exit, text(child.stdout), text(child.stderr)]);
  return { child, done: done.then(([status, stdout, stderr]) => ({ status, stdout, stderr })) };
}

/** Runs a command that must succeed, and gives its JSON. */
export function json(args, options?) {
  const { status, stdout, stderr } = classheat([...args, "--json"], options);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A CSV file as one object a row. */
export const records = (path) => parse(readFileSync(path), { bom: true, columns: true });

/** Every file under a folder, by name, with its bytes as text. */
export function contentsOf(path) {
  const names = readdirSync(path, { recursive: true }).filter((name) => statSync(join(path, name)).isFile());
  return Object.fromEntries(
    names.sort().map((name) => [name.replaceAll("\\", "/"), readFileSync(join(path, name), "latin1")]),
  );
}
