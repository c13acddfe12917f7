import { listed } from "../../../core/text.ts";

/** " Who: a and b.", or nothing where the names are withheld. */
export const naming = (label: string, personal: string[] | undefined, most = 20): string =>
  personal ? ` ${label}: ${listed(personal, most)}.` : "";
export const detail = (personal: string[] | undefined): string => (personal ? ` ${personal.join(" ")}` : "");
export const entryOf = (personal: string[] | undefined): string => (personal ? `:${detail(personal)}` : ".");
export const lineList = (lines: number[], most?: number): string =>
  `${lines.length === 1 ? "line" : "lines"} ${listed(lines.map(String), most)}`;
