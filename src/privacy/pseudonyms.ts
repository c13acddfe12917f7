import { createHmac, randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { ClassheatError } from "../core/error.ts";

/** No vowels, so that no pseudonym spells a word, and no digit first, so that none is taken for a number. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const SYMBOLS = `${LETTERS}23456789`;
const LENGTH = 8;

function keyPath(): string {
  const { CLASSHEAT_KEY_FILE, XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual =
    process.platform === "darwin"
      ? join(homedir(), "Library", "Application Support")
      : (APPDATA ?? join(homedir(), ".config"));
  return CLASSHEAT_KEY_FILE || join(XDG_CONFIG_HOME || usual, "classheat", "pseudonym-key");
}

/** Neither way of making the file replaces one, so two first runs at once end up with the same key. */
function createKey(path: string): void {
  const key = `${randomBytes(32).toString("hex")}\n`;
  const draft = `${path}.${randomBytes(6).toString("hex")}`;
  try {
    writeFileSync(draft, key, { mode: 0o600 });
    try {
      linkSync(draft, path);
    } catch {
      // A link appears whole, but FAT and some network drives have none.
      writeFileSync(path, key, { mode: 0o600, flag: "wx" });
    }
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function secretKey(): string {
  const path = keyPath();
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    createKey(path);
  }
  const key = readFileSync(path, "utf8").trim();
  if (key.length < 32)
    throw new ClassheatError(
      `${path}: the pseudonym key is too short to be safe. Restore it, or remove it to get new pseudonyms.`,
    );
  return key;
}

/** Makes the function that gives each identity the same code on every run, under this user's secret key. */
export function pseudonyms(): (identity: string) => string {
  const key = secretKey();
  return (identity) =>
    [...createHmac("sha256", key).update(identity).digest().subarray(0, LENGTH)]
      .map((byte, place) => (place ? SYMBOLS[byte % SYMBOLS.length] : LETTERS[byte % LETTERS.length]))
      .join("");
}
