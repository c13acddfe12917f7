import { Parser } from "htmlparser2";

export interface Form {
  action: string;
  /** What a browser would send if nothing were touched. */
  fields: Map<string, string>;
  checkboxes: string[];
}

/** The parts of one of Moodle's pages that downloading needs. None of them depends on its language. */
export interface WebPage {
  html: string;
  bodyId: string;
  asksForPassword: boolean;
  /** It offers to log in and not to log out, as a guest's pages do. */
  isGuests: boolean;
  sesskey: string | null;
  /** The code of the error that the page reports, such as "nopermissions". */
  errorCode: string | null;
  forms: Form[];
  /** The addresses that its tables link to. */
  tableLinks: string[];
}

export function parsePage(html: string): WebPage {
  const page: WebPage = {
    html,
    bodyId: "",
    asksForPassword: false,
    isGuests: /href="[^"]*\/login\/index\.php"/.test(html) && !html.includes("/login/logout.php"),
    sesskey: /"sesskey":"(\w+)"/.exec(html)?.[1] ?? null,
    errorCode: null,
    forms: [],
    tableLinks: [],
  };
  let tables = 0;
  new Parser({
    onopentag(tag, { id = "", href = "", action = "", name, value = "", type, checked }) {
      const form = page.forms.at(-1);
      if (tag === "body") page.bodyId = id;
      else if (tag === "table") tables++;
      else if (tag === "form") page.forms.push({ action, fields: new Map(), checkboxes: [] });
      else if (tag === "a") {
        if (tables) page.tableLinks.push(href);
        page.errorCode ??= /\/error\/\w+\/(\w+)$/.exec(href)?.[1] ?? null;
      } else if (tag === "input" && name && form) {
        if (name === "logintoken" || name === "password") page.asksForPassword = true;
        if (type === "checkbox") form.checkboxes.push(name);
        if (type === "hidden" || checked !== undefined) form.fields.set(name, value);
      }
    },
    onclosetag(tag) {
      if (tag === "table") tables--;
    },
  }).end(html);
  return page;
}
