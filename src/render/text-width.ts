import { eastAsianWidth } from "get-east-asian-width";

/** How many columns a text takes in a terminal or a spreadsheet. */
export function textWidth(text: string): number {
  if (!/[^ -\u02FF]/.test(text)) return text.length;
  return [...text.replace(/\p{M}/gu, "")].reduce((width, letter) => width + eastAsianWidth(letter.codePointAt(0)!), 0);
}
