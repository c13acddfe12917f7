import { quoted } from "../../../core/text.ts";
import { form, list, quote } from "../format.ts";

export const naming = (label: string, personal: string[] | undefined, most = 20): string =>
  personal ? ` ${label} : ${list(personal, most)}.` : "";
export const detail = (personal: string[] | undefined): string => (personal ? ` ${personal.join(" ")}` : "");
export const entryOf = (personal: string[] | undefined): string => (personal ? ` :${detail(personal)}` : ".");
export const lineList = (lines: number[], most?: number): string =>
  `${form(lines.length, "ligne", "lignes")} ${list(lines.map(String), most)}`;
/** A cell’s text, cleaned and cut short as in any language, between guillemets. */
export const cellText = (value: string): string => quote(quoted(value).slice(1, -1));
