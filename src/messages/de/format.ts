import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("de", { more: (count) => `${count} weitere` });
export const { form, plural } = pluralsIn("de", format);
