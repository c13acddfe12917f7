// What the reader has typed, chosen and unfolded outlasts Back, Forward and reload, and goes when the tab is closed.
// Browsers restore some of it themselves, but by position, and with no event to say so.

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Memory {
  values: Record<string, string>;
  unfolded: boolean[];
}

const STORE = `page ${location.pathname}`;
const fields = [...document.querySelectorAll<Field>("#search, #group, #sort, #quiz, .draft textarea")];
const folds = [...document.querySelectorAll("details")];

/** A draft goes by whom it is for and what it first said, so a newer report never gives an edit to someone else. */
function keyOf(field: Field): string {
  return field instanceof HTMLTextAreaElement ? `${field.ariaLabel} ${field.defaultValue}` : field.id;
}

const isUnedited = (field: Field): boolean => "defaultValue" in field && field.value === field.defaultValue;

function canHold(field: Field, value: string): boolean {
  return !(field instanceof HTMLSelectElement) || [...field.options].some((option) => option.value === value);
}

function save(storage: Storage): void {
  const edited = fields.filter((field) => !isUnedited(field));
  const memory: Memory = {
    values: Object.fromEntries(edited.map((field) => [keyOf(field), field.value])),
    unfolded: folds.map(({ open }) => open),
  };
  storage.setItem(STORE, JSON.stringify(memory));
}

function restore({ values, unfolded }: Memory): void {
  for (const field of fields) {
    const value = values[keyOf(field)];
    if (value !== undefined && canHold(field, value)) field.value = value;
  }
  if (unfolded.length !== folds.length) return;
  for (const [index, fold] of folds.entries()) fold.open = unfolded[index] === true;
}

/** Null where the browser's settings forbid storage. */
export function tabStorage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** Puts the controls, drafts and folds back as they were left, unless the page has been opened afresh. */
export function rememberControls(): void {
  for (const field of fields) field.autocomplete = "off";
  const storage = tabStorage();
  if (!storage) return;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const saved = storage.getItem(STORE);
  if (saved && arrival?.type !== "navigate") restore(JSON.parse(saved));
  addEventListener("pagehide", () => save(storage));
  // A phone may discard a tab that is out of sight, as when the mail program opens.
  document.addEventListener("visibilitychange", () => save(storage));
}
