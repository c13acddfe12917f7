/** Whether an entry of `ignore` names a file. Case does not matter, and `*` stands for any text. */
export function isIgnoredBy(entry: string, name: string): boolean {
  const plain = (text: string): string => text.normalize("NFC").toLowerCase();
  const parts = plain(entry.replace(/^\.[/\\]/, "")).split("*");
  const pattern = parts.map((part) =>
    part.replace(/[^\p{L}\d]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`),
  );
  return new RegExp(`^${pattern.join(".*")}$`, "u").test(plain(name));
}
