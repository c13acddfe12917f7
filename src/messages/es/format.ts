import type { Messages } from "../catalogue.ts";
import { formatIn, pluralsIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("es", { more: (count) => `${count} más` });
export const { form, plural } = pluralsIn("es", format);
