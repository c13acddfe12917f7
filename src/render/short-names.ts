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

/** The fewest letters that a cut name keeps of its start. */
const LEAST_START = 4;

/** Names cut to `length` letters. Each keeps as much of its end as it needs to fit no other name, or else stays whole. */
export function unmistakable(names: string[], length: number): string[] {
  return names.map((name) => {
    const letters = [...name];
    if (letters.length <= length) return name;
    for (let kept = length - 1; kept >= LEAST_START; kept--) {
      const start = letters.slice(0, kept).join("").trimEnd();
      const end = letters.slice(letters.length - (length - 1 - kept)).join("");
      const fitsAnother = names.some((other) => other !== name && other.startsWith(start) && other.endsWith(end));
      if (!fitsAnother) return `${start}…${end}`;
    }
    return name;
  });
}
