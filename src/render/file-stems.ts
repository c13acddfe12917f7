import { slug } from "../core/text.ts";
import { distinct } from "./data-table.ts";

/** A safe and different path in `folder` for each name, to which an extension can be added. */
export const fileStems = (folder: string, names: string[]): string[] =>
  distinct(names.map(slug)).map((name) => `${folder}/${name.replace(/ \((\d+)\)$/, "--$1")}`);
