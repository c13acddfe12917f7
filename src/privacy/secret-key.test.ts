import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { folder } from "../testing/run.ts";
import { pseudonyms } from "./pseudonyms.ts";

function pseudonymsWith(variables) {
  const before = process.env;
  process.env = { ...before, CLASSHEAT_KEY_FILE: "", XDG_CONFIG_HOME: "", ...variables };
  try {
    return pseudonyms();
  } finally {
    process.env = before;
  }
}
const withKey = (key) => pseudonymsWith({ CLASSHEAT_KEY_FILE: join(folder({ key }), "key") });

test("a stored key gives the pseudonym that Python's hmac gives", () =>
  expect(withKey(`${"k".repeat(32)}\n`)("ana@example.org")).toBe("PKL2MVCW"));

test("a key of 31 characters is refused", () => expect(() => withKey("k".repeat(31))).toThrow(/too short/));

test("the first run makes a private key in the settings folder, and the next uses it", () => {
  const XDG_CONFIG_HOME = folder();
  const first = pseudonymsWith({ XDG_CONFIG_HOME })("ana");
  const path = join(XDG_CONFIG_HOME, "classheat", "pseudonym-key");
  expect(readdirSync(join(path, ".."))).toEqual(["pseudonym-key"]);
  expect(readFileSync(path, "utf8")).toMatch(/^[\da-f]{64}\n$/);
  if (process.platform !== "win32") expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(pseudonymsWith({ XDG_CONFIG_HOME })("ana")).toBe(first);
});
