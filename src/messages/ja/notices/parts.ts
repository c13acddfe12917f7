import { quoted } from "../../../core/text.ts";
import { itemList, peopleList, rowList } from "../counters.ts";

/** Like `who`, it is empty where the names are withheld. */
export const naming = (label: string, personal: string[] | undefined, most = 20): string =>
  personal ? `${label}：${itemList(personal, most)}。` : "";
export const who = (personal: string[] | undefined, most = 20): string =>
  personal ? `該当者：${peopleList(personal, most)}。` : "";
export const notUsed = (titles: string[] | undefined, most = Infinity): string =>
  naming("使わなかったもの", titles?.map(quoted), most);
export const detail = (personal: string[] | undefined): string => (personal ? `詳細：${personal.join(" ")}` : "");
export const lineList = (lines: number[], most?: number): string =>
  rowList(
    lines.map((line) => `${line}行目`),
    most,
  );
