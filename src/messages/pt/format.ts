import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("pt", { more: (count) => `mais ${count}` });
export const { form, plural } = pluralsIn("pt", format);
