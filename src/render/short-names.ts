export function truncated(text: string, length: number): string {
  const letters = [...text];
  return letters.length > length
    ? `${letters
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`
    : text;
}

/** Distinct names short enough for column heads: "Quiz 3" for "Quiz 3: Variance" where that is enough. */
export function shortNames(names: string[], length = 12): string[] {
  const short = names.map((name) => truncated(name.split(/\s*[:–—(]\s*| - /)[0] || name, length));
  return new Set(short).size === names.length
    ? short
    : names.map((name, index) => `${index + 1}. ${truncated(name, length - 3)}`);
}
