import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("fr", {
  more: (count) => (count === "1" ? "1 autre" : `${count} autres`),
  colon: "\u00a0: ",
});
export const { form, plural } = pluralsIn("fr", format);
