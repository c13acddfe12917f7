import type { Messages } from "../catalogue.ts";
import { formatIn } from "../intl-format.ts";

export const format: Messages["format"] = formatIn("ja", {
  more: (count) => `ほか${count}`,
  comma: "、",
  space: "",
  colon: "：",
});
