import { basename } from "node:path";
import { ClassheatError } from "../core/error.ts";
import { headerKeys } from "../core/headers/keys.ts";
import { OWN_HEADER, PRODUCT } from "../core/product.ts";
import { type Contents, openFile } from "../read/open.ts";
import type { Judge, Table } from "../read/table.ts";
import type { SkipCode } from "./kind.ts";
import { isNamedAsBackup } from "./moodle/backup/name.ts";
import { parseFileName } from "./moodle/file-name.ts";
import { judge } from "./moodle/recognise.ts";
import { addedTo } from "./own-copy.ts";

const TABLE_NAME = /\.(csv|tsv|xlsx|ods|json)$/i;

/** Whether classheat wrote this. */
export function isOwn(contents: Contents): boolean {
  if (contents.kind === "other") return contents.start.startsWith(`{"generator":"${PRODUCT}"`);
  if (contents.kind === "html") return contents.start.includes(`<meta name="generator" content="${PRODUCT}">`);
  return (
    contents.kind === "tables" &&
    (contents.creator === PRODUCT || OWN_HEADER.test(headerKeys(contents.tables[0]?.head[0] ?? [])[0] ?? ""))
  );
}

/** A file's tables, or the reason to skip it. A download that went wrong is refused, since skipping it would mislead. */
export async function tablesIn(path: string, judgeHead: Judge = judge): Promise<Table[] | SkipCode> {
  const name = basename(path);
  if (isNamedAsBackup(name)) return "not-a-table";
  const contents = await openFile(path, judgeHead);
  const exported = parseFileName(name).kind;
  const refuse = (cause: string): never => {
    throw new ClassheatError(`${name}: ${cause}`);
  };
  if (isOwn(contents)) {
    const added = (contents.kind === "tables" ? contents.tables : []).flatMap((table) => {
      const own = addedTo(table);
      if (!own) table.close?.();
      return own ?? [];
    });
    return added.length ? added : "own-output";
  }
  switch (contents.kind) {
    case "tables":
      return contents.tables.length ? contents.tables : "not-a-table";
    case "html":
      if (/page-login-index|name="logintoken"/.test(contents.start))
        refuse("this is a saved login page, not a download. Log in to Moodle and download it again.");
      if (TABLE_NAME.test(name))
        refuse(
          "this is a web page, not a download. Moodle may have shown an error or a login page: log in and download it again.",
        );
      if (exported || contents.start.includes("The user with id"))
        refuse("Moodle's HTML download cannot be read. Download it as CSV or Excel instead.");
      return "web-page";
    case "empty":
      return TABLE_NAME.test(name) ? refuse("the file is empty. Download it again, or remove it.") : "empty";
    case "no rows":
      return exported === "quiz" ? "untaken-quiz" : "no-rows";
    case "old workbook":
      return /\.xlsx?$/i.test(name)
        ? refuse(
            "this workbook is in the old Excel format, or locked with a password. Save it as .xlsx or CSV, with no password.",
          )
        : "not-a-table";
    default:
      return exported && TABLE_NAME.test(name) ? refuse("this is not a table. Download it again.") : "not-a-table";
  }
}
