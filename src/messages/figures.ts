import { rounded } from "../core/text.ts";

/** What stands for a figure that is not known. */
export const DASH = "–";

/** How a language writes figures. It is plain data, so that a page can hand it to its script. */
export interface Notation {
  decimal: string;
  thousands: string;
  /** Short names, January first. */
  months: string[];
  /** A date without its year, from `{day}` and `{month}`. */
  dayAndMonth: string;
}

type Figure = number | null | undefined;

export interface Figures {
  /** With at most `digits` decimals, and thousands set apart. */
  number(value: Figure, digits?: number): string;
  /** With exactly `digits` decimals, for a column of figures. */
  fixed(value: Figure, digits?: number): string;
  signed(value: Figure, digits?: number): string;
  pValue(p: Figure): string;
  /** "4 Sep", from ISO text. */
  shortDate(iso: string): string;
  /** The number at the start of text that the others wrote, or NaN. */
  parse(text: string): number;
}

/** A p-value below this is given as a bound. */
export const SMALLEST_P = 0.001;

const isUnknown = (value: Figure): value is null | undefined => value === null || value === undefined;

/** Puts values in the place of their `{names}`. */
export function filled(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

export function figuresIn({ decimal, thousands, months, dayAndMonth }: Notation): Figures {
  const fixed = (value: Figure, digits = 2): string =>
    isUnknown(value) ? DASH : (rounded(value, digits) + 0).toFixed(digits).replace("-", "−").replace(".", decimal);
  return {
    fixed,
    number(value, digits = 1) {
      if (isUnknown(value)) return DASH;
      const shown = rounded(value, digits);
      const [whole = "", fraction] = String(Math.abs(shown)).split(".");
      const sign = shown < 0 ? "−" : "";
      return `${sign}${whole.replace(/\B(?=(\d{3})+$)/g, thousands)}${fraction ? decimal + fraction : ""}`;
    },
    signed: (value, digits = 1) => `${rounded(value ?? 0, digits) > 0 ? "+" : ""}${fixed(value, digits)}`,
    pValue: (p) => (!isUnknown(p) && p < SMALLEST_P ? `<${fixed(SMALLEST_P, 3)}` : fixed(p, 3)),
    shortDate: (iso) =>
      filled(dayAndMonth, { day: Number(iso.slice(8, 10)), month: months[Number(iso.slice(5, 7)) - 1] ?? "" }),
    parse: (text) =>
      Number.parseFloat(text.replace("−", "-").replace("<", "").replaceAll(thousands, "").replace(decimal, ".")),
  };
}
