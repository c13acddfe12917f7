import { format } from "./format.ts";

export const en = {
  /** The language's tag, as in `<html lang>`. */
  language: "en",
  format,
};
