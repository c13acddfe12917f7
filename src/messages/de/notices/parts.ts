import { form, format } from "../format.ts";

export const naming = (label: string, personal: string[] | undefined, most = 20): string =>
  personal ? ` ${label}: ${format.list(personal, most)}.` : "";
export const detail = (personal: string[] | undefined): string => (personal ? ` ${format.sentences(personal)}` : "");
export const entryOf = (personal: string[] | undefined): string => (personal ? `:${detail(personal)}` : ".");
export const lineList = (lines: number[], most?: number): string =>
  `${form(lines.length, "Zeile", "Zeilen")} ${format.list(lines.map(String), most)}`;
