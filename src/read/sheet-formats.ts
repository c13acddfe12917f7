import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

// What a teacher sees in a workbook and the row readers pass over: percent formats, and hidden and chart sheets.

/** Larger sheets are logs, which have no percentages. */
const MOST_BYTES = 5e7;
/** Excel's own "0%" and "0.00%". */
const BUILT_IN_PERCENT = ["9", "10"];

export interface XlsxSheet {
  /** Its place among all the tabs, charts included. */
  tab: number;
  hidden: boolean;
  /** The cells that are shown as percentages, as "row,column" from 0. */
  percentages: Set<string>;
}

const tags = (xml: string, name: string): string[] => xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^>]*>`, "g")) ?? [];
const attribute = (tag: string, name: string): string =>
  new RegExp(`\\s(?:\\w+:)?${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";

function partOf(bytes: Uint8Array, name: string): string {
  const [part] = Object.values(
    unzipSync(bytes, { filter: (one) => one.name === name && one.originalSize < MOST_BYTES }),
  );
  return part ? strFromU8(part) : "";
}

/** The numbers of the cell styles that multiply by 100. A quoted or escaped percent sign does not. */
function percentStyles(styles: string): Set<string> {
  const own = tags(styles, "numFmt")
    .filter((tag) =>
      attribute(tag, "formatCode")
        .replace(/&quot;.*?&quot;|\\./g, "")
        .includes("%"),
    )
    .map((tag) => attribute(tag, "numFmtId"));
  const formats = [...BUILT_IN_PERCENT, ...own];
  const cellStyles = tags(styles.split(/<\/?(?:\w+:)?cellXfs/)[1] ?? "", "xf");
  return new Set(cellStyles.flatMap((tag, index) => (formats.includes(attribute(tag, "numFmtId")) ? `${index}` : [])));
}

function cellsStyled(sheet: string, styles: Set<string>): Set<string> {
  const styled = tags(sheet, "c").filter((tag) => styles.has(attribute(tag, "s")));
  return new Set(
    styled.map((tag) => {
      const [, letters = "", row] = /^([A-Z]+)(\d+)$/.exec(attribute(tag, "r")) ?? [];
      const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      return `${Number(row) - 1},${column - 1}`;
    }),
  );
}

/** The tabs of an XLSX file that hold cells. */
export function xlsxSheets(bytes: Uint8Array): XlsxSheet[] {
  const links = tags(partOf(bytes, "xl/_rels/workbook.xml.rels"), "Relationship");
  const styles = percentStyles(partOf(bytes, "xl/styles.xml"));
  return tags(partOf(bytes, "xl/workbook.xml"), "sheet").flatMap((tag, tab) => {
    const link = links.find((one) => attribute(one, "Id") === attribute(tag, "id")) ?? "";
    if (/(chart|dialog|macro)sheet$/i.test(attribute(link, "Type"))) return [];
    const path = attribute(link, "Target").replace(/^(\/xl\/)?/, "xl/");
    const percentages = cellsStyled(styles.size ? partOf(bytes, path) : "", styles);
    return { tab, hidden: /hidden/i.test(attribute(tag, "state")), percentages };
  });
}

/** An ODS file with its percentages as the text that is shown, and for each sheet, whether it is hidden. */
export function odsAsShown(bytes: Uint8Array): { shown: Uint8Array; hidden: boolean[] } {
  const content = partOf(bytes, "content.xml");
  const hiding = content
    .split(/(?=<style:style\s)/)
    .filter((style) => tags(style, "table-properties").some((tag) => attribute(tag, "display") === "false"))
    .map((style) => attribute(style, "name"));
  const hidden = tags(content, "table").map((tag) => hiding.includes(attribute(tag, "style-name")));
  const asText = content.replaceAll('office:value-type="percentage"', 'office:value-type="string"');
  if (asText === content) return { shown: bytes, hidden };
  const parts = { mimetype: strToU8(partOf(bytes, "mimetype")), "content.xml": strToU8(asText) };
  return { shown: zipSync(parts, { level: 0 }), hidden };
}
